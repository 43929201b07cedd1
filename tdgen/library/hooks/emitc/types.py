"""The syntax and the rules of the types of `emitc`."""

from collections.abc import Sequence
from typing import Self

from generated import emitc
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic

from .exported import is_emitc_scalar, is_supported_emit_c_type


class ArrayType(emitc.ArrayType):
    SHAPE = "shape elementType"

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        shape = parser.parse_dimension_list(allow_dynamic=False)
        position = parser.position
        element = parser.parse_type()
        if not is_emitc_scalar(element) and not isinstance(element, emitc.PointerType):
            raise parser.error(f"invalid array element type ''{element}''", position)
        parser.expect(">")
        return cls(shape, element)

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = "".join(f"{size}x" for size in self.shape)
        printer.write(f"<{sizes}{printer.type_text(self.element_type)}>")

    def clone_with(self, shape: Sequence[int] | None, element_type: ir.Type) -> Self:
        return type(self)(self.shape if shape is None else shape, element_type)

    def verify(self) -> None:
        if not self.shape:
            raise ValueError("shape must not be empty")
        if min(self.shape) < 0:
            raise ValueError("dimensions must have non-negative size")
        element = self.element_type
        if not is_emitc_scalar(element) and not isinstance(element, emitc.PointerType):
            raise ValueError("invalid array element type")


class LValueType(emitc.LValueType):
    SHAPE = "valueType"

    def verify(self) -> None:
        type = self.value_type
        if not is_supported_emit_c_type(type):
            message = "!emitc.lvalue must wrap supported emitc type"
            raise ValueError(f"{message}, but got '{type}'")
        if isinstance(type, emitc.ArrayType):
            raise ValueError(  # noqa: TRY004
                "!emitc.lvalue cannot wrap !emitc.array type"
            )


class OpaqueType(emitc.OpaqueType):
    SHAPE = "value"

    def verify(self) -> None:
        if not self.value:
            raise ValueError("expected non empty string in !emitc.opaque type")
        if self.value.endswith("*"):
            raise ValueError(
                "pointer not allowed as outer type with !emitc.opaque, "
                "use !emitc.ptr instead"
            )


class PointerType(emitc.PointerType):
    SHAPE = "pointee"

    def verify(self) -> None:
        if dialect_mnemonic(self.pointee, "emitc") == "lvalue":
            raise ValueError("pointers to lvalues are not allowed")
