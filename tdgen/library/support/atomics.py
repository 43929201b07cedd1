"""Loads and stores with the orderings of LLVM's memory model."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir


def verify_ordering(
    op: ir.Operation, ordering: str, barred: str, has_alignment: bool
) -> None:
    """`barred` is the half of `acq_rel` that makes no sense for this kind of access."""
    if ordering == "not_atomic":
        if "syncscope" in op.attributes:
            raise op.op_error("expected syncscope to be null for non-atomic access")
    elif ordering in (barred, "acq_rel"):
        raise op.op_error(f"unsupported ordering '{ordering}'")
    elif not has_alignment:
        raise op.op_error("expected alignment for atomic access")


def access_effects(
    effect: ir.Effect, address: ir.Value, is_volatile: bool, ordering: int
) -> Sequence[ir.MemoryEffect]:
    """A volatile access may touch any memory, as may one stronger than `unordered`, 1."""
    if is_volatile or ordering > 1:
        return (effect, address), (ir.Effect.WRITE, None), (ir.Effect.READ, None)
    return ((effect, address),)
