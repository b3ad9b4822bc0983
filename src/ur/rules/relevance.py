"""The options that change the game only while other options have certain values."""

from collections.abc import Mapping
from typing import Final

from ur.rules.dice import DICE
from ur.rules.options import MAX_PIECES, OPTIONS, Value

_Needs = Mapping[str, tuple[Value, ...]]

_SEVERAL_PIECES: Final[_Needs] = {"pieces": tuple(range(2, MAX_PIECES + 1))}
_ROLLS_TO_EARN: Final[_Needs] = {
    "dice": tuple(name for name, dice in DICE.items() if not dice.every_score_rolls_again)
}

NEEDS: Final[Mapping[str, _Needs]] = {
    "rosette_extra_roll": _ROLLS_TO_EARN,
    "capture_extra_roll": _ROLLS_TO_EARN,
    "stacking": _SEVERAL_PIECES,
    "stacks_move": {
        **_SEVERAL_PIECES,
        "stacking": tuple(value for value in OPTIONS["stacking"].values if value != "none"),
    },
    "swallow_reentry": {"entry": ("birds",)},
}
"""By option: the others that it depends on, each with the values under which it matters."""
