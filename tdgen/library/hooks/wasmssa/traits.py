"""The traits of `wasmssa`."""

from tdgen import ir


def verify_constant_expr_op_trait(op: ir.Operation) -> None:
    """This trait only marks the op."""


def verify_constant_expression_initializer_op_trait(op: ir.Operation) -> None:
    for inner in op.walk(post_order=True):
        is_allowed = inner is op or inner.name == "wasmssa.return"
        if not (is_allowed or inner.has_trait("ConstantExprOpTrait")):
            raise op.plain_error(
                f"expected a constant initializer for this operator, got {inner}"
            )


def verify_label_level_op_interface(op: ir.Operation) -> None:
    """A label is the op's successor or its own entry, and so is always in reach."""


def verify_label_branching_op_interface(op: ir.Operation) -> None:
    level = ir.syntax.raw(op, "exitLevel")
    around = op.parent
    for _ in range(1 if level is None else level.value + 1):
        if around is None or not around.has_trait("LabelLevelOpInterface"):
            raise op.op_error("leaves more blocks than there are around it")
        around = around.parent
