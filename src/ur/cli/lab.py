def match() -> None:
    """To be written."""


def tournament() -> None:
    """To be written."""


def habits() -> None:
    """To be written."""


def compare() -> None:
    """To be written."""
