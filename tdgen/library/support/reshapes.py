"""The constructors of the ops that regroup the dimensions of a tensor or a memref."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir

from .index_lists import split_index_list


class ExpandsShape(ir.Operation):
    def __init__(
        self,
        src: ir.ValueLike,
        reassociation: Sequence[Sequence[int]] | ir.ArrayAttr,
        output_shape: Sequence[int | ir.ValueLike],
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`reassociation` has the result's dimensions for each dimension of `src`."""
        values, sizes = split_index_list(output_shape, "output_shape")
        self.initialize(
            loc,
            ip,
            results=results,
            src=src,
            reassociation=reassociation,
            output_shape=values,
            static_output_shape=sizes,
            result=result_type,
        )


class CollapsesShape(ir.Operation):
    def __init__(
        self,
        src: ir.ValueLike,
        reassociation: Sequence[Sequence[int]] | ir.ArrayAttr,
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`reassociation` has the dimensions of `src` for each of the result."""
        self.initialize(
            loc,
            ip,
            results=results,
            src=src,
            reassociation=reassociation,
            result=result_type,
        )
