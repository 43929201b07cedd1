"""The names that accessors avoid.

These lists never change, since that would rename users' accessors. An accessor may hide
a member that they lack, so the runtime calls no such member on an op.
"""

from __future__ import annotations

from collections.abc import Iterable

from tdgen import ir

# What class bodies and constructors refer to, so that an accessor would hide it.
_CLASS_BODY = (
    "self loc ip ir int float str bool bytes list tuple dict object "
    "property classmethod staticmethod l"
)
_OPERATION = (
    "_block _containing_block _copy_state _dialects _drop_references _erased "
    "_erased_error _layout _location _malformed _next _operands _order _prev "
    "_require_alive _set_operand _set_operands _set_successors _successors "
    "argument_names attributes canonicalize clone create detach erase fold get_asm "
    "has_trait infer_result_types initialize is_before_in_block location "
    "memory_effects move_after move_before name next_op op_error operand_types "
    "operands parent parent_block parse plain_error prev_op print regions "
    "replace_all_uses_with result result_names result_types results successors verify "
    "verify_op verify_regions verify_symbol_uses walk"
)
_ANY_INTERFACE = "verify_interface verify_interface_regions"
_INTERFACES = {
    "ArgAndResultAttrsOpInterface": "get_argument_attributes get_result_attributes",
    "BranchOpInterface": "are_types_compatible get_successor_operands",
    "CallOpInterface": (
        "get_arg_operands get_argument_attributes get_callable_for_callee "
        "get_result_attributes"
    ),
    "CallableOpInterface": (
        "_function_type get_argument_attributes get_argument_types "
        "get_callable_region get_result_attributes get_result_types"
    ),
    "CastOpInterface": "are_cast_compatible",
    "DestinationStyleOpInterface": "get_dps_inits get_dps_inputs",
    "FunctionOpInterface": (
        "_function_type add_entry_block arguments entry_block get_argument_attributes "
        "get_argument_types get_callable_region get_result_attributes "
        "get_result_types is_declaration is_external is_optional_symbol is_public "
        "verify_body verify_type"
    ),
    "InParallelOpInterface": "",
    "InferTypeOpInterface": "is_compatible_return_types",
    "LoopLikeOpInterface": "get_inits get_loop_results get_region_iter_args get_yielded_values",
    "ParallelCombiningOpInterface": "get_updated_destinations",
    "RegionBranchOpInterface": "are_types_compatible get_entry_successor_operands get_successor_regions",
    "RegionBranchTerminatorOpInterface": "get_forwarded_operands",
    "MemorySpaceCastOpInterface": "get_source_ptr get_target_ptr",
    "OffsetSizeAndStrideOpInterface": "get_array_attr_max_ranks get_mixed_offsets get_mixed_sizes get_mixed_strides",
    "ShapedDimOpInterface": "",
    "SymbolOpInterface": "is_declaration is_optional_symbol is_public",
    "SymbolUserOpInterface": "",
    "WeightedBranchOpInterface": "get_weights",
}
# The exception: an op cannot work with one of its private members hidden.
_PRIVATE = [name for name in dir(ir.Operation) if name.startswith("_")]


def reserved_names(interfaces: Iterable[str]) -> frozenset[str]:
    """For an op with these interfaces, which are named as in C++ without `mlir::`."""
    lists = [_CLASS_BODY, _OPERATION]
    for interface in interfaces:
        if interface in _INTERFACES:
            lists += _ANY_INTERFACE, _INTERFACES[interface]
    return frozenset(" ".join(lists).split() + _PRIVATE)
