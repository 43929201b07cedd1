"""What StableHLO's own files ask for, and the bundled declarations don't."""

from collections.abc import Sequence

from tdgen import ir
from tdgen.library.support.hlo_types import all_compatible


def is_compatible_for_hlo_type_inference(
    first: Sequence[ir.Type], second: Sequence[ir.Type]
) -> bool:
    return all_compatible(first, second)


@ir.self_contained
def verify_speculatable_if_static_dim_in_output_is_static_in_input_impl_trait(
    op: ir.Operation,
) -> None:
    """A marker."""


@ir.self_contained
def verify_speculatable_if_all_inputs_static_impl_trait(op: ir.Operation) -> None:
    """A marker."""


@ir.self_contained
def verify_speculatable_if_all_inputs_static_and_shape_constant_impl_trait(
    op: ir.Operation,
) -> None:
    """A marker."""


@ir.self_contained
def verify_recursively_speculatable_if_static_dim_in_output_is_static_in_input_impl_trait(
    op: ir.Operation,
) -> None:
    """A marker."""


@ir.self_contained
def verify_recursively_speculatable_if_all_inputs_static_impl_trait(
    op: ir.Operation,
) -> None:
    """A marker."""
