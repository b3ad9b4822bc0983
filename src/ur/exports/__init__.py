"""Solved tables in other programs' formats."""
