"""What each side rolled and took in a game, beside what fair dice would give."""

from collections import Counter
from dataclasses import dataclass

from ur.rules.game import Game
from ur.rules.moves import legal_moves
from ur.rules.side import OPPONENT, Side


@dataclass(frozen=True)
class Tally:
    rolls: dict[int, int]
    """How often each roll came. Opening rolls, ox bones and undone rolls are left out."""
    expected: dict[int, float]
    ox_bones: int
    ox_yeses: int
    captures: int
    steps_taken: int
    """The steps that the opponent lost to those captures."""
    rosettes: int
    lost_rolls: int


def tally(game: Game, side: Side) -> Tally:
    plays = [play for play in game.plays if play.position.turn == side]
    moves = [play.move for play in plays if play.move]
    throws = [(play.roll, play.by_ox_bone) for play in plays]
    if (pending := game.pending_play) and game.turn == side:
        throws.append((pending.roll, pending.by_ox_bone))
    counts = Counter(roll for roll, by_ox_bone in throws if not by_ox_bone)
    ox_rolls = [roll for roll, by_ox_bone in throws if by_ox_bone]
    victims = [move.position.steps(OPPONENT[side])[i] for move in moves for i in move.captured]
    chances = game.rules.dice_set.chances
    return Tally(
        rolls={roll: counts[roll] for roll in chances},
        expected={roll: chance * counts.total() for roll, chance in chances.items()},
        ox_bones=len(ox_rolls),
        ox_yeses=sum(map(bool, ox_rolls)),
        captures=len(victims),
        steps_taken=sum(victims),
        rosettes=sum(move.lands_on_rosette for move in moves),
        lost_rolls=sum(not (p.move or (p.roll and legal_moves(p.position, p.roll))) for p in plays),
    )


def count_rolls(game: Game) -> int:
    """The rolls that stand, with a pending one and ox bones, but not the roll for who starts."""
    return len(game.plays) + (game.pending_roll is not None)
