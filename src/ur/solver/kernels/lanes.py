"""Vectors of 32-bit floats as Numba values. LLVM lowers them to whatever the processor has.

An operation takes its width from its arguments. ``load`` and ``filled`` have no vector to take it
from, so they are given one, ``like``, whose value does not matter.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, register_model

FLOAT: Final = ir.FloatType()
INT: Final = ir.IntType(32)

# Neither Numba nor llvmlite describes its types, so these names only tell the reader.
Context = Any
Type = Any
Builder = Any
Value = Any
Intrinsic = tuple[Type, Callable[..., Value]]

Vector = Any
Words = Any
Floats = Any
"""Words and Floats are bare pointers: an index is not checked, and does not wrap round."""


class Lanes(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(f"lanes({width})")
        self.width = width


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Context, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(FLOAT, lanes.width))


def _emits(signature: Type, emit: Callable[..., Value]) -> Intrinsic:
    """What an intrinsic returns, from a function of the builder and the arguments."""
    return signature, lambda _context, builder, _signature, values: emit(builder, *values)


def _at(builder: Builder, floats: Value, index: Value, width: int) -> Value:
    return builder.bitcast(builder.gep(floats, [index]), ir.VectorType(FLOAT, width).as_pointer())


def _shuffle(builder: Builder, first: Value, second: Value, picks: Sequence[int]) -> Value:
    return builder.shuffle_vector(first, second, ir.VectorType(INT, len(picks))([*picks]))


def _call(builder: Builder, name: str, result: Type, *values: Value) -> Value:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(get_or_insert_function(builder.module, kind, name), values)


def _larger(builder: Builder, a: Value, b: Value) -> Value:
    # Written as a comparison, a maximum that is stored becomes a masked store, slow on AMD.
    maximum = get_or_insert_function(
        builder.module, ir.FunctionType(a.type, [a.type] * 2), f"llvm.maxnum.v{a.type.count}f32"
    )
    return builder.call(maximum, [a, b], fastmath=("nnan", "nsz"))


@intrinsic(prefer_literal=True)
def zeros(_: Context, width: Type) -> Intrinsic:
    """A vector of a width that is known when compiling."""
    count = width.literal_value
    return _emits(Lanes(count)(width), lambda *_: ir.VectorType(FLOAT, count)(None))


@intrinsic
def width_of(_: Context, like: Type) -> Intrinsic:
    return _emits(types.int64(like), lambda *_: ir.IntType(64)(like.width))


@intrinsic
def pointer(_: Context, array: Type) -> Intrinsic:
    """The start of a contiguous array."""

    def emit(context: Context, builder: Builder, _signature: Type, values: Value) -> Value:
        return context.make_array(array)(context, builder, values[0]).data

    return types.CPointer(array.dtype)(array), emit


@intrinsic
def advanced(_: Context, start: Type, count: Type) -> Intrinsic:
    """A pointer some items further on."""
    return _emits(start(start, types.int64), lambda builder, p, n: builder.gep(p, [n]))


@intrinsic
def load(_: Context, like: Type, floats: Type, index: Type) -> Intrinsic:
    return _emits(
        like(like, floats, types.int64),
        lambda builder, _, p, i: builder.load(_at(builder, p, i, like.width), align=4),
    )


@intrinsic
def store(_: Context, floats: Type, index: Type, vector: Type) -> Intrinsic:
    def emit(builder: Builder, p: Value, i: Value, value: Value) -> None:
        builder.store(value, _at(builder, p, i, vector.width), align=4)

    return _emits(types.void(floats, types.int64, vector), emit)


@intrinsic
def prefetch(_: Context, floats: Type, index: Type) -> Intrinsic:
    def emit(builder: Builder, p: Value, i: Value) -> None:
        address = builder.bitcast(builder.gep(p, [i]), ir.IntType(8).as_pointer())
        to_read, every_cache, as_data = INT(0), INT(3), INT(1)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, to_read, every_cache, as_data)

    return _emits(types.void(floats, types.int64), emit)


@intrinsic
def keep_rolled(_: Context) -> Intrinsic:
    """Does nothing, but LLVM unrolls no loop that has it: ours are too short to gain by that."""

    def emit(builder: Builder) -> None:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=True)

    return _emits(types.void(), emit)


@intrinsic
def filled(_: Context, like: Type, number: Type) -> Intrinsic:
    def emit(builder: Builder, vector: Value, value: Value) -> Value:
        first = builder.insert_element(vector, value, INT(0))
        return _shuffle(builder, first, first, [0] * like.width)

    return _emits(like(like, types.float32), emit)


@intrinsic
def where_equal(_: Context, a: Type, b: Type, chosen: Type, otherwise: Type) -> Intrinsic:
    return _emits(
        a(a, b, chosen, otherwise),
        lambda builder, x, y, *values: builder.select(builder.fcmp_ordered("==", x, y), *values),
    )


@intrinsic
def largest_lane(_: Context, vector: Type) -> Intrinsic:
    def emit(builder: Builder, value: Value) -> Value:
        width = vector.width
        while width := width // 2:
            low, high = (_shuffle(builder, value, value, range(s, s + width)) for s in (0, width))
            value = _larger(builder, low, high)
        return builder.extract_element(value, INT(0))

    return _emits(types.float32(vector), emit)


@intrinsic
def larger(_: Context, a: Type, b: Type) -> Intrinsic:
    return _emits(a(a, b), _larger)


@intrinsic
def times(_: Context, a: Type, b: Type) -> Intrinsic:
    return _emits(a(a, b), lambda builder, x, y: builder.fmul(x, y))


@intrinsic
def divided(_: Context, a: Type, b: Type) -> Intrinsic:
    return _emits(a(a, b), lambda builder, x, y: builder.fdiv(x, y))


@intrinsic
def distance(_: Context, a: Type, b: Type) -> Intrinsic:
    name = f"llvm.fabs.v{a.width}f32"
    return _emits(a(a, b), lambda builder, x, y: _call(builder, name, x.type, builder.fsub(x, y)))


@intrinsic
def multiply_add(_: Context, a: Type, b: Type, c: Type) -> Intrinsic:
    name = f"llvm.fmuladd.v{a.width}f32"
    return _emits(a(a, b, c), lambda builder, *xs: _call(builder, name, xs[0].type, *xs))


@intrinsic
def transpose_negated(
    _: Context, source: Type, source_step: Type, target: Type, target_step: Type
) -> Intrinsic:
    """Write minus the transpose of a block of 8 by 8. A step is the distance between rows."""

    def emit(
        builder: Builder, reads: Value, read_step: Value, writes: Value, write_step: Value
    ) -> None:
        def at(start: Value, step: Value, row: int, column: int, width: int) -> Value:
            index = builder.add(builder.mul(step, step.type(row)), step.type(column))
            return _at(builder, start, index, width)

        def within_halves(a: Value, b: Value, picks: Sequence[int]) -> Value:
            return _shuffle(builder, a, b, [*picks, *(pick + 4 for pick in picks)])

        def fours(row: int, column: int) -> Value:
            low, high = (at(reads, read_step, r, column, 4) for r in (row, row + 4))
            return _shuffle(
                builder, builder.load(low, align=4), builder.load(high, align=4), range(8)
            )

        # Loading rows in halves leaves only shuffles within 128 bits, which are cheap everywhere.
        for column in (0, 4):
            a, b, c, d = (fours(row, column) for row in range(4))
            for offset, picks in ((0, (0, 8, 1, 9)), (2, (2, 10, 3, 11))):
                upper, lower = within_halves(a, b, picks), within_halves(c, d, picks)
                for row, pairs in enumerate(((0, 1, 8, 9), (2, 3, 10, 11)), column + offset):
                    value = builder.fneg(within_halves(upper, lower, pairs))
                    builder.store(value, at(writes, write_step, row, 0, 8), align=4)

    return _emits(types.void(source, types.int64, target, types.int64), emit)


@intrinsic
def count_bits(_: Context, word: Type) -> Intrinsic:
    return _emits(types.int64(types.uint64), lambda builder, value: builder.ctpop(value))
