"""Building an op from the arguments of its constructor."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import TYPE_CHECKING, Any

from ..data import DenseI32ArrayAttr, FileLineColLoc, Location, Type
from ..errors import Undecided
from ..graph.block import UNKNOWN_LOCATION, Block, as_block, as_blocks
from ..graph.insertion import InsertionPoint, entered
from ..graph.region import Region
from ..graph.value import OpResult, Value, as_type, as_types, as_value, describe
from .groups import Groups
from .layout import Layout, layout_of
from .value_fields import VariadicOfVariadicOperand

if TYPE_CHECKING:
    from ..graph.operation import Operation

_RUNTIME = __name__.rsplit(".", 2)[0] + "."


def initialize(
    op: Operation,
    loc: Location | None,
    ip: InsertionPoint | None,
    given: dict[str, Any],
) -> None:
    layout = op._layout or layout_of(type(op))
    if ip is None:
        stack = entered.get()
        if stack:
            ip = stack[-1]
    elif not isinstance(ip, InsertionPoint):
        raise TypeError(f"'ip' must be an insertion point, not {describe(ip)}")
    if loc is None:
        loc = ip.loc if ip is not None and ip.loc is not None else caller_location()
    elif not isinstance(loc, Location):
        raise TypeError(f"'loc' must be a location, not {describe(loc)}")
    for name in given:
        if name not in layout.fields:
            raise TypeError(f"'{op.name}' has no part that is named '{name}'")

    op._location = loc
    op._block = op._prev = op._next = None
    op._erased = False
    op.results = op.regions = op._successors = ()
    attributes = op.attributes = layout.defaults.copy()
    for field in layout.given_attributes:
        value = given.get(field.name)
        if value is not None or field.required:
            attribute = field.encode(value)
            if attribute is None:
                attributes.pop(field.ods_name, None)
            else:
                attributes[field.ods_name] = attribute
    if layout.operands.variable or layout.operands.sizes_name:
        operands = _grouped_operands(op, layout, given)
    else:
        operands = []
        for single in layout.operands.fields:
            value = given.get(single.name)
            if not isinstance(value, Value) or value.owner._erased:
                value = as_value(value, single.name)  # type: ignore[arg-type]
            operands.append(value)
    op._operands = operands
    successors = _successors(layout, given) if layout.successors.fields else None
    if layout.regions.fields:
        op.regions = _regions(op, layout, given)
        ensure_terminator(op)
    infer = layout.infer_only_result
    if infer is not None and given.get(layout.results.fields[0].name) is None:
        try:
            op.results = (OpResult(op, 0, infer(op)),)
        except Undecided as reason:
            raise _no_inference(op, reason) from reason
    elif layout.results.fields:
        _make_results(op, layout, given)

    # The rest of the IR is touched last, when nothing can go wrong any more.
    if ip is not None:
        ip.insert(op)
    index = 0
    for value in operands:
        if value._user is None:
            value._user = op
            value._slot = index
        else:
            value._add_use(op, index)
        index += 1
    if successors:
        op._set_successors(successors)


def caller_location() -> Location:
    """The line of the user's code that is running, as a location."""
    frame: FrameType | None = sys._getframe(3)
    while frame is not None:
        names = frame.f_globals
        if "TDGEN_FORMAT" not in names and _is_users(names.get("__name__")):
            return _line_location(frame.f_code.co_filename, frame.f_lineno)
        frame = frame.f_back
    return UNKNOWN_LOCATION


@lru_cache(maxsize=1024)
def _is_users(module: str | None) -> bool:
    return module is None or not module.startswith(_RUNTIME)


@lru_cache(maxsize=4096)
def _line_location(file: str, line: int) -> Location:
    return FileLineColLoc(file, line, 1)


def ensure_terminator(op: Operation) -> None:
    """Give each region of the op a block that ends in a terminator.

    Does nothing unless the op has an implicit terminator.
    """
    terminator = op._layout.implicit_terminator
    if terminator is None:
        return
    for region in op.regions:
        block = region._blocks[-1] if region._blocks else region.add_block()
        if block._last is None or not block._last._layout.is_terminator:
            block._link(implied_terminator(terminator(), op.location), None)


def implied_terminator(cls: type[Operation], location: Location) -> Operation:
    """A terminator that says nothing; any region of it has one empty block."""
    terminator = cls.create(location=location)
    for region in terminator.regions:
        region.add_block()
    return terminator


def _grouped_operands(
    op: Operation, layout: Layout, given: dict[str, Any]
) -> list[Value]:
    operands: list[Value] = []
    sizes = []
    for field in layout.operands.fields:
        if isinstance(field, VariadicOfVariadicOperand):
            values, inner_sizes = field.flatten(given.get(field.name))
            op.attributes[field.sizes_attribute] = inner_sizes
        else:
            values = field.convert(given.get(field.name))
        operands += values
        sizes.append(len(values))
    _record_sizes(op, layout.operands, sizes)
    return operands


def _record_sizes(op: Operation, groups: Groups[Any], sizes: Sequence[int]) -> None:
    """Store the sizes of the groups, or check that they can be told without."""
    if groups.sizes_name:
        op.attributes[groups.sizes_name] = DenseI32ArrayAttr(sizes)
    elif groups.variable > 1:
        pairs = zip(groups.fields, sizes, strict=True)
        lengths = {field.name: size for field, size in pairs if field.variable}
        if len(set(lengths.values())) > 1:
            found = ", ".join(f"'{name}' has {size}" for name, size in lengths.items())
            raise ValueError(
                f"the variadic {groups.kind}s of '{op.name}' must be equally long, "
                f"but {found}"
            )


def _successors(layout: Layout, given: dict[str, Any]) -> list[Block]:
    blocks = []
    for field in layout.successors.fields:
        value = given.get(field.name)
        if not field.variable:
            blocks.append(as_block(value, field.name))
        elif value is not None:
            blocks += as_blocks(value, field.name)
    return blocks


def _regions(
    op: Operation, layout: Layout, given: dict[str, Any]
) -> tuple[Region, ...]:
    count = layout.regions.fixed
    for field in layout.regions.fields:
        number = given.get(field.name)
        if number is None:
            continue
        if not field.variable:
            raise TypeError(f"'{field.name}' is a region, which is filled afterwards")
        if not isinstance(number, int):
            raise TypeError(
                f"'{field.name}' must be a number of regions, not {describe(number)}"
            )
        if number < 0:
            raise ValueError(
                f"'{field.name}' must be a number of regions, not {number}"
            )
        count += number
    regions = tuple([Region() for _ in range(count)])
    for region in regions:
        region._op = op
    return regions


def _make_results(op: Operation, layout: Layout, given: dict[str, Any]) -> None:
    groups = layout.results
    types: list[Type | None] = []
    sizes = []
    any_given = False
    for field in groups.fields:
        value = given.get(field.name)
        any_given = any_given or value is not None
        converted = field.convert(value)
        types += converted
        sizes.append(len(converted))
    if any_given or not layout.infers_by_hook:
        _record_sizes(op, groups, sizes)
    try:
        infer_results(op, types if any_given else None)
    except Undecided as reason:
        missing = [
            f"'{field.name}'"
            for field in groups.fields
            if given.get(field.name) is None and not (field.infer or field.variable)
        ]
        if not missing:
            raise _no_inference(op, reason) from reason
        raise TypeError(
            f"{', '.join(missing)} must be given: '{op.name}' cannot infer it"
        ) from reason


def _no_inference(op: Operation, reason: Undecided) -> TypeError:
    for field in op._layout.operands.fields:
        for value in field.values(op):
            with suppress(Undecided):
                if field.constraint and not field.constraint(value.type):
                    return TypeError(
                        f"'{field.name}' must be {field.constraint.summary}, "
                        f"not '{value.type}'"
                    )
    return TypeError(
        f"'{op.name}' cannot infer its result types from these arguments: {reason}"
    )


def infer_results(op: Operation, known: Sequence[Type | None] | None) -> None:
    """Make the op's results, with inferred types where `known` has none."""
    layout = op._layout
    if known is not None and None not in known:
        _set_results(op, known)
    elif layout.infers_by_hook:
        op.results = ()
        inferred = as_types(op.infer_result_types(), "inferred result types")
        if known is not None:
            if len(known) != len(inferred):
                raise ValueError(
                    f"'{op.name}' infers {len(inferred)} result types, "
                    f"but has {len(known)} results"
                )
            pairs = zip(known, inferred, strict=True)
            inferred = [found if type is None else type for type, found in pairs]
        elif layout.results.sizes_name and layout.results.variable <= 1:
            rest = len(inferred) - layout.results.fixed
            sizes = [rest if field.variable else 1 for field in layout.results.fields]
            _record_sizes(op, layout.results, sizes)
        _set_results(op, inferred)
    else:
        _infer_by_fields(op, [None] * layout.results.fixed if known is None else known)


def _set_results(op: Operation, types: Sequence[Any]) -> None:
    op.results = tuple([OpResult(op, index, type) for index, type in enumerate(types)])


def _infer_by_fields(op: Operation, known: Sequence[Type | None]) -> None:
    _set_results(op, known)
    pending = []
    for field in op._layout.results.fields:
        for result in field.values(op):
            if known[result.index] is None:
                if field.infer is None:
                    raise undecided_inference()
                del result.type
                pending.append((result, field.infer))
    # One result's type may follow from a later one's, which is then still unset.
    while pending:
        waiting = []
        for result, infer in pending:
            try:
                result.type = as_type(infer(op), "inferred result type")
            except AttributeError:
                waiting.append((result, infer))
                if len(waiting) == len(pending):
                    raise
        pending = waiting


def undecided_inference() -> Undecided:
    return Undecided(
        "the inference of the result types",
        "def infer_result_types(self) -> Sequence[ir.Type]",
    )
