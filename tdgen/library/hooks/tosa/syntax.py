"""The syntax of the ops that spell an enum attribute by its bare case."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from generated import tosa
from tdgen import ir

_is_keyword = re.compile(r"[A-Za-z_][\w$.]*", re.ASCII).fullmatch


def _enum_classes() -> Mapping[str, Any]:
    return {
        "nan_mode": tosa.NanPropagationModeAttr,
        "rounding_mode": tosa.RoundingModeAttr,
        "mode": tosa.ResizeModeAttr,
        "block_size": tosa.BlockSizeAttr,
    }


class _BareEnum(ir.Operation):
    """`%a, %b {mode = BILINEAR} : (types) -> types`."""

    ENUM: ClassVar[str] = "nan_mode"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        def parse_entry() -> tuple[str, ir.Attribute]:
            name = parser.parse_keyword()
            parser.expect("=")
            case = parser.parse_optional_keyword() if name == cls.ENUM else None
            if case is None:
                return name, parser.parse_attribute()
            try:
                return name, _enum_classes()[name](case)
            except ValueError:
                what = "resize mode" if name == "mode" else name
                raise parser.error(f"invalid {what} value: {case}") from None

        operands = parser.parse_list(parser.parse_operand)
        written: dict[str, ir.Attribute] = {}
        entries = parser.parse_list(parse_entry, "{", "}") if parser.peek("{") else ()
        for name, value in entries:
            if name in written:
                raise ValueError(
                    f"attribute '{name}' occurs more than once in the attribute list"
                )
            written[name] = value
        parser.expect(":")
        type = parser.parse_type_of(ir.FunctionType)
        values = parser.resolve_all(operands, type.inputs)
        return cls.create(values, type.results, ir.syntax.join_attributes(cls, written))

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        printer.print_operands(self.operands)
        shown = sorted(printer.shown_attributes(self).items())
        for index, (name, value) in enumerate(shown):
            printer.write(f"{', ' if index else ' {'}{name} = ")
            if name == self.ENUM:
                printer.write(getattr(self, name).spelling)
            elif _is_keyword(name):
                printer.print_attribute(value)
            else:
                raise ir.Undecided(f"the syntax of the attribute '{name}'")
        printer.write("} : " if shown else " : ")
        printer.print_functional_type(self.operand_types, self.result_types)


class MaximumOp(tosa.MaximumOp, _BareEnum):
    SHAPE = "input1 input2 nan_mode? -> output"


class MinimumOp(tosa.MinimumOp, _BareEnum):
    SHAPE = "input1 input2 nan_mode? -> output"


class ApplyScaleOp(tosa.ApplyScaleOp, _BareEnum):
    SHAPE = "value multiplier shift rounding_mode -> output"

    ENUM = "rounding_mode"
