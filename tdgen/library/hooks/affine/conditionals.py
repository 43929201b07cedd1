"""`affine.if`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import affine
from tdgen import ir
from tdgen.library.support.regions import ThenElse, await_yields

from .expressions import Condition, _inputs_of, _listed, _map_of
from .identifiers import _verify_identifiers
from .inputs import _parse_inputs_of, _print_applied


class AffineIfOp(affine.AffineIfOp, ThenElse):
    SHAPE = "_* condition -> results* | thenRegion elseRegion"

    def __init__(
        self,
        condition: Condition | Sequence[Condition] | ir.IntegerSet | ir.IntegerSetAttr,
        results_: Sequence[ir.Type] | None = None,
        *,
        cond_operands: ir.ValuesLike = (),
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Takes comparisons that must all hold, or a set with its operands.

        An op with results always has an `else_block`; both must `yield_` them.
        """
        if isinstance(condition, ir.IntegerSetAttr):
            condition = condition.set
        if isinstance(condition, ir.IntegerSet):
            operands = _inputs_of(condition, cond_operands, ip, "cond_operands")
        elif cond_operands:
            raise TypeError("'condition' must be a set, since it is given operands")
        else:
            condition, operands = _set_of(_listed(condition), ip)
        self.initialize(
            loc, ip, condition=condition, operands_=operands, results_=results_ or ()
        )
        if not (has_else or self.results):
            self.else_block.erase()
        await_yields(self, self.results)

    def verify_op(self) -> None:
        condition = self.condition
        if len(self.operands) != condition.num_inputs:
            raise self.op_error(
                "operand count and condition integer set dimension and symbol count "
                "must match"
            )
        _verify_identifiers(self, self.operands, condition.num_dims)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        condition = parser.parse_attribute_of(ir.IntegerSetAttr)
        operands = _parse_inputs_of(parser, condition.set)
        types = parser.parse_optional_arrow_types()
        regions = cls.parse_branches(parser)
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, condition=condition)
        return cls.create(operands, types, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        _print_applied(printer, ir.IntegerSetAttr(self.condition), self.operands)
        printer.print_optional_arrow_types(self.result_types)
        self.print_branches(printer)
        printer.print_attr_dict(self.attributes, ("condition",))


def _set_of(
    conditions: Sequence[Condition], ip: ir.InsertionPoint | None
) -> tuple[ir.IntegerSet, list[ir.Value]]:
    for each in conditions:
        if not isinstance(each, Condition):
            raise TypeError(
                f"'condition' must compare an affine Expr, not be {type(each).__name__}"
            )
    map, operands = _map_of([each.expr for each in conditions], ip, "condition")
    flags = [each.is_equality for each in conditions]
    constraints = map.simplify().results
    return ir.IntegerSet(map.num_dims, map.num_symbols, constraints, flags), operands
