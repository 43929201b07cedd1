"""The text that all structured ops have: `{attributes} ins(...) outs(...)`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tdgen import ir


class _Operands:
    """What that text says."""

    __slots__ = ("attributes", "outputs", "values")

    def __init__(self, parser: ir.Parser, cls: type[ir.Operation]) -> None:
        properties = None
        if parser.accept("<"):
            properties = parser.parse_attribute()
            parser.expect(">")
        position, self.attributes = parser.position, parser.parse_optional_attr_dict()
        inputs, outputs = _parse_group(parser, "ins"), _parse_group(parser, "outs")
        self.values = parser.resolve_all(*inputs)
        self.outputs = parser.resolve_all(*outputs)
        self.values += self.outputs
        if self.attributes or properties is not None:
            try:
                ir.syntax.merge_properties(cls, properties, self.attributes)
            except ValueError as error:
                raise parser.error(str(error), position) from None

    def parse_more_attributes(self, parser: ir.Parser, cls: type[ir.Operation]) -> None:
        if more := parser.parse_optional_attr_dict():
            self.attributes = ir.syntax.join_attributes(cls, more, **self.attributes)

    def with_segments(
        self, cls: type[ir.Operation], implied: Mapping[str, ir.Attribute | None]
    ) -> dict[str, ir.Attribute]:
        sizes = ir.syntax.sizes(len(self.values) - len(self.outputs), self.outputs)
        return ir.syntax.join_attributes(
            cls, self.attributes, operandSegmentSizes=sizes, **implied
        )


def _parse_group(
    parser: ir.Parser, keyword: str
) -> tuple[list[ir.UnresolvedOperand], list[ir.Type], int]:
    if not parser.accept_keyword(keyword):
        return [], [], 0
    start = parser.position
    parser.expect("(")
    position = parser.position if keyword == "ins" else start
    operands = parser.parse_operand_list()
    parser.expect(":")
    types = parser.parse_type_list()
    parser.expect(")")
    return operands, types, position


def _print_operands(printer: ir.Printer, op: ir.DestinationStyleOpInterface) -> None:
    outputs = op.get_dps_inits()
    inputs: Sequence[ir.Value] = op.operands[: len(op.operands) - len(outputs)]
    for lead, values in ("ins", inputs), ("outs", outputs):
        if values:
            names = printer.operands_text(values)
            printer.write(f" {lead}({names} : {_types_text(printer, values)})")


def _types_text(printer: ir.Printer, values: Sequence[ir.Value]) -> str:
    texts = []
    for value in values:  # Before Python 3.12, a comprehension costs a call.
        texts.append(printer.type_text(value.type))
    return ", ".join(texts)
