"""Conversions between types."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.diagnostics import did_you_mean
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.terms import (
    PENDING,
    Operation,
    Operator,
    bit_of,
    make_bits,
    make_list,
)
from tdgen.tablegen.types import (
    BIT,
    INT,
    STRING,
    BitsType,
    ListType,
    RecordType,
    Type,
    bits_type,
)
from tdgen.tablegen.values import Bindings, Bits, Def, List, Value, type_of

# What a conversion gives when the value can't have the type.
MISMATCH = PENDING


def wrap(number: int) -> int:
    """The number as a signed one of 64 bits."""
    return (number + 2**63) % 2**64 - 2**63


def as_int(value: Value) -> int | None:
    """The number that a bit, bits or int stands for, if it is known."""
    if isinstance(value, int):
        return value + 0
    if value.__class__ is Bits and None not in value.items:
        return wrap(sum([bit << index for index, bit in enumerate(value.items[:64])]))
    return None


def convert(value: Value, target: Type) -> Value:
    """The value with the type, if that can be had right now; or MISMATCH."""
    own = type_of(value)
    if own is target or own is None:
        return value
    if isinstance(value, List):
        return _convert_list(value, target)
    if own.is_a(target):
        return value
    if own is BIT and target is bits_type(1):
        return make_bits([value])
    if target is INT:
        number = as_int(value)
        return MISMATCH if number is None else number
    if target is BIT and isinstance(value, Bits) and len(value.items) == 1:
        return value.items[0]
    if value.__class__ is int:
        if target is BIT and value in (0, 1):
            return bool(value)
        if isinstance(target, BitsType) and _fits(value, target.width):
            return Bits(tuple([bit_of(value, i) for i in range(target.width)]))
    return MISMATCH


def _fits(number: int, width: int) -> bool:
    return width >= 64 or number >> width == 0 or number >> max(width - 1, 0) == -1


def _convert_list(value: List, target: Type) -> Value:
    if not isinstance(target, ListType):
        return MISMATCH
    items = [convert(item, target.element) for item in value.items]
    if any(item is MISMATCH for item in items):
        return MISMATCH
    if all(new is old for new, old in zip(items, value.items, strict=True)):
        return value
    return make_list(items, target)


def cast(value: Value, target: Type, where: int | None) -> Value:
    """Like `convert`, but what the types allow and can't be done yet is put off."""
    if value.__class__ is target.native:
        return value
    own = type_of(value)
    if own is target or own is None or own.is_a(target):
        return value
    converted = convert(value, target)
    if converted is MISMATCH and own.converts_to(target):
        return Operation(CAST, (value,), target, where, target)
    return converted


def fit(value: Value, target: Type, where: int) -> Value:
    """The value as a field of the type holds it, where bits are always spelt out."""
    value = cast(value, target, where)
    if isinstance(target, BitsType) and not isinstance(value, Bits):
        if value is not MISMATCH:
            return make_bits([bit_of(value, index) for index in range(target.width)])
    return value


def _fold_cast(
    operation: Operation, operands: Sequence[Value], scope: Bindings
) -> Value:
    value, target = operands[0], operation.type
    if target is STRING:
        if isinstance(value, Def):
            return value.name
        if (number := as_int(value)) is not None:
            return str(number)
    elif isinstance(value, str) and isinstance(target, RecordType):
        return _look_up(value, target, scope)
    return convert(value, target)


def find_def(name: str, scope: Bindings) -> Def | None:
    """The def of that name. A record finds itself only once it has its final type."""
    record = scope.keeper.defs.get(name)
    if record is None and scope.final:
        if isinstance(scope.record, Def) and scope.record.name == name:
            return scope.record
    return record


def _look_up(name: str, target: RecordType, scope: Bindings) -> Value:
    record = find_def(name, scope)
    if record is None:
        if not scope.final:
            return PENDING
        hints = did_you_mean(name, scope.keeper.defs)
        raise Fault(f"undefined reference to record '{name}'", None, hints)
    if not record.type.is_a(target):
        raise Fault(f"'{name}' has type '{record.type}', and can't be a '{target}'")
    return record


CAST = Operator("cast", _fold_cast)
