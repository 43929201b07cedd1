"""The checks that the atomic constructs of `acc` and `omp` share."""

from __future__ import annotations

from typing import Any

from tdgen import ir


def pointee_of(type: ir.Type) -> ir.Type | None:
    """What a pointer-like type points to; None for an opaque pointer."""
    if isinstance(type, ir.BaseMemRefType):
        return type.element_type
    if not type.has_trait("acc::PointerLikeType") and not type.has_trait(
        "omp::PointerLikeType"
    ):
        return None
    if not hasattr(type, "get_element_type"):
        raise ir.Undecided(f"the element type of '{type}'")
    pointee: ir.Type | None = type.get_element_type()
    return pointee


def verify_atomic_read(op: Any) -> None:
    if op.x is op.v:
        raise op.plain_error(
            "read and write must not be to the same location for atomic reads"
        )


def verify_atomic_write(op: Any) -> None:
    if pointee_of(op.x.type) not in (None, op.expr.type):
        raise op.plain_error("address must dereference to value type")


def verify_atomic_update(op: Any) -> None:
    if len(types := op.region.entry.argument_types) != 1:
        raise op.plain_error("the region must accept exactly one argument")
    if pointee_of(op.x.type) not in (None, types[0]):
        raise op.plain_error(
            "the type of the operand must be a pointer type whose element type is the "
            "same as that of the region argument"
        )


def verify_updated_value(op: Any) -> None:
    body = op.region.entry
    if len(types := body.last_op.operand_types) != 1:
        raise op.plain_error("only updated value must be returned")
    if types[0] is not body.argument_types[0]:
        raise op.plain_error("input and yielded value must have the same type")


def verify_atomic_capture(op: Any) -> None:
    if len(ops := op.region.entry.operations) != 3:
        raise op.plain_error(
            "expected three operations in atomic.capture region (one terminator, and two atomic ops)"
        )
    first, second, _ = ops
    kinds = " ".join(each.name.partition(".atomic.")[2] for each in (first, second))
    if kinds not in ("update read", "read update", "read write"):
        raise first.plain_error("invalid sequence of operations in the capture region")
    if first.x is not second.x:
        raise first.plain_error(
            "updated variable in atomic.update must be captured in second operation"
            if kinds == "update read"
            else "captured variable in atomic.read must be updated in second operation"
        )
