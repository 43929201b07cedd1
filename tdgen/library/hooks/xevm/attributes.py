"""XeVM's target."""

from generated import xevm


class XeVMTargetAttr(xevm.XeVMTargetAttr):
    SHAPE = "O triple chip flags linkFiles"

    def verify(self) -> None:
        """MLIR builds this attribute unchecked, so its verifier never runs."""
