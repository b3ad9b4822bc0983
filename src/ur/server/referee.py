"""Turning a request into one event of a game: who may do what, and who rolls."""

from collections.abc import Callable, Sequence
from random import Random

from ur.bots.base import Bot
from ur.bots.names import bot
from ur.errors import IllegalError, MalformedError
from ur.records.record import HUMAN, Record
from ur.rules.events import Decision, Undo
from ur.rules.moves import MoveKind
from ur.rules.side import SIDES, Side
from ur.rules.takebacks import takebacks
from ur.server.requests import Action

DiceSource = Callable[[Sequence[int]], int]
"""Picks one of a roll's equally likely outcomes."""


def bot_for(record: Record, side: Side) -> Bot | None:
    """The bot in a seat. A person plays any seat whose bot this program does not have."""
    kind = record.player(side).kind
    try:
        return None if kind == HUMAN else bot(kind)
    except MalformedError:
        return None


def people(record: Record) -> list[Side]:
    return [side for side in SIDES if bot_for(record, side) is None]


def why_not_coached(record: Record) -> str | None:
    """Why a game may not have help while it is played. Every route that helps asks here."""
    if record.game.winner:
        return "The game is over."
    return None if people(record) else "Only bots are playing."


def note_help(record: Record, *kinds: str) -> None:
    """Put help in the record, or raise if the game may not have any."""
    if refusal := why_not_coached(record):
        raise IllegalError(f"The coach cannot help. {refusal}")
    record.help_used.update(kinds)


def undos(record: Record) -> list[Undo]:
    return takebacks(record.game, people(record), real_dice=record.real_dice)


def perform(record: Record, action: Action, dice: DiceSource) -> None:
    """Add one event to the game, or for an undo perhaps several; or raise and add none."""
    game = record.game
    if game.winner:
        raise IllegalError("The game is over.")
    match action.type:
        case "roll":
            _roll(record, action.value, dice)
        case "undo":
            _undo(record)
        case "resign":
            if action.side not in people(record):
                raise IllegalError("Say which side resigns. A bot never does.")
            game.resign(action.side)
        case "bot":
            if not (choose := bot_for(record, game.turn)) or not game.moves:
                raise IllegalError("No bot has a move to make now.")
            game.play(choose(game.position, game.moves, Random()))
        case kind:
            game.apply(_decision(record, action, kind))


def _undo(record: Record) -> None:
    if not (events := undos(record)):
        raise IllegalError("There is no move to take back.")
    for event in events:
        record.game.apply(event)


def _roll(record: Record, typed: int | None, dice: DiceSource) -> None:
    if record.real_dice and typed is None:
        raise MalformedError("This game is played with real dice: give the value rolled.")
    if not record.real_dice and typed is not None:
        raise IllegalError("In this game the server rolls the dice.")
    outcomes = record.game.outcomes
    record.game.roll(dice(outcomes) if typed is None and outcomes else typed)


def _decision(record: Record, action: Action, kind: MoveKind) -> Decision:
    turn = record.game.turn
    if bot_for(record, turn):
        raise IllegalError("It is the bot's turn.")
    if kind != "move":
        return Decision(turn, kind)
    if action.source is None:
        raise MalformedError("A move needs its source step, which is 0 to enter.")
    return Decision(turn, kind, action.source, action.target, action.bird)
