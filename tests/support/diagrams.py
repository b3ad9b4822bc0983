"""Positions drawn as boards, on a geometry that owes nothing to the package's own.

    *  .  L  .        *  .      light's row
    .  DD .  *  .  L  .  .      the middle row
    *  .  .  .        D  .      dark's row
    light off 2
    dark to roll

``.`` is an empty square and ``*`` an empty rosette. ``L`` and ``D`` are pieces, repeated for a
stack. A bird adds its first two letters (``Lsw``). On a square that its route visits twice, a piece
adds the way it is heading on the page (``L<``). The later board has rows of 4, 12 and 4 squares.

Pieces that are not mentioned are waiting, and light is to roll. Notes under the board say more:
``light off 2``, ``light waiting 0`` (the rest are borne off), ``light off sw st``,
``light captured ra`` (waiting, but it has entered before), ``light purse 3``, ``dark to roll``.
"""

import re
from typing import NamedTuple

from ur.rules.moves import legal_moves
from ur.rules.position import Position
from ur.rules.presets import preset
from ur.rules.refusals import find_move

_START = "O4 O3 O2 O1"
_MASTERS = f"{_START} M1 M2 M3 M4 M5 M6 M7 E7 E8 M8 O8 O7"
_SKIRIUK = f"{_MASTERS} M7 M6 M5 M4 M3 M2 M1"

ROUTES = {
    "bell": f"{_START} M1 M2 M3 M4 M5 M6 M7 M8 O8 O7",
    "crossover": f"{_START} M1 M2 M3 M4 M5 M6 M7 M8 E8 E7",
    "masters": _MASTERS,
    "skiriuk": _SKIRIUK,
    "murray": f"{_SKIRIUK} E1 E2 E3 E4",
    "murray-home": f"{_SKIRIUK} O1 O2 O3 O4",
    "aseb": f"{_START} M1 M2 M3 M4 M5 M6 M7 M8 M9 M10 M11 M12",
}
BIRD_NAMES = ("Swallow", "Storm-bird", "Raven", "Rooster", "Eagle")
STARTING_PURSE = {"none": 0, "fines": 20 - 5, "fortunes": 25 - 10}

_BIRD_CODES = [name[:2].lower() for name in BIRD_NAMES]
_PIECE = re.compile(rf"([LD])({'|'.join(_BIRD_CODES)})?([<>])?")
_SQUARES = {
    (name, side): tuple(route.translate(str.maketrans("OE", rows)).split())
    for name, route in ROUTES.items()
    for side, rows in (("light", "OE"), ("dark", "EO"))
}


class Layout(NamedTuple):
    side_columns: tuple[int, ...]
    middle_columns: range
    rosettes: frozenset[str]

    @property
    def rows(self):
        columns = self.side_columns, self.middle_columns, self.side_columns
        return [[f"{row}{c}" for c in cs] for row, cs in zip("OME", columns, strict=True)]


_STANDARD = Layout((1, 2, 3, 4, 7, 8), range(1, 9), frozenset({"O1", "E1", "M4", "O7", "E7"}))
_LATER = Layout((1, 2, 3, 4), range(1, 13), frozenset({"O1", "E1", "M4", "M8", "M12"}))


def layout(route):
    return _LATER if route == "aseb" else _STANDARD


def squares(route, side):
    """A side's squares from step 1 on, named as light sees them: O is light's row."""
    return _SQUARES[route, side]


def board(rules, diagram):
    """The position that a diagram shows, under a rule set or the name of a preset."""
    rules = preset(rules) if isinstance(rules, str) else rules
    lines = [line.split() for line in diagram.strip().splitlines()]
    drawn = list(_drawn_pieces(rules.route, lines[:3]))
    notes = {(side, word): values for side, word, *values in lines[3:]}
    turn = "dark" if notes.pop(("dark", "to"), None) else "light"
    sides = []
    for side in ("light", "dark"):
        pieces = [(bird, step) for owner, bird, step in drawn if owner == side]
        arrange = _flock if rules.entry == "birds" else _like_pieces
        steps, entered = arrange(rules, side, pieces, notes)
        assert len(steps) == rules.pieces, f"{side} has too many pieces"
        (purse,) = notes.pop((side, "purse"), [STARTING_PURSE[rules.stakes]])
        sides.append((steps, int(purse), entered))
    assert not notes, f"unknown notes: {notes}"
    (light, dark), purses, birds_entered = zip(*sides, strict=True)
    return Position(rules, light, dark, turn, purses, birds_entered)


def offered(position, roll):
    """The legal moves as ``(source, target)``, or ``"pass"`` and ``"risk"``."""
    moves = legal_moves(position, roll)
    return [(m.source, m.target) if m.kind == "move" else m.kind for m in moves]


def after(position, roll, source, target=None, bird=None):
    """The position after the move from a step."""
    return find_move(position, roll, source, target, bird).after


def _drawn_pieces(route, rows):
    for names, cells in zip(layout(route).rows, rows, strict=True):
        for square, cell in zip(names, cells, strict=True):
            if cell == ("*" if square in layout(route).rosettes else "."):
                continue
            assert not _PIECE.sub("", cell), f"cannot read {cell!r} on {square}"
            for letter, bird, heading in _PIECE.findall(cell):
                side = "light" if letter == "L" else "dark"
                yield side, bird, _step(route, side, square, heading)


def _step(route, side, square, heading):
    visits = [step for step, name in enumerate(squares(route, side), 1) if name == square]
    assert len(visits) == (2 if heading else 1), f"{side} visits {square} at steps {visits}"
    outward = ">" if square.startswith("M") else "<"
    return visits[0] if heading == outward else visits[-1]


def _like_pieces(rules, side, pieces, notes):
    steps = [step for _, step in pieces]
    off = int(notes.pop((side, "off"), [0])[0])
    if waiting := notes.pop((side, "waiting"), None):
        off = rules.pieces - len(steps) - int(waiting[0])
    steps += [len(squares(rules.route, side)) + 1] * off
    return tuple([0] * (rules.pieces - len(steps)) + sorted(steps)), 0


def _flock(rules, side, pieces, notes):
    off = len(squares(rules.route, side)) + 1
    pieces += [(bird, off) for bird in notes.pop((side, "off"), [])]
    pieces += [(bird, 0) for bird in notes.pop((side, "captured"), [])]
    steps, entered = dict(pieces), _BIRD_CODES[: len(pieces)]
    assert set(steps) == set(entered), f"{side}'s birds must have entered in order"
    return tuple(steps.get(bird, 0) for bird in _BIRD_CODES[: rules.pieces]), len(entered)
