"""The checks of linalg's interfaces for contractions, convolutions and fills."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from generated import linalg
from tdgen import ir

from .structured import _as_structured, _self_contained

_PRODUCTS_AND_SUMS = (
    ("arith.mulf", "arith.addf"),
    ("arith.muli", "arith.addi"),
    ("arith.andi", "arith.ori"),
    ("complex.mul", "complex.add"),
)


def verify_contraction_op_interface(op: ir.Operation) -> None:
    op = _as_structured(op)
    if len(op.operands) != 3 or len(op.get_dps_inits()) != 1:
        raise op.plain_error("expected op with 2 inputs and 1 output")
    if linalg.IteratorType.reduction not in op.get_iterator_types_array():
        raise op.plain_error("expected at least 1 reduction")
    if not _are_projections(*op.get_indexing_maps_array()):
        raise op.plain_error("expected indexing maps to be projected permutations")
    if not _multiplies_and_adds(op.body):
        raise op.plain_error("expected add/mul op in the body")


@lru_cache(maxsize=256)
def _are_projections(*maps: ir.AffineMap) -> bool:
    return all(map.is_projected_permutation for map in maps)


def _multiplies_and_adds(body: ir.Block) -> bool:
    end, arguments = body.terminator, body.arguments
    if end is None or len(end.operands) != 1 or len(arguments) != 3:
        return False
    sum, terms = _binary_source(end.operands[0])
    if arguments[2] not in terms:
        return False
    product, factors = _binary_source(terms[isinstance(terms[0], ir.BlockArgument)])
    return (product, sum) in _PRODUCTS_AND_SUMS and set(factors) == set(arguments[:2])


def _binary_source(value: ir.Value) -> tuple[str, list[ir.Value]]:
    """The name and the operands of the binary op that made the value, but for casts."""
    op = _before_casts(value).defining_op
    if op is None or len(op.operands) != 2 or len(op.results) != 1:
        return "", []
    return op.name, list(map(_before_casts, op.operands))


def _before_casts(value: ir.Value) -> ir.Value:
    seen = set()
    while (op := value.defining_op) is not None and len(op.operands) == 1:
        effects = op.memory_effects()
        if effects is None and op.has_trait("MemoryEffectOpInterface"):
            raise ir.Undecided(f"the memory effects of '{op.name}'")
        if effects is None or effects or op in seen:
            break
        seen.add(op)
        value = op.operands[0]
    return value


@_self_contained
def verify_convolution_op_interface(op: ir.Operation) -> None:
    op = _as_structured(op)
    if len(op.operands) < 3 or len(op.get_dps_inits()) != 1:
        raise op.plain_error("expected op with 2 inputs and 1 output")
    maps = op.get_indexing_maps_array()
    if len(maps) < 2:
        raise ir.Undecided("a convolution without a map for its filter")
    kinds = tuple(op.get_iterator_types_array())
    if fault := _convolution_fault(maps[0], maps[1], maps[-1], kinds):
        raise op.plain_error(fault)


@lru_cache(maxsize=256)
def _convolution_fault(
    image: ir.AffineMap,
    filter: ir.AffineMap,
    output: ir.AffineMap,
    kinds: Sequence[linalg.IteratorType],
) -> str | None:
    plain = [result.value for result in image.results if result.is_dim]
    windowed = [
        dim for each in image.results if not each.is_dim for dim in _window(each)
    ]
    read = {*plain, *windowed}
    if None in read or len(read) != len(plain) + len(windowed):
        return "unexpected input index map for convolutions"
    if not (filter.is_projected_permutation and output.is_projected_permutation):
        return "expected output/filter indexing maps to be projected permutations"
    weighed, written = filter.dim_positions or (), output.dim_positions or ()
    reduced = [dim for dim in weighed if dim not in written]
    stray = "unexpected loop dimension for convolution op"
    if any(dim >= len(kinds) for dim in (*weighed, *written)):
        raise ir.Undecided("a convolution with maps over other loops")
    for dim in written:
        if dim in windowed if dim in weighed else dim not in read:
            return stray
        if kinds[dim] is not linalg.IteratorType.parallel:
            return "expected all iterators used to access outputs to be parallel"
    for dim in reduced:
        if dim not in read:
            return stray
        if kinds[dim] is not linalg.IteratorType.reduction:
            return "expected all iterators not used to access outputs to be reduction"
    if len(written) + len(reduced) != len(kinds):
        return stray
    return None if windowed else "expected convolved dim to be non-empty"


def _window(index: ir.AffineExpr) -> list[int | None]:
    """The two loops of `d0 * stride + d1 * dilation`; None for anything else."""
    if index.kind != "+":
        return [None]
    terms = (
        term.lhs if term.kind == "*" and not term.rhs.is_binary else term
        for term in (index.lhs, index.rhs)
    )
    return [term.value if term.is_dim else None for term in terms]


@_self_contained
def verify_fill_op_interface(op: ir.Operation) -> None:
    if len(op.operands) != 2 or len(_as_structured(op).get_dps_inits()) != 1:
        raise op.plain_error("expected op with 1 input and 1 output")
    value, output = op.operand_types
    if isinstance(value, ir.TensorType | ir.BaseMemRefType):
        raise op.plain_error("expected op with scalar input")
    if value is not (element := ir.element_type_or_self(output)):
        raise op.op_error(
            f"expected fill value type ('{value}') to match output element type "
            f"('{element}')"
        )
