"""What the kernels need and Numba lacks: bare pointers, and calls to an address."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import unpack_tuple
from numba.extending import intrinsic

# Neither Numba nor llvmlite describes its types, so these names only tell the reader.
Context = Any
Type = Any
Builder = Any
Value = Any
Intrinsic = tuple[Type, Callable[..., Value]]


def _emits(signature: Type, emit: Callable[..., Value]) -> Intrinsic:
    """What an intrinsic returns, from a function of the builder and the arguments."""
    return signature, lambda _context, builder, _signature, values: emit(builder, *values)


@intrinsic
def pointer(_: Context, array: Type) -> Intrinsic:
    """The start of a contiguous array. An index to it is not checked, and does not wrap round."""

    def emit(context: Context, builder: Builder, _signature: Type, values: Value) -> Value:
        return context.make_array(array)(context, builder, values[0]).data

    return types.CPointer(array.dtype)(array), emit


@intrinsic
def advanced(_: Context, start: Type, count: Type) -> Intrinsic:
    """A pointer some items further on."""
    return _emits(start(start, types.int64), lambda builder, p, n: builder.gep(p, [n]))


@intrinsic
def call(_: Context, address: Type, arguments: Type) -> Intrinsic:
    """Call machine code that takes a tuple's items and returns a 64-bit float."""

    def emit(builder: Builder, code: Value, packed: Value) -> Value:
        values = unpack_tuple(builder, packed)
        kind = ir.FunctionType(ir.DoubleType(), [value.type for value in values])
        return builder.call(builder.inttoptr(code, kind.as_pointer()), values)

    return _emits(types.float64(types.int64, arguments), emit)


@intrinsic
def keep_rolled(_: Context) -> Intrinsic:
    """Does nothing, but LLVM unrolls no loop that has it: ours are too short to gain by that."""

    def emit(builder: Builder) -> None:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=True)

    return _emits(types.void(), emit)


@intrinsic
def count_bits(_: Context, word: Type) -> Intrinsic:
    return _emits(types.int64(types.uint64), lambda builder, value: builder.ctpop(value))
