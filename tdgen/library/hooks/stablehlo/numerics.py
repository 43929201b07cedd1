"""Batch normalization, linear algebra, Fourier transforms and random numbers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import sizes_text
from tdgen.library.support.hlo_types import (
    Infers,
    agree,
    constant_ints,
    element_of,
    extents,
    fixed,
    ranked,
    tensor,
)
from tdgen.library.support.shapes import joined, sizes_agree

_HIGHEST_RANK = 1 << 16


def _normalized(op: Any, batches: Sequence[ir.Value]) -> Sequence[ir.Type]:
    """The type of a batch, and twice that of one number for each feature."""
    features = op.operands[1 : len(op.operands) + 1 - len(batches)]
    for kind, values in ("multi", batches), ("single", features):
        shapes = (ranked(value).shape for value in values)
        if not all(sizes_agree(*pair) for pair in combinations(shapes, 2)):
            raise op.plain_error(
                f"expects {kind}-dimensional operands to have compatible shapes."
            )
    type, axis, row = ranked(batches[0]), op.feature_index, ranked(features[0]).shape
    if not 0 <= axis < type.rank:
        raise op.plain_error(
            "expects featureIndex to be smaller than the rank of multi-dimensional "
            f"operands; got featureIndex {axis}, and rank {type.rank}."
        )
    if not sizes_agree(row, [type.shape[axis]]):
        raise op.plain_error(
            "expects the size of single-dimensional operands to be compatible with "
            "feature count, but the size of single-dimensional operands is "
            f"{sizes_text(row)} and the feature count is {type.shape[axis]}."
        )
    statistic = tensor(op, [extents(type)[axis]], type.element_type, type)
    return type, statistic, statistic


class BatchNormInferenceOp(Infers, stablehlo.BatchNormInferenceOp):
    SHAPE = "operand scale offset mean variance epsilon feature_index -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return _normalized(self, [self.operand])[:1]


class BatchNormTrainingOp(Infers, stablehlo.BatchNormTrainingOp):
    SHAPE = "operand scale offset epsilon feature_index -> output batch_mean batch_var"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return _normalized(self, [self.operand])


class BatchNormGradOp(Infers, stablehlo.BatchNormGradOp):
    SHAPE = "operand scale mean variance grad_output epsilon feature_index -> grad_operand grad_scale grad_offset"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return _normalized(self, [self.operand, self.grad_output])


class CholeskyOp(Infers, stablehlo.CholeskyOp):
    SHAPE = "a lower? -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        shape = ranked(self.a).shape
        if len(shape) < 2:
            raise self.plain_error(
                f"argument 'a' must have rank >= 2, got shape {joined(shape)}."
            )
        if not agree(*shape[-2:]):
            raise self.plain_error(
                f"minor dimensions of 'a' must have equal size, got shape {joined(shape)}."
            )
        return self.operand_types


class TriangularSolveOp(Infers, stablehlo.TriangularSolveOp):
    SHAPE = "a b left_side lower unit_diagonal transpose_a -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        a, b = ranked(self.a), ranked(self.b)
        if a.rank < 2:
            raise self.plain_error(f"operand 'a' must have rank >= 2, but got '{a}'")
        if not agree(*a.shape[-2:]):
            raise self.plain_error(
                f"two minor dimensions of operand 'a' must be compatible, but got '{a}'"
            )
        if a.rank != b.rank:
            fault = "operands must have equal rank"
        elif not agree(a.shape[-1], b.shape[-2 if self.left_side else -1]):
            fault = "shared dimension of operands 'a' and 'b' must be compatible"
        elif not sizes_agree(a.shape[:-2], b.shape[:-2]):
            fault = "batch dimensions of the operands must be compatible"
        elif self.transpose_a is stablehlo.Transpose.TRANSPOSE_INVALID:
            raise self.plain_error(
                "Invalid transpose option value for triangular solve"
            )
        else:
            return (b,)
        raise self.plain_error(f"{fault}, but got '{a}' and '{b}'")


class FftOp(Infers, stablehlo.FftOp):
    SHAPE = "operand fft_type fft_length -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        type, lengths, kind = ranked(self.operand), self.fft_length, self.fft_type.name
        element: Any = type.element_type
        if not 1 <= len(lengths) <= 3:
            raise self.plain_error(
                f"rank must be between 1 and 3, but got {len(lengths)}."
            )
        if kind == "RFFT" and element not in (ir.f32, ir.f64):
            raise self.plain_error(
                f"RFFT requires f32 or f64 input type, but is given '{element}'."
            )
        if kind != "RFFT" and not isinstance(element, ir.ComplexType):
            raise self.plain_error(
                f"FFT/IFFT/IRFFT take a complex tensor as input, but is given '{type}'."
            )
        if type.rank < len(lengths):
            raise self.plain_error(
                f"operand rank must not be less than fft rank of {len(lengths)} for "
                f"operand of type '{type}'."
            )
        if kind == "RFFT":
            last, element = self._bins(type.shape, lengths), ir.ComplexType(element)
        elif kind == "IRFFT":
            last, element = self._samples(type.shape, lengths), element.element_type
        else:
            return (type,)
        return (tensor(self, extents(type)[:-1] + fixed([last]), element, type),)

    def _bins(self, shape: Sequence[int], lengths: Sequence[int]) -> int:
        if not sizes_agree(shape[-len(lengths) :], lengths):
            raise self.plain_error(
                "RFFT requires innermost dimensions to be compatible with fft_length. "
                f"Got: {joined(shape)} but wanted {joined(lengths)}."
            )
        return lengths[-1] // 2 + 1 if lengths[-1] else shape[-1]

    def _samples(self, shape: Sequence[int], lengths: Sequence[int]) -> int:
        for size, length in zip(shape[-len(lengths) : -1], lengths, strict=False):
            if not agree(size, length):
                raise self.plain_error(
                    "IRFFT requires non-final dimensions to be compatible with "
                    f"fft_length. Got: {joined(shape)} but wanted {joined(lengths)}, "
                    f"and {size} != {length}."
                )
        if (shape[-1] or lengths[-1]) and not agree(shape[-1], lengths[-1] // 2 + 1):
            raise self.plain_error(
                "IRFFT requires innermost dimension to be compatible with "
                f"fft_length[-1]/2+1. Got: {shape[-1]} but fft_length is "
                f"{joined(lengths)}."
            )
        return lengths[-1]


class RngOp(Infers, stablehlo.RngOp):
    SHAPE = "a b shape rng_distribution -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        element, rank = element_of(self.b.type), ranked(self.shape).num_elements
        is_normal = self.rng_distribution is stablehlo.RngDistribution.NORMAL
        if is_normal and not isinstance(element, ir.FloatType):
            raise self.plain_error("mu and sigma must be floats")
        if rank > _HIGHEST_RANK:
            raise self.op_error(f"cannot have a result of rank {rank}")
        sizes = constant_ints(self.shape) or [ir.DYNAMIC] * rank
        return (tensor(self, fixed(sizes), element),)


class RngBitGeneratorOp(stablehlo.RngBitGeneratorOp):
    SHAPE = "rng_algorithm initial_state -> output_state output"

    def verify_op(self) -> None:
        before, after = ranked(self.initial_state), ranked(self.output_state)
        if not sizes_agree(before.shape, after.shape):
            raise self.plain_error(
                "output state shape must be compatible with initial state shape. "
                f"Got: '{before}' and '{after}'"
            )
