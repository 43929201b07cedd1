"""The syntax and the rules of a range."""

from typing import Self

from generated import pdl
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


class RangeType(pdl.RangeType):
    SHAPE = "elementType"

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        position = parser.position
        mnemonic = parser.parse_keyword()
        if mnemonic not in pdl.PDLDialect.types:
            raise parser.error(f"invalid 'pdl' type: `{mnemonic}'", position)
        if mnemonic == cls.MNEMONIC:
            nested = f"!pdl.range{parser.parse_balanced_text()}"
            message = f"element of pdl.range cannot be another range, but got'{nested}'"
            raise parser.error(message, position)
        element = pdl.PDLDialect.types[mnemonic].parse(parser)
        parser.expect(">")
        return cls(element)

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(f"<{dialect_mnemonic(self.element_type, 'pdl')}>")

    def verify(self) -> None:
        if dialect_mnemonic(self.element_type, "pdl") in ("", self.MNEMONIC):
            raise ValueError(
                "expected element of pdl.range to be one of [!pdl.attribute, "
                f"!pdl.operation, !pdl.type, !pdl.value], but got '{self.element_type}'"
            )
