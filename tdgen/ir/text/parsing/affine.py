"""The syntax of affine expressions, affine maps and integer sets."""

from __future__ import annotations

from collections.abc import Callable

from ...data.affine_expr import CEIL_DIV, FLOOR_DIV, MOD, MUL, AffineExpr, combine
from ...data.affine_map import AffineMap, IntegerSet
from ...limits import MAX_NESTING
from ...stack import extra_stack
from .scanner import Scanner


class AffineParser:
    """Reads expressions; for maps over SSA values, `parse_value` reads each value.

    It returns the value's dimension or symbol, or None if no value comes next.
    """

    def __init__(
        self,
        scanner: Scanner,
        parse_value: Callable[[], AffineExpr | None] | None = None,
    ) -> None:
        self.scanner = scanner
        self.parse_value = parse_value
        self.names: dict[str, AffineExpr] = {}
        self._depth = 0

    def parse_map_or_set(self) -> AffineMap | IntegerSet:
        scanner = self.scanner
        dims = self._parse_names(AffineExpr.dim, "()", "dimensional identifier list")
        symbols = 0
        if scanner.peek("["):
            symbols = self._parse_names(AffineExpr.symbol, "[]", "symbol list")
        if scanner.accept("->"):
            context = " in affine map range"
            results = scanner.parse_list(self.parse_expr, "(", ")", context)
            return AffineMap(dims, symbols, results)
        scanner.expect(":", "expected '->' or ':'")
        context = " in integer set constraint list"
        rows = scanner.parse_list(self._parse_constraint, "(", ")", context)
        return IntegerSet(dims, symbols, [r[0] for r in rows], [r[1] for r in rows])

    def parse_expr(self) -> AffineExpr:
        position = self.scanner.position
        try:
            with extra_stack(5 * MAX_NESTING):
                return self._parse_sum()
        except ValueError as error:
            raise self.scanner.error(str(error), position) from None

    def _parse_names(
        self, make: Callable[[int], AffineExpr], brackets: str, what: str
    ) -> int:
        scanner, first = self.scanner, len(self.names)

        def parse_name() -> None:
            name = scanner.peek_keyword()
            if name is None:
                raise scanner.wrong_token("expected bare identifier")
            if name in self.names:
                raise scanner.error(f"redefinition of identifier '{name}'")
            self.names[scanner.parse_keyword()] = make(len(self.names) - first)

        return len(
            scanner.parse_list(parse_name, brackets[0], brackets[1], f" in {what}")
        )

    def _parse_constraint(self) -> tuple[AffineExpr, bool]:
        scanner = self.scanner
        lhs = self.parse_expr()
        for relation in "><=":
            if scanner.accept(relation) and scanner.accept("="):
                rhs = self.parse_expr()
                with extra_stack(5 * MAX_NESTING):
                    return rhs - lhs if relation == "<" else lhs - rhs, relation == "="
        raise scanner.error(
            "expected '== affine-expr' or '>= affine-expr' at end of affine constraint"
        )

    def _parse_sum(self) -> AffineExpr:
        expr = self._parse_product(False)
        while True:
            if self.scanner.accept("+"):
                expr += self._parse_product(True)
            elif self.scanner.accept("-"):
                expr -= self._parse_product(True)
            else:
                return expr

    def _parse_product(self, after_operator: bool) -> AffineExpr:
        scanner = self.scanner
        expr = self._parse_operand(after_operator)
        while True:
            position = scanner.position
            kind = scanner.parse_optional_keyword((MOD, FLOOR_DIV, CEIL_DIV))
            if kind is None and not scanner.accept(MUL):
                return expr
            rhs = self._parse_operand(True)
            if not rhs.is_symbolic and (kind or not expr.is_symbolic):
                operand = f"right operand of {kind}"
                if kind is None:
                    operand = "at least one of the multiply operands"
                raise scanner.error(
                    f"non-affine expression: {operand} "
                    "has to be either a constant or symbolic",
                    position,
                )
            expr = combine(kind or MUL, expr, rhs)

    def _parse_operand(self, after_operator: bool) -> AffineExpr:
        scanner = self.scanner
        if self.parse_value and (value := self.parse_value()):
            return value
        if name := scanner.peek_keyword():
            if name not in self.names:
                raise scanner.wrong_token("use of undeclared identifier")
            return self.names[scanner.parse_keyword()]
        if scanner.at_integer:
            number = scanner.parse_optional_unsigned(63)
            if number is None:
                raise scanner.error("constant too large for index")
            return AffineExpr.constant(number)
        if scanner.peek("(") or scanner.peek("-"):
            return self._parse_nested(after_operator)
        if scanner.peek("%"):
            raise scanner.wrong_token("unexpected ssa identifier")
        if after_operator:
            raise scanner.error("missing right operand of binary operator")
        if scanner.peek("+") or scanner.peek("*"):
            raise scanner.error("missing left operand of binary operator")
        raise scanner.error("expected affine expression")

    def _parse_nested(self, after_operator: bool) -> AffineExpr:
        scanner = self.scanner
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise scanner.error(
                f"an affine expression nests more than {MAX_NESTING} deep"
            )
        if scanner.accept("-"):
            expr = -self._parse_operand(after_operator)
        else:
            scanner.expect("(")
            if scanner.peek(")"):
                raise scanner.error("no expression inside parentheses")
            expr = self._parse_sum()
            scanner.expect(")")
        self._depth -= 1
        return expr
