"""The traits of `wasmssa`."""

from tdgen import ir


def verify_constant_expr_op_trait(op: ir.Operation) -> None:
    """This trait only marks the op."""
