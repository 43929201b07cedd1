"""The ops that work along one axis, and the inference that they share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import joined, shapes_agree, size_sum, sizes_agree

from .elements import _differ, _element, _shape, _verify_same_elements
from .syntax import _BareEnum


def _tensor_of(shape: Sequence[int] | None, element: ir.Type) -> Sequence[ir.Type]:
    if shape is None:
        return (ir.UnrankedTensorType(element),)
    return (ir.RankedTensorType(shape, element),)


class _Refinable(ir.Operation):
    """An op whose result may know more or fewer sizes than follow from its operands."""

    TAKES_RESULT_TYPES = True

    @ir.self_contained
    def is_compatible_return_types(
        self, inferred: Sequence[Any], actual: Sequence[Any]
    ) -> bool:
        same = inferred[0].element_type is actual[0].element_type
        return same and shapes_agree(inferred[0], actual[0])


def _axis(op: ir.Operation) -> int:
    axis: Any = op.attributes["axis"]
    return int(axis.value)


def _verify_axis(op: ir.Operation, verb: str) -> None:
    axis, input = _axis(op), _shape(op.operands[0])
    for name, shape in ("input", input), ("output", _shape(op.results[0])):
        if shape is None:
            continue
        if input is not None and len(input) != len(shape):
            raise op.op_error(
                "expect output tensor rank to be equal to input tensor rank"
            )
        if axis >= max(len(shape), 1):
            raise op.op_error(
                f"expect {name} tensor rank ({len(shape)}) to be larger than "
                f"{verb} axis ({axis})"
            )


class _Reduction(_Refinable):
    SHAPE = "input axis -> output"
    OPS: ClassVar[Mapping[str, str]] = {
        "ReduceAllOp": "",
        "ReduceAnyOp": "",
        "ReduceProductOp": "",
        "ReduceSumOp": "",
    }

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        shape, axis = _shape(self.operands[0]), _axis(self)
        kept = None
        if shape is not None and 0 <= axis < len(shape):
            kept = *shape[:axis], 1, *shape[axis + 1 :]
        return _tensor_of(kept, _element(self.operands[0]))

    @ir.self_contained
    def verify_op(self) -> None:
        axis = _axis(self)
        if axis < 0:
            raise self.op_error("reduce axis must not be negative")
        _verify_axis(self, "reduce")
        output = _shape(self.results[0])
        if output and _differ(output[axis], 1):
            raise self.op_error(
                f"expect reduced dimension size to be 1, got {output[axis]}"
            )


class ReduceMaxOp(tosa.ReduceMaxOp, _Reduction, _BareEnum):
    SHAPE = "input axis nan_mode? -> output"


class ReduceMinOp(tosa.ReduceMinOp, _Reduction, _BareEnum):
    SHAPE = "input axis nan_mode? -> output"


class ReverseOp(tosa.ReverseOp):
    SHAPE = "input1 axis -> output"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        if _axis(self) < 0:
            raise self.op_error("expected non-negative reverse axis")
        _verify_axis(self, "reverse")


class ArgMaxOp(tosa.ArgMaxOp, _BareEnum):
    SHAPE = "input axis nan_mode? -> output"

    def verify_op(self) -> None:
        if not isinstance(_element(self.output), ir.IntegerType | ir.IndexType):
            raise self.op_error("result tensor is not of integer type")
        input, output, axis = _shape(self.input), _shape(self.output), _axis(self)
        if input is None:
            return
        if not 0 <= axis < len(input):
            raise self.op_error("specified axis is outside the rank of the tensor")
        kept = *input[:axis], *input[axis + 1 :]
        if output is not None and not sizes_agree(kept, output):
            raise self.op_error(
                f"expected output shape '{joined(kept)}', got '{joined(output)}'"
            )


class ConcatOp(tosa.ConcatOp, _Refinable):
    SHAPE = "input1* axis -> output"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        if not self.input1:
            raise ValueError("'input1' needs at least one value")
        axis, element = _axis(self), _element(self.input1[0])
        shapes = [s for s in map(_shape, self.input1) if s is not None]
        if not shapes:
            return _tensor_of(None, element)
        sizes = list(shapes[0])
        if not 0 <= axis < len(sizes):
            raise ValueError(f"'axis' must be a dimension of the inputs, not {axis}")
        for shape in shapes:
            for dim, size in enumerate(shape):
                if dim == axis or size == ir.DYNAMIC:
                    continue
                if dim >= len(sizes) or _differ(size, sizes[dim]):
                    raise self.plain_error(
                        "Cannot concat tensors with different sizes on the non-axis "
                        f"dimension {dim}"
                    )
                sizes[dim] = size
        sizes[axis] = ir.DYNAMIC
        if len(shapes) == len(self.input1):
            sizes[axis] = size_sum([shape[axis] for shape in shapes])
        return _tensor_of(sizes, element)

    @ir.self_contained
    def verify_op(self) -> None:
        if not self.input1:
            raise self.op_error("expect at least one input")
        for input in self.input1:
            _verify_same_elements(self, input, self.output)
        shapes = [s for s in map(_shape, self.input1) if s is not None]
        axis = _axis(self)
        if shapes and not 0 <= axis < len(shapes[0]):
            raise self.op_error(
                "expect axis to be within range 0 < axis < "
                f"rank(input1[firstRankedTensorIdx]), got {axis}"
            )
        if len(shapes) != len(self.input1):
            return
        first = shapes[0]
        for number, shape in enumerate(shapes):
            if len(shape) != len(first):
                raise self.op_error(
                    f"expect all operands to have the same rank, but got {len(first)} "
                    f"vs {len(shape)} on operands 0 and {number}"
                )
            for dim, size in enumerate(shape):
                if dim != axis and _differ(size, first[dim]):
                    raise self.op_error(
                        "expect all operand shapes to have the same sizes on non-axis "
                        f"dimensions, but got {size} vs {first[dim]} at index {dim} "
                        f"on operands 0 and {number}"
                    )
        output, total = _shape(self.output), size_sum([s[axis] for s in shapes])
        if output is not None and len(output) != len(first):
            raise self.op_error(
                "expect output rank to match inputs rank, "
                f"got {len(output)} vs {len(first)}"
            )
        if output is not None and _differ(total, output[axis]):
            raise self.op_error(
                "requires sum of axis dimensions of input1 equal to output axis "
                f"dimension, got {total} and {output[axis]}"
            )
