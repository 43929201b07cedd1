"""Computing with constants, element by element, for the `fold` hooks of any dialect.

A function of elements gives None where it must not be folded, and then nothing is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product, repeat, starmap
from typing import Any, TypeVar

from tdgen import ir

from .floats import Float, Unrepresentable
from .integers import signed, unsigned, width_of

OpT = TypeVar("OpT", bound=ir.Operation)
Operands = Sequence[ir.Attribute | None]

# A sparse constant can be short in the text, and yet too large to spell out.
_LARGEST_SPARSE = 1 << 20


def fold_integers(
    operands: Operands,
    function: Callable[..., int | Float | None],
    type: ir.Type | None = None,
    *,
    is_signed: bool = True,
) -> ir.Attribute | None:
    """Apply a function of Python integers. Its result wraps to `type`, or to theirs."""
    return _fold(
        operands, function, type, _signed_ones if is_signed else _unsigned_ones
    )


def fold_floats(
    operands: Operands,
    function: Callable[..., int | Float | None],
    type: ir.Type | None = None,
) -> ir.Attribute | None:
    """Apply a function of `Float`s, which gives an element of `type`, or of theirs."""
    return _fold(operands, function, type, _floats)


def _unsigned_ones(words: Sequence[int], element: ir.Type) -> Sequence[int] | None:
    return None if isinstance(element, ir.FloatType) else words


def _signed_ones(words: Sequence[int], element: ir.Type) -> Sequence[int] | None:
    if isinstance(element, ir.FloatType):
        return None
    width = width_of(element)
    return [signed(word, width) for word in words]


def _floats(words: Sequence[int], element: ir.Type) -> Sequence[Float] | None:
    if not isinstance(element, ir.FloatType):
        return None
    return [Float(word, element) for word in words]


def _fold(
    operands: Operands,
    function: Callable[..., int | Float | None],
    type: ir.Type | None,
    read: Callable[[Sequence[int], ir.Type], Sequence[Any] | None],
) -> ir.Attribute | None:
    is_known = True
    for known in operands:
        if known is None:
            is_known = False
        elif is_poison(known):
            return known
    if not is_known:
        return None
    columns = []
    for operand in operands:
        words = bits_of(operand)
        if words is None or not isinstance(operand, ir.TypedAttr):
            return None
        if (column := read(words, ir.element_type_or_self(operand.type))) is None:
            return None
        columns.append(column)
        type = type or operand.type
    assert type is not None
    elements = []
    try:
        for element in starmap(function, rows(columns)):
            if element is None:
                return None
            elements.append(element)
        return constant_of(type, elements)
    except Unrepresentable:
        return None


def rows(columns: Sequence[Sequence[Any]]) -> Iterator[tuple[Any, ...]]:
    """The elements at each place, where a column of one stands for a splat."""
    sizes = {len(column) for column in columns}
    if len(sizes) == 1:
        return zip(*columns, strict=True)
    filled = [repeat(column[0]) if len(column) == 1 else column for column in columns]
    return zip(*filled, strict=False)


def bits_of(constant: ir.Attribute | None) -> Sequence[int] | None:
    """The bits of each number in a constant; of only one, if all are the same."""
    if isinstance(constant, ir.IntegerAttr):
        return (constant.unsigned_value,)
    if isinstance(constant, ir.FloatAttr):
        return (constant.bits,)
    if isinstance(constant, (ir.DenseIntElementsAttr, ir.DenseFPElementsAttr)):
        return constant.bits
    if isinstance(constant, ir.SparseElementsAttr):
        stored = bits_of(constant.values)
        if stored is None or constant.num_elements > _LARGEST_SPARSE:
            return None
        rank, flat = constant.type.rank, constant.indices.values
        known: dict[tuple[int, ...], int] = {}
        for number in range(constant.values.num_elements):
            place = tuple(flat[number * rank : (number + 1) * rank])
            known.setdefault(place, stored[number % len(stored)])
        places = product(*map(range, constant.type.shape))
        return [known.get(place, 0) for place in places]
    return None


def constant_of(
    type: ir.Type, elements: Sequence[int | Float | None]
) -> ir.Attribute | None:
    """A number or a dense constant of bits that wrap; one element fills any shape.

    None if an element is None, or the shape is not static.
    """
    if None in elements:
        return None
    width = width_of(type)
    words = [
        e.bits if isinstance(e, Float) else unsigned(e or 0, width) for e in elements
    ]
    if isinstance(type, ir.ShapedType):
        if not type.has_static_shape:
            return None
        return ir.DenseElementsAttr.from_bits(type, words)
    if isinstance(type, ir.FloatType):
        return ir.FloatAttr.from_bits(words[0], type)
    is_signed = isinstance(type, ir.IntegerType) and type.is_signed
    return ir.IntegerAttr(signed(words[0], width) if is_signed else words[0], type)


def integer_of(constant: ir.Attribute | None) -> int | None:
    """The bits, read without a sign, of an integer or of a splat of one."""
    if constant is None:
        return None
    if isinstance(constant, ir.IntegerAttr):
        return constant.unsigned_value
    if isinstance(constant, ir.DenseIntElementsAttr) and constant.is_splat:
        return constant.bits[0]
    return None


def is_all_ones(constant: ir.Attribute | None) -> bool:
    bits = integer_of(constant)
    if bits is None or not isinstance(constant, ir.TypedAttr):
        return False
    return bits == unsigned(-1, width_of(constant.type))


def float_of(constant: ir.Attribute | None) -> Float | None:
    """A float, or that which a splat repeats."""
    if constant is None:
        return None
    if isinstance(constant, ir.DenseFPElementsAttr) and constant.is_splat:
        constant = constant.element_at([0] * constant.type.rank)
    if isinstance(constant, ir.FloatAttr):
        return Float(constant.bits, constant.type)
    return None


def is_poison(constant: ir.Attribute | None) -> bool:
    """Whether it is `#ub.poison`, which `fold_integers` and `fold_floats` pass on."""
    return (
        isinstance(constant, ir.DeclaredAttribute)
        and constant.MNEMONIC == "poison"
        and constant.DIALECT.NAME == "ub"
    )


def materialize_poison(
    value: ir.Attribute, type: ir.Type, loc: ir.Location
) -> ir.Operation | None:
    """The `ub.poison` op for a poison value, without depending on that dialect."""
    if not is_poison(value) or not isinstance(value, ir.DeclaredAttribute):
        return None
    made: ir.Operation | None = value.DIALECT.materialize_constant(value, type, loc)
    return made


def made_by(value: ir.Value, cls: type[OpT]) -> OpT | None:
    """The op that defines the value, if it is of that class."""
    op = value.defining_op
    return op if isinstance(op, cls) else None


def other_operand(op: ir.Operation | None, value: ir.Value) -> ir.Value | None:
    """What a binary op combines `value` with, if it uses it at all."""
    if op is None or value not in op.operands:
        return None
    return op.operands[0] if op.operands[1] is value else op.operands[1]
