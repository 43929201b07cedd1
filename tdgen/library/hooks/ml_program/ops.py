"""What the ml_program dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import ml_program
from tdgen import ir
from tdgen.library.support.calls import Function, verify_returned_types


class FuncOp(ml_program.FuncOp, Function):
    SHAPE = "sym_name function_type arg_attrs? res_attrs? sym_visibility? -> | body"


class SubgraphOp(ml_program.SubgraphOp, Function):
    SHAPE = "sym_name function_type arg_attrs? res_attrs? sym_visibility? -> | body"


class ReturnOp(ml_program.ReturnOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        verify_returned_types(self, "return")


class OutputOp(ml_program.OutputOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        verify_returned_types(self, "output")


def parse_symbol_visibility(parser: ir.Parser) -> ir.Attribute:
    word = parser.parse_optional_keyword(("public", "private", "nested"))
    if word is None:
        raise parser.error("expected 'public', 'private', or 'nested'")
    return ir.StringAttr(word)


def print_symbol_visibility(
    printer: ir.Printer, op: ir.Operation, visibility: ir.StringAttr | None
) -> None:
    printer.write("public" if visibility is None else visibility.value)


def parse_typed_initial_value(
    parser: ir.Parser,
) -> tuple[ir.Attribute, ir.Attribute | None]:
    value = None
    if parser.accept("("):
        value = parser.parse_attribute()
        parser.expect(")")
    parser.expect(":")
    return ir.TypeAttr(parser.parse_type()), value


def print_typed_initial_value(
    printer: ir.Printer, op: ir.Operation, type: Any, value: ir.Attribute | None
) -> None:
    if value is not None:
        printer.write("(")
        printer.print_attribute(value)
        printer.write(")")
    ir.syntax.write(printer, " : ", type.value)


def parse_token_ordering(
    parser: ir.Parser,
) -> tuple[Sequence[ir.UnresolvedOperand], ir.Type]:
    parser.expect_keyword("ordering")
    parser.expect("(")
    tokens = []
    if parser.accept("("):
        parser.expect(")")
    else:
        tokens = parser.parse_operand_list()
    parser.expect("->")
    type = parser.parse_type()
    parser.expect(")")
    return tokens, type


def print_token_ordering(
    printer: ir.Printer, op: ir.Operation, tokens: Sequence[ir.Value], type: ir.Type
) -> None:
    ir.syntax.write(printer, " ordering(", tokens or "()", " -> ", type, ")")


class GlobalOp(ml_program.GlobalOp):
    SHAPE = "sym_name type is_mutable? value? sym_visibility? ->"

    def verify_op(self) -> None:
        if not self.is_mutable and "value" not in self.attributes:
            raise self.op_error("immutable global must have an initial value")


class _Access(ir.Operation):
    """An op that loads or stores a global."""

    # Whether the global may also be in a symbol table around the nearest one.
    LOOKS_OUTWARD = False

    def get_global_op(self, symbols: ir.SymbolTables) -> ml_program.GlobalOp | None:
        name: Any = self.attributes["global"]
        scope = self.parent
        while scope is not None:
            if isinstance(found := symbols.lookup(scope, name), ml_program.GlobalOp):
                return found
            scope = scope.parent if self.LOOKS_OUTWARD else None
        return None

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        name, found = self.attributes["global"], self.get_global_op(symbols)
        if found is None:
            raise self.op_error(f"undefined global: {name}")
        if "store" in self.name:
            if not found.is_mutable:
                raise self.op_error(f"cannot store to an immutable global {name}")
            if found.type is not (type := self.operands[0].type):
                raise self.op_error(
                    f"cannot store to a global typed '{found.type}' from '{type}'"
                )
        elif found.is_mutable and self.name.endswith("const"):
            raise self.op_error(f"cannot load as const from mutable global {name}")
        elif found.type is not (type := self.results[0].type):
            raise self.op_error(
                f"cannot load from global typed '{found.type}' as '{type}'"
            )


class _Load(_Access):
    def result_names(self) -> Sequence[str | None]:
        name: Any = self.attributes["global"]
        return ((name.root, *name.nested)[-1],)


class GlobalLoadOp(ml_program.GlobalLoadOp, _Load):
    SHAPE = "global -> result"

    LOOKS_OUTWARD = True


class GlobalLoadConstOp(ml_program.GlobalLoadConstOp, _Load):
    SHAPE = "global -> result"


class GlobalLoadGraphOp(ml_program.GlobalLoadGraphOp, _Access):
    SHAPE = "global consumeTokens* -> result produceToken"


class GlobalStoreOp(ml_program.GlobalStoreOp, _Access):
    SHAPE = "global value ->"

    LOOKS_OUTWARD = True


class GlobalStoreGraphOp(ml_program.GlobalStoreGraphOp, _Access):
    SHAPE = "global value consumeTokens* -> produceToken"
