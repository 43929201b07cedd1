"""The text of the descriptors of `xegpu`, and of its optional offsets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import xegpu
from tdgen import ir
from tdgen.library.support.index_lists import (
    parse_dynamic_index_list,
    print_dynamic_index_list,
)


class TensorDescType(xegpu.TensorDescType):
    SHAPE = "shape elementType encoding layout"

    def __new__(
        cls,
        shape: Sequence[int],
        element_type: ir.Type,
        encoding: ir.Attribute | None = None,
        layout: ir.Attribute | None = None,
    ) -> Self:
        """Without an `encoding`, it describes a block in global memory."""
        encoding = xegpu.BlockTensorDescAttr() if encoding is None else encoding
        return cls.from_parameters(shape, element_type, encoding, layout)

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        shape, element_type = parser.parse_dimension_list(), parser.parse_type()
        encoding = layout = None
        while parser.accept(","):
            position, found = parser.position, parser.parse_attribute()
            if isinstance(found, xegpu.LayoutAttr):
                layout = found
            elif isinstance(
                found, xegpu.BlockTensorDescAttr | xegpu.ScatterTensorDescAttr
            ):
                encoding = found
            else:
                raise parser.error("expected an encoding or a layout", position)
        parser.expect(">")
        return cls(shape, element_type, encoding, layout)

    def print(self, printer: ir.AttributePrinter) -> None:
        is_default = self.encoding is xegpu.BlockTensorDescAttr()
        _print_shaped(printer, self, None if is_default else self.encoding, self.layout)


class MemDescType(xegpu.MemDescType):
    SHAPE = "shape elementType mem_layout"

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        shape = parser.parse_dimension_list(allow_dynamic=False)
        element_type, layout = parser.parse_type(), None
        if parser.accept(","):
            layout = parser.parse_attribute_of(xegpu.MemLayoutAttr)
        parser.expect(">")
        return cls.from_parameters(shape, element_type, layout)

    def print(self, printer: ir.AttributePrinter) -> None:
        _print_shaped(printer, self, self.mem_layout)


def _print_shaped(
    printer: ir.AttributePrinter, type: ir.ShapedType, *extras: ir.Attribute | None
) -> None:
    sizes = "".join("?x" if size == ir.DYNAMIC else f"{size}x" for size in type.shape)
    parts = [sizes + printer.type_text(type.element_type)]
    parts += [printer.attribute_text(extra) for extra in extras if extra is not None]
    printer.write(f"<{', '.join(parts)}>")


class MemLayoutAttr(xegpu.MemLayoutAttr):
    SHAPE = "attrs"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        entries: dict[str, ir.Attribute] = {}

        def parse_entry() -> None:
            name = parser.parse_optional_keyword()
            if name is None:
                raise parser.error("expected valid attribute name")
            if name in entries:
                raise parser.error(f"duplicate key '{name} in mem layout attribute")
            parser.expect("=")
            entries[name] = parser.parse_attribute()

        parser.expect("<")
        parser.parse_list(parse_entry)
        parser.expect(">")
        return cls.from_parameters(ir.DictionaryAttr(entries))

    def print(self, printer: ir.AttributePrinter) -> None:
        text = printer.attribute_text
        entries = (f"{name} = {text(value)}" for name, value in self.attrs.items())
        printer.write(f"<{', '.join(entries)}>")


def parse_optional_dynamic_index_list(parser: ir.Parser) -> tuple[Any, ...]:
    if not parser.peek("["):
        return [], None
    position = parser.position
    operands, integers = parse_dynamic_index_list(parser)
    if not integers.values:
        raise parser.error("expected a list of SSA values or integers", position)
    return operands, integers


def print_optional_dynamic_index_list(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    integers: ir.DenseI64ArrayAttr | None,
) -> None:
    if values or (integers is not None and integers.values):
        print_dynamic_index_list(printer, op, values, integers)
