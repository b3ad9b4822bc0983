"""What can happen in a game: a chance outcome, or a player's action."""

from dataclasses import dataclass
from typing import Literal

from ur.rules.moves import MoveKind
from ur.rules.side import Side

RollKind = Literal["opening", "turn", "ox"]


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice fell: for who starts, for a turn, or the ox bone, whose "no" is a 0."""

    side: Side
    value: int
    kind: RollKind = "turn"


@dataclass(frozen=True, slots=True)
class Decision:
    """A player used a roll. The fields are those of the move."""

    side: Side
    kind: MoveKind
    source: int | None = None
    target: int | None = None
    bird: str | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    """A side took back its last decision and all that followed, or the latest roll and its move."""

    side: Side
    what: Literal["move", "roll"] = "move"


@dataclass(frozen=True, slots=True)
class Resignation:
    side: Side


Event = Roll | Decision | Undo | Resignation
