"""Matrix products, Fourier transforms, and tensors with a scale for each block."""

from __future__ import annotations

from typing import Any

from generated import tosa
from tdgen import ir
from tdgen.library.support.shapes import joined, shapes_agree, sizes_agree

from .elements import (
    _differ,
    _element,
    _is_uniform,
    _quantized,
    _shape,
    _tensor,
    _verify_same_elements,
    _verify_zero_points,
)
from .syntax import _BareEnum


class MatMulOp(tosa.MatMulOp):
    SHAPE = "a b a_zp b_zp -> output"

    def verify_op(self) -> None:
        a, b = _element(self.a), _element(self.b)
        if _is_uniform(a) != _is_uniform(b):
            raise self.op_error(
                "expect operands to be both quantized or both not quantized, "
                f"got '{a}' and '{b}'"
            )
        if _is_uniform(a):
            left, right = (_quantized(t).storage_type_integral_width for t in (a, b))
            if left != right:
                raise self.op_error(
                    "expect quantized operands to have same widths, "
                    f"got {left} and {right}"
                )
        _verify_zero_points(self, a=(self.a, self.a_zp), b=(self.b, self.b_zp))


def _verify_powers_of_two(op: ir.Operation, height: int, width: int) -> None:
    for name, size in ("height", height), ("width", width):
        if size != ir.DYNAMIC and size.bit_count() != 1:
            raise op.op_error(f"expected {name} to be a power of two, got {size}")


class FFT2dOp(tosa.FFT2dOp):
    SHAPE = "input_real input_imag inverse local_bound? -> output_real output_imag"

    def verify_op(self) -> None:
        real, imaginary = _shape(self.input_real), _shape(self.input_imag)
        if real and imaginary:
            # MLIR checks a size only if both parts know it.
            _verify_powers_of_two(self, *map(min, real[1:], imaginary[1:]))


class RFFT2dOp(tosa.RFFT2dOp):
    SHAPE = "input_real local_bound? -> output_real output_imag"

    def verify_op(self) -> None:
        real, imaginary = _tensor(self.output_real), _tensor(self.output_imag)
        if not shapes_agree(real, imaginary):
            raise self.op_error(
                f"expected output shapes to match, got '{real}', '{imaginary}'"
            )
        input = _shape(self.input_real)
        if input is None:
            return
        _verify_powers_of_two(self, *input[1:])
        if not real.has_rank:
            return
        if not sizes_agree(input[:2], real.shape[:2]):
            raise self.op_error(
                "expected batch and height dimensions of input/output to match, "
                f"got input='{self.input_real.type}' output='{real}'"
            )
        if input[2] != ir.DYNAMIC and _differ(input[2] // 2 + 1, real.shape[2]):
            raise self.op_error(
                "expected output width to be equal to input_width / 2 + 1, "
                f"got {real.shape[2]}"
            )


class MatmulTBlockScaledOp(tosa.MatmulTBlockScaledOp, _BareEnum):
    SHAPE = "a_data a_scale b_data b_scale block_size -> output_data"

    ENUM = "block_size"

    def verify_op(self) -> None:
        _verify_same_elements(self, self.a_data, self.b_data, "A_data and B_data")
        n, d, height, width, channels, blocks = self._sizes()
        size = int(self.block_size)
        if d != 1 and _differ(n, d):
            raise self.op_error(
                "expect B matrix batch size to be broadcast compatible with A, "
                f"got D={d} vs N={n}"
            )
        if channels % size:
            raise self.op_error(
                "expect C to be a multiple of block size, "
                f"got C={channels}, block_size={size}"
            )
        if channels != ir.DYNAMIC and _differ(channels // size, blocks):
            raise self.op_error(
                "expect scale operands dimension 2 to equal C/block_size "
                f"({channels}/{size}), got {blocks}"
            )
        output = _shape(self.output_data)
        expected = d if n == ir.DYNAMIC else n, height, width
        if output is not None and not sizes_agree(output, expected):
            given, wanted = (
                joined("?" if each == ir.DYNAMIC else each for each in shape)
                for shape in (output, expected)
            )
            raise self.op_error(
                f"expected output shape {given} to be compatible with expected output "
                f"shape {wanted}"
            )

    def _sizes(self) -> list[int]:
        names = "batch", "batch", "height", "width", "channels", "C/block_size"
        places = {
            "a_data": (0, 2, 4),
            "a_scale": (0, 2, 5),
            "b_data": (1, 3, 4),
            "b_scale": (1, 3, 5),
        }
        sizes = [ir.DYNAMIC] * len(names)
        for operand, form in places.items():
            shape = _shape(getattr(self, operand)) or ()
            for place, size in zip(form, shape, strict=False):
                if _differ(size, sizes[place]):
                    raise self.op_error(
                        f"expected {names[place]} of {operand} to match size "
                        f"{sizes[place]}, got {size}"
                    )
                sizes[place] = max(size, sizes[place])
        return sizes


def _verify_block_cast(op: Any, scaled: str) -> None:
    """`scaled` is the side that has scales: "input" or "output"."""
    input, output, size = op.input_data.type, op.output_data.type, int(op.block_size)
    if not shapes_agree(input, output):
        raise op.op_error(
            f"require compatible shapes for input_data ('{input}') and "
            f"output_data ('{output}')"
        )
    if input.has_rank and input.shape[-1] % size:
        raise op.op_error(
            f"expect last dimension of input_data ({input.shape[-1]}) to be divisible "
            f"by block_size ({size})"
        )
    data, scale = (getattr(op, f"{scaled}_{part}").type for part in ("data", "scale"))
    if not (data.has_rank and scale.has_rank):
        return
    if not sizes_agree(data.shape[:-1], scale.shape[:-1]):
        raise op.op_error(
            f"require compatible shapes for {scaled}_data ('{data}') and "
            f"{scaled}_scale ('{scale}') except for the last dimension"
        )
    blocks = data.shape[-1] // size
    if data.shape[-1] != ir.DYNAMIC and _differ(blocks, scale.shape[-1]):
        raise op.op_error(
            f"expect last dimension of {scaled}_scale ({scale.shape[-1]}) to be equal "
            f"to last dimension of {scaled}_data / block_size ({blocks})"
        )


class CastFromBlockScaledOp(tosa.CastFromBlockScaledOp, _BareEnum):
    SHAPE = "input_data input_scale block_size -> output_data"

    ENUM = "block_size"

    def verify_op(self) -> None:
        _verify_block_cast(self, "input")


class CastToBlockScaledOp(tosa.CastToBlockScaledOp, _BareEnum):
    SHAPE = "input_data block_size -> output_data output_scale"

    ENUM = "block_size"

    def verify_op(self) -> None:
        _verify_block_cast(self, "output")
