"""The ops that show a memref, or a part of it, with other offsets and strides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import (
    canonical_layout,
    keeps_layout,
    memref_type,
    strided_like,
    strides_and_offset,
    subview_type,
    verify_same_space,
)
from tdgen.library.support.shapes import (
    is_permutation,
    shaped_type,
    verify_dynamic_sizes,
)
from tdgen.library.support.slices import (
    TakesSlice,
    is_rank_reduction,
    slice_parts,
    verify_slice_bounds,
)


class SubViewOp(memref.SubViewOp, TakesSlice):
    SHAPE = "source offsets* sizes* strides* static_offsets static_sizes static_strides -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("subview",)

    def infer_result_types(self) -> Sequence[ir.MemRefType]:
        lists = self.static_offsets, self.static_sizes, self.static_strides
        return (subview_type(memref_type(self.source), *lists),)

    def verify_op(self) -> None:
        source, result = memref_type(self.source), memref_type(self.result)
        verify_same_space(self, "base memref", source, "subview", result)
        if source.strides_and_offset() is None:
            raise self.plain_error(f"base type '{source}' is not strided")
        (full,) = self.infer_result_types()
        if result is not full and (expected := _subview_fault(full, result)):
            raise self.plain_error(f"expected result {expected}, but got '{result}'")
        lists = self.static_offsets, self.static_sizes, self.static_strides
        verify_slice_bounds(self, source.shape, *lists)


def _subview_fault(full: ir.MemRefType, result: ir.MemRefType) -> str | None:
    """What is expected of a result that is no rank-reduced version of `full`."""
    if result.rank > full.rank:
        return "rank to be smaller or equal to the source rank"
    if not is_rank_reduction(full.shape, result.shape):
        part = "sizes"
    elif result.element_type != full.element_type:
        return f"element type to be '{full.element_type}'"
    elif not keeps_layout(full, result):
        part = "layout"
    else:
        return None
    return f"type to be '{full}' or a rank-reduced version. (mismatch of result {part})"


class ReinterpretCastOp(memref.ReinterpretCastOp):
    SHAPE = "source offsets* sizes* strides* static_offsets static_sizes static_strides -> result"

    def __init__(
        self,
        source: ir.ValueLike,
        offset: int | ir.ValueLike,
        sizes: Sequence[int | ir.ValueLike],
        strides: Sequence[int | ir.ValueLike],
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        if not isinstance(offset, int):
            offset = ir.as_value(offset, "offset")
        parts = slice_parts([offset], sizes, strides)
        self.initialize(
            loc, ip, results=results, source=source, result=result_type, **parts
        )

    def result_names(self) -> Sequence[str | None]:
        return ("reinterpret_cast",)

    def infer_result_types(self) -> Sequence[ir.Type]:
        source = shaped_type(self.source, ir.BaseMemRefType)
        layout = ir.StridedLayoutAttr(self.static_offsets[0], self.static_strides)
        space = source.memory_space
        return (ir.MemRefType(self.static_sizes, source.element_type, layout, space),)

    def verify_op(self) -> None:
        source = shaped_type(self.source, ir.BaseMemRefType)
        result = memref_type(self.result)
        verify_same_space(self, "source", source, "result", result)
        if source.element_type != result.element_type:
            raise self.plain_error(
                f"different element types specified for source type '{source}' and "
                f"result memref type '{result}'"
            )
        strides, offset = strides_and_offset(result)
        for name, stated, actual in (
            ("size", self.static_sizes, result.shape),
            ("offset", self.static_offsets, (offset,)),
            ("stride", self.static_strides, strides),
        ):
            for dim, (expected, found) in enumerate(zip(stated, actual, strict=True)):
                if found not in (expected, ir.DYNAMIC):
                    text = "dynamic" if expected == ir.DYNAMIC else expected
                    place = "" if name == "offset" else f" in dim = {dim}"
                    raise self.plain_error(
                        f"expected result type with {name} = {text} instead of "
                        f"{found}{place}"
                    )


class ViewOp(memref.ViewOp):
    SHAPE = "source byte_shift sizes* -> _"

    def result_names(self) -> Sequence[str | None]:
        return ("view",)

    def verify_op(self) -> None:
        source, result = memref_type(self.source), memref_type(self.result)
        for name, type in ("base", source), ("result", result):
            if not type.has_identity_layout:
                raise self.plain_error(
                    f"unsupported map for {name} memref type '{type}'"
                )
        verify_same_space(self, "base memref", source, "view", result)
        verify_dynamic_sizes(self, self.sizes)


class TransposeOp(memref.TransposeOp):
    SHAPE = "in permutation -> _"

    def __init__(
        self,
        in_: ir.ValueLike,
        permutation: Sequence[int] | ir.AffineMap | ir.AffineMapAttr,
        *,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`permutation` names the dimension of `in_` for each of the result."""
        if isinstance(permutation, Sequence):
            if set(permutation) != set(range(len(permutation))):
                raise ValueError(f"'permutation' is no permutation: {permutation!r}")
            permutation = ir.AffineMap.permutation(permutation)
        self.initialize(
            loc,
            ip,
            results=results,
            in_=in_,
            permutation=permutation,
            result=result_type,
        )

    def result_names(self) -> Sequence[str | None]:
        return ("transpose",)

    def infer_result_types(self) -> Sequence[ir.MemRefType]:
        source = memref_type(self.in_, "in_")
        dims = self.permutation.dim_positions or ()
        if not is_permutation(dims, source.rank):
            raise ValueError(f"'permutation' must permute the dimensions of '{source}'")
        strides, offset = strides_and_offset(source)
        shape = [source.shape[dim] for dim in dims]
        return (strided_like(source, shape, [strides[dim] for dim in dims], offset),)

    def verify_op(self) -> None:
        if not self.permutation.is_permutation:
            raise self.op_error("expected a permutation map")
        if self.permutation.num_dims != memref_type(self.in_).rank:
            raise self.op_error("expected a permutation map of same rank as the input")
        result = memref_type(self.result)
        expected = canonical_layout(self.infer_result_types()[0])
        if canonical_layout(result) != expected:
            raise self.op_error(
                f"result type '{result}' is not equivalent to the canonical transposed "
                f"input type '{expected}'"
            )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        operand = parser.parse_operand()
        implied = ir.AffineMapAttr(parser.parse_affine_map())
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, permutation=implied)
        parser.expect(":")
        source = parser.resolve(operand, parser.parse_type_of(ir.MemRefType))
        parser.expect_keyword("to")
        return cls.create([source], [parser.parse_type()], attributes)

    def print(self, printer: ir.Printer) -> None:
        printer.write(f" {printer.operand_text(self.in_)} {self.permutation}")
        printer.print_attr_dict(self.attributes, ("permutation",))
        ir.syntax.write(printer, " : ", self.in_.type, " to ", self.result.type)
