"""The ops of emitc that hold C as text."""

from __future__ import annotations

import re
from typing import Self

from generated import emitc
from tdgen import ir
from tdgen.library.support.lossless import require_no_other_attributes


class IncludeOp(emitc.IncludeOp):
    SHAPE = "include is_standard_include? ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        is_standard = parser.accept("<")
        path = parser.parse_optional_string()
        if path is None:
            raise parser.error("expected string attribute", parser.op_position)
        attributes: dict[str, ir.Attribute] = {"include": ir.StringAttr(path)}
        if is_standard:
            attributes["is_standard_include"] = ir.UnitAttr()
            if not parser.accept(">"):
                message = "expected trailing '>' for standard include"
                raise parser.error(message, parser.op_position)
        return cls.create(attributes=attributes)

    def print(self, printer: ir.Printer) -> None:
        require_no_other_attributes(self)
        # MLIR escapes nothing here, so its text for a quote or a backslash is misread.
        path = f'"{self.include}"'
        if not self.include.isprintable() or re.search(r'["\\]', self.include):
            path = str(ir.StringAttr(self.include))
        printer.write(f" <{path}>" if self.is_standard_include else f" {path}")


class VerbatimOp(emitc.VerbatimOp):
    SHAPE = "value fmtArgs* ->"

    def parse_format_string(self) -> list[str | None]:
        """The pieces of the text, with None where an operand goes."""
        if not self.operands:
            return [self.value]
        pieces = re.findall(r"\{.?|[^{]+", self.value, re.DOTALL)
        for piece in pieces:
            if piece[0] == "{" and piece not in ("{{", "{}"):
                where = " at end of string" if piece == "{" else ""
                raise self.op_error(f"expected '}}' after unescaped '{{'{where}")
        return [{"{{": "{", "{}": None}.get(piece, piece) for piece in pieces]

    def verify_op(self) -> None:
        if self.parse_format_string().count(None) != len(self.operands):
            raise self.op_error(
                "requires operands for each placeholder in the format string"
            )


class CallOpaqueOp(emitc.CallOpaqueOp):
    SHAPE = "callee args? template_args? operands* -> _*"

    def verify_op(self) -> None:
        if not self.callee:
            raise self.op_error("callee must not be empty")
        for argument in self.args or ():
            if isinstance(argument, ir.ArrayAttr):
                raise self.op_error("array argument has no type")
            if (
                isinstance(argument, ir.IntegerAttr)
                and argument.type is ir.index
                and not 0 <= argument.value < len(self.operands)
            ):
                raise self.op_error("index argument is out of range")
        kinds = ir.TypeAttr, ir.IntegerAttr, ir.FloatAttr, emitc.OpaqueAttr
        if not all(isinstance(each, kinds) for each in self.template_args or ()):
            raise self.op_error("template argument has invalid type")
        if any(isinstance(type, emitc.ArrayType) for type in self.result_types):
            raise self.op_error("cannot return array type")
