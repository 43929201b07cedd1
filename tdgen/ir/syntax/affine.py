"""Affine maps and expressions that name values in place, as `[%i + symbol(%n)]` does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ..data.affine_expr import AffineExpr
from ..data.affine_map import AffineMap
from ..deferred import deferred_pattern
from ..graph.value import Value
from ..text.parsing.affine import AffineParser
from ..text.parsing.parser import Parser
from ..text.parsing.unresolved import UnresolvedOperand, operand_at
from ..text.printing.printer import Printer
from ..text.words import SKIP

# Programs repeat their subscripts: the map of each, and its operands with their offsets.
_SUBSCRIPTS = deferred_pattern(rf"(\[[^]/]{{0,200}}+\]){SKIP}")
_read: dict[str, tuple[AffineMap, list[tuple[str, int]]]] = {}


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
    start = parser.position
    match = (
        _SUBSCRIPTS.match(parser.text, start) if (open, close) == ("[", "]") else None
    )
    if match and (known := _read.get(match[1])):
        parser.position = match.end()
        return known[0], [operand_at(name, start + at) for name, at in known[1]]
    inputs = _Inputs(parser)
    results = parser.parse_list(inputs.parse_expr, open, close, " in affine map")
    map = AffineMap(len(inputs.dims), len(inputs.symbols), results)
    operands = inputs.dims + inputs.symbols
    if match:
        if len(_read) >= 1024:
            _read.clear()
        _read[match[1]] = map, [(each.name, each.position - start) for each in operands]
    return map, operands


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
    text, used = _template(map)
    printer.write(text.format(*[printer.names[operands[index]] for index in used]))


def print_expr_of_operands(
    printer: Printer, expr: AffineExpr, dims: Sequence[Value], symbols: Sequence[Value]
) -> None:
    map = AffineMap(len(dims), len(symbols), [expr])
    print_map_of_operands(printer, map, [*dims, *symbols])


@lru_cache(maxsize=1024)
def _template(map: AffineMap) -> tuple[str, list[int]]:
    """The text with gaps, and the operand for each. A map may use few of many."""
    used: list[int] = []

    def place(input: AffineExpr) -> str:
        gap = f"{{{len(used)}}}"
        used.append(input.value if input.is_dim else map.num_dims + input.value)
        return gap if input.is_dim else f"symbol({gap})"

    return ", ".join([result.text(place) for result in map.results]), used
