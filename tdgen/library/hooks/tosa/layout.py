"""The ops that move elements without changing them."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import is_permutation

from .elements import (
    _constant_shape,
    _differ,
    _element,
    _shape,
    _tensor,
    _verify_same_elements,
)
from .reductions import _tensor_of
from .shape_ops import _rank


class PadOp(tosa.PadOp):
    SHAPE = "input1 padding pad_const -> output"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        _verify_same_elements(self, self.pad_const, self.output)
        input, output = _shape(self.input1), _shape(self.output)
        if input is None or output is None:
            return
        rank = len(input)
        if rank != len(output):
            raise self.op_error(
                "expect same input and output tensor rank, but got "
                f"inputRank: {rank}, outputRank: {len(output)}"
            )
        padding = _constant_shape(self.padding)
        if padding is None:
            return
        if len(padding) != 2 * rank:
            raise self.op_error(
                f"padding tensor must have {rank} * 2 = {2 * rank} elements, "
                f"but got {len(padding)}"
            )
        for dim, size in enumerate(input):
            low, high = padding[2 * dim : 2 * dim + 2]
            if min(low, high) < -1:
                raise self.op_error(
                    f"invalid padding values at dimension {dim}: values must be "
                    f"non-negative or -1 for dynamic padding, got [{low}, {high}]"
                )
            if size != ir.DYNAMIC and _differ(size + low + high, output[dim]):
                raise self.op_error(
                    f"mismatch in output shape at dimension {dim}: expected {size} + "
                    f"{low} + {high} = {size + low + high}, but got {output[dim]}"
                )


class SliceOp(tosa.SliceOp):
    SHAPE = "input1 start size -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        input, output = _shape(self.input1), _shape(self.output)
        if input is None:
            return
        if output is not None and len(input) != len(output):
            raise self.op_error(
                "expect input1 and output to have the same ranks, "
                f"got {len(input)} and {len(output)}"
            )
        for name, value in ("start", self.start), ("size", self.size):
            if _rank(value) != len(input):
                raise self.op_error(
                    f"length of {name} is not equal to rank of input shape"
                )


class TileOp(tosa.TileOp):
    SHAPE = "input1 multiples -> output"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        input, output = _shape(self.input1), _shape(self.output)
        count = _rank(self.multiples)
        if input is not None and len(input) != count:
            raise self.op_error(
                f"expect 'multiples' to have rank {len(input)} but got {count}."
            )
        if output is not None and len(output) != count:
            if input is not None:
                raise self.op_error("expect same input and output tensor rank.")
            raise self.op_error(
                f"expect 'multiples' array to have length {len(output)} "
                f"but got {count}."
            )
        if any(n <= 0 and n != -1 for n in _constant_shape(self.multiples) or ()):
            raise self.op_error(
                "expect element of 'multiples' to be positive integer or -1."
            )


class ReshapeOp(tosa.ReshapeOp):
    SHAPE = "input1 shape -> output"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        input, sizes = _tensor(self.input1), _constant_shape(self.shape)
        if sizes is None:
            return _tensor_of([ir.DYNAMIC] * _rank(self.shape), input.element_type)
        known = prod(size for size in sizes if size >= 0)
        rest = ir.DYNAMIC
        if input.has_static_shape and known:
            rest = input.num_elements // known
        return _tensor_of([n if n >= 0 else rest for n in sizes], input.element_type)

    def is_compatible_return_types(
        self, inferred: Sequence[Any], actual: Sequence[Any]
    ) -> bool:
        return inferred[0].element_type is _element(self.output)

    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        sizes, output = _constant_shape(self.shape), _shape(self.output)
        if sizes is not None and sizes.count(-1) > 1:
            raise self.op_error("expected at most one target dimension to be -1")
        if sizes is None or output is None:
            return
        if len(sizes) != len(output):
            raise self.op_error("new shape does not match result rank")
        for size, given in zip(sizes, output, strict=True):
            if size != -1 and _differ(size, given):
                raise self.op_error("new shape is inconsistent with result shape")
            if ir.DYNAMIC != size < -1:
                raise self.op_error(
                    f"new shape has invalid tensor dimension size {size}"
                )
        input = _tensor(self.input1)
        if not input.has_static_shape:
            return
        count, known = input.num_elements, prod(size for size in sizes if size > 0)
        if ir.DYNAMIC not in output and count != prod(output):
            raise self.op_error(f"cannot reshape {count} elements into {prod(output)}")
        if known > count or (known < count and all(size > 0 for size in sizes)):
            raise self.op_error(f"cannot reshape {count} elements into {known}")


class TransposeOp(tosa.TransposeOp):
    SHAPE = "input1 perms -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_elements(self, self.input1, self.output)
        input, output, order = _shape(self.input1), _shape(self.output), self.perms
        for name, shape in ("input", input), ("output", output):
            if shape is None or len(shape) == len(order):
                continue
            if name == "output" and input is not None:
                raise self.op_error(
                    "expected input tensor rank to equal result tensor rank"
                )
            raise self.op_error(
                f"expected perms attribute to have size {len(shape)} ({name} rank) "
                f"but got size {len(order)}"
            )
        if not is_permutation(order):
            raise self.op_error("expected valid permutation indices")
        if input is None or output is None:
            return
        if ir.DYNAMIC not in (*input, *output) and prod(input) != prod(output):
            raise self.op_error(
                "expected input1 and output to have same numbers of elements, "
                f"got {prod(input)} and {prod(output)}"
            )
        for dim, source in enumerate(order):
            if _differ(input[source], output[dim]):
                raise self.op_error(
                    f"expected output tensor dim {dim} to match input dim {source} "
                    f"with value of {input[source]}"
                )


def _bind_sizes(op: ir.Operation, **forms: str) -> dict[str, int]:
    """The static size of each letter, in the forms of the operands and results."""
    sizes: dict[str, int] = {}
    for name, form in forms.items():
        for dim, size in enumerate(_shape(getattr(op, name)) or ()):
            if size != ir.DYNAMIC and sizes.setdefault(form[dim], size) != size:
                raise op.op_error(
                    f"requires {name} dimension {dim} to have size "
                    f"{sizes[form[dim]]}, got {size}"
                )
    return sizes


class GatherOp(tosa.GatherOp):
    SHAPE = "values indices -> output"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_same_elements(self, self.values, self.output)
        _bind_sizes(self, values="NKC", indices="NW", output="NWC")


class ScatterOp(tosa.ScatterOp):
    SHAPE = "values_in indices input -> values_out"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.values_in, self.values_out)
        _verify_same_elements(self, self.input, self.values_out)
        sizes = _bind_sizes(
            self, values_in="NKC", indices="NW", input="NWC", values_out="NKC"
        )
        if "K" in sizes and sizes["K"] < sizes.get("W", 0):
            raise self.op_error(
                f"requires dimensions K >= W, got K={sizes['K']} and W={sizes['W']}"
            )
