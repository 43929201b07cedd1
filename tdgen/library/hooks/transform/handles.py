"""The kinds of handles, and which of them an op consumes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from generated import transform
from tdgen import ir
from tdgen.library.support.nesting import nearest_with

from .exported import (
    isa_transform_handle_type_interface,
    isa_transform_param_type_interface,
    isa_transform_value_handle_type_interface,
)

# How many of its first operands an op consumes, where no trait says so.
_CONSUMED = {
    f"transform.{name}": count
    for count, names in enumerate(
        (
            """annotate apply_cse apply_dce apply_licm apply_patterns cast
            collect_matching get_type match.param.cmpi merge_handles named_sequence
            pdl_match print replicate split_handle verify
            bufferization.buffer_loop_hoisting bufferization.eliminate_empty_tensors
            dlti.query func.cast_and_call irdl.collect_matching
            loop.hoist_loop_invariant_subsets match.structured
            memref.erase_dead_alloc_and_stores
            scf.take_assumed_branch smt.constrain_params
            structured.continuous_tile_sizes structured.eliminate_empty_tensors
            structured.hoist_pad.build_packing_loop_nest structured.multitile_sizes
            structured.promote_tensor tune.alternatives tune.knob xegpu.convert_layout
            xegpu.insert_prefetch xegpu.set_gpu_launch_threads
            xegpu.set_op_layout_attr""",
            """alternatives apply_conversion_patterns apply_registered_pass
            foreach_match affine.simplify_bounded_affine_ops
            affine.simplify_min_max_affine_ops func.deduplicate_func_args
            func.replace_func_signature loop.promote_if_one_iteration
            memref.alloca_to_global nvgpu.create_async_groups
            structured.bufferize_to_allocation structured.fuse
            structured.fuse_into_containing_op structured.pack structured.pack_greedily
            structured.pad structured.pad_tiling_interface structured.replace
            structured.split structured.tile_using_for structured.tile_using_forall
            structured.vectorize xegpu.set_desc_layout""",
        )
    )
    for name in names.split()
}
_READING_TRAITS = (
    "AtMostOneOpMatcherOpTrait",
    "NavigationTransformOpTrait",
    "ParamProducerTransformOpTrait",
    "SingleOpMatcherOpTrait",
    "SingleValueMatcherOpTrait",
)


def _kind(type: ir.Type) -> str | None:
    if isa_transform_handle_type_interface(type):
        return "op"
    if isa_transform_value_handle_type_interface(type):
        return "value"
    return "param" if isa_transform_param_type_interface(type) else None


def _first_of_other_kind(
    given: Sequence[ir.Type], expected: Sequence[ir.Type]
) -> int | None:
    pairs = enumerate(zip(map(_kind, given), map(_kind, expected), strict=False))
    return next((index for index, (a, b) in pairs if a is None or a != b), None)


def _is_transform(op: ir.Operation) -> bool:
    return op.has_trait("TransformOpInterface")


def _consumed(op: ir.Operation) -> Collection[ir.Value]:
    return ir.surveyed(_find_consumed, op) if _is_transform(op) else ()


def _consumed_in(op: ir.Operation) -> set[ir.Value]:
    """What the ops of the first region consume."""
    inner = (each for block in op.regions[0] for each in block)
    return {value for each in inner for value in _consumed(each)}


def _find_consumed(op: ir.Operation) -> Collection[ir.Value]:
    if hook := getattr(op, "get_consumed_handles", None):
        return set(hook())
    if op.name in _CONSUMED:
        return op.operands[: _CONSUMED[op.name]]
    if not op.has_trait("UnknownEffects"):
        if op.has_trait("FunctionalStyleTransformOpTrait"):
            return set(op.operands)
        if any(map(op.has_trait, _READING_TRAITS)):
            return ()
    raise ir.Undecided(
        f"the effects of '{op.name}' on its handles",
        "def get_consumed_handles(self) -> Sequence[ir.Value]",
    )


class _PassesHandlesIn(ir.Operation):
    """An op whose operands become the arguments of its body."""

    def get_consumed_handles(self) -> Collection[ir.Value]:
        inside = _consumed_in(self)
        if not self.operands:
            return inside
        pairs = zip(self.operands, self.regions[0].entry.arguments, strict=False)
        return [operand for operand, argument in pairs if argument in inside]

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.operands


def verify_transform_op_interface(op: ir.Operation) -> None:
    """MLIR asks for effects on all handles, which the ops that we know have."""
    _consumed(op)


def verify_param_producer_transform_op_trait(op: ir.Operation) -> None:
    if not all(map(isa_transform_param_type_interface, op.result_types)):
        raise op.op_error(
            "ParamProducerTransformOpTrait attached to this op expects result types "
            "to implement TransformParamTypeInterface"
        )


def verify_possible_top_level_transform_op_trait(op: ir.Operation) -> None:
    if not op.regions:
        raise op.op_error("expects at least one region")
    if len(op.regions[0]) != 1:
        raise op.op_error("expects a single-block region")
    types = op.regions[0].entry.argument_types
    if not types:
        raise op.op_error("expects the entry block to have at least one argument")
    if _kind(types[0]) != "op":
        raise op.op_error(
            "expects the first entry block argument to be of type implementing "
            "TransformHandleTypeInterface"
        )
    if op.operands and op.operands[0].type is not types[0]:
        raise op.op_error(
            "expects the type of the block argument to match the type of the operand"
        )
    for index, type in enumerate(types):
        if _kind(type) is None:
            raise op.op_error(
                "expects trailing entry block arguments to be of type implementing "
                "TransformHandleTypeInterface, TransformValueHandleTypeInterface or "
                "TransformParamTypeInterface",
                (f"argument #{index} does not", op.location),
            )
    if len(op.operands) != len(types) and (
        outer := nearest_with(op, "PossibleTopLevelTransformOpTrait")
    ):
        raise op.op_error(
            "expects operands to be provided for a nested op",
            ("nested in another possible top-level op", outer.location),
        )


def _verify_children(
    op: ir.Operation, children: Iterable[ir.Operation], interface: str, which: str = ""
) -> None:
    for child in children:
        if not ir.cpp.has_trait(child, interface):
            raise op.op_error(
                f"expected {which}children ops to implement {interface}",
                ("op without interface", child.location),
            )


class ParamType(transform.ParamType):
    SHAPE = "type"

    def verify(self) -> None:
        if not isinstance(self.type, ir.IntegerType) or self.type.width > 64:
            raise ValueError("only supports integer types with width <=64")


class CastOp(transform.CastOp):
    SHAPE = "input -> output"

    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        return all(_kind(type) == "op" for type in (*inputs, *outputs))


class MergeHandlesOp(transform.MergeHandlesOp):
    SHAPE = "handles* deduplicate? -> result"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        is_idle = len(self.operands) == 1 and not self.deduplicate
        return self.operands[0] if is_idle else None


class SplitHandleOp(transform.SplitHandleOp):
    SHAPE = "handle pass_through_empty_handle? fail_on_payload_too_small? overflow_result? -> results*"

    def verify_op(self) -> None:
        overflow = ir.syntax.raw(self, "overflow_result")
        if overflow is not None and overflow.unsigned_value >= len(self.results):
            raise self.op_error("overflow_result is not a valid result index")
        if set(map(_kind, self.result_types)) - {_kind(self.handle.type)}:
            raise self.op_error(
                "expects result types to implement the same transform interface as "
                "the operand type"
            )


class NumAssociationsOp(transform.NumAssociationsOp):
    SHAPE = "handle -> num"

    def verify_op(self) -> None:
        type = self.num.type
        if isinstance(type, transform.ParamType):
            if type.type is not ir.i64:
                raise self.plain_error(
                    "expected the type of the parameter attribute ('i64') to match "
                    f"the parameter type ('{type.type}')"
                )
        elif type is transform.AffineMapParamType():
            raise self.plain_error("expected affine map attribute, got 0 : i64")
        elif type is transform.TypeParamType():
            raise self.plain_error("expected type attribute, got 0 : i64")
        elif type is not transform.AnyParamType():
            raise ir.Undecided(f"whether '{type}' can hold a number")
