"""How long a review takes, beside its target and the bare look-ups that any review needs.

Run it on an idle machine: ``python benchmarks/coach.py``. It solves the rules if need be.
"""

import argparse
import gc
import statistics
import time
from collections.abc import Callable

import ur
from ur.coach.advice import danger_marks
from ur.coach.review import review_by

TARGET_MS = 100


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1e3 * (time.perf_counter() - began)


def look_up(game: ur.Game, table: ur.Table) -> object:
    return [table.ranked_moves(play.position, play.roll) for play in game.plays if play.roll]


def review_in_full(game: ur.Game, table: ur.Table) -> object:
    reviewed = review_by(table, game)
    return reviewed.verdict, reviewed.turning_points, [str(r.reason) for r in reviewed.mistakes]


def report(name: str, times: list[float]) -> None:
    print(f"  {name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="finkel")
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    table = ur.solve(ur.preset(options.rules))
    for light, dark in (("habits", "habits"), ("habits", "random"), ("random", "random")):
        games = [
            ur.play_out(ur.Game(table.rules, seed=seed), ur.bot(light), ur.bot(dark), seed=seed)
            for seed in range(options.games)
        ]
        gc.freeze()  # Or a review may be charged for the collector's walk over all these games.
        # The review goes first, so that it and not the baseline meets each part of the table cold.
        reviews = [milliseconds(review_in_full, game, table) for game in games]
        rolls = [len(game.plays) for game in games]
        mistakes = statistics.mean(len(review_by(table, game).mistakes) for game in games)
        print(
            f"{light} against {dark}: {statistics.mean(rolls):.0f} rolls a game "
            f"(most {max(rolls)}), {mistakes:.0f} mistakes"
        )
        report(f"review with reasons (target {TARGET_MS})", reviews)
        report(
            "baseline, ranking each roll's moves", [milliseconds(look_up, g, table) for g in games]
        )
    positions = [play.position for play in games[0].plays]
    print("One side's danger marks")
    report("with extra rolls", [milliseconds(danger_marks, p, "light") for p in positions])


if __name__ == "__main__":
    main()
