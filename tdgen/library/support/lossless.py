"""Guards for a syntax of MLIR's that would drop part of an op."""

from __future__ import annotations

from tdgen import ir


def require_no_other_attributes(op: ir.Operation) -> None:
    """Gives generic form to an op with attributes that it does not declare."""
    if not op.attributes.keys() <= op.LAYOUT.inherent_names:
        raise ir.Undecided("a place for other attributes")
