"""The two sides."""

from typing import Final, Literal

Side = Literal["light", "dark"]

SIDES: Final[tuple[Side, Side]] = ("light", "dark")
OPPONENT: Final[dict[Side, Side]] = {"light": "dark", "dark": "light"}
