"""Sample files and games that the tests of records and of storage share."""

from datetime import UTC, datetime
from pathlib import Path
from random import Random

from ur import Game, Player, Record

FORMATS = Path(__file__).parents[1] / "data" / "formats"
RECORD = (FORMATS / "finished-1.urgame").read_text(encoding="utf-8")
TABLET_RECORD = (FORMATS / "tablet-1.urgame").read_text(encoding="utf-8")
RULES = (FORMATS / "rules-1.toml").read_text(encoding="utf-8")

ODD_NAMES = [
    "result: dark wins",
    "light rolls 2",
    "# not a comment",
    'say "a = b" \\n',
    "'; DROP TABLE games; --",
    "<b>&amp;</b> [red]",
    "\u201cCurly\u201d",
    "\U0001f469\u200d\U0001f467 \u05d0\u05d5\u05e8 \U00012328",
    "true",
    "x" * 40,
]


def advance(game, rng):
    """Add one event, now and then an undo."""
    if rng.random() < 0.04 and (deciders := [p.position.turn for p in game.plays if p.move]):
        game.undo(rng.choice(deciders))
    elif game.moves:
        game.play(rng.choice(game.moves))
    else:
        game.roll()


def played(rules=None, events=60, seed=0, **start):
    game, rng = Game(rules, seed=seed, **start), Random(seed)
    for _ in range(events):
        if not game.winner:
            advance(game, rng)
    return game


def with_players(game):
    date = datetime(2026, 3, 1, 14, 30, tzinfo=UTC)
    return Record(game, Player("Ada"), Player("Bo", "habits:capture"), date, real_dice=True)


def essence(record):
    """Everything about a record, in a form that can be compared."""
    game = record.game
    return (
        (record.light, record.dark, record.date, record.real_dice),
        (game.rules, game.rules.name, game.start, game.events, game.plays),
        (game.position, game.phase, game.pending_roll, game.winner),
    )


def with_line(text, number, line):
    lines = text.split("\n")
    lines[number - 1] = line
    return "\n".join(lines)
