"""`affine.for`, and the terminator of affine's regions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from generated import affine
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike
from tdgen.library.support.instances import require_instance
from tdgen.library.support.regions import (
    CountedLoop,
    add_arguments,
    await_yields,
    print_assignments,
    print_result_types,
    print_single_block,
    typed_arguments,
)

from .expressions import Indices, _applied
from .identifiers import _verify_identifiers
from .inputs import _parse_inputs_of, _print_applied

_UNIT_STEP = ir.IntegerAttr(1, ir.index)
_SYMBOL_MAP = ir.AffineMap(0, 1, [ir.AffineExpr.symbol(0)])


class AffineForOp(affine.AffineForOp, CountedLoop):
    SHAPE = "lowerBoundOperands* upperBoundOperands* inits* lowerBoundMap upperBoundMap step -> results* | region"

    def __init__(
        self,
        lower_bound: Indices | MapLike,
        upper_bound: Indices | MapLike,
        step: int = 1,
        iter_args: ir.ValuesLike | None = None,
        *,
        lower_bound_operands: ir.ValuesLike | None = None,
        upper_bound_operands: ir.ValuesLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A bound is an expression, a list of them (the tightest counts), or a map.

        `body` is ready, and needs a `yield_` only if there are `iter_args`.
        """
        lower, starts = _applied(lower_bound, lower_bound_operands, ip, "lower_bound")
        upper, ends = _applied(upper_bound, upper_bound_operands, ip, "upper_bound")
        if not (lower.results and upper.results):
            raise ValueError("each bound needs at least one expression")
        if isinstance(step, int) and step < 1:
            raise ValueError(f"'step' must be positive, not {step}")
        inits = ir.as_values(() if iter_args is None else iter_args, "iter_args")
        self.initialize(
            loc,
            ip,
            results_=[value.type for value in inits],
            lower_bound_operands=starts,
            upper_bound_operands=ends,
            inits=inits,
            lower_bound_map=lower,
            upper_bound_map=upper,
            step=step,
        )
        add_arguments(self, self.body, [ir.index, *self.result_types])
        await_yields(self, self.results)

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.inits

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        again = ir.RegionSuccessor(self.region, self.inner_iter_args)
        leave = ir.RegionSuccessor(None, self.results)
        trips = _trip_count(self.lower_bound_map, self.upper_bound_map, self.step)
        if trips is not None and point is None:
            return (again if trips else leave,)
        if trips in (0, 1):
            return (leave,) if trips else ()
        return again, leave

    def verify_regions(self) -> None:
        arguments = self.body.arguments
        if not arguments or arguments[0].type is not ir.index:
            raise self.op_error(
                "expected body to have a single index argument for the induction variable"
            )
        lower, upper = self.lower_bound_map, self.upper_bound_map
        if lower.num_inputs:
            _verify_identifiers(self, self.lower_bound_operands, lower.num_dims)
        if upper.num_inputs:
            _verify_identifiers(self, self.upper_bound_operands, upper.num_dims)
        if not (lower.results and upper.results):
            side = "upper" if lower.results else "lower"
            raise self.op_error(
                f"expected {side} bound map to have at least one result"
            )
        if count := len(self.results):
            if len(self.operands) - lower.num_inputs - upper.num_inputs != count:
                raise self.op_error(
                    "mismatch between the number of loop-carried values and results"
                )
            if len(arguments) - 1 != count:
                raise self.op_error(
                    "mismatch between the number of basic block args and results"
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        arguments = [parser.parse_argument()]
        parser.expect("=")
        lower, starts = _parse_bound(parser, "lower", "max")
        if not parser.accept_keyword("to"):
            raise parser.error("expected 'to' between bounds")
        upper, ends = _parse_bound(parser, "upper", "min")
        step = _parse_step(parser)
        types: list[ir.Type] = []
        inits: list[ir.Value] = []
        if parser.accept_keyword("iter_args"):
            carried, operands = parser.parse_assignment_list()
            parser.expect("->")
            types = parser.parse_result_types()
            inits = list(map(parser.resolve, operands, types))
            arguments += carried
        if len(arguments) != len(types) + 1:
            raise ValueError(
                "mismatch between the number of loop-carried values and results"
            )
        typed = typed_arguments(arguments, [ir.index, *types])
        region = ir.syntax.region(parser, cls, typed)
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict(),
            lowerBoundMap=lower,
            upperBoundMap=upper,
            step=step,
            operandSegmentSizes=ir.syntax.sizes(starts, ends, inits),
        )
        return cls.create(starts + ends + inits, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        variable, *carried = self.body.arguments
        inits, step = self.inits, self.step
        if step < 0 or len(inits) != len(self.results):
            raise ir.Undecided("a loop that its parser would refuse")
        printer.write(" ")
        printer.print_argument(variable, with_type=False)
        printer.write(" = ")
        _print_bound(printer, self.lower_bound_map, self.lower_bound_operands, "max ")
        printer.write(" to ")
        _print_bound(printer, self.upper_bound_map, self.upper_bound_operands, "min ")
        if step != 1:
            printer.write(f" step {step}")
        print_assignments(printer, " iter_args", carried, inits)
        print_result_types(printer, self)
        printer.write(" ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes, self.LAYOUT.inherent_names)


@lru_cache(maxsize=256)
def _trip_count(lower: ir.AffineMap, upper: ir.AffineMap, step: int) -> int | None:
    starts, ends = lower.constant_results or (), upper.constant_results or ()
    if len(starts) != 1 or len(ends) != 1 or step <= 0:
        return None
    return max(0, -((starts[0] - ends[0]) // step))


def _parse_bound(
    parser: ir.Parser, side: str, prefix: str
) -> tuple[ir.AffineMapAttr, list[ir.Value]]:
    has_prefix = parser.accept_keyword(prefix)
    if operands := parser.parse_operand_list():
        if len(operands) > 1:
            raise ValueError("expected only one loop bound operand")
        return ir.AffineMapAttr(_SYMBOL_MAP), parser.resolve_all(operands, ir.index)
    position, bound = parser.position, parser.parse_attribute(ir.index)
    if isinstance(bound, ir.IntegerAttr):
        return _constant_map(bound), []
    bound = require_instance(
        bound,
        ir.AffineMapAttr,
        "expected valid affine map representation for loop bounds",
    )
    values = _parse_inputs_of(parser, bound.map)
    if bound.map.num_results > 1 and not has_prefix:
        raise parser.error(
            f"{side} loop bound affine map with multiple results "
            f"requires '{prefix}' prefix",
            position,
        )
    return bound, values


@lru_cache(maxsize=256)
def _constant_map(bound: ir.IntegerAttr) -> ir.AffineMapAttr:
    return ir.AffineMapAttr(ir.AffineMap(0, 0, [bound.signed_value]))


def _parse_step(parser: ir.Parser) -> ir.IntegerAttr:
    if not parser.accept_keyword("step"):
        return _UNIT_STEP
    position, step = parser.position, parser.parse_attribute_of(
        ir.IntegerAttr, ir.index
    )
    if step.signed_value < 0:
        message = "expected step to be representable as a positive signed integer"
        raise parser.error(message, position)
    return step


def _print_bound(
    printer: ir.Printer, map: ir.AffineMap, operands: Sequence[ir.Value], prefix: str
) -> None:
    if map is _SYMBOL_MAP and len(operands) == 1:
        printer.print_operand(operands[0])
    elif len(map.results) == 1 and not (map.num_inputs or operands):
        if map.results[0].is_constant:
            return printer.write(str(map.results[0].value))
        _print_applied(printer, ir.AffineMapAttr(map), ())
    else:
        printer.write(prefix if len(map.results) > 1 else "")
        _print_applied(printer, ir.AffineMapAttr(map), operands)


class AffineYieldOp(affine.AffineYieldOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        parent = self.parent
        names = "affine.for", "affine.if", "affine.parallel"
        if parent is None or parent.name not in names:
            raise self.op_error("only terminates affine.if/for/parallel regions")
        if len(parent.results) != len(self.operands):
            raise self.op_error(
                "parent of yield must have same number of results as the yield operands"
            )
        if parent.results and parent.result_types != self.operand_types:
            raise self.op_error("types mismatch between yield op and its parent")
