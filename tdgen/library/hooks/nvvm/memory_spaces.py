"""The memory spaces of NVVM hold what those of LLVM do."""

from generated import llvm, nvvm
from tdgen import ir


class NVVMMemorySpaceAttr(nvvm.NVVMMemorySpaceAttr):
    SHAPE = "value"

    def verify_access(self, op: ir.Operation, type: ir.Type, is_atomic: bool) -> None:
        llvm.verify_pointee(op, type, is_atomic)
