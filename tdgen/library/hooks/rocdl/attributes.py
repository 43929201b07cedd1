"""ROCDL's target, and its attributes on kernels."""

from generated import rocdl
from tdgen import ir
from tdgen.library.support.gpu_targets import (
    verify_kernel_mark,
    verify_linked_files,
    verify_target,
)


class ROCDLDialect(rocdl.ROCDLDialect):
    ALLOWS_UNKNOWN_OPS = True

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name == "rocdl.kernel":
            verify_kernel_mark(op, f'"{name}"')


class ROCDLTargetAttr(rocdl.ROCDLTargetAttr):
    SHAPE = "O triple chip features abi flags link"

    def verify(self) -> None:
        verify_target(self)
        if self.abi not in ("400", "500", "600"):
            raise ValueError("Invalid ABI version, it must be `400`, `500` or '600'.")
        verify_linked_files(self.link)
