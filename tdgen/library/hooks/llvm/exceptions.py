"""Calls that may throw, and the blocks in which exceptions land."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import llvm
from tdgen import ir

from .call_syntax import (
    _parse_call_end,
    _parse_callee,
    _print_call_end,
    _print_callee,
    _verify_bundles,
)
from .calls import _Calls, _verify_variadic_type
from .functions import _enclosing_function
from .keywords import _parse_convention, _parse_flag, _print_keywords


class InvokeOp(llvm.InvokeOp, _Calls):
    SHAPE = "var_callee_type? callee? callee_operands* arg_attrs? res_attrs? normalDestOperands* unwindDestOperands* branch_weights? CConv? op_bundle_operands** op_bundle_sizes op_bundle_tags? -> result? | normalDest unwindDest"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.unwind_dest_operands if index else self.normal_dest_operands

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        implied: dict[str, ir.Attribute | None] = {"CConv": _parse_convention(parser)}
        operands, targets = _parse_callee(parser, implied), []
        for keyword in ("to", "unwind"):
            parser.expect_keyword(keyword)
            targets.append(parser.parse_successor_and_operands())
        blocks, forwarded = zip(*targets, strict=True)
        parts = _parse_call_end(parser, cls, implied, operands, forwarded)
        return cls.create(*parts, successors=blocks)

    def print(self, printer: ir.Printer) -> None:
        _print_keywords(printer, self.c_conv.calling_conv)
        _print_callee(printer, self)
        printer.write(" to ")
        printer.print_successor_and_operands(
            self.normal_dest, self.normal_dest_operands
        )
        printer.write(" unwind ")
        printer.print_successor_and_operands(
            self.unwind_dest, self.unwind_dest_operands
        )
        _print_call_end(printer, self, self.callee_operands)

    def verify_op(self) -> None:
        _verify_variadic_type(self)
        first = self.unwind_dest.first_op
        if first is None:
            raise self.plain_error(
                "must have at least one operation in unwind destination"
            )
        if not isinstance(first, llvm.LandingpadOp):
            raise self.plain_error(
                "first operation in unwind destination should be a llvm.landingpad "
                "operation"
            )
        _verify_bundles(self)


class LandingpadOp(llvm.LandingpadOp):
    SHAPE = "cleanup? _* -> res"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        cleanup, clauses = _parse_flag(parser, "cleanup"), []
        while parser.accept("(") and parser.parse_optional_keyword(("catch", "filter")):
            operand = parser.parse_operand()
            parser.expect(":")
            clauses.append(parser.resolve(operand, parser.parse_type()))
            parser.expect(")")
        parser.expect(":")
        attributes = ir.syntax.join_attributes(cls, {}, cleanup=cleanup)
        return cls.create(clauses, [parser.parse_type()], attributes)

    def print(self, printer: ir.Printer) -> None:
        if self.attributes.keys() - {"cleanup"}:
            raise ir.Undecided("a place for attributes")
        printer.write(" cleanup " if self.cleanup else " ")
        for clause in self.operands:
            kind = "filter" if isinstance(clause.type, llvm.LLVMArrayType) else "catch"
            ir.syntax.write(printer, f"({kind} ", clause, " : ", clause.type, ") ")
        ir.syntax.write(printer, ": ", self.res.type)

    def verify_op(self) -> None:
        function = _enclosing_function(self)
        if function is not None and function.personality is None:
            raise self.plain_error(
                "llvm.landingpad needs to be in a function with a personality"
            )
        if not (self.cleanup or self.operands):
            raise self.plain_error(
                "landingpad instruction expects at least one clause or cleanup attribute"
            )
        for index, clause in enumerate(self.operands):
            if isinstance(clause.type, llvm.LLVMArrayType):
                continue
            source = clause.defining_op
            if isinstance(source, llvm.BitcastOp):
                if not isinstance(source.arg.defining_op, llvm.AddressOfOp):
                    note = (
                        "global addresses expected as operand to bitcast used in "
                        "clauses for landingpad"
                    )
                    raise self.plain_error(
                        "constant clauses expected", (note, source.location)
                    )
            elif not isinstance(source, llvm.ZeroOp | llvm.AddressOfOp):
                raise self.plain_error(
                    f"clause #{index} is not a known constant - null, addressof, bitcast"
                )
