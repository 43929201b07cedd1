"""The syntax of what `jax.shard_map` becomes."""

from __future__ import annotations

from typing import Self

from generated import sdy
from tdgen import ir


def _parse_shardings(parser: ir.Parser, key: str) -> ir.Attribute:
    parser.expect_keyword(key)
    parser.expect("=")
    items = parser.parse_list(parser.parse_balanced_text, "[", "]")
    return sdy.TensorShardingPerValueAttr.from_text(f"<[{', '.join(items)}]>")


def _text(attribute: ir.DeclaredAttribute) -> str:
    if attribute.opaque_text is None:
        raise ir.Undecided("an attribute that is not kept as text")
    return attribute.opaque_text


class ManualComputationOp(sdy.ManualComputationOp):
    SHAPE = "tensors* in_shardings out_shardings manual_axes -> results* | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list("(", ")")
        own = {
            k: _parse_shardings(parser, k) for k in ("in_shardings", "out_shardings")
        }
        parser.expect_keyword("manual_axes")
        parser.expect("=")
        names = parser.parse_list(
            lambda: ir.StringAttr(parser.parse_string()), "{", "}"
        )
        axes = sdy.ManualAxesAttr.from_text(f"{{{', '.join(map(str, names))}}}")
        body = parser.parse_region(parser.parse_argument_list("(", ")", with_type=True))
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, manual_axes=axes, **own)
        parser.expect(":")
        type = parser.parse_type_of(ir.FunctionType)
        values = parser.resolve_all(operands, type.inputs)
        return cls.create(values, type.results, attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        printer.write("(")
        printer.print_operands(self.tensors)
        printer.write(
            f") in_shardings={_text(self.in_shardings)[1:-1]}"
            f" out_shardings={_text(self.out_shardings)[1:-1]}"
            f" manual_axes={_text(self.manual_axes)} ("
        )
        printer.print_list(self.body.entry.arguments, printer.print_argument)
        printer.write(") ")
        printer.print_region(self.body, entry_arguments=False)
        printer.print_attr_dict(
            self.attributes, ("in_shardings", "out_shardings", "manual_axes")
        )
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)
