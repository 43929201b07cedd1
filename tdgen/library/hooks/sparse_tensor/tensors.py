"""The ops that convert, join and compute on whole sparse tensors."""

from __future__ import annotations

from collections.abc import Sequence

from generated import sparse_tensor
from tdgen import ir
from tdgen.library.support.regions import last_op
from tdgen.library.support.tensors import tensor_type

from .levels import _WITH_POSITIONS
from .storage import _constant, _element, _encoding


def _is_sparse(value: ir.Value) -> bool:
    encoding = tensor_type(value).encoding
    return isinstance(encoding, sparse_tensor.SparseTensorEncodingAttr)


class ConvertOp(sparse_tensor.ConvertOp):
    SHAPE = "source -> dest"

    def verify_op(self) -> None:
        source, dest = tensor_type(self.source).shape, tensor_type(self.dest).shape
        if len(source) != len(dest):
            raise self.plain_error("unexpected conversion mismatch in rank")
        if _is_sparse(self.dest) and _encoding(self.dest).is_slice():
            raise self.plain_error("cannot convert to a sparse tensor slice")
        for dim, size in enumerate(dest):
            if size not in (source[dim], ir.DYNAMIC):
                raise self.plain_error(
                    f"unexpected conversion mismatch in dimension {dim}"
                )


class ReinterpretMapOp(sparse_tensor.ReinterpretMapOp):
    SHAPE = "source -> dest"

    def verify_op(self) -> None:
        def facts(value: ir.Value) -> dict[str, object]:
            encoding = _encoding(value)
            return {
                "Level rank": encoding.get_lvl_rank(),
                "Level type": encoding.lvl_types,
                "Crd/Pos width": (encoding.crd_width, encoding.pos_width),
                "Element type": _element(value),
                "Level size": encoding.get_lvl_shape(tensor_type(value).shape),
            }

        dest = facts(self.dest)
        for name, fact in facts(self.source).items():
            if fact != dest[name]:
                raise self.plain_error(f"{name} mismatch between source/dest tensors")


class ReorderCOOOp(sparse_tensor.ReorderCOOOp):
    SHAPE = "input_coo algorithm -> result_coo"

    def verify_op(self) -> None:
        source, dest = _encoding(self.input_coo), _encoding(self.result_coo)
        for levels in source.lvl_types, dest.lvl_types:
            if (
                levels[0].format not in _WITH_POSITIONS
                or any(level.format != "singleton" for level in levels[1:])
                or levels[-1].nonunique
            ):
                raise self.plain_error("Expected COO sparse tensors only")
        if source.dim_to_lvl != dest.dim_to_lvl:
            raise self.plain_error("Unmatched dim2lvl map between input and result COO")
        widths = {(each.pos_width, each.crd_width) for each in (source, dest)}
        if len(widths) > 1 or _element(self.input_coo) != _element(self.result_coo):
            raise self.plain_error(
                "Unmatched storage format between input and result COO"
            )


class LvlOp(sparse_tensor.LvlOp):
    SHAPE = "source index -> result"

    def verify_op(self) -> None:
        if (
            not 0
            <= (_constant(self.index) or 0)
            < len(_encoding(self.source).lvl_types)
        ):
            raise self.plain_error(
                "Level index exceeds the rank of the input sparse tensor"
            )


class CrdTranslateOp(sparse_tensor.CrdTranslateOp):
    SHAPE = "in_crds* direction encoder -> out_crds*"

    def verify_op(self) -> None:
        ranks = [self.encoder.get_dim_rank(), self.encoder.get_lvl_rank()]
        if self.direction.spelling == "lvl_to_dim":
            ranks.reverse()
        if ranks != [len(self.in_crds), len(self.out_crds)]:
            raise self.plain_error("Coordinate rank mismatch with encoding")


class ConcatenateOp(sparse_tensor.ConcatenateOp):
    SHAPE = "inputs* dimension -> result"

    def verify_op(self) -> None:
        result, axis = tensor_type(self.result).shape, self.dimension % 2**64
        shapes = [tensor_type(input).shape for input in self.inputs]
        if len(shapes) < 2:
            raise self.plain_error("Need at least two tensors to concatenate.")
        if axis >= len(result):
            raise self.plain_error(
                "Concat-dimension is out of bounds for dimension-rank "
                f"({axis} >= {len(result)})"
            )
        for index, shape in enumerate(shapes):
            if ir.DYNAMIC in shape:
                raise self.plain_error(f"Input tensor ${index} has dynamic shape")
            if len(shape) != len(result):
                raise self.plain_error(
                    f"Input tensor ${index} has a different rank (rank={len(shape)}) "
                    f"from the output tensor (rank={len(result)})."
                )
        for dim, sizes in enumerate(zip(*shapes, strict=True)):
            if dim != axis and len({*sizes, result[dim]} - {ir.DYNAMIC}) > 1:
                raise self.plain_error(
                    "All dimensions (expect for the concatenating one) should be equal."
                )
            if dim == axis and result[dim] not in (ir.DYNAMIC, sum(sizes)):
                raise self.plain_error(
                    "The concatenation dimension of the output tensor should be the "
                    "sum of all the concatenation dimensions of the input tensors."
                )


def _verify_formula(
    op: ir.Operation,
    region: ir.Region,
    name: str,
    inputs: Sequence[ir.Value],
    output: ir.Type,
) -> None:
    """A region that is not empty computes one `output` from values like the inputs."""
    if not region:
        return
    arguments = region.entry.arguments
    if len(arguments) != len(inputs):
        raise op.plain_error(f"{name} region must have exactly {len(inputs)} arguments")
    for index, argument in enumerate(arguments):
        if argument.type is not inputs[index].type:
            raise op.plain_error(f"{name} region argument {index + 1} type mismatch")
    end = region.entry.last_op
    if not isinstance(end, sparse_tensor.YieldOp):
        raise op.plain_error(f"{name} region must end with sparse_tensor.yield")
    if end.operand_types != (output,):
        raise op.plain_error(f"{name} region yield type mismatch")


class BinaryOp(sparse_tensor.BinaryOp):
    SHAPE = "x y left_identity? right_identity? -> output | overlapRegion leftRegion rightRegion"

    def verify_op(self) -> None:
        output = self.output.type
        _verify_formula(self, self.overlap_region, "overlap", self.operands, output)
        for name, place, region, value, is_identity in (
            ("left", "first", self.left_region, self.x, self.left_identity),
            ("right", "second", self.right_region, self.y, self.right_identity),
        ):
            _verify_formula(self, region, name, [value], output)
            if is_identity and not region and value.type is not output:
                raise self.plain_error(
                    f"{name}=identity requires {place} argument to have the same type "
                    "as the output"
                )


class UnaryOp(sparse_tensor.UnaryOp):
    SHAPE = "x -> output | presentRegion absentRegion"

    def verify_op(self) -> None:
        absent, output = self.absent_region, self.output.type
        _verify_formula(self, self.present_region, "present", [self.x], output)
        _verify_formula(self, absent, "absent", [], output)
        if not absent:
            return
        (value,) = last_op(absent).operands
        source, here = value.defining_op, self.parent_block
        if source is None:
            if here is not None and value in here.arguments:
                raise self.plain_error("absent region cannot yield linalg argument")
        elif source.name != "arith.constant" and (
            source.parent_block in (absent.entry, here)
        ):
            raise self.plain_error("absent region cannot yield locally computed value")


class ReduceOp(sparse_tensor.ReduceOp):
    SHAPE = "x y identity -> output | region"

    def verify_op(self) -> None:
        _verify_formula(self, self.region, "reduce", [self.x, self.x], self.x.type)


class SelectOp(sparse_tensor.SelectOp):
    SHAPE = "x -> output | region"

    def verify_op(self) -> None:
        _verify_formula(self, self.region, "select", [self.x], ir.i1)


class ForeachOp(sparse_tensor.ForeachOp):
    SHAPE = "tensor initArgs* order? -> results* | region"

    def verify_op(self) -> None:
        tensor, order = tensor_type(self.tensor), self.order
        rank = levels = tensor.rank
        if _is_sparse(self.tensor):
            levels = _encoding(self.tensor).get_lvl_rank()
        types = [argument.type for argument in self.region.entry.arguments]
        if order is not None and order.num_dims != levels:
            raise self.plain_error(
                "Level traverse order does not match tensor's level rank"
            )
        if len(types) != rank + 1 + len(self.init_args):
            raise self.plain_error("Unmatched number of arguments in the block")
        if len(self.results) != len(self.init_args):
            raise self.plain_error("Mismatch in number of init arguments and results")
        if self.result_types != self.operand_types[1:]:
            raise self.plain_error("Mismatch in types of init arguments and results")
        if self.result_types != last_op(self.region).operand_types:
            raise self.plain_error("Mismatch in types of yield values and results")
        for dim in range(rank):
            if types[dim] is not ir.index:
                raise self.plain_error(
                    f"Expecting Index type for argument at index {dim}"
                )
        if types[rank] is not tensor.element_type:
            raise self.plain_error(
                "Unmatched element type between input tensor and block argument, "
                f"expected:{tensor.element_type}, got: {types[rank]}"
            )
