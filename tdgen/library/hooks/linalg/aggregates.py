"""`linalg.softmax` and the Winograd transforms, which stand for several loop nests."""

from __future__ import annotations

from collections.abc import Sequence

from generated import linalg
from tdgen import ir
from tdgen.library.support.building import keep_if_valid
from tdgen.library.support.shapes import shaped_type, shapes_agree, sizes_agree
from tdgen.library.support.tensors import tensor_type

from .payloads import _only_output


class SoftmaxOp(linalg.SoftmaxOp):
    SHAPE = "input output dimension -> result*"

    def __init__(
        self,
        input: ir.ValueLike,
        *,
        outs: ir.ValuesLike,
        dimension: int | ir.IntegerAttr,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        output = _only_output(outs)
        types = [output.type] if isinstance(output.type, ir.TensorType) else []
        self.initialize(
            loc, ip, result_=types, input=input, output=output, dimension=dimension
        )
        keep_if_valid(self)

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        read, output = ir.Effect.READ, self.output
        effects = (read, self.input), (read, output), (ir.Effect.WRITE, output)
        return [each for each in effects if isinstance(each[1].type, ir.BaseMemRefType)]

    def verify_op(self) -> None:
        input, output = (shaped_type(value, ir.ShapedType) for value in self.operands)
        if input.has_rank != output.has_rank or not shapes_agree(input, output):
            raise self.op_error("incompatible output shape")
        if not input.has_rank or not 0 <= self.dimension < input.rank:
            raise self.op_error("incorrect dimension specified")


def _tile_and_filter(fmr: linalg.WinogradConv2DFmr) -> tuple[int, int]:
    """The `m` and the `r` of `F(m, r)`."""
    _, m, r = fmr.name.split("_")
    return int(m), int(r)


def _verify_output(op: ir.Operation, *expected: int) -> None:
    if not sizes_agree(expected, tensor_type(op.operands[1]).shape):
        raise op.op_error("the output shape is not expected")


class WinogradFilterTransformOp(linalg.WinogradFilterTransformOp):
    SHAPE = "filter output fmr -> result"

    def verify_op(self) -> None:
        filters, height, width, channels = tensor_type(self.filter).shape
        m, r = _tile_and_filter(self.fmr)
        for name, size in ("height", height), ("width", width):
            if size not in (r, 1):
                raise self.op_error(f"expect filter {name} either equals to r or 1")
        if height == width == 1:
            raise self.op_error("expect either filter height or width equals to r")
        tile = [m + r - 1 if size == r else 1 for size in (height, width)]
        _verify_output(self, *tile, channels, filters)


class WinogradInputTransformOp(linalg.WinogradInputTransformOp):
    SHAPE = "input output fmr -> result"

    def verify_op(self) -> None:
        batch, *image, channels = tensor_type(self.input).shape
        m, r = _tile_and_filter(self.fmr)
        tile, counts = [], []
        for size, given in zip(image, tensor_type(self.output).shape, strict=False):
            is_dynamic = size == ir.DYNAMIC
            tile.append(m + r - 1 if is_dynamic or given != 1 else 1)
            counts.append(size if is_dynamic or given == 1 else int((size - r + 1) / m))
        _verify_output(self, *tile, *counts, batch, channels)


class WinogradOutputTransformOp(linalg.WinogradOutputTransformOp):
    SHAPE = "value output fmr -> result"

    def verify_op(self) -> None:
        shape, (m, r) = tensor_type(self.value).shape, _tile_and_filter(self.fmr)
        image = []
        for name, tile, count in zip(
            ("height", "width"), shape, shape[2:], strict=False
        ):
            if ir.DYNAMIC in (tile, count):
                image.append(ir.DYNAMIC)
            elif tile in (1, m + r - 1):
                image.append(count if tile == 1 else count * m)
            else:
                raise self.op_error(f"expect input {name} equals to input tile size")
        _verify_output(self, shape[4], *image, shape[5])
