"""The measures of a comparison, in the words that tables, charts and the page all use."""

from typing import Final, NamedTuple


class Measure(NamedTuple):
    title: str
    meaning: str
    is_share: bool = False


MEASURES: Final = {
    "rolls": Measure("Rolls", "The length of a game, in rolls by both sides."),
    "captures": Measure("Captures", "Captures in a game, by both sides."),
    "lead_changes": Measure(
        "Lead changes", "How often in a game the side with more steps made is overtaken."
    ),
    "choices": Measure("Real choices", "The share of rolls with more than one move.", True),
    "first_player_win_rate": Measure(
        "First player wins", "Between equals, how often the side that rolls first wins.", True
    ),
    "skill": Measure(
        "Skill", "How often the better player beats a novice. Pure luck would give 50%.", True
    ),
    "counters": Measure("Counters won", "What the winner takes home beyond what they brought."),
}
