"""The five named pieces of the Babylonian tablet."""

from typing import Final, NamedTuple


class Bird(NamedTuple):
    name: str
    entry_roll: int
    entry_step: int
    worth: int


SWALLOW: Final = Bird("Swallow", entry_roll=2, entry_step=4, worth=3)

BIRDS: Final = (
    SWALLOW,
    Bird("Storm-bird", entry_roll=5, entry_step=5, worth=4),
    Bird("Raven", entry_roll=6, entry_step=6, worth=4),
    Bird("Rooster", entry_roll=7, entry_step=7, worth=4),
    Bird("Eagle", entry_roll=10, entry_step=10, worth=5),
)
"""In the order in which they first enter. A game of fewer pieces takes the first ones."""
