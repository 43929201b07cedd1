"""NVVM's target and memory spaces, and its attributes on kernels and their arguments."""

from generated import llvm, nvvm
from tdgen import ir


class NVVMDialect(nvvm.NVVMDialect):
    ALLOWS_UNKNOWN_OPS = True

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        key, problem = name.removeprefix("nvvm."), ""
        if key == "kernel" and op.name != "llvm.func":
            raise op.plain_error(f"'{name}' attribute attached to unexpected op")
        if key in ("maxntid", "reqntid", "cluster_dim"):
            count = len(value.values) if isinstance(value, ir.DenseI32ArrayAttr) else 0
            if not 1 <= count <= 3:
                problem = "integer array with maximum 3 index"
        elif key in ("minctasm", "maxnreg", "cluster_max_blocks"):
            if not isinstance(value, ir.IntegerAttr):
                problem = "integer constant"
        elif (
            key == "blocksareclusters"
            and not {"nvvm.reqntid", "nvvm.cluster_dim"} <= op.attributes.keys()
        ):
            problem = "used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'"
        if problem:
            raise op.plain_error(f"'\"{name}\"' attribute must be {problem}")

    @classmethod
    def verify_argument_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if name != "nvvm.grid_constant" or not isinstance(op, ir.FunctionOpInterface):
            return
        if "nvvm.kernel" not in op.attributes:
            problem = "attribute must be present only on kernel arguments"
        elif not isinstance(value, ir.UnitAttr):
            problem = "must be a unit attribute"
        elif "llvm.byval" not in op.get_argument_attributes(index):
            problem = (
                "attribute requires the argument to also have attribute 'llvm.byval'"
            )
        else:
            return
        raise op.plain_error(f"'\"{name}\"' {problem}")


class NVVMTargetAttr(nvvm.NVVMTargetAttr):
    SHAPE = "O triple chip features flags link verifyTarget"

    def verify(self) -> None:
        if not 0 <= self.o <= 3:
            raise ValueError("The optimization level must be a number between 0 and 3.")
        for name in ("triple", "chip"):
            if not getattr(self, name):
                raise ValueError(f"The target {name} cannot be empty.")
        if not all(isinstance(file, ir.StringAttr) for file in self.link or ()):
            raise ValueError("All the elements in the `link` array must be strings.")


class NVVMMemorySpaceAttr(nvvm.NVVMMemorySpaceAttr):
    SHAPE = "value"

    def verify_access(self, op: ir.Operation, type: ir.Type, is_atomic: bool) -> None:
        llvm.verify_pointee(op, type, is_atomic)
