"""Deep copies of ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .block import Block
from .region import Region
from .traversal import walk_from

if TYPE_CHECKING:
    from .block import OpT
    from .operation import Operation


def clone(root: OpT, mapping: dict[Any, Any]) -> OpT:
    """Copy `root`. `mapping` redirects values and blocks, and gains all copies."""
    originals = list(walk_from([root]))
    # Everything is defined before anything is used: a use may precede its definition.
    for op in originals:
        copy = mapping[op] = _copy_without_references(op, mapping)
        if op is not root:
            mapping[op._block]._link(copy, None)
    for op in originals:
        copy = mapping[op]
        copy._set_operands([mapping.get(value, value) for value in op._operands])
        if op._successors:
            copy._set_successors([mapping.get(to, to) for to in op._successors])
    cloned: OpT = mapping[root]
    return cloned


def _copy_without_references(op: Operation, mapping: dict[Any, Any]) -> Operation:
    regions = [_copy_without_ops(region, mapping) for region in op.regions]
    copy = op.create((), op.result_types, None, (), regions)
    copy._location = op._location
    copy.attributes = op.attributes.copy()
    copy._copy_state(op)
    mapping.update(zip(op.results, copy.results, strict=True))
    return copy


def _copy_without_ops(region: Region, mapping: dict[Any, Any]) -> Region:
    copy = Region()
    for block in region._blocks:
        twin = mapping[block] = copy.append(Block())
        for argument in block._arguments:
            mapping[argument] = twin.add_argument(argument.type, argument.location)
    return copy
