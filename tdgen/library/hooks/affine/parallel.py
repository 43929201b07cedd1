"""`affine.parallel`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Self

from generated import affine, arith
from tdgen import ir
from tdgen.library.support.regions import (
    add_arguments,
    await_yields,
    print_result_types,
    print_single_block,
    typed_arguments,
)

from .expressions import Indices, _listed, _map_of
from .identifiers import _verify_identifiers

_Bounds = tuple[ir.AffineMap, list[int], list[ir.Value]]


class AffineParallelOp(affine.AffineParallelOp):
    SHAPE = "reductions lowerBoundsMap lowerBoundsGroups upperBoundsMap upperBoundsGroups steps mapOperands* -> results* | region"

    def __init__(
        self,
        lower_bounds: Sequence[Indices],
        upper_bounds: Sequence[Indices],
        steps: Sequence[int] | None = None,
        results_: Sequence[ir.Type] = (),
        reductions: Sequence[arith.AtomicRMWKind | str] = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Each bound is an expression, or a list of them of which the tightest counts.

        `body` is ready, and must `yield_` a value for each of the `reductions`.
        """
        lower, lower_groups, starts = _bounds_of(lower_bounds, ip, "lower_bounds")
        upper, upper_groups, ends = _bounds_of(upper_bounds, ip, "upper_bounds")
        steps = [1] * len(lower_groups) if steps is None else steps
        if not len(lower_groups) == len(upper_groups) == len(steps):
            raise ValueError("the bounds and 'steps' need an entry for each loop")
        if len(results_) != len(reductions):
            raise ValueError("'reductions' needs an entry for each result")
        if any(step < 1 for step in steps):
            raise ValueError(f"'steps' must be positive, not {list(steps)}")
        for kind, type in zip(reductions, results_, strict=True):
            if not _reduces(name := kind if isinstance(kind, str) else kind.name, type):
                raise TypeError(f"'{name}' cannot reduce '{type}'")
        self.initialize(
            loc,
            ip,
            results_=results_,
            reductions=reductions,
            lower_bounds_map=lower,
            lower_bounds_groups=_group_sizes(lower_groups),
            upper_bounds_map=upper,
            upper_bounds_groups=_group_sizes(upper_groups),
            steps=steps,
            map_operands=starts + ends,
        )
        add_arguments(self, self.body, [ir.index] * len(steps))
        await_yields(self, self.results)

    @property
    def body(self) -> ir.Block:
        return self.regions[0].entry

    @property
    def induction_variables(self) -> Sequence[ir.BlockArgument]:
        return self.body.arguments

    def _bounds(self) -> tuple[_Bounds, _Bounds]:
        lower, upper = self.lower_bounds_map, self.upper_bounds_map
        starts, ends = (
            self.operands[: lower.num_inputs],
            self.operands[lower.num_inputs :],
        )
        return (
            (lower, [size % 2**32 for size in self.lower_bounds_groups.values], starts),
            (upper, [size % 2**32 for size in self.upper_bounds_groups.values], ends),
        )

    def verify_op(self) -> None:
        count, steps, bounds = len(self.body.arguments), len(self.steps), self._bounds()
        lower, upper = (len(groups) for _, groups, _ in bounds)
        if not count == lower == upper == steps:
            raise self.op_error(
                f"the number of region arguments ({count}) and the number of map groups "
                f"for lower ({lower}) and upper bound ({upper}), and the number of "
                f"steps ({steps}) must all match"
            )
        for side, (map, groups, _) in zip(("lower", "upper"), bounds, strict=True):
            if 0 in groups:
                raise self.op_error(
                    f"expected {side} bound map to have at least one result"
                )
            if (total := sum(groups) % 2**32) != map.num_results:
                raise self.op_error(
                    f"expected {side} bounds map to have {total} results"
                )
        if len(self.reductions) != len(self.results):
            raise self.op_error("a reduction must be specified for each output")
        if not all(
            _reduces(k.name, r.type)
            for k, r in zip(self.reductions, self.results, strict=True)
        ):
            raise self.op_error("result type cannot match reduction attribute")
        for map, _, operands in bounds:
            _verify_identifiers(self, operands, map.num_dims)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        arguments = parser.parse_argument_list("(", ")")
        parser.expect("=")
        lower, lower_groups, starts = _parse_bounds(parser, "max")
        parser.expect_keyword("to")
        upper, upper_groups, ends = _parse_bounds(parser, "min")
        steps: Sequence[int] | None = [1] * len(arguments)
        if parser.accept_keyword("step"):
            steps = ir.syntax.parse_map_of_operands(parser, "(", ")")[
                0
            ].constant_results
        if steps is None:
            raise ValueError("steps must be constant integers")
        kinds = []
        if parser.accept_keyword("reduce"):
            parser.expect("(")
            kinds = parser.parse_list(lambda: _parse_reduction(parser))
            parser.expect(")")
        types = parser.parse_optional_arrow_types()
        typed = typed_arguments(arguments, [ir.index] * len(arguments))
        region = ir.syntax.region(parser, cls, typed)
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict(),
            lowerBoundsMap=ir.AffineMapAttr(lower),
            lowerBoundsGroups=_group_sizes(lower_groups),
            upperBoundsMap=ir.AffineMapAttr(upper),
            upperBoundsGroups=_group_sizes(upper_groups),
            steps=cls.steps.encode(steps),
            reductions=cls.reductions.encode(kinds),
        )
        return cls.create(starts + ends, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        lower, upper = self._bounds()
        if any(argument.type is not ir.index for argument in self.body.arguments):
            raise ir.Undecided("an induction variable that is no index")
        ir.syntax.write(printer, " (", self.body.arguments, ") = ")
        _print_bounds(printer, "max", *lower)
        printer.write(" to ")
        _print_bounds(printer, "min", *upper)
        if any(step != 1 for step in self.steps):
            printer.write(f" step ({', '.join(map(str, self.steps))})")
        if self.results:
            kinds = ", ".join(f'"{kind.name}"' for kind in self.reductions)
            printer.write(f" reduce ({kinds})")
        print_result_types(printer, self)
        printer.write(" ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes, self.LAYOUT.inherent_names)


def _reduces(kind: str, type: ir.Type) -> bool:
    if kind in ("addf", "mulf", "maximumf", "minimumf"):
        return isinstance(type, ir.FloatType)
    if isinstance(type, ir.IntegerType) and kind != "assign":
        if kind in ("maxs", "mins", "maxu", "minu"):
            return type.is_signed if kind[-1] == "s" else type.is_unsigned
        return kind in ("addi", "muli", "ori", "andi")
    return kind == "assign"


def _group_sizes(groups: Sequence[int]) -> ir.Attribute:
    return ir.DenseElementsAttr(ir.RankedTensorType([len(groups)], ir.i32), groups)


def _bounds_of(
    bounds: Sequence[Indices], ip: ir.InsertionPoint | None, name: str
) -> _Bounds:
    groups = [_listed(bound) for bound in _listed(bounds)]
    if not all(groups):
        raise ValueError(f"each of '{name}' needs at least one expression")
    map, operands = _map_of([each for group in groups for each in group], ip, name)
    return map, [len(group) for group in groups], operands


def _parse_reduction(parser: ir.Parser) -> str:
    position, kind = parser.position, parser.parse_attribute_of(ir.StringAttr, ir.none)
    if kind.value not in arith.AtomicRMWKind.__members__:
        raise parser.error(f"invalid reduction value: {kind}", position)
    return kind.value


def _parse_bounds(parser: ir.Parser, keyword: str) -> _Bounds:
    """`(%i + 1, max(%j, symbol(%n)))`, as one map over the distinct values."""
    dims: dict[ir.Value, int] = {}
    symbols: dict[ir.Value, int] = {}
    results: list[ir.AffineExpr] = []

    def number(
        found: Sequence[ir.UnresolvedOperand], known: dict[ir.Value, int]
    ) -> list[int]:
        values = parser.resolve_all(found, ir.index)
        return [known.setdefault(value, len(known)) for value in values]

    def parse_group() -> int:
        if parser.accept_keyword(keyword):
            own, operands = ir.syntax.parse_map_of_operands(parser, "(", ")")
            exprs = own.results
            own_dims, own_symbols = operands[: own.num_dims], operands[own.num_dims :]
        else:
            expr, own_dims, own_symbols = ir.syntax.parse_expr_of_operands(parser)
            exprs = (expr,)
        new_dims = list(map(ir.AffineExpr.dim, number(own_dims, dims)))
        new_symbols = list(map(ir.AffineExpr.symbol, number(own_symbols, symbols)))
        results.extend(expr.replace(new_dims, new_symbols) for expr in exprs)
        return len(exprs)

    parser.expect("(")
    groups = [] if parser.peek(")") else parser.parse_list(parse_group)
    parser.expect(")")
    return ir.AffineMap(len(dims), len(symbols), results), groups, [*dims, *symbols]


def _print_bounds(
    printer: ir.Printer,
    keyword: str,
    map: ir.AffineMap,
    groups: Sequence[int],
    operands: Sequence[ir.Value],
) -> None:
    if len(operands) != map.num_inputs:
        raise ir.Undecided("an operand for each input")
    results = iter(map.results)

    def print_group(size: int) -> None:
        part = ir.AffineMap(map.num_dims, map.num_symbols, islice(results, size))
        printer.write(f"{keyword}(" if size > 1 else "")
        ir.syntax.print_map_of_operands(printer, part, operands)
        printer.write(")" if size > 1 else "")

    printer.write("(")
    printer.print_list(groups, print_group)
    printer.write(")")
