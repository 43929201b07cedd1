"""Building, reading and printing the regions of loops and conditionals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from tdgen import ir


def add_arguments(op: ir.Operation, block: ir.Block, types: Sequence[ir.Type]) -> None:
    for type in types:
        block.add_argument(type, op.location)


def await_yields(op: ir.Operation, yielded: Sequence[ir.Value]) -> None:
    """Take back a new op's implicit terminators if they would have to yield values."""
    for region in op.regions if yielded else ():
        if region and (end := region.entry.terminator):
            end.erase()


def last_op(region: ir.Region) -> ir.Operation:
    block = region.entry
    return block.last_op or block.operations[-1]  # An empty block is an IndexError.


def print_single_block(
    printer: ir.Printer, region: ir.Region, entry_arguments: bool = False
) -> None:
    """A region, without a terminator that has nothing to say.

    MLIR goes by the op's results alone, and so loses the terminator's attributes.
    """
    op, last = region.parent, region.entry.last_op
    says_more = bool((op and op.results) or (last and last.attributes))
    printer.print_region(region, entry_arguments, terminators=says_more)


def typed_arguments(
    arguments: Sequence[ir.RegionArgument], types: Sequence[ir.Type]
) -> Sequence[ir.RegionArgument]:
    for argument, type in zip(arguments, types, strict=True):
        argument.type = type
    return arguments


def parse_loop_range(
    parser: ir.Parser,
) -> tuple[ir.RegionArgument, list[ir.UnresolvedOperand]]:
    """`%i = %lower to %upper step %step`. The variable has no type yet."""
    variable = parser.parse_operand()
    parser.expect("=")
    operands = [parser.parse_operand()]
    for keyword in "to", "step":
        parser.expect_keyword(keyword)
        operands.append(parser.parse_operand())
    return ir.RegionArgument(variable.name, variable.position), operands


def print_loop_range(printer: ir.Printer, loop: ir.Operation) -> None:
    values = loop.regions[0].entry.arguments[0], *loop.operands[:3]
    printer.write(" {} = {} to {} step {}".format(*map(printer.operand_text, values)))


def print_assignments(
    printer: ir.Printer,
    lead: str,
    arguments: Sequence[ir.Value],
    values: Sequence[ir.Value],
) -> None:
    """`lead(%argument = %value, ...)`, unless there are none."""
    if values:
        name = printer.operand_text
        pairs = (
            f"{name(a)} = {name(v)}" for a, v in zip(arguments, values, strict=True)
        )
        printer.write(f"{lead}({', '.join(pairs)})")


def print_result_types(printer: ir.Printer, op: ir.Operation) -> None:
    """` -> (types)`, with parentheses even around one, unless there are none."""
    if op.results:
        ir.syntax.write(printer, " -> (", op.result_types, ")")


class RunsOneRegion(ir.Operation):
    """An op that runs any one of its regions once, for its results."""

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        if point is None:
            return [ir.RegionSuccessor(region) for region in self.regions]
        return (ir.RegionSuccessor(None, self.results),)


class ThenElse(ir.Operation):
    """An op that runs one of two regions, of which the second may be empty."""

    @property
    def then_block(self) -> ir.Block:
        return self.regions[0].entry

    @property
    def else_block(self) -> ir.Block:
        return self.regions[1].entry

    @ir.self_contained
    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        leave = ir.RegionSuccessor(None, self.results)
        if point is not None:
            return (leave,)
        return [ir.RegionSuccessor(each) if each else leave for each in self.regions]

    @classmethod
    def parse_branches(cls, parser: ir.Parser) -> list[ir.Region]:
        regions = [ir.syntax.region(parser, cls), ir.Region()]
        if parser.accept_keyword("else"):
            regions[1] = ir.syntax.region(parser, cls)
        return regions

    def print_branches(self, printer: ir.Printer) -> None:
        for lead, region in zip((" ", " else "), self.regions, strict=True):
            if region:
                printer.write(lead)
                print_single_block(printer, region)


class CountedLoop(ir.Operation):
    """A loop whose body takes an induction variable and then the carried values."""

    @property
    @ir.self_contained
    def body(self) -> ir.Block:
        return self.regions[0].entry

    @property
    def induction_variable(self) -> ir.BlockArgument:
        return self.body.arguments[0]

    @property
    @ir.self_contained_if("body")
    def inner_iter_args(self) -> Sequence[ir.BlockArgument]:
        """The carried values as the body sees them."""
        return self.body.arguments[1:]

    @ir.self_contained_if("inner_iter_args")
    def get_region_iter_args(self) -> Sequence[ir.Value]:
        return self.inner_iter_args

    @ir.self_contained
    def get_yielded_values(self) -> Sequence[ir.Value]:
        return last_op(self.regions[0]).operands


def parse_signature_for(
    parser: ir.Parser, operands: Sequence[ir.UnresolvedOperand], position: int
) -> ir.FunctionType:
    """A function type with an input for each operand."""
    type = parser.parse_type_of(ir.FunctionType)
    if len(type.inputs) != len(operands):
        raise parser.error(
            "expected as many input types as operands "
            f"(expected {len(operands)} got {len(type.inputs)})",
            position,
        )
    return type


class While(ir.Operation):
    """The syntax `(%a = %init) : (types) -> types {...} do {...}`."""

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        arguments, inits = parser.parse_optional_assignment_list() or ([], [])
        position = parser.position
        parser.expect(":")
        type = parse_signature_for(parser, inits, position)
        values = parser.resolve_all(inits, type.inputs)
        before = parser.parse_region(typed_arguments(arguments, type.inputs))
        parser.expect_keyword("do")
        regions = [before, parser.parse_region()]
        attributes = parser.parse_optional_attr_dict_with_keyword()
        return cls.create(values, type.results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        before, after = self.regions
        arguments = before.entry.arguments
        if tuple(each.type for each in arguments) != self.operand_types:
            raise ir.Undecided("the syntax of arguments unlike their initial values")
        print_assignments(printer, " ", arguments, self.operands)
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)
        printer.write(" ")
        printer.print_region(before, entry_arguments=False)
        printer.write(" do ")
        printer.print_region(after)
        printer.print_attr_dict_with_keyword(self.attributes)
