"""Exact chances of winning, computed on this machine and kept as tables.

``planning`` says what a solve would take, ``solving`` does it, ``table`` answers from the result,
``verifying`` checks it, and ``shelf`` lists and deletes. Only a solve that really starts and a
batch of look-ups import Numba.
"""
