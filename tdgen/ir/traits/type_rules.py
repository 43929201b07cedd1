"""Traits that relate the types of an op's operands and results."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..data import (
    DYNAMIC,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    RankedTensorType,
    ShapedType,
    TensorType,
    Type,
    VectorType,
)
from ..declarations import Trait
from ..errors import Undecided
from ..graph import Operation
from ..verification.counts import require_operands, require_results
from ..verification.inference import verify_inferred_types
from ..verification.opaque import is_opaque, same_value


class InferredTypes(Trait):
    """The results have the types that the `infer` of their fields gives."""

    name = "InferTypeOpInterface"

    def __init__(self, types_only: bool = False) -> None:
        self.types_only = types_only

    def verify_regions(self, op: Operation) -> None:
        infer = op.LAYOUT.infer_only_result
        if infer is None or infer(op) is not op.results[0].type:
            verify_inferred_types(op)


def _shaped(type: Type) -> ShapedType | None:
    """The type, if it is shaped; undecided where only C++ could tell its shape."""
    if isinstance(type, ShapedType):
        return type
    if type.has_trait("ShapedTypeInterface") or type.has_trait("ShapedType"):
        raise Undecided(f"the shape and element type of '{type}'")
    if isinstance(type, OpaqueType) and is_opaque(type):
        raise Undecided(f"whether '{type}' is a shaped type")
    return None


def _element(type: Type) -> Type:
    shaped = _shaped(type)
    return type if shaped is None else shaped.element_type


def _scalar(type: Type) -> Type:
    while isinstance(type, TensorType | VectorType):
        type = type.element_type
    if isinstance(type, OpaqueType) and is_opaque(type):
        raise Undecided(f"what kind of type '{type}' is")
    return type


def _shapes_agree(types: Sequence[Type]) -> bool:
    """Whether none is shaped, or all are and could have one shape at run time."""
    if len(set(types)) <= 1:
        return True
    shaped = [found for found in map(_shaped, types) if found is not None]
    if len(shaped) != len(types):
        return not shaped
    shapes = [type.shape for type in shaped if type.has_rank]
    if len(set(map(len, shapes))) > 1:
        return False
    return all(len(set(sizes) - {DYNAMIC}) <= 1 for sizes in zip(*shapes, strict=True))


def _all_shapes_agree(types: Sequence[Type]) -> bool:
    """Like `_shapes_agree`, and scalable vectors are not mixed with anything else."""
    if len(set(types)) <= 1:
        return True
    scalable = {isinstance(t, VectorType) and any(t.scalable_dims) for t in types}
    return len(scalable) <= 1 and _shapes_agree(types)


def _elements_agree(first: Type, other: Type) -> bool:
    return first is other or same_value(_element(first), _element(other))


def _operand_types(op: Operation) -> tuple[Type, ...]:
    require_operands(op, 1)
    return op.operand_types


def _all_types(op: Operation) -> tuple[Type, ...]:
    """The types of the results and then the operands, of which there must be some."""
    require_operands(op, 1)
    require_results(op, 1)
    return op.result_types + op.operand_types


def same_type_operands(op: Operation) -> None:
    types = op.operand_types
    if not all(same_value(types[0], type) for type in types):
        raise op.op_error("requires all operands to have the same type")


def same_operands_shape(op: Operation) -> None:
    if not _all_shapes_agree(_operand_types(op)):
        raise op.op_error("requires the same shape for all operands")


def same_shape(op: Operation) -> None:
    if not _all_shapes_agree(_all_types(op)):
        raise op.op_error("requires the same shape for all operands and results")


def same_operands_element_type(op: Operation) -> None:
    first, *others = _operand_types(op)
    if not all(_elements_agree(first, type) for type in others):
        raise op.op_error("requires the same element type for all operands")


def same_element_type(op: Operation) -> None:
    first, *others = _all_types(op)
    if not all(_elements_agree(first, type) for type in others):
        raise op.op_error("requires the same element type for all operands and results")


def same_type(op: Operation) -> None:
    first, *others = _all_types(op)
    encoding = first.encoding if isinstance(first, RankedTensorType) else None
    for type in others:
        if not (_elements_agree(first, type) and _shapes_agree([first, type])):
            raise op.op_error("requires the same type for all operands and results")
        if encoding is not None and isinstance(type, RankedTensorType):
            if type.encoding is None or not same_value(type.encoding, encoding):
                raise op.op_error(
                    "requires the same encoding for all operands and results"
                )


def same_rank(op: Operation) -> None:
    def ranks(types: Sequence[Type]) -> set[int]:
        shaped = map(_shaped, types)
        return {type.rank for type in shaped if type is not None and type.has_rank}

    if len({*_operand_types(op), *op.result_types}) == 1:
        return
    of_operands = ranks(op.operand_types)
    if len(of_operands) > 1:
        raise op.op_error("operands don't have matching ranks")
    if len(ranks(op.result_types) | of_operands) > 1:
        raise op.op_error("result type has different rank than operands")


def _require(
    op: Operation, types: Sequence[Type], test: Callable[[Type], bool], what: str
) -> None:
    if not all(test(_scalar(type)) for type in types):
        raise op.op_error(f"requires {what}")


def _is_bool(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.width == 1


def _is_float(type: Type) -> bool:
    return isinstance(type, FloatType) or type.has_trait("FloatTypeInterface")


def _is_integer(type: Type) -> bool:
    if isinstance(type, IntegerType):
        return type.is_signless
    return isinstance(type, IndexType)


def bool_results(op: Operation) -> None:
    _require(op, op.result_types, _is_bool, "a bool result type")


def float_results(op: Operation) -> None:
    _require(op, op.result_types, _is_float, "a floating point type")


def float_operands(op: Operation) -> None:
    _require(op, op.operand_types, _is_float, "a float type")


def integer_results(op: Operation) -> None:
    _require(op, op.result_types, _is_integer, "an integer or index type")


def integer_operands(op: Operation) -> None:
    _require(op, op.operand_types, _is_integer, "an integer or index type")


def elementwise(op: Operation) -> None:
    operands = [t for t in op.operand_types if isinstance(t, TensorType | VectorType)]
    results = [t for t in op.result_types if isinstance(t, TensorType | VectorType)]
    if not operands and not results:
        return
    if not operands:
        raise op.op_error(
            "if a result is non-scalar, then at least one operand must be non-scalar"
        )
    if not results:
        raise op.op_error(
            "if an operand is non-scalar, then there must be at least one non-scalar "
            "result"
        )
    if len(results) != len(op.results):
        raise op.op_error(
            "if an operand is non-scalar, then all results must be non-scalar"
        )
    types = operands + results
    if len(set(map(type, types))) > 1 or not _all_shapes_agree(types):
        raise op.op_error(
            "all non-scalar operands/results must have the same shape and base type"
        )


def broadcastable(op: Operation) -> None:
    types = op.operand_types + op.result_types
    if all(
        any(isinstance(t, kind) for t in types) for kind in (TensorType, VectorType)
    ):
        raise op.plain_error("cannot broadcast vector with tensor")
    shapes = [t.shape for t in op.operand_types if isinstance(t, RankedTensorType)]
    if not shapes:
        return
    rank = max(map(len, shapes))
    padded = [(1,) * (rank - len(shape)) + shape for shape in shapes]
    common = [_broadcast_size(op, sizes) for sizes in zip(*padded, strict=True)]
    for result in op.result_types:
        if not isinstance(result, RankedTensorType):
            continue
        pairs = zip(reversed(common), reversed(result.shape), strict=False)
        if result.rank < rank or any(len({*pair} - {DYNAMIC}) > 1 for pair in pairs):
            raise op.op_error(
                f"result type {_shape_text(result.shape)} not broadcast compatible "
                f"with broadcasted operands's shapes {_shape_text(common)}"
            )


def _broadcast_size(op: Operation, sizes: Sequence[int]) -> int:
    common = 1
    for size in sizes:
        if size == 1 or size == common:
            continue
        if common == 1:
            common = size
        elif DYNAMIC not in (size, common):
            raise op.op_error("operands don't have broadcast-compatible shapes")
        else:
            common = max(size, common) or DYNAMIC
    return common


def _shape_text(shape: Sequence[int]) -> str:
    return "'" + "x".join("?" if size == DYNAMIC else str(size) for size in shape) + "'"
