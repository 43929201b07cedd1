"""What the x86vector dialect keeps in C++."""

from generated import x86vector


class MaskCompressOp(x86vector.MaskCompressOp):
    SHAPE = "k a src? constant_src? -> dst"

    def verify_op(self) -> None:
        constant = self.attributes.get("constant_src")
        if self.src is not None and constant is not None:
            raise self.plain_error("cannot use both src and constant_src")
        if self.src is not None and self.src.type is not self.dst.type:
            raise self.plain_error("failed to verify that src and dst have same type")
        if (
            constant is not None
            and getattr(constant, "type", None) is not self.dst.type
        ):
            raise self.plain_error(
                "failed to verify that constant_src and dst have same type"
            )
