"""Building the regions of ops from Python functions, and checking reducers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import agree, element_of, quantized, ranked
from tdgen.library.support.shapes import shapes_agree

from .elementwise import _alike
from .reshapes import _bit_width

# Takes the block's arguments, and gives what the block returns.
_Body = Callable[..., Any]


def _build(
    op: ir.Operation,
    loc: ir.Location | None,
    ip: ir.InsertionPoint | None,
    bodies: Sequence[tuple[Sequence[ir.Type], _Body | None]],
    infer: Callable[[list[Sequence[ir.Type]]], Sequence[ir.Type]] | None = None,
    **parts: Any,
) -> None:
    """Initializes `op`, with a block for each pair of argument types and function.

    A block without a function is left open. `infer` gives the result types from those
    that the blocks return.
    """
    blocks = [ir.Block(types) for types, _ in bodies]
    try:
        for block, (_, body) in zip(blocks, bodies, strict=True):
            if body is not None:
                with ir.InsertionPoint(block, loc=loc):
                    values = body(*block.arguments)
                    stablehlo.ReturnOp(() if values is None else values)
        if infer and parts["results"] is None:
            parts["results"] = infer([_returned(block) for block in blocks])
        op.initialize(loc, ip, **parts)
    except BaseException:
        for block in blocks:
            block.erase()  # Its ops must not stay among the users of outer values.
        raise
    for region, block in zip(op.regions, blocks, strict=True):
        for placeholder in list(region):
            placeholder.erase()
        region.append(block)
        for argument in block.arguments:
            argument.location = op.location


def _is_ended(block: ir.Block) -> bool:
    last = block.last_op
    return last is not None and (
        last.LAYOUT.is_terminator or not last.LAYOUT.registered
    )


def _returned(block: ir.Block) -> Sequence[ir.Type]:
    return () if block.last_op is None else block.last_op.operand_types


def _accumulated(region: ir.Region, values: Sequence[ir.Value]) -> list[ir.Type]:
    """The element types that a reducer gives; those of `values` before it is built."""
    returned = _returned(region.entry) if region else ()
    return [element_of(type) for type in returned or map(ranked, values)]


def _shapes_fit(first: ir.Type, second: ir.Type) -> bool:
    return (
        isinstance(first, ir.ShapedType)
        and isinstance(second, ir.ShapedType)
        and shapes_agree(first, second)
    )


def _is_predicate(type: ir.Type) -> bool:
    if not isinstance(type, ir.RankedTensorType) or type.rank:
        return False
    return (
        isinstance(type.element_type, ir.IntegerType) and type.element_type.width == 1
    )


def _promotes(narrow: ir.Type, wide: ir.Type) -> bool:
    narrow, wide = element_of(narrow), element_of(wide)
    if _alike(narrow, wide):
        return True
    if (first := quantized(narrow)) and (second := quantized(wide)):
        is_of_a_kind = first.expressed_type is second.expressed_type
    else:
        kinds = ir.IntegerType, ir.ComplexType
        is_of_a_kind = any(isinstance(narrow, k) and isinstance(wide, k) for k in kinds)
    return is_of_a_kind and _bit_width(narrow) <= _bit_width(wide)


def _verify_reducer(
    op: ir.Operation,
    region: ir.Region,
    inputs: Sequence[ir.Type],
    inits: Sequence[ir.Type],
    sizes: Sequence[int] = (),
) -> None:
    """The block takes the accumulators and then the elements, and gives the former.

    Elements may be tensors, whose shape is then a subsequence of `sizes`.
    """
    block, count = region.entry, len(inputs)
    arguments, returned = [value.type for value in block.arguments], _returned(block)
    if len(arguments) != 2 * count:
        raise op.plain_error(
            f"Reduction-region must take {2 * count} parameters, but takes "
            f"{len(arguments)} parameter(s)"
        )
    if not _is_ended(block):
        raise op.plain_error("The reduction-region expected to have a terminator")
    if not returned:
        raise op.plain_error("The reduction-region expected to return some value(s)")
    if len(returned) != count:
        raise op.plain_error(
            f"Reduction-region here must produce {count} tensors, but produces "
            f"{len(returned)} instead"
        )
    for type in returned:
        if not isinstance(type, ir.ShapedType):
            raise op.plain_error(
                "Reduction-region here must produce tensor-typed result(s), but "
                f"produces '{type}' instead"
            )
    for index, total in enumerate(returned):
        for place in index, count + index:
            type = arguments[place]
            is_same = element_of(type) is element_of(total)
            if not _shapes_fit(type, total) or not (
                is_same or (place > index and _alike(type, total))
            ):
                raise op.plain_error(
                    f"The type of reduction-region's parameter at index {place} is "
                    "different than the corresponding result type: "
                    f"'{type}' vs '{total}'"
                )
        _verify_init(op, index, inits[index], total)
        _verify_element(op, index, count + index, inputs[index], type, sizes)
    if len(inits) != count:
        raise op.plain_error("requires an init value for each input")


def _verify_init(op: ir.Operation, index: int, init: ir.Type, total: ir.Type) -> None:
    if not _shapes_fit(init, total):
        raise op.plain_error(
            f"The shape of reduction-region's result type at index {index} differs "
            f"from the op's corresponding init-value type: '{total}' vs '{init}'"
        )
    if not _promotes(init, total):
        raise op.plain_error(
            f"The element-type of reduction-region's result type at index {index} is "
            "expected to be promotable from the op's corresponding init-value "
            f"element-type: '{total}' vs '{init}'"
        )


def _verify_element(
    op: ir.Operation,
    index: int,
    place: int,
    input: ir.Type,
    type: Any,
    sizes: Sequence[int],
) -> None:
    argument = f"of reduction-region's argument at index {place}"
    if not _promotes(input, type):
        raise op.plain_error(
            f"The element-type {argument} is expected to be promotable from "
            f"'{element_of(input)}', but got '{element_of(type)}'"
        )
    if not type.has_rank or type.rank > len(sizes):
        raise op.plain_error(
            f"The rank {argument} is expected to be <= {len(sizes)}, "
            f"got {type.rank if type.has_rank else '*'}"
        )
    rest = iter(sizes)
    if not all(any(agree(size, other) for other in rest) for size in type.shape):
        raise op.plain_error(
            f"The shape {argument} is not compatible with that of reduce-op's "
            f"input-parameter at index {index}"
        )
