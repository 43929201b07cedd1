"""The ops that expose the buffers of a sparse tensor and their sizes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Self

from generated import sparse_tensor
from tdgen import ir
from tdgen.library.support.folding import integer_of
from tdgen.library.support.tensors import tensor_type

from .levels import _WITH_POSITIONS, _coo_segments


def _encoding(value: ir.Value) -> sparse_tensor.SparseTensorEncodingAttr:
    encoding = getattr(value.type, "encoding", None)
    if not isinstance(encoding, sparse_tensor.SparseTensorEncodingAttr):
        raise TypeError(f"expected a sparse tensor, not '{value.type}'")
    return encoding


def _element(value: ir.Value) -> ir.Type:
    return ir.element_type_or_self(value.type)


def _constant(value: ir.Value | None) -> int | None:
    return None if value is None else integer_of(ir.constant_value(value))


def _verify_level(op: ir.Operation, level: int) -> None:
    if not 0 <= level < _encoding(op.operands[0]).get_lvl_rank():
        raise op.plain_error("requested level is out of bounds")


def _buffer_elements(
    encoding: sparse_tensor.SparseTensorEncodingAttr,
) -> Iterator[ir.Type]:
    """The element type of each buffer of positions or coordinates."""
    levels = encoding.lvl_types
    shared = {n for run in _coo_segments(levels) for n in run[1:] if not levels[n].soa}
    for index, level in enumerate(levels):
        if level.format in _WITH_POSITIONS:
            yield encoding.get_pos_elem_type()
        if level.format not in ("dense", "batch") and index not in shared:
            yield encoding.get_crd_elem_type()


def _verify_buffers(
    op: ir.Operation, tensor: ir.Value, levels: Sequence[ir.Value], values: ir.Value
) -> None:
    encoding = _encoding(tensor)
    coo_rank = encoding.get_lvl_rank() - encoding.get_ao_scoo_start()
    if coo_rank and levels and tensor_type(levels[-1]).shape[1:] != (coo_rank,):
        raise op.plain_error("input/output trailing COO level-ranks don't match")
    expected = [*_buffer_elements(encoding), _element(tensor)]
    if len(expected) != len(levels) + 1:
        raise op.plain_error("inconsistent number of fields between input/output")
    if expected != [_element(buffer) for buffer in (*levels, values)]:
        raise op.plain_error("input/output element-types don't match")


class AssembleOp(sparse_tensor.AssembleOp):
    SHAPE = "levels* values -> result"

    def verify_op(self) -> None:
        if not tensor_type(self.result).has_static_shape:
            raise self.plain_error("the sparse-tensor must have static shape")
        _verify_buffers(self, self.result, self.levels, self.values)


class DisassembleOp(sparse_tensor.DisassembleOp):
    SHAPE = "tensor out_levels* out_values -> ret_levels* ret_values lvl_lens* val_len"

    def verify_op(self) -> None:
        if self.out_values.type is not self.ret_values.type:
            raise self.plain_error("output values and return value type mismatch")
        for given, returned in zip(self.out_levels, self.ret_levels, strict=False):
            if given.type is not returned.type:
                raise self.plain_error("output levels and return levels type mismatch")
        _verify_buffers(self, self.tensor, self.ret_levels, self.ret_values)


def _buffer(tensor: ir.Value, element: ir.Type, strided: bool = False) -> list[ir.Type]:
    encoding = _encoding(tensor)
    sizes = encoding.get_lvl_shape(tensor_type(tensor).shape)
    shape = [*sizes[: encoding.get_batch_lvl_rank()], ir.DYNAMIC]
    layout = ir.StridedLayoutAttr(ir.DYNAMIC, [ir.DYNAMIC]) if strided else None
    return [ir.MemRefType(shape, element, layout)]


def _verify_width(op: ir.Operation, width: int, what: str) -> None:
    element = _element(op.results[0])
    if width != (0 if element is ir.index else getattr(element, "width", None)) or (
        isinstance(element, ir.FloatType)
    ):
        raise op.plain_error(f"unexpected type for {what}")


class ToPositionsOp(sparse_tensor.ToPositionsOp):
    SHAPE = "tensor level -> result"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _buffer(self.tensor, _encoding(self.tensor).get_pos_elem_type())

    def verify_op(self) -> None:
        _verify_level(self, self.level)
        _verify_width(self, _encoding(self.tensor).pos_width, "positions")


class ToCoordinatesOp(sparse_tensor.ToCoordinatesOp):
    SHAPE = "tensor level -> result"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        encoding = _encoding(self.tensor)
        is_shared = encoding.get_ao_scoo_start() <= self.level
        if is_shared and encoding.get_batch_lvl_rank():
            raise self.op_error("cannot give strided coordinates of a batch")
        return _buffer(self.tensor, encoding.get_crd_elem_type(), is_shared)

    def verify_op(self) -> None:
        _verify_level(self, self.level)
        _verify_width(self, _encoding(self.tensor).crd_width, "coordinates")


class ToCoordinatesBufferOp(sparse_tensor.ToCoordinatesBufferOp):
    SHAPE = "tensor -> result"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _buffer(self.tensor, _encoding(self.tensor).get_crd_elem_type())

    def verify_op(self) -> None:
        encoding = _encoding(self.tensor)
        if encoding.get_ao_scoo_start() == encoding.get_lvl_rank():
            raise self.plain_error("expected sparse tensor with a COO region")


class ToValuesOp(sparse_tensor.ToValuesOp):
    SHAPE = "tensor -> result"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        return _buffer(self.tensor, _element(self.tensor))

    def verify_op(self) -> None:
        if _element(self.tensor) is not _element(self.result):
            raise self.plain_error("unexpected mismatch in element types")


def _verify_slice_dimension(op: Any) -> None:
    if not 0 <= op.dim < op.slice.type.rank:
        raise op.plain_error("requested dimension out of bound")


class ToSliceOffsetOp(sparse_tensor.ToSliceOffsetOp):
    SHAPE = "slice dim -> offset"

    def verify_op(self) -> None:
        _verify_slice_dimension(self)


class ToSliceStrideOp(sparse_tensor.ToSliceStrideOp):
    SHAPE = "slice dim -> stride"

    def verify_op(self) -> None:
        _verify_slice_dimension(self)


class StorageSpecifierType(sparse_tensor.StorageSpecifierType):
    SHAPE = "encoding"

    def __new__(cls, encoding: sparse_tensor.SparseTensorEncodingAttr) -> Self:
        """Only what decides the buffers is kept of the encoding."""
        levels = [
            level._replace(nonunique=False, nonordered=False)
            for level in encoding.lvl_types
        ]
        # Without maps it equals no tensor's encoding, and gets an alias of its own.
        rest = None, None, 0, 0, None, None, encoding.dim_slices
        plain = encoding.from_parameters(levels, *rest)
        return cls.from_parameters(plain)

    @classmethod
    def parse(cls, parser: Any) -> Self:
        parser.expect("<")
        encoding = parser.parse_stripped_attribute(
            sparse_tensor.SparseTensorEncodingAttr
        )
        parser.expect(">")
        return cls(encoding)

    def print(self, printer: Any) -> None:
        printer.write("<")
        printer.print_attribute(self.encoding)
        printer.write(">")


def _verify_specifier(op: Any) -> None:
    kind, level = op.specifier_kind.spelling, op.level
    encoding = _encoding(op.specifier)
    if kind == "val_mem_sz":
        if level is not None:
            raise op.plain_error(
                "redundant level argument for querying value memory size"
            )
        return
    if kind in ("dim_offset", "dim_stride") and not encoding.is_slice():
        raise op.plain_error("requested slice data on non-slice tensor")
    if level is None:
        raise op.plain_error("missing level argument")
    _verify_level(op, level)
    if kind == "pos_mem_sz" and encoding.lvl_types[level].format == "singleton":
        raise op.plain_error("requested position memory size on a singleton level")


class GetStorageSpecifierOp(sparse_tensor.GetStorageSpecifierOp):
    SHAPE = "specifier specifierKind level? -> result"

    def verify_op(self) -> None:
        _verify_specifier(self)


class SetStorageSpecifierOp(sparse_tensor.SetStorageSpecifierOp):
    SHAPE = "specifier specifierKind level? value -> result"

    def verify_op(self) -> None:
        _verify_specifier(self)


class PushBackOp(sparse_tensor.PushBackOp):
    SHAPE = "curSize inBuffer value n? inbounds? -> outBuffer newSize"

    def verify_op(self) -> None:
        if (count := _constant(self.n)) is not None and count < 1:
            raise self.op_error("n must be not less than 1")


class CompressOp(sparse_tensor.CompressOp):
    SHAPE = "values filled added count tensor lvlCoords* -> result"

    def verify_op(self) -> None:
        if _encoding(self.tensor).get_lvl_rank() != len(self.lvl_coords) + 1:
            raise self.op_error("incorrect number of coordinates")


class SortOp(sparse_tensor.SortOp):
    SHAPE = "n xy ys* perm_map ny? algorithm ->"

    def verify_op(self) -> None:
        order, count = self.perm_map, _constant(self.n)
        if not order.num_dims:
            raise self.plain_error("Expected rank(perm_map) > 1, got 0")
        if not order.is_permutation:
            raise self.plain_error(f"Expected a permutation map, got {order}")
        if count is None:
            return
        joint = count * (order.num_dims + (self.ny or 0))
        needs: list[tuple[Any, int, str]] = [
            (self.xy, joint, "(xy) >= n * (rank(perm_map) + ny)"),
            *((y, count, "(y) >= n") for y in self.ys),
        ]
        for buffer, least, claim in needs:
            if ir.DYNAMIC != (size := buffer.type.shape[0]) < least:
                raise self.plain_error(
                    f"Expected dimension{claim} got {size} < {least}"
                )
