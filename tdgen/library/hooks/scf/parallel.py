"""`scf.parallel` and its reductions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import scf
from tdgen import ir
from tdgen.library.support.integers import constant_int
from tdgen.library.support.regions import (
    add_arguments,
    await_yields,
    last_op,
    typed_arguments,
)


class ParallelOp(scf.ParallelOp):
    SHAPE = "lowerBound* upperBound* step* initVals* -> results* | region"

    def __init__(
        self,
        lower_bound: ir.ValuesLike,
        upper_bound: ir.ValuesLike,
        step: ir.ValuesLike,
        init_vals: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` is ready, and needs a `reduce` only if there are `init_vals`."""
        lower = ir.as_values(lower_bound, "lower_bound")
        upper, steps = ir.as_values(upper_bound, "upper_bound"), ir.as_values(
            step, "step"
        )
        inits = ir.as_values(init_vals, "init_vals")
        _require_one_rank(lower, upper, steps)
        self.initialize(
            loc,
            ip,
            results_=[value.type for value in inits],
            lower_bound=lower,
            upper_bound=upper,
            step=steps,
            init_vals=inits,
        )
        add_arguments(self, self.body, [ir.index] * len(steps))
        await_yields(self, self.results)

    @property
    def body(self) -> ir.Block:
        return self.region.entry

    @property
    def induction_variables(self) -> Sequence[ir.BlockArgument]:
        return self.body.arguments

    def get_induction_vars(self) -> Sequence[ir.Value]:
        return self.induction_variables

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        # The results come from the reductions, not along an edge.
        return ir.RegionSuccessor(self.region), ir.RegionSuccessor(None)

    def verify_op(self) -> None:
        steps, variables = self.step, self.induction_variables
        if not steps:
            raise self.op_error(
                "needs at least one tuple element for lowerBound, upperBound and step"
            )
        if any(n is not None and n <= 0 for n in map(constant_int, steps)):
            raise self.op_error("constant step operand must be positive")
        if len(variables) != len(steps):
            raise self.op_error(
                f"expects the same number of induction variables: {len(variables)} "
                f"as bound and step values: {len(steps)}"
            )
        if any(variable.type is not ir.index for variable in variables):
            raise self.op_error(
                "expects arguments for the induction variable to be of index type"
            )
        end = last_op(self.region)
        if not isinstance(end, scf.ReduceOp):
            raise self.op_error(
                "expects body to terminate with 'scf.reduce'",
                ("terminator here", end.location),
            )
        types = self.result_types
        for what, parts in ("reductions", end.regions), (
            "initial values",
            self.init_vals,
        ):
            if len(parts) != len(types):
                raise self.op_error(
                    f"expects number of results: {len(types)} "
                    f"to be the same as number of {what}: {len(parts)}"
                )
        if len(end.operands) == len(types):  # Otherwise `end` reports it.
            for index, type in enumerate(end.operand_types):
                if type is not types[index]:
                    raise end.op_error(
                        f"expects type of {index}-th reduction operand: '{type}' to be "
                        f"the same as the {index}-th result type: '{types[index]}'"
                    )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        variables = parser.parse_argument_list("(", ")")
        rank, values = len(variables), []
        for keyword in "=", "to", "step":
            (parser.expect if keyword == "=" else parser.expect_keyword)(keyword)
            position, operands = parser.position, parser.parse_operand_list("(", ")")
            if len(operands) != rank:
                raise parser.error(f"expected {rank} operands", position)
            values += parser.resolve_all(operands, ir.index)
        has_inits = parser.accept_keyword("init")
        inits = parser.parse_operand_list("(", ")") if has_inits else []
        types = parser.parse_optional_arrow_types()
        region = ir.syntax.region(
            parser, cls, typed_arguments(variables, [ir.index] * rank)
        )
        written = parser.parse_optional_attr_dict()
        sizes = ir.DenseI32ArrayAttr([rank, rank, rank, len(inits)])
        attributes = ir.syntax.join_attributes(cls, written, operandSegmentSizes=sizes)
        values += parser.resolve_all(inits, types, parser.op_position)
        return cls.create(values, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        lower, upper, inits = self.lower_bound, self.upper_bound, self.init_vals
        if not len(lower) == len(upper) == len(self.step):
            raise ir.Undecided("bounds of several ranks")
        if tuple(value.type for value in inits) != self.result_types:
            raise ir.Undecided("initial values of other types than the results")
        ir.syntax.write(printer, " (", self.induction_variables, ") = (", lower)
        ir.syntax.write(printer, ") to (", upper, ") step (", self.step, ")")
        if inits:
            ir.syntax.write(printer, " init (", inits, ")")
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" ")
        printer.print_region(self.region, entry_arguments=False)
        printer.print_attr_dict(self.attributes, ("operandSegmentSizes",))


class ReduceOp(scf.ReduceOp):
    SHAPE = "operands* -> | reductions*"

    def __init__(
        self,
        operands_: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Each operand gets one of `reductions`, whose block has two arguments."""
        values = ir.as_values(operands_, "operands_")
        self.initialize(loc, ip, operands_=values, reductions=len(values))
        for region, value in zip(self.regions, values, strict=True):
            region.add_block([value.type, value.type])

    def get_forwarded_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return ()

    def verify_regions(self) -> None:
        types = self.operand_types
        if len(self.regions) != len(types):
            raise self.op_error(
                f"expects number of reduction regions: {len(self.regions)} "
                f"to be the same as number of reduction operands: {len(types)}"
            )
        for index, region in enumerate(self.regions):
            if [value.type for value in region.entry.arguments] != [types[index]] * 2:
                raise self.op_error(
                    f"expected two block arguments with type '{types[index]}' "
                    f"in the {index}-th reduction region"
                )
            if not isinstance(last_op(region), scf.ReduceReturnOp):
                raise self.op_error(
                    "reduction bodies must be terminated with an 'scf.reduce.return' op"
                )


class ReduceReturnOp(scf.ReduceReturnOp):
    SHAPE = "result ->"

    def verify_op(self) -> None:
        arguments = self.parent_block.arguments if self.parent_block is not None else ()
        if arguments and self.result_.type is not arguments[0].type:
            raise self.op_error(
                f"must have type '{arguments[0].type}' "
                "(the type of the reduction inputs)"
            )


def _require_one_rank(*bounds: Sequence[object]) -> None:
    if len({len(each) for each in bounds}) > 1:
        raise ValueError("there must be as many lower bounds as upper bounds and steps")
