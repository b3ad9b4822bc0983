"""Why a table cannot be used. Apart from the rest, so that naming them does not import NumPy."""

from ur.errors import MalformedError, UrError


class MissingTableError(UrError, LookupError):
    """These rules have not been solved yet."""


class BadTableError(MalformedError):
    """A table is truncated, damaged or foreign. Solving again replaces it."""
