"""What a target demands of the `gpu.module` that lists it."""

from generated import nvvm
from tdgen import ir

from .exported import _sm_version


class NVVMTargetAttr(nvvm.NVVMTargetAttr):
    SHAPE = "O triple chip features flags link verifyTarget"

    def verify_gpu_module(self, module: ir.Operation) -> None:
        """Each op in the module checks its own needs."""
        if self.verify_target and _sm_version(self.chip) < 20:
            raise module.plain_error("Minimum NVVM target SM version is sm_20")
