"""The ops of scf that run a region at most once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import scf
from tdgen import ir
from tdgen.library.support.regions import (
    RunsOneRegion,
    ThenElse,
    await_yields,
    last_op,
    print_result_types,
)
from tdgen.library.support.switches import parse_switch_cases as parse_switch_cases
from tdgen.library.support.switches import print_switch_cases as print_switch_cases
from tdgen.library.support.switches import verify_switch


class ExecuteRegionOp(scf.ExecuteRegionOp, RunsOneRegion):
    SHAPE = "no_inline? -> _* | region"

    def __init__(
        self,
        results_: Sequence[ir.Type] = (),
        *,
        no_inline: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self.initialize(loc, ip, results_=results_, no_inline=no_inline)
        self.region.add_block()

    @property
    def body(self) -> ir.Block:
        return self.region.entry

    def verify_op(self) -> None:
        if not self.region:
            raise self.op_error("region needs to have at least one block")
        if self.body.arguments:
            raise self.op_error("region cannot have any arguments")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        types = parser.parse_optional_arrow_types()
        flag = ir.UnitAttr() if parser.accept_keyword("no_inline") else None
        region = parser.parse_region()
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, no_inline=flag)
        return cls.create((), types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" no_inline " if self.no_inline else " ")
        printer.print_region(self.region, entry_arguments=False)
        printer.print_attr_dict(self.attributes, ("no_inline",))


class IfOp(scf.IfOp, ThenElse):
    SHAPE = "condition -> results* | thenRegion elseRegion"

    def __init__(
        self,
        condition: ir.ValueLike,
        results_: Sequence[ir.Type] | None = None,
        *,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """An op with results always has an `else_block`; both must `yield_` them."""
        types = () if results_ is None else results_
        self.initialize(loc, ip, condition=condition, results_=types)
        if not (has_else or self.results):
            self.else_block.erase()
        await_yields(self, self.results)

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return last_op(self.then_region).operand_types

    def then_yield(self) -> scf.YieldOp:
        return ir.cpp.cast(self.then_block.last_op, scf.YieldOp)

    def else_yield(self) -> scf.YieldOp:
        return ir.cpp.cast(ir.cpp.back(ir.cpp.back(self.else_region)), scf.YieldOp)

    @ir.self_contained
    def verify_op(self) -> None:
        if self.results and not self.else_region:
            raise self.op_error("must have an else block if defining values")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        condition = parser.resolve(parser.parse_operand(), ir.i1)
        types = parser.parse_optional_arrow_types()
        regions = cls.parse_branches(parser)
        attributes = parser.parse_optional_attr_dict()
        return cls.create([condition], types, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.condition)
        print_result_types(printer, self)
        self.print_branches(printer)
        printer.print_attr_dict(self.attributes)


class IndexSwitchOp(scf.IndexSwitchOp, RunsOneRegion):
    SHAPE = "arg cases -> results* | defaultRegion caseRegions*"

    def __init__(
        self,
        results_: Sequence[ir.Type],
        arg: ir.ValueLike,
        cases: Sequence[int] | ir.DenseI64ArrayAttr,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`default_block` is ready, and so is one of `case_blocks` for each case."""
        if not isinstance(cases, ir.DenseI64ArrayAttr):
            cases = ir.DenseI64ArrayAttr(cases)
        count = len(cases.values)
        self.initialize(
            loc, ip, results_=results_, arg=arg, cases=cases, case_regions=count
        )
        await_yields(self, self.results)

    @property
    def default_block(self) -> ir.Block:
        return self.default_region.entry

    @property
    def case_blocks(self) -> Sequence[ir.Block]:
        return [region.entry for region in self.case_regions]

    def get_num_cases(self) -> int:
        return len(self.cases)

    def get_default_block(self) -> ir.Block:
        return self.default_block

    def get_case_block(self, idx: int) -> ir.Block:
        return ir.cpp.at(self.case_blocks, idx)

    def verify_op(self) -> None:
        verify_switch(self, self.cases, "scf.yield")
