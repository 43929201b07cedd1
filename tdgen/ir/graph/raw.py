"""The graph without its checks, for the layers above that build and read in bulk.

Nothing else outside this package touches a private member of the graph's classes.
These are functions, and not methods, so that no accessor of an op can hide them.
"""

from __future__ import annotations

from collections.abc import (
    Callable,
    Container,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from functools import partial
from operator import attrgetter
from typing import Any

from ..data import Attribute, Type
from . import assembly, derived
from .block import Block
from .conversion import LazyLocation
from .operation import Operation
from .region import Region
from .value import OpResult, Value

# Reading

is_erased: Callable[[Operation | Block], bool] = attrgetter("_erased")
successors: Callable[[Operation], Sequence[Block]] = attrgetter("_successors")
# For reading only. Unlike `op.attributes`, it makes the op no dictionary of its own.
attributes: Callable[[Operation], Mapping[str, Attribute]] = attrgetter("_attributes")
lazy_location: Callable[[Operation], LazyLocation] = attrgetter("_location")
is_branched_to: Callable[[Block], object] = attrgetter("_branches")
children = Operation._children
require_alive = Operation._require_alive
malformed = Operation._malformed
is_used = Operation._is_used
shared_attributes = Operation._shared_attributes
use_pairs = Value._use_pairs
part_of = derived.part_of
kept = derived.kept

# More uses than these are hardly those of one other op, and are not looked through.
_FEW_USES = 32


def sources_with_few_users(op: Operation) -> list[Operation]:
    """The ops that define operands of which at most one other op is a user."""
    found = []
    for value in op._operands:
        if (source := value.defining_op) is None:
            continue
        if not (more := value._more):
            found.append(source)
        elif len(more) <= _FEW_USES:
            other = value._user
            for user, _ in more:
                if user is not op and user is not other:
                    if other is not None and other is not op:
                        break
                    other = user
            else:
                found.append(source)
    return found


def head(op: Operation, operands: Sequence[object] | None = None) -> Hashable:
    """What equal ops have in common, apart from their regions and successors.

    `operands` may stand for those of the op.
    """
    layout, results, named = op.LAYOUT, op._results, op._attributes.items()
    if operands is None:
        operands = op._operands
    if "IsCommutative" in layout.trait_names:
        is_pair = len(operands) == 2  # A set costs less than sorting does.
        operands = (frozenset(operands),) if is_pair else sorted(operands, key=hash)
    return (
        type(op) if layout.registered else (op.name, getattr(op, "properties", None)),
        frozenset(named) if len(named) > 1 else tuple(named),
        results[0]._type if len(results) == 1 else op.result_types,
        *operands,
    )


def outlines(
    ops: Iterable[Operation],
    near: Container[object],
    far_uses: list[tuple[Operation, Value]],
) -> Iterator[tuple[Operation, tuple[object, ...], Mapping[str, Attribute], Any]]:
    """Each op with its signature, its attributes and its lazy location.

    A signature is the numbers of regions, successors and operands, then the types of
    the operands and results. Uses of values whose owner is not `near` go to `far_uses`.
    """
    for op in ops:
        operands = op._operands
        parts: list[object] = [len(op._regions), len(op._successors), len(operands)]
        for value in operands:
            parts.append(value._type)
            if value._owner not in near:
                far_uses.append((op, value))
        for value in op._results:
            parts.append(value._type)
        yield op, tuple(parts), op._attributes, op._location


def only_type(op: Operation) -> Type | None:
    """The type of all operands and results, if they have one and there is a result."""
    type = None
    for result in op._results:
        if type is not None and result._type is not type:
            return None
        type = result._type
    for value in op._operands:
        if value._type is not type:
            return None
    return type


def ops_of(block: Block) -> Sequence[Operation]:
    """The block's own list of its ops, which holds until the block changes."""
    return block._members._listed or block._members.listed()


def blocks_of(region: Region) -> Sequence[Block]:
    """Likewise for a region."""
    return region._members._listed or region._members.listed()


def edges_into(block: Block) -> list[tuple[Operation, int]]:
    """The branches to a block, each with the number of that successor."""
    return list(block._branches)


def origin(op: Operation) -> Any:
    """What the reader left on the root of the IR that it read; None on other ops."""
    return getattr(op, "_origin", None)


def memo(region: Region) -> dict[Any, Any]:
    """A place for what is worked out about a region, which lasts as long as that."""
    if not hasattr(region, "_memo"):
        region._memo = {}
    return region._memo


# Building

assemble = assembly.assemble
set_results = assembly.set_results
set_regions = assembly.set_regions
connect = assembly.connect
disconnect = Operation._disconnect
add_argument = Block._new_argument
erase_arguments = Block._erase_arguments


def permute_uses(value: Value, order: Sequence[int]) -> None:
    """`reorder_uses`, by a permutation of their indices."""
    value._set_uses(map(value._use_pairs().__getitem__, order))


def unset_type(result: OpResult) -> None:
    """Reading the type raises `AttributeError`, until it is inferred and set."""
    del result._type


def append_block(region: Region, block: Block) -> Block:
    """Put a detached block at the end of a region that is being built."""
    region._members.link(block)
    return block


def appender(block: Block) -> Callable[[Operation], None]:
    """What puts detached ops at the end of a block, which is not split meanwhile."""
    block._members.listed()  # Keeping the list up costs less than making it later.
    return block._members.link


class _Draft(Operation):
    """What an op is while its parts are stored.

    Python stores to a slot ten times as fast where it always meets the same class.
    """

    __init__ = object.__init__  # pyright: ignore[reportAssignmentType]


def drafter(cls: type[Operation]) -> Callable[[], Operation]:
    """What gives an empty op that `append_new` can turn into one of `cls`."""
    is_alike = cls.__basicsize__ == _Draft.__basicsize__ and not cls.__dictoffset__
    return _Draft if is_alike else partial(object.__new__, cls)


def append_new(
    block: Block,
    op: Operation,
    cls: type[Operation],
    operands: list[Value],
    only_result: Type | None,
    attributes: dict[str, Attribute],
    location: LazyLocation,
) -> OpResult | None:
    """Fill a draft, put it at the end of a block that is being read, give its result."""
    assemble(op, operands, attributes, None, location)
    result = connect(op, only_result, None)
    block._members.link(op)
    if type(op) is not cls:
        op.__class__ = cls
    return result


def place(op: Operation, location: LazyLocation) -> Sequence[Value]:
    """Give an op that has been read its location, and get its results to name them."""
    op._location = location
    return op._results


def set_origin(op: Operation, origin: object) -> None:
    op._origin = origin
