"""The sequential loops of the scf dialect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import scf
from tdgen import ir
from tdgen.library.support.regions import (
    CountedLoop,
    While,
    add_arguments,
    await_yields,
    last_op,
    parse_loop_range,
    print_assignments,
    print_loop_range,
    print_result_types,
    print_single_block,
    typed_arguments,
)


class ForOp(scf.ForOp, CountedLoop):
    SHAPE = "lowerBound upperBound step initArgs* unsignedCmp? -> results* | region"

    def __init__(
        self,
        lower_bound: ir.ValueLike,
        upper_bound: ir.ValueLike,
        step: ir.ValueLike,
        iter_args: ir.ValuesLike | None = None,
        *,
        unsigned_cmp: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` is ready, and needs a `yield_` only if there are `iter_args`."""
        inits = ir.as_values(() if iter_args is None else iter_args, "iter_args")
        self.initialize(
            loc,
            ip,
            results_=[value.type for value in inits],
            lower_bound=lower_bound,
            upper_bound=upper_bound,
            step=step,
            init_args=inits,
            unsigned_cmp=unsigned_cmp,
        )
        add_arguments(self, self.body, [self.lower_bound.type, *self.result_types])
        await_yields(self, self.results)

    @ir.self_contained
    def get_inits(self) -> Sequence[ir.Value]:
        return self.init_args

    @ir.self_contained
    def get_loop_results(self) -> Sequence[ir.Value]:
        return self.results

    @ir.self_contained
    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.init_args

    @ir.self_contained
    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        again = ir.RegionSuccessor(self.region, self.inner_iter_args)
        return again, ir.RegionSuccessor(None, self.results)

    @ir.self_contained
    def verify_op(self) -> None:
        if len(self.init_args) != len(self.results):
            raise self.op_error(
                "mismatch in number of loop-carried values and defined values"
            )

    @ir.self_contained
    def verify_regions(self) -> None:
        # The interfaces have checked the carried values.
        arguments = self.body.arguments
        if not arguments or arguments[0].type is not self.lower_bound.type:
            raise self.op_error(
                "expected induction variable to be same type as bounds and step"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        flag = ir.UnitAttr() if parser.accept_keyword("unsigned") else None
        variable, operands = parse_loop_range(parser)
        arguments, types = [variable], []
        if parser.accept_keyword("iter_args"):
            carried, inits = parser.parse_assignment_list()
            parser.expect("->")
            types = parser.parse_result_types()
            arguments += carried
            operands += inits
        if len(arguments) != len(types) + 1:
            message = "mismatch in number of loop-carried values and defined values"
            raise parser.error(message, parser.op_position)
        type = parser.parse_type() if parser.accept(":") else ir.index
        region = ir.syntax.region(
            parser, cls, typed_arguments(arguments, [type, *types])
        )
        values = parser.resolve_all(operands, [type, type, type, *types])
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, unsignedCmp=flag)
        return cls.create(values, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        variable, *carried = self.body.arguments
        inits = self.init_args
        printer.write(" unsigned" if self.unsigned_cmp else "")
        print_loop_range(printer, self)
        print_assignments(printer, " iter_args", carried, inits)
        print_result_types(printer, self)
        if variable.type is not ir.index:
            ir.syntax.write(printer, "  : ", variable.type)
        printer.write(" ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes, ("unsignedCmp",))


class ConditionOp(scf.ConditionOp):
    SHAPE = "condition args* ->"

    def get_forwarded_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.args


class WhileOp(scf.WhileOp, While):
    SHAPE = "inits* -> results* | before after"

    def __init__(
        self,
        results_: Sequence[ir.Type],
        inits: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """End `before_block` with a `condition`, and `after_block` with a `yield_`."""
        self.initialize(loc, ip, results_=results_, inits=inits)
        self.before.add_block(self.operand_types)
        self.after.add_block(self.result_types)

    @property
    def before_block(self) -> ir.Block:
        return self.before.entry

    @property
    def after_block(self) -> ir.Block:
        return self.after.entry

    def get_region_iter_args(self) -> Sequence[ir.Value]:
        return self.before_block.arguments

    def get_yielded_values(self) -> Sequence[ir.Value]:
        return last_op(self.after).operands

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.inits

    def get_condition_op(self) -> scf.ConditionOp:
        return ir.cpp.cast(self.before_block.last_op, scf.ConditionOp)

    def get_yield_op(self) -> scf.YieldOp:
        return ir.cpp.cast(self.after_block.last_op, scf.YieldOp)

    def get_before_arguments(self) -> Sequence[ir.BlockArgument]:
        return self.before_block.arguments

    def get_after_arguments(self) -> Sequence[ir.BlockArgument]:
        return self.after_block.arguments

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        if point is None or point.parent_block is self.after_block:
            return (ir.RegionSuccessor(self.before, self.before_block.arguments),)
        proceed = ir.RegionSuccessor(self.after, self.after_block.arguments)
        return ir.RegionSuccessor(None, self.results), proceed

    def verify_op(self) -> None:
        for name, region, expected in (
            ("before", self.before, "scf.condition"),
            ("after", self.after, "scf.yield"),
        ):
            if (end := last_op(region)).name != expected:
                raise self.op_error(
                    f"expects the '{name}' region to terminate with '{expected}'",
                    ("terminator here", end.location),
                )
