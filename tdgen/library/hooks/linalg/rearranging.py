"""`linalg.transpose` and `linalg.broadcast`, which only move elements."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import linalg
from tdgen import ir
from tdgen.library.support.shapes import inverse_permutation, is_permutation

from .indexing import _rearranging_maps, _shape
from .payloads import _from_text, _only_output, _parse_operands, _Tensorial
from .scalars import _finish


class _Rearranges(_Tensorial):
    def _input_dims(self) -> Sequence[int]:
        """For each dimension of the input, that of the output."""
        raise NotImplementedError

    @ir.self_contained_if("get_dps_inits")
    def get_indexing_maps(self) -> ir.ArrayAttr:
        return _rearranging_maps(self._output_rank(), *self._input_dims())

    def _build(
        self,
        input: ir.ValueLike,
        outs: ir.ValuesLike,
        loc: ir.Location | None,
        ip: ir.InsertionPoint | None,
        **listed: Any,
    ) -> None:
        init = _only_output(outs)
        self._start(loc, ip, [init], input=input, init=init, **listed)
        self._finish_with(lambda element: element, self.body.arguments[:1])

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        text = _parse_operands(cls, parser)
        types = [ir.element_type_or_self(value.type) for value in text.values]

        def build() -> ir.Region:
            region, place = ir.Region(), parser.location(parser.op_position)
            body = region.append(ir.Block(types, place))
            _finish(ir.InsertionPoint(body, place), *body.arguments[:1])
            return region

        return _from_text(cls, text, parser.imply_region(build))

    def print(self, printer: ir.Printer) -> None:
        self._print_operands(printer)


class TransposeOp(linalg.TransposeOp, _Rearranges):
    SHAPE = "input init permutation -> result* | region"

    _RESULT = "transposed"
    _LIST = "permutation"

    def __init__(
        self,
        input: ir.ValueLike,
        *,
        outs: ir.ValuesLike,
        permutation: Sequence[int] | ir.DenseI64ArrayAttr,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self._build(input, outs, loc, ip, permutation=permutation)

    def _input_dims(self) -> Sequence[int]:
        order = self.permutation
        return inverse_permutation(order)

    @ir.self_contained
    def verify_op(self) -> None:
        order = self.permutation
        source, target = map(_shape, self.operand_types)
        if not is_permutation(order):
            raise self.op_error("permutation is not valid")
        if len(source) != len(target):
            raise self.op_error(
                f"input rank {len(source)} does not match init rank {len(target)}"
            )
        if len(order) != len(source):
            raise self.op_error(
                f"size of permutation {len(order)} does not match the argument rank "
                f"{len(source)}"
            )
        for dim, size in enumerate(target):
            if size != source[order[dim]]:
                raise self.op_error(
                    f"dim(result, {dim}) = {size} doesn't match "
                    f"dim(input, permutation[{dim}]) = {source[order[dim]]}"
                )


class BroadcastOp(linalg.BroadcastOp, _Rearranges):
    SHAPE = "input init dimensions -> result* | region"

    _RESULT = "broadcasted"
    _LIST = "dimensions"

    def __init__(
        self,
        input: ir.ValueLike,
        *,
        outs: ir.ValuesLike,
        dimensions: Sequence[int] | ir.DenseI64ArrayAttr,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`dimensions` are those of the output that the input lacks."""
        self._build(input, outs, loc, ip, dimensions=dimensions)

    def _input_dims(self) -> Sequence[int]:
        added = self.dimensions
        return [dim for dim in range(self._output_rank()) if dim not in added]

    @ir.self_contained_if("get_dps_inits")
    def verify_op(self) -> None:
        added = self.dimensions
        source, target = map(_shape, self.operand_types)
        if len(source) + len(added) != len(target):
            raise self.op_error(
                "input rank plus added dimensions does not match init rank. input rank: "
                f"{len(source)}, dimensions size: {len(added)}, init rank: {len(target)}"
            )
        for index, dim in enumerate(added):
            if not 0 <= dim < len(target):
                raise self.op_error(
                    f"dimension {index} is out of range. expected range: "
                    f"[0, {len(target) - 1}], got: {dim}"
                )
        for index, (size, dim) in enumerate(
            zip(source, self._input_dims(), strict=False)
        ):
            if size != target[dim]:
                raise self.op_error(
                    f"input dim {index} should match init dim {dim}. input: {size}, "
                    f"init: {target[dim]}"
                )
