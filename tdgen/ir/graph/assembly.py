"""Putting a new op together: `assemble`, maybe `set_results`, and then `connect`.

These run for every op that is read or built. They are functions, since a call of a
method that ops of many classes share costs twice as much.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..data import Attribute, Type
from .block import Block, as_blocks
from .chain import NOWHERE
from .conversion import LazyLocation
from .node import describe
from .region import Region, adopt_regions
from .value import Operands, OpResult, Value

if TYPE_CHECKING:
    from .operation import Operation


def assemble(
    op: Operation,
    operands: Iterable[Value],
    attributes: dict[str, Attribute],
    regions: Iterable[Region] | None,
    location: LazyLocation,
) -> None:
    """Give a new op its parts, but for results. Nothing knows of it yet.

    The op keeps `attributes`, which others may share but nobody may change.
    """
    op._chain = NOWHERE
    op._prev = op._next = None
    op._erased = False
    op._location = location
    op._results = op._successors = ()
    op._attributes = attributes
    values = op._operands = Operands(operands)
    values._op = op
    op._regions = adopt_regions(op, regions) if regions else ()


def new_result(op: Operation, index: int, type: Type) -> OpResult:
    result = OpResult()  # This costs half of what an `__init__` would.
    result._type = type
    result._owner = op
    result._index = index
    result._user = result._more = None
    return result


def set_results(op: Operation, types: Iterable[Type]) -> None:
    results: list[OpResult] = []
    for type in types:
        results.append(new_result(op, len(results), type))
    op._results = tuple(results)


def set_regions(op: Operation, regions: Iterable[Region]) -> None:
    op._regions = adopt_regions(op, regions)


def connect(
    op: Operation, only_result: Type | None, successors: Sequence[Block] | None
) -> OpResult | None:
    """Make a new op known to its operands and successors, or fail and do neither.

    An op that has one result may get it here, and that is returned.
    """
    result = None
    if only_result is not None:
        op._results = (result := new_result(op, 0, only_result),)
    if successors:
        successors = as_blocks(successors, "successors")
    index = 0
    try:
        for value in op._operands:
            if value._user is None and not value._more:  # The first needs no call.
                value._user = op
                value._slot = index
            else:
                value._add_use(op, index)
            index += 1
    except AttributeError:
        value = op._operands[index]
        list.__delitem__(op._operands, slice(index, None))
        op._disconnect()
        raise TypeError(f"operand #{index} is {describe(value)}, no value") from None
    if successors:
        op.successors._link(0, successors)
    return result
