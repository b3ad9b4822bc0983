"""What a paper set needs besides its board: dice that fall with the rules' odds, and counters."""

from typing import Final, NamedTuple

from ur.rules.dice import Dice
from ur.words import counted, listed

MARK: Final = "mark"
"""A tip that is filled in, where others bear a number, a word or nothing."""

YES, NO = "yes", "no"


class PaperDie(NamedTuple):
    """A pyramid of four equal faces, read by the tip that points up."""

    name: str
    tips: tuple[str, ...]


class Reading(NamedTuple):
    """One row of the key to the dice."""

    seen: str
    roll: str
    chance: str


class PaperDice(NamedTuple):
    dice: tuple[PaperDie, ...]
    how_to_read: str
    key: tuple[Reading, ...]
    substitute: str
    """What serves as well, for those who would rather not fold."""


def paper_dice(dice: Dice) -> PaperDice:
    """The pyramids that stand in for any kind of dice."""
    if dice.scores_by_tips:
        return _marked_pyramids(dice)
    return _knucklebones(dice) if dice.risks else _numbered_pyramid(dice, "Die")


def _chance(dice: Dice, roll: int) -> str:
    return f"{dice.outcomes.count(roll)} in {len(dice.outcomes)}"


def _marked_pyramids(dice: Dice) -> PaperDice:
    count = len(dice.scores_by_tips) - 1
    return PaperDice(
        tuple(PaperDie(f"Die {n + 1}", (MARK, MARK, "", "")) for n in range(count)),
        f"Throw all {count} and count the black tips that point up.",
        tuple(
            Reading(counted(tips, "black tip"), str(roll), _chance(dice, roll))
            for tips, roll in enumerate(dice.scores_by_tips)
        ),
        f"Coins do as well: toss {count} and count the heads.",
    )


def _numbered_pyramid(dice: Dice, name: str) -> PaperDice:
    tips = tuple(map(str, dice.outcomes))
    return PaperDice(
        (PaperDie(name, tips),),
        "Read the number at the tip that points up.",
        tuple(Reading(str(roll), str(roll), _chance(dice, roll)) for roll in dice.chances),
        f"An ordinary die does as well: throw again until it shows {listed(tips, 'or')}.",
    )


def _knucklebones(dice: Dice) -> PaperDice:
    sheep = _numbered_pyramid(dice, "Sheep bone")
    return PaperDice(
        (*sheep.dice, PaperDie("Ox bone", (YES, YES, NO, NO))),
        "Read the tip that points up. Throw the sheep bone, then the ox bone if you risk it.",
        (
            *sheep.key,
            Reading(
                f"Ox: {YES}",
                ", ".join(f"{plain}→{risked}" for plain, risked in dice.risks.items()),
                "1 in 2",
            ),
            Reading(f"Ox: {NO}", "The turn is lost", "1 in 2"),
        ),
        f"{sheep.substitute} For the ox bone, toss a coin.",
    )
