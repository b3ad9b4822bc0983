"""The order in which tiles are swept. It decides how fast a layer settles, not on what.

Tiles are sorted by their *level*, the number of pieces in the two middles, and then by how far on
those are, highest first. So every forward move but a capture reads a tile that the same sweep has
already updated. The order is cut into *chunks*, the units of work that threads share, at places
where the leading pieces change: chunks that differ in those seldom read each other.
"""

from typing import Final

import numpy as np

from ur.solver.index.layout import Layout
from ur.solver.index.stages import Integers
from ur.solver.kernels.inputs import Indices, Sequence

TILE_COST: Final = 40
"""What a tile costs beyond its positions, in positions."""
CHUNK_COST: Final = 200_000
"""About half a millisecond: enough to be worth handing to a thread."""
_MOST_CHUNKS: Final = 512
_LEVEL_SHIFT: Final = 58


class Order:
    """Every pair of middles, in runs that agree in their chunk and their two kinds."""

    def __init__(self, layout: Layout) -> None:
        kind, zones = layout.ranking.kind, layout.zones
        pairs = _all_pairs(layout)
        steps = layout.middle_steps
        weights = np.where(steps > 0, (1 << _LEVEL_SHIFT) + (1 << 2 * steps >> 2), 0).sum(axis=1)
        progress = weights[pairs[:, 0]] + weights[pairs[:, 1]]
        numbers = np.argsort(-progress, kind="stable")
        pairs, progress = pairs[numbers], progress[numbers]

        own, enemy = kind[pairs[:, 0]], kind[pairs[:, 1]]
        rows = layout.stages.rows[-1]
        chunks = _cut(progress, rows[own] * rows[enemy] + TILE_COST)
        is_mirror = pairs[:, 0] < pairs[:, 1]
        sorts = ((chunks * len(zones.kinds) + own) * len(zones.kinds) + enemy) * 2 + is_mirror
        regrouped = np.argsort(sorts, kind="stable")
        _, self.firsts, self.counts = np.unique(sorts[regrouped], True, return_counts=True)

        leaders = regrouped[self.firsts]
        self.kinds = np.stack([own[leaders], enemy[leaders]], axis=1)
        self.chunks = chunks[leaders]
        self.levels = progress[leaders] >> _LEVEL_SHIFT
        self.is_mirror = is_mirror[leaders]
        """By run: whether it is covered by another's mirrors when both sides are at one stage."""

        places = np.empty((len(pairs), 2), np.int32)
        numbers = numbers[regrouped]
        places[numbers, 0] = np.repeat(np.arange(len(leaders)), self.counts)
        places[numbers, 1] = np.arange(len(pairs)) - np.repeat(self.firsts, self.counts)
        kind_firsts = layout.tiles.cumsum().reshape(layout.tiles.shape) - layout.tiles
        self.sequence = Sequence(pairs[regrouped], kind_firsts, places)


def _all_pairs(layout: Layout) -> Indices:
    """The pairs that fit on the board, in the order of a half's tiles."""
    ranking = layout.ranking
    fits = np.unpackbits(ranking.fits.view(np.uint8), axis=1, bitorder="little").view(bool)
    bounds = np.searchsorted(ranking.kind, np.arange(len(layout.tiles) + 1))
    found = []
    for own, enemy in np.argwhere(layout.tiles):
        footprints = ranking.footprint[bounds[own] : bounds[own + 1]]
        pairs = np.argwhere(fits[footprints, bounds[enemy] : bounds[enemy + 1]])
        found.append((pairs + bounds[[own, enemy]]).astype(np.int32))
    return np.ascontiguousarray(np.concatenate(found))


def _cut(progress: Integers, costs: Integers) -> Integers:
    """Number the chunks: split the order where its highest bit changes, until pieces are small."""
    spent = np.concatenate([[0], costs.cumsum()])
    limit = max(CHUNK_COST, int(spent[-1]) // _MOST_CHUNKS)
    rising = -progress
    is_first = np.zeros(len(progress), bool)
    pending = [(0, len(progress))]
    while pending:
        start, end = pending.pop()
        bit = int(progress[start] ^ progress[end - 1]).bit_length() - 1
        if bit >= _LEVEL_SHIFT or (bit >= 0 and spent[end] - spent[start] > limit):
            cut = int(np.searchsorted(rising, -(progress[start] >> bit << bit), side="right"))
            is_first[cut] = True
            pending += [(start, cut), (cut, end)]
    return is_first.cumsum()
