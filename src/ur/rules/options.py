"""The options that make up a rule set: their values, their titles, and how people spell them."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from ur.errors import MalformedError
from ur.rules.board import ROUTES
from ur.rules.dice import DICE
from ur.words import folded, match_choice, quoted

MAX_PIECES: Final = 15

Value = str | int | bool


class Option(NamedTuple):
    title: str
    values: Mapping[Value, str]
    """Each valid value, with a few words for it."""


_SWITCH: Final[Mapping[Value, str]] = {True: "Yes", False: "No"}
_SWITCH_WORDS: Final = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}

OPTIONS: Final = {
    "route": Option(
        "Route", {name: f"{name.capitalize()}, {r.length} steps" for name, r in ROUTES.items()}
    ),
    "pieces": Option("Pieces", {count: str(count) for count in range(1, MAX_PIECES + 1)}),
    "dice": Option("Dice", {name: dice.title for name, dice in DICE.items()}),
    "safe_rosettes": Option("Rosettes are safe", _SWITCH),
    "rosette_extra_roll": Option("A rosette earns a roll", _SWITCH),
    "capture_extra_roll": Option("A capture earns a roll", _SWITCH),
    "stacking": Option(
        "Stacking",
        {"none": "None", "off-rosettes": "On plain squares", "on-rosettes": "On rosettes"},
    ),
    "stacks_move": Option("Stacks move", {"singly": "A piece at a time", "together": "As one"}),
    "backward_moves": Option("Backward moves", _SWITCH),
    "entry": Option(
        "Entering", {"any": "On any roll", "five": "Only on a 5", "birds": "Named birds"}
    ),
    "swallow_reentry": Option(
        "A captured Swallow returns", {"choice": "Before any rosette", "4": "On step 4"}
    ),
    "stakes": Option("Stakes", {"none": "None", "fines": "Fines", "fortunes": "Fortunes"}),
}


def spelled(value: Value) -> str:
    """A value as it is written in records and after ``--set``."""
    return str(value).lower()


def parse_value(key: str, given: object) -> Value:
    """Return the valid value of option ``key`` that ``given`` spells."""
    values = OPTIONS[key].values
    if values is _SWITCH:
        word = folded(str(given))
        if word not in _SWITCH_WORDS:
            word = match_choice(given, ("true", "false"), f"{key} value")
        return _SWITCH_WORDS[word]
    if key == "pieces":
        count = str(given).strip().lstrip("0")
        if count not in values.values():
            raise MalformedError(
                f"pieces must be a whole number from 1 to {MAX_PIECES}, not {quoted(given)}."
            )
        return int(count)
    return match_choice(given, [str(value) for value in values], f"{key} value")


def parse_options(settings: Iterable[tuple[str, object]]) -> dict[str, Value]:
    """Validate keys and values, in any letter case and with hyphens or underscores."""
    keyed = ((match_choice(key, OPTIONS, "option"), given) for key, given in settings)
    return {key: parse_value(key, given) for key, given in keyed}
