"""Compiled play-outs and search, for every rule set: a fast twin of ``ur.rules``.

``games`` plays many games at once, and ``searching`` thinks about one position.
"""
