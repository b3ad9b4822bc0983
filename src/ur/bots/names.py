"""Bots by name. Nothing here loads code, so a name from a record or a request is harmless."""

from typing import Final, NamedTuple

from ur.bots.base import Bot, random_bot
from ur.bots.habits import HABITS, HabitsBot
from ur.bots.perfect import perfect_bot
from ur.errors import MalformedError
from ur.words import match_choice, quoted


class NamedBot(NamedTuple):
    choose: Bot
    title: str
    summary: str
    needs_table: bool = False


BOTS: Final = {
    "habits": NamedBot(
        HabitsBot(), "The Scribe", "Takes rosettes and captures, and keeps out of reach."
    ),
    "random": NamedBot(random_bot, "The Wanderer", "Plays any legal move. A gentle first game."),
    "perfect": NamedBot(
        perfect_bot, "The Oracle", "Has solved the game, and never errs.", needs_table=True
    ),
}


def bot(name: str) -> Bot:
    """The bot with this name: one of ``BOTS``, or such as ``habits:capture,safety``."""
    family, colon, habits = name.partition(":")
    family = match_choice(family, BOTS, "bot")
    if not colon:
        return BOTS[family].choose
    if family != "habits":
        raise MalformedError(f"Unknown bot {quoted(name)}: only habits takes a list.")
    return HabitsBot(tuple(match_choice(habit, HABITS, "habit") for habit in habits.split(",")))
