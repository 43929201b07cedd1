"""XeVM's target."""

from generated import xevm
from tdgen import ir
from tdgen.library.support.gpu_targets import verify_target


class XeVMTargetAttr(xevm.XeVMTargetAttr):
    SHAPE = "O triple chip flags linkFiles"

    def verify(self) -> None:
        verify_target(self)
        paths = [f.value for f in self.link_files or () if isinstance(f, ir.StringAttr)]
        if "" in paths:
            raise ValueError("File paths in linkFiles cannot be empty.")
        if paths:
            raise ir.Undecided(f"whether the file '{paths[0]}' exists where MLIR runs")
