"""`#complex.number`, which text can use whether or not its `.td` file was read."""

from __future__ import annotations

from typing import Self

from generated import complex
from tdgen import ir


class _NumberSyntax(ir.DeclaredTypedAttribute):
    """`<:f32 1.0, 2.0>`. The parts are rounded to their type."""

    real: ir.Parameter[float]
    imag: ir.Parameter[float]

    def __new__(cls, real: float, imag: float, type: ir.Type) -> Self:
        part = _number_part_type(type)
        rounded = (ir.FloatAttr(number, part).value for number in (real, imag))
        return cls.from_parameters(*rounded, type)

    def verify(self) -> None:
        _number_part_type(self.type)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        parser.expect(":")
        part, real = parser.parse_type(), parser.parse_float()
        parser.expect(",")
        imag = parser.parse_float()
        parser.expect(">")
        return cls(real, imag, ir.ComplexType(part))

    def print(self, printer: ir.AttributePrinter) -> None:
        part = _number_part_type(self.type)
        printer.write(f"<:{part} ")
        printer.print_list(
            (self.real, self.imag), lambda x: printer.print_float(x, part)
        )
        printer.write(">")


def _number_part_type(type: ir.Type) -> ir.FloatType:
    if not isinstance(type, ir.ComplexType):
        raise ValueError("complex attribute must be a complex type.")  # noqa: TRY004
    if not isinstance(type.element_type, ir.FloatType):
        raise ValueError(  # noqa: TRY004
            "element type of the complex attribute must be float like type."
        )
    return type.element_type


class NumberAttr(_NumberSyntax):
    """A complex number."""

    CPP_NAME = "mlir::complex::NumberAttr"
    DIALECT = complex.ComplexDialect
    MNEMONIC = "number"
    TRAITS = ("TypedAttr",)
    real = ir.Parameter("real", ir.kinds.Float(ir.f64))
    imag = ir.Parameter("imag", ir.kinds.Float(ir.f64))
    type = ir.Parameter("type", ir.kinds.Instance(ir.Type))
    SELF_TYPE = "type"


class ComplexDialect(complex.ComplexDialect):
    DECLARES_ALL_ATTRIBUTES = True
