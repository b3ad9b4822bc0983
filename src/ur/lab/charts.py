"""The lab's results as Matplotlib figures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure, SubFigure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ur.lab.habit_studies import QUESTIONS, short_name
from ur.lab.measures import MEASURES
from ur.lab.statistics import Estimate
from ur.rules.presets import label

if TYPE_CHECKING:
    from ur.lab import Comparison, HabitStudy, Match, Tournament
    from ur.lab.comparisons import Character

_LAPIS: Final = "#24479a"
_LIMESTONE: Final = "#b0402c"
_SHELL: Final = "#f7f0df"
_ROW_INCHES: Final = 0.27
_MOST_HEAT_MAPS: Final = 12
_TALLEST_INCHES: Final = 200

Line = tuple[str, Estimate | None]


def draw_match(figure: Figure, match: "Match") -> None:
    figure.set_size_inches(7, 2.2)
    figure.suptitle(_plain(f"{' against '.join(match.bots)}: {label(match.rules)}"))
    lines = [
        (f"{match.bots[0]} wins", match.win_rate),
        ("with the luck taken out", match.win_rate_without_luck),
        ("The first to roll wins", match.first_player_win_rate),
    ]
    title = f"{match.games:,} games, with 95% intervals"
    _intervals(figure.subplots(), title, [line for line in lines if line[1]], is_share=True)


def draw_tournament(figure: Figure, tournament: "Tournament") -> None:
    figure.set_size_inches(7, 1.4 + _ROW_INCHES * len(tournament.standings))
    figure.suptitle(_plain(f"{label(tournament.rules)}: {tournament.games:,} games for each pair"))
    lines = [(standing.bot, standing.rating) for standing in tournament.standings]
    _intervals(figure.subplots(), "Elo ratings, with 95% intervals", lines)


def draw_habit_study(figure: Figure, study: "HabitStudy") -> None:
    figure.set_size_inches(12, 6.5)
    figure.suptitle(_plain(f"The four habits: {label(study.rules)}, with 95% intervals"))
    below = "shortfalls" if study.shortfalls else "findings"
    axes = figure.subplot_mosaic([["findings", "orders"], [below, "orders"]])
    parts: dict[str, tuple[str, list[Line]]] = {
        "findings": ("All four win", [(QUESTIONS[f.question], f.win_rate) for f in study.findings]),
        "orders": ("Against the usual order", [(short_name(b), rate) for b, rate in study.orders]),
        "shortfalls": (
            "Against perfect play, without luck",
            [(short_name(each.bot), each.win_rate) for each in study.shortfalls],
        ),
    }
    for name, plot in axes.items():
        _intervals(plot, *parts[name], is_share=True)


def draw_comparison(figure: Figure, comparison: "Comparison") -> None:
    characters = comparison.rule_sets
    mapped = characters[:_MOST_HEAT_MAPS]
    heights = min(_TALLEST_INCHES, 1.8 + 2 * _ROW_INCHES * len(characters)), 1.9 * len(mapped)
    figure.set_size_inches(12, sum(heights))
    title = f"{comparison.games:,} games each, as played by {comparison.bot}, with 95% intervals"
    figure.suptitle(_plain(title))
    above, below = figure.subfigures(2, height_ratios=heights, squeeze=False).flat
    plots = above.subplots(2, 4, sharey=True, squeeze=False).flat
    for name, measure in MEASURES.items():
        lines = [(label(each.rules), getattr(each, name)) for each in characters]
        if any(estimate for _, estimate in lines):
            _intervals(next(plots), measure.title, lines, is_share=measure.is_share)
        if name == "rolls":
            spans = [(label(each.rules), _span(each.rolls_percentiles)) for each in characters]
            _intervals(next(plots), "Rolls in 8 games of 10", spans)
    for unused in plots:
        unused.set_visible(False)
    _heat_maps(below, mapped)


def _span(percentiles: Sequence[int]) -> Estimate | None:
    return Estimate(percentiles[1], percentiles[0], percentiles[2]) if percentiles else None


def _plain(text: str) -> str:
    """Between two dollar signs Matplotlib would read a formula."""
    return text.replace("$", r"\$")


def _intervals(plot: Axes, title: str, lines: Sequence[Line], *, is_share: bool = False) -> None:
    for row, (_, estimate) in enumerate(lines):
        if estimate:
            plot.plot([estimate.low, estimate.high], [row, row], color=_LIMESTONE, linewidth=2.5)
            plot.plot(estimate.value, row, "o", color=_LAPIS, markersize=5)
    plot.set_yticks(range(len(lines)), [_plain(name) for name, _ in lines])
    plot.set_ylim(max(1, len(lines)) - 0.5, -0.5)
    plot.set_title(title, fontsize=10)
    plot.grid(color="#e4ded0")
    plot.spines[:].set_visible(False)
    plot.tick_params(length=0, labelsize=9)
    plot.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if is_share:
        plot.xaxis.set_major_formatter(PercentFormatter(1))


def _heat_maps(figure: SubFigure, characters: Sequence["Character"]) -> None:
    kinds = (
        ("stand", "pieces on each square in 100 rolls", _LAPIS),
        ("fall", "pieces captured in 100 games", _LIMESTONE),
    )
    plots = figure.subplots(len(characters), 2, squeeze=False)
    for column, (kind, title, colour) in enumerate(kinds):
        shades = LinearSegmentedColormap.from_list(kind, [_SHELL, colour])
        most = max(getattr(square, kind) for each in characters for square in each.heat) or 1
        for plot, character in zip(plots[:, column], characters, strict=True):
            board = character.rules.track.board
            for square in character.heat:
                amount, corner = getattr(square, kind), (square.column - 0.5, square.row - 0.5)
                plot.add_patch(Rectangle(corner, 1, 1, fc=shades(amount / most), ec="white", lw=2))
                text = f"{100 * amount:.0f}{'*' if square[:2] in board.rosettes else ''}"
                ink = "white" if amount > 0.6 * most else "black"
                plot.text(square.column, square.row, text, ha="center", va="center", color=ink)
            plot.set(xlim=(0.5, board.columns + 0.5), ylim=(2.5, -0.5), aspect="equal")
            plot.set_title(_plain(f"{label(character.rules)}: {title} (* rosette)"), fontsize=9)
            plot.set_axis_off()
