"""map and sort, whose regions take one element at a time."""

from __future__ import annotations

from collections.abc import Sequence

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    Infers,
    element_of,
    ranked,
    scalar,
)
from tdgen.library.support.shapes import joined

from .bodies import (
    _Body,
    _build,
    _is_predicate,
    _returned,
)


class MapOp(Infers, stablehlo.MapOp):
    SHAPE = "inputs* dimensions -> _ | computation"

    def __init__(
        self,
        inputs: ir.ValuesLike,
        computation: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`computation` takes an element of each input. Without it, give `results`."""
        values = ir.as_values(inputs, "inputs")
        shape = ranked(values[0]).shape if values else ()
        _build(
            self,
            loc,
            ip,
            [([scalar(value.type) for value in values], computation)],
            lambda types: [ir.RankedTensorType(shape, element_of(t)) for t in types[0]],
            results=results,
            inputs=values,
            dimensions=range(len(shape)),
        )

    def infer_result_types(self) -> Sequence[ir.Type]:
        block, axes = self.computation.entry, self.dimensions
        if len(self.operands) != len(block.arguments):
            raise self.plain_error(
                "expects number of operands to match the arity of map computation, "
                f"but got: {len(self.operands)} and {len(block.arguments)}"
            )
        for index, argument in enumerate(block.arguments):
            type, wanted = argument.type, element_of(self.operands[index].type)
            if not isinstance(type, ir.RankedTensorType) or type.rank:
                raise self.plain_error(
                    "computation arguments must be 0-rank tensor, but got: "
                    f"arg #{index} of type '{type}'"
                )
            if type.element_type is not wanted:
                raise self.plain_error(
                    "element type of operands and computation arguments must match, "
                    f"but got: '{wanted}' and '{type.element_type}'"
                )
        if len(returned := _returned(block)) != 1:
            raise self.plain_error(
                f"computation must return single output, but got: {len(returned)}"
            )
        if not isinstance(output := returned[0], ir.RankedTensorType) or output.rank:
            raise self.plain_error(
                f"computation must return 0-rank tensor, but got: '{output}'"
            )
        if axes != list(range(len(axes))):
            raise self.plain_error(
                "requires monotonically increasing dimension numbers, but got: "
                + joined(axes)
            )
        if len(shape := ranked(self.operands[-1]).shape) != len(axes):
            raise self.plain_error(
                "applied to a subset of dimensions currently not supported: operand "
                f"dimensions = {len(shape)}, requested map dimensions size = {len(axes)}"
            )
        return (ir.RankedTensorType(shape, output.element_type),)


class SortOp(Infers, stablehlo.SortOp):
    SHAPE = "inputs* dimension? is_stable? -> _* | comparator"

    def __init__(
        self,
        inputs: ir.ValuesLike,
        comparator: _Body | None = None,
        *,
        dimension: int | None = None,
        is_stable: bool | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`comparator` takes two elements of each input, and says if the first leads."""
        values = ir.as_values(inputs, "inputs")
        _build(
            self,
            loc,
            ip,
            [(_compared(values), comparator)],
            results=results,
            inputs=values,
            dimension=dimension,
            is_stable=is_stable,
        )

    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types

    def verify_op(self) -> None:
        rank, block = ranked(self.operands[0]).rank, self.comparator.entry
        if not -rank <= self.dimension < rank:
            raise self.plain_error(
                f"dimension attribute value must be in range [-{rank}, {rank}), "
                f"but found {self.dimension}"
            )
        wanted = _compared(self.operands)
        if len(block.arguments) != len(wanted):
            raise self.plain_error(
                f"comparator block should have {len(wanted)} arguments"
            )
        for index, argument in enumerate(block.arguments):
            if argument.type is not wanted[index]:
                raise self.plain_error(
                    f"comparator block argument #{index} should be of type "
                    f"'{wanted[index]}' but got '{argument.type}'"
                )
        if len(returned := _returned(block)) != 1:
            raise self.plain_error(
                f"comparator must return single output but got {len(returned)}"
            )
        if not _is_predicate(returned[0]):
            raise self.plain_error(
                f"comparator must return tensor<i1> but got '{returned[0]}'"
            )


def _compared(values: Sequence[ir.Value]) -> list[ir.Type]:
    return [scalar(value.type) for value in values for _ in range(2)]
