"""Affine maps and expressions that name values in place, as `[%i + symbol(%n)]` does."""

from __future__ import annotations

from collections.abc import Sequence

from ..data import AffineExpr, AffineMap
from ..graph.value import Value
from ..text.parsing.affine import AffineParser
from ..text.parsing.parser import Parser
from ..text.parsing.unresolved import UnresolvedOperand
from ..text.printing.printer import Printer


class _Inputs:
    """Numbers the operands in the order of their first use."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.dims: list[UnresolvedOperand] = []
        self.symbols: list[UnresolvedOperand] = []
        self._known: dict[str, AffineExpr] = {}

    def parse_expr(self) -> AffineExpr:
        parser = self.parser
        name, parser.op_name = parser.op_name, ""  # MLIR's errors here name no op.
        try:
            return AffineParser(parser, self._parse_input).parse_expr()
        finally:
            parser.op_name = name

    def _parse_input(self) -> AffineExpr | None:
        parser = self.parser
        if parser.peek("%"):
            operand, found, make = parser.parse_operand(), self.dims, AffineExpr.dim
        elif parser.accept_keyword("symbol"):
            parser.expect("(", "expected '(' after symbol keyword")
            operand, found, make = (
                parser.parse_operand(),
                self.symbols,
                AffineExpr.symbol,
            )
            parser.expect(")", "expected ')' after SSA symbol")
        else:
            return None
        if operand.name not in self._known:
            self._known[operand.name] = make(len(found))
            found.append(operand)
        return self._known[operand.name]


def parse_map_of_operands(
    parser: Parser, open: str = "[", close: str = "]"
) -> tuple[AffineMap, list[UnresolvedOperand]]:
    """The map, with the operands for its dimensions and then for its symbols."""
    inputs = _Inputs(parser)
    results = parser.parse_list(inputs.parse_expr, open, close, " in affine map")
    map = AffineMap(len(inputs.dims), len(inputs.symbols), results)
    return map, inputs.dims + inputs.symbols


def parse_expr_of_operands(
    parser: Parser,
) -> tuple[AffineExpr, list[UnresolvedOperand], list[UnresolvedOperand]]:
    """The expression, with the operands for its dimensions and those for its symbols."""
    inputs = _Inputs(parser)
    return inputs.parse_expr(), inputs.dims, inputs.symbols


def print_map_of_operands(
    printer: Printer, map: AffineMap, operands: Sequence[Value]
) -> None:
    """The results of the map, without brackets."""
    dims, symbols = operands[: map.num_dims], operands[map.num_dims :]
    printer.print_list(
        map.results, lambda expr: print_expr_of_operands(printer, expr, dims, symbols)
    )


def print_expr_of_operands(
    printer: Printer, expr: AffineExpr, dims: Sequence[Value], symbols: Sequence[Value]
) -> None:
    def name(input: AffineExpr) -> str:
        if input.is_dim:
            return printer.operand_text(dims[input.value])
        return f"symbol({printer.operand_text(symbols[input.value])})"

    printer.write(expr.text(name))
