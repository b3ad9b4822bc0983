"""A rule set: one value for each option, checked to be playable."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ur.errors import IllegalError
from ur.rules.birds import BIRDS, Bird
from ur.rules.board import ROUTES, Route
from ur.rules.dice import DICE, Dice
from ur.rules.options import OPTIONS, Value, parse_options, parse_value
from ur.words import clean_name, listed, match_choice

ENTRY_ROLL_OF_FIVE = 5


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """An immutable rule set. ``Rules()`` plays as ``finkel``.

    Raises MalformedError for an unknown value, and IllegalError for values that cannot be played
    together. Two rule sets with the same options are equal, whatever their names.
    """

    route: str = "bell"
    pieces: int = 7
    dice: str = "four-binary"
    safe_rosettes: bool = True
    rosette_extra_roll: bool = True
    capture_extra_roll: bool = False
    stacking: str = "none"
    stacks_move: str = "singly"
    backward_moves: bool = False
    entry: str = "any"
    swallow_reentry: str = "choice"
    stakes: str = "none"
    name: str = field(default="", compare=False)

    track: Route = field(init=False, repr=False, compare=False)
    """The geometry that ``route`` names."""
    dice_set: Dice = field(init=False, repr=False, compare=False)
    """The dice that ``dice`` names."""
    birds: tuple[Bird, ...] = field(init=False, repr=False, compare=False)
    """Each side's birds, or nothing where pieces are all alike."""
    safe_steps: frozenset[int] = field(init=False, repr=False, compare=False)
    """The steps on which the rules forbid a capture."""
    _key: str = field(init=False, repr=False, compare=False)

    def __new__(cls, **values: object) -> "Rules":
        for key in values.keys() - {*OPTIONS, "name"}:
            match_choice(key, OPTIONS, "option")  # Names the nearest, as a TypeError would not.
        return object.__new__(cls)

    def __post_init__(self) -> None:
        settle = partial(object.__setattr__, self)
        for key in OPTIONS:
            settle(key, parse_value(key, getattr(self, key)))
        settle("name", clean_name(self.name))
        settle("track", ROUTES[self.route])
        settle("dice_set", DICE[self.dice])
        settle("birds", BIRDS[: self.pieces] if self.entry == "birds" else ())
        settle("safe_steps", self.track.rosettes if self.safe_rosettes else frozenset())
        settle("_key", repr(self.options))
        if reason := self._why_unplayable():
            raise IllegalError(f"These rules cannot be played: {reason}.")

    def __hash__(self) -> int:
        return hash(self._key)  # A string remembers its hash, and every move asks for this one.

    @property
    def options(self) -> dict[str, Value]:
        """Every option and its value."""
        return {key: getattr(self, key) for key in OPTIONS}

    def with_options(self, /, **changes: object) -> "Rules":
        """A copy with some options changed. It keeps the name only if nothing differs."""
        values: dict[str, Any] = parse_options(changes.items())
        changed = replace(self, name="", **values)
        return self if changed == self else changed

    def may_stack_on(self, step: int) -> bool:
        """Whether a piece may land on its own side's pieces there."""
        if step in self.track.rosettes:
            return self.stacking == "on-rosettes"
        return self.stacking == "off-rosettes"

    def _why_unplayable(self) -> str | None:
        if self.stakes == "fortunes" and not self.birds:
            return "stakes=fortunes pays what each bird is worth, so it needs entry=birds"
        if self.entry == "birds" and self.pieces > len(BIRDS):
            return (
                f"there are {len(BIRDS)} birds, so entry=birds needs pieces={len(BIRDS)} or fewer"
            )
        needed = {f"the {bird.name}": bird.entry_roll for bird in self.birds}
        if self.entry == "five":
            needed["a piece"] = ENTRY_ROLL_OF_FIVE
        for piece, roll in needed.items():
            if roll not in self.dice_set.rolls:
                able = [
                    f"dice={name}"
                    for name, dice in DICE.items()
                    if {*needed.values()} <= {*dice.rolls}
                ]
                return (
                    f"with entry={self.entry} {piece} enters only on a {roll}, which "
                    f"dice={self.dice} never roll. Use {listed(able, 'or')}"
                )
        return None
