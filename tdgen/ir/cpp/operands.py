"""An `OpOperand` is a `Use`, and an `OpFoldResult` holds a number as an `int`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..data import DYNAMIC, ArrayAttr, Attribute, IntegerAttr, i64, index
from ..declarations.layout import layout_of
from ..graph import Operation, Use, Value
from ..interfaces.destinations import first_init
from .logic import Undefined
from .ranges import at


def operand_span(op: Operation, accessor: str) -> tuple[int, int]:
    """Where the operands of an accessor start, and how many they are."""
    layout_of(type(op))
    start, stop = getattr(type(op), accessor).span(op)
    return start, stop - start


def operand_uses(op: Operation, accessor: str = "") -> tuple[Use, ...]:
    start, count = operand_span(op, accessor) if accessor else (0, len(op.operands))
    return tuple(Use(op, number) for number in range(start, start + count))


def init_uses(op: Any) -> tuple[Use, ...]:
    inits = list(op.get_dps_inits())
    start = first_init(op, inits)
    return operand_uses(op)[start : start + len(inits)]


def input_uses(op: Any) -> tuple[Use, ...]:
    inits = init_uses(op)
    return tuple(use for use in operand_uses(op) if use not in inits)


def used_value(use: Use) -> Value:
    return at(use.owner.operands, use.index)


def set_use(use: Use, value: Value) -> None:
    use.owner.operands[use.index] = value


def used_values(uses: Iterable[Use]) -> tuple[Value, ...]:
    return tuple(map(used_value, uses))


def assign(owner: object, name: str, value: object) -> None:
    setattr(owner, name, value)


def set_operands(op: Operation, accessor: str, values: Iterable[Value]) -> None:
    """Any group takes a range, where the accessor of an optional one takes one value."""
    given = tuple(values)
    if not getattr(type(op), accessor).optional:
        setattr(op, accessor, given)
    elif len(given) > 1:
        raise Undefined(f"gives '{accessor}' {len(given)} values")
    else:
        setattr(op, accessor, next(iter(given), None))


def mixed(attribute: Attribute) -> int | Attribute:
    if isinstance(attribute, IntegerAttr) and attribute.type in (index, i64):
        return attribute.signed_value
    return attribute


def unmixed(result: object) -> Any:
    """For tests of its class only, since a number has lost its type."""
    return IntegerAttr(result, index) if isinstance(result, int) else result


def mixed_values(
    numbers: Sequence[int], values: Sequence[Value]
) -> tuple[int | Value, ...]:
    if list(numbers).count(DYNAMIC) != len(values):
        raise Undefined(
            f"fills the dynamic places of {numbers} with {len(values)} values"
        )
    rest = iter(values)
    return tuple(next(rest) if number == DYNAMIC else number for number in numbers)


def index_groups(groups: Iterable[Iterable[int]]) -> ArrayAttr:
    return ArrayAttr(
        [ArrayAttr([IntegerAttr(n, i64) for n in group]) for group in groups]
    )
