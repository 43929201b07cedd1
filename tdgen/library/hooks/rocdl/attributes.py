"""ROCDL's target, and its attributes on kernels."""

from generated import rocdl
from tdgen import ir


class ROCDLDialect(rocdl.ROCDLDialect):
    ALLOWS_UNKNOWN_OPS = True

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name == "rocdl.kernel" and op.name != "llvm.func":
            raise op.plain_error(f"'\"{name}\"' attribute attached to unexpected op")


class ROCDLTargetAttr(rocdl.ROCDLTargetAttr):
    SHAPE = "O triple chip features abi flags link"

    def verify(self) -> None:
        """MLIR builds this attribute unchecked, so its verifier never runs."""
