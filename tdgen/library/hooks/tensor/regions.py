"""The ops whose region computes an element from its indices."""

from __future__ import annotations

from collections.abc import Sequence

from generated import tensor
from tdgen import ir
from tdgen.library.support.index_lists import split_index_list
from tdgen.library.support.shapes import size_sum, verify_dynamic_sizes
from tdgen.library.support.tensors import tensor_text, tensor_type


class GenerateOp(tensor.GenerateOp):
    SHAPE = "dynamicExtents* -> result | body"

    def __init__(
        self,
        result: ir.Type,
        dynamic_extents: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The block of `body` gets an index for each dimension as its arguments."""
        if not isinstance(result, ir.RankedTensorType):
            raise TypeError(f"'result' must be a ranked tensor type, not {result!r}")
        self.initialize(loc, ip, result=result, dynamic_extents=dynamic_extents)
        for _ in result.shape:
            self.body.entry.add_argument(ir.index, self.location)

    def result_names(self) -> Sequence[str | None]:
        return ("generated",)

    def verify_op(self) -> None:
        verify_dynamic_sizes(self, self.dynamic_extents)

    def verify_regions(self) -> None:
        result, block = tensor_type(self.result), self.body.entry
        if any(argument.type is not ir.index for argument in block.arguments):
            raise self.plain_error("all body arguments must be index")
        if len(block.arguments) != result.rank:
            raise self.plain_error("must have one body argument per input dimension")
        if not _yields_element(block, result):
            raise self.op_error(
                "body must be terminated with a `yield` operation of the tensor "
                "element type"
            )


class PadOp(tensor.PadOp):
    SHAPE = "source low* high* static_low static_high nofold? -> result | region"

    def __init__(
        self,
        source: ir.ValueLike,
        low: Sequence[int | ir.ValueLike],
        high: Sequence[int | ir.ValueLike],
        value: ir.ValueLike | None = None,
        *,
        nofold: bool = False,
        result_type: ir.Type | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Pads with `value`; without it, fill the block of `region` yourself."""
        shape = tensor_type(ir.as_value(source, "source")).shape
        padding = None if value is None else ir.as_value(value, "value")
        low_values, static_low = split_index_list(low, "low")
        high_values, static_high = split_index_list(high, "high")
        self.initialize(
            loc,
            ip,
            results=results,
            source=source,
            low=low_values,
            high=high_values,
            static_low=static_low,
            static_high=static_high,
            nofold=nofold,
            result=result_type,
        )
        block = self.region.entry
        for _ in shape:
            block.add_argument(ir.index, self.location)
        if padding is not None:
            tensor.YieldOp(padding, loc=self.location, ip=ir.InsertionPoint(block))

    def get_mixed_low_pad(self) -> Sequence[int | ir.Value]:
        return _padding(self.static_low, self.low)

    def get_mixed_high_pad(self) -> Sequence[int | ir.Value]:
        return _padding(self.static_high, self.high)

    def result_names(self) -> Sequence[str | None]:
        return ("padded",)

    def _padded_shape(self) -> list[int] | None:
        lists = tensor_type(self.source).shape, self.static_low, self.static_high
        if len(set(map(len, lists))) > 1:
            return None
        return list(map(size_sum, zip(*lists, strict=True)))

    def infer_result_types(self) -> Sequence[ir.Type]:
        source, shape = tensor_type(self.source), self._padded_shape()
        if shape is None:
            raise ValueError(
                f"'low' and 'high' need an entry for each dimension of '{source}'"
            )
        return (ir.RankedTensorType(shape, source.element_type),)

    def verify_op(self) -> None:
        source, result = tensor_type(self.source), tensor_type(self.result)
        shape = self._padded_shape()
        if shape is None:
            raise self.plain_error(
                f"failed to infer expectedType from sourceType '{source}', specified "
                f"resultType is '{result}'"
            )
        if len(shape) != result.rank or any(
            size not in (result.shape[dim], ir.DYNAMIC)
            for dim, size in enumerate(shape)
        ):
            raise self.plain_error(
                f"specified type '{result}' does not match the inferred type "
                f"{tensor_text(shape, source.element_type)}"
            )

    def verify_regions(self) -> None:
        result, block = tensor_type(self.result), self.region.entry
        if len(block.arguments) != result.rank:
            raise self.plain_error(
                f"expected the block to have {result.rank} arguments"
            )
        for number, argument in enumerate(block.arguments, 1):
            if argument.type is not ir.index:
                raise self.op_error(f"expected block argument {number} to be an index")
        if not _yields_element(block, result):
            raise self.op_error("expected yield type to match shape element type")


def _yields_element(block: ir.Block, type: ir.ShapedType) -> bool:
    last = block.last_op
    return isinstance(last, tensor.YieldOp) and last.value.type == type.element_type


def _padding(
    numbers: Sequence[int], values: Sequence[ir.Value]
) -> list[int | ir.Value]:
    """Here MLIR also gives the number for a value that is a constant."""
    sizes = list(ir.cpp.mixed_values(numbers, values))
    for index, size in enumerate(sizes):
        if isinstance(size, ir.Value):
            known = ir.constant_value(size)
            sizes[index] = known.value if isinstance(known, ir.IntegerAttr) else size
    return sizes
