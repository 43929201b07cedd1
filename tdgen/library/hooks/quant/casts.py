"""The three casts of the quant dialect."""

from __future__ import annotations

from collections.abc import Sequence

from generated import quant
from tdgen import ir


def _verify_cast(op: ir.Operation, quantized: ir.Type, plain: ir.Type) -> None:
    element, other = (getattr(t, "element_type", t) for t in (quantized, plain))
    assert isinstance(element, quant.QuantizedType)
    if isinstance(other, ir.IntegerType):
        if element.storage_type is not other:
            raise op.plain_error(
                "storage type in quantized type expected to match integer type"
            )
    elif getattr(element, "expressed_type", None) is not other:
        raise op.plain_error(
            "expressed type in quantized type expected to match float type"
        )
    if isinstance(element, quant.UniformQuantizedPerAxisType):
        _verify_axis(op, element, quantized)
    elif isinstance(element, quant.UniformQuantizedSubChannelType):
        _verify_blocks(op, element, quantized)


def _verify_axis(
    op: ir.Operation, element: quant.UniformQuantizedPerAxisType, whole: ir.Type
) -> None:
    if not isinstance(whole, ir.TensorType):
        raise op.plain_error("scalar types may not use per-axis quantization")
    if not whole.has_rank:
        return
    if element.quantized_dimension >= whole.rank:
        raise op.plain_error("quantized dimension must be less than tensor rank")
    if whole.shape[element.quantized_dimension] not in (
        ir.DYNAMIC,
        len(element.scales),
    ):
        raise op.plain_error("quantized dimension size does not match number of scales")


def _verify_blocks(
    op: ir.Operation, element: quant.UniformQuantizedSubChannelType, whole: ir.Type
) -> None:
    if not isinstance(whole, ir.TensorType):
        raise op.plain_error("scalar types may not use sub-channel quantization")
    if not whole.has_rank:
        raise op.plain_error(
            "tensor containing the sub-channel quantized type must be ranked"
        )
    counts = [1] * whole.rank
    blocks = zip(element.quantized_dimensions, element.block_sizes, strict=True)
    for axis, block in blocks:
        if axis >= whole.rank:
            raise op.plain_error(
                f"quantized dimension {axis} must be less than tensor rank {whole.rank}"
            )
        size = whole.shape[axis]
        if size != ir.DYNAMIC and size % block:
            raise op.plain_error(
                f"tensor dimension size {size} at axis {axis} must be divisible by "
                f"the corresponding block size {block}"
            )
        counts[axis] = size if size == ir.DYNAMIC else size // block
    if 0 in whole.shape:
        raise op.plain_error(
            "tensor dimension size of zero is not allowed with sub-channel quantization"
        )
    shape = element.scales.type.shape
    if len(shape) != whole.rank:
        raise op.plain_error(
            f"Rank of scales {len(shape)} must match the rank of the tensor {whole.rank}"
        )
    for axis, (size, count) in enumerate(zip(shape, counts, strict=True)):
        if count not in (size, ir.DYNAMIC):
            raise op.plain_error(
                f"dimension size {count} of scales tensor at axis {axis} should match "
                f"(tensor dimension at axis / block sizes at axis) = {count}"
            )


def _undone(op: ir.Operation, inverse: type[ir.Operation]) -> ir.Value | None:
    """The value that `inverse` made the operand from, if `op` gives its type back."""
    earlier = op.operands[0].defining_op
    if isinstance(earlier, inverse) and earlier.operand_types == op.result_types:
        return earlier.operands[0]
    return None


class QuantizeCastOp(quant.QuantizeCastOp):
    SHAPE = "input -> result"

    def verify_op(self) -> None:
        _verify_cast(self, self.result.type, self.input.type)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return _undone(self, quant.DequantizeCastOp)


class DequantizeCastOp(quant.DequantizeCastOp):
    SHAPE = "input -> result"

    def verify_op(self) -> None:
        _verify_cast(self, self.input.type, self.result.type)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        """None. MLIR undoes a `qcast` here, but that drops its rounding."""
        return None


class StorageCastOp(quant.StorageCastOp):
    SHAPE = "input -> result"

    def verify_op(self) -> None:
        types = self.input.type, self.result.type
        stores = isinstance(getattr(types[0], "element_type", types[0]), ir.IntegerType)
        _verify_cast(self, types[stores], types[not stores])

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return _undone(self, quant.StorageCastOp)
