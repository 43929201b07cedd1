"""The ops of emitc that have code in regions."""

from __future__ import annotations

from collections import Counter
from typing import Self

from generated import emitc
from tdgen import ir
from tdgen.library.support.lossless import require_no_other_attributes
from tdgen.library.support.regions import (
    RunsOneRegion,
    ThenElse,
    add_arguments,
    last_op,
    parse_loop_range,
    print_loop_range,
    print_single_block,
)
from tdgen.library.support.switches import parse_switch_cases as parse_switch_cases
from tdgen.library.support.switches import print_switch_cases as print_switch_cases
from tdgen.library.support.switches import verify_switch


class YieldOp(emitc.YieldOp):
    SHAPE = "result? ->"

    def verify_op(self) -> None:
        parent = self.parent
        assert parent is not None
        if isinstance(parent, emitc.DoOp) or len(self.operands) == len(parent.results):
            return
        if self.operands:
            raise self.op_error("yields a value not returned by parent")
        raise self.op_error("does not yield a value to be returned by parent")


class ExpressionOp(emitc.ExpressionOp):
    SHAPE = "defs* do_not_inline? -> result | region"

    def create_body(self) -> ir.Block:
        """The body, with an argument for each operand."""
        block = self.region.entry if self.region else self.region.add_block()
        add_arguments(self, block, self.operand_types[len(block.arguments) :])
        return block

    def get_root_op(self) -> ir.Operation | None:
        return last_op(self.region).operands[0].defining_op

    def has_side_effects(self) -> bool:
        parts = self.region.walk(emitc.CExpressionInterface)
        return any(op.has_side_effects() for op in parts)

    def verify_op(self) -> None:
        *parts, end = self.region.entry
        if not (isinstance(end, emitc.YieldOp) and end.operands):
            raise self.op_error("must yield a value at termination")
        root = self.get_root_op()
        if root is None:
            raise self.op_error("yielded value has no defining op")
        if root.parent is not self:
            raise self.op_error("yielded value not defined within expression")
        if end.operands[0].type is not self.result.type:
            raise self.op_error("requires yielded type to match return type")
        for op in parts:
            if not isinstance(op, emitc.CExpressionInterface):
                raise self.op_error("contains an unsupported operation")
            if len(op.results) != 1:
                raise self.op_error("requires exactly one result for each operation")
            if not op.results[0].has_uses:
                raise self.op_error("contains an unused operation")
        for op in _repeated(root):
            if isinstance(op, emitc.CExpressionInterface) and op.has_side_effects():
                raise self.op_error(
                    "requires exactly one use for operations with side effects"
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list()
        is_kept = parser.accept_keyword("noinline")
        parser.expect(":")
        type = parser.parse_type()
        if not isinstance(type, ir.FunctionType):
            raise parser.error("expected function type")
        values = parser.resolve_all(operands, type.inputs, parser.position)
        if len(type.results) != 1:
            raise parser.error("expected single return type")
        arguments = [
            ir.RegionArgument(operand.name, operand.position, value.type)
            for operand, value in zip(operands, values, strict=True)
        ]
        region = parser.parse_region(arguments, shadowing=True)
        attributes = {"do_not_inline": ir.UnitAttr()} if is_kept else {}
        return cls.create(values, type.results, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        require_no_other_attributes(self)
        names = set(map(printer.operand_text, self.operands))
        can_shadow = len(names) == len(self.operands) and "#" not in "".join(names)
        if not can_shadow or self.region.entry.argument_types != self.operand_types:
            raise ir.Undecided("an operand's name for each argument")
        # MLIR reads this keyword, and loses it in print.
        keyword = " noinline" if self.do_not_inline else ""
        ir.syntax.write(printer, " ", self.operands, keyword, " : ")
        printer.print_functional_type(self.operand_types, self.result_types)
        printer.shadow_arguments(self.region, self.operands)
        printer.write(" ")
        printer.print_region(self.region, entry_arguments=False)


def _repeated(root: ir.Operation) -> list[ir.Operation]:
    """The ops whose text would stand more than once in that of `root`."""
    visits: Counter[ir.Operation] = Counter()
    pending = [root]
    while pending:
        op = pending.pop()
        visits[op] += 1
        if visits[op] <= 2:
            pending += filter(None, (value.defining_op for value in op.operands))
    return [op for op, count in visits.items() if count > 1]


class ForOp(emitc.ForOp):
    SHAPE = "lowerBound upperBound step -> | region"

    def verify_regions(self) -> None:
        types = self.region.entry.argument_types
        if len(types) != 1:
            raise self.op_error(
                "expected body to have a single block argument for the induction "
                "variable"
            )
        if types[0] is not self.step.type:
            raise self.op_error(
                "expected induction variable to be same type as bounds and step"
            )

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """MLIR declares patterns for this op, and has none."""
        return False

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        variable, bounds = parse_loop_range(parser)
        variable.type = parser.parse_type() if parser.accept(":") else ir.index
        values = parser.resolve_all(bounds, variable.type)
        region = ir.syntax.region(parser, cls, [variable])
        attributes = parser.parse_optional_attr_dict()
        return cls.create(values, (), attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        print_loop_range(printer, self)
        type = self.step.type
        ir.syntax.write(printer, *(() if type is ir.index else ("  : ", type)), " ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes)


class IfOp(emitc.IfOp, ThenElse):
    SHAPE = "condition -> | thenRegion elseRegion"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        condition = parser.resolve(parser.parse_operand(), ir.i1)
        regions = cls.parse_branches(parser)
        attributes = parser.parse_optional_attr_dict()
        return cls.create([condition], (), attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.condition)
        self.print_branches(printer)
        printer.print_attr_dict(self.attributes)


class SwitchOp(emitc.SwitchOp, RunsOneRegion):
    SHAPE = "arg cases -> | defaultRegion caseRegions*"

    def get_num_cases(self) -> int:
        return len(self.cases)

    def get_default_block(self) -> ir.Block:
        return self.default_region.entry

    def get_case_block(self, idx: int) -> ir.Block:
        return self.case_regions[idx].entry

    def verify_op(self) -> None:
        verify_switch(self, self.cases, "emitc.yield")


class DoOp(emitc.DoOp):
    SHAPE = "-> | bodyRegion conditionRegion"

    def verify_op(self) -> None:
        ops = list(self.condition_region.entry)
        if len(ops) != 2:
            raise self.op_error(
                "condition region must contain exactly two operations: "
                "'emitc.expression' followed by 'emitc.yield', "
                f"but found {len(ops)} operations"
            )
        test, end = ops
        if not isinstance(test, emitc.ExpressionOp):
            raise self.op_error(
                "expected first op in condition region to be 'emitc.expression', "
                f"but got {test.name}"
            )
        type = test.result.type
        if not (isinstance(type, ir.IntegerType) and type.width == 1):
            raise self.op_error(
                "emitc.expression in condition region must return 'i1', "
                f"but returns '{type}'"
            )
        if not isinstance(end, emitc.YieldOp):
            raise self.op_error(
                "expected last op in condition region to be 'emitc.yield', "
                f"but got {end.name}"
            )
        if len(end.operands) != 1:
            raise self.op_error(
                "expected condition region to return 1 value, "
                f"but it returns {len(end.operands)} values"
            )
        if end.operands[0] is not test.result:
            raise self.plain_error(
                "'emitc.yield' must return result of 'emitc.expression' from this "
                "condition region"
            )
        if self.body_region.entry.terminator is not None:
            raise self.op_error("body region must not contain terminator")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        body = parser.parse_region()
        parser.expect_keyword("while")
        regions = [body, parser.parse_region()]
        if not body:
            body.add_block()
        attributes = parser.parse_optional_attr_dict_with_keyword()
        return cls.create(attributes=attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        for lead, region in zip((" ", " while "), self.regions, strict=True):
            printer.write(lead)
            printer.print_region(region)
        printer.print_attr_dict_with_keyword(self.attributes)
