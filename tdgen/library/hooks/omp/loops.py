"""Nests of loops, canonical loops, and the transformations of those."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Self

from generated import omp
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .loop_names import _nesting_suffix


class LoopNestOp(omp.LoopNestOp):
    SHAPE = "collapse_num_loops? loop_lower_bounds* loop_upper_bounds* loop_steps* loop_inclusive? tile_sizes? -> | region"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        variables = parser.parse_argument_list("(", ")")
        parser.expect(":")
        type = parser.parse_type()
        for variable in variables:
            variable.type = type

        def parse_bounds() -> list[ir.UnresolvedOperand]:
            position, bounds = parser.position, parser.parse_operand_list("(", ")")
            if len(bounds) != len(variables):
                raise parser.error(f"expected {len(variables)} operands", position)
            return bounds

        implied: dict[str, ir.Attribute] = {}
        parser.expect("=")
        operands = parse_bounds()
        parser.expect_keyword("to")
        operands += parse_bounds()
        if parser.accept_keyword("inclusive"):
            implied["loop_inclusive"] = ir.UnitAttr()
        parser.expect_keyword("step")
        operands += parse_bounds()
        if parser.accept_keyword("collapse"):
            parser.expect("(")
            if (count := parser.parse_integer()) > 1:
                implied["collapse_num_loops"] = ir.IntegerAttr(count)
            parser.expect(")")
        if parser.accept_keyword("tiles"):
            parser.expect("(")
            sizes = parser.parse_list(parser.parse_integer)
            implied["tile_sizes"] = ir.DenseI64ArrayAttr(sizes)
            parser.expect(")")
        body = parser.parse_region(variables)
        values = parser.resolve_all(operands, type)
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, **implied)
        return cls.create(values, (), attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        variables = self.region.entry.arguments if self.region else ()
        types = {*ir.syntax.types(variables), *self.operand_types}
        require_place(len(types) == 1 and len(self.operands) == 3 * len(variables))
        ir.syntax.write(printer, " (", variables, ") : ", *types, " = (")
        ir.syntax.write(printer, self.loop_lower_bounds, ") to (")
        ir.syntax.write(printer, self.loop_upper_bounds, ") ")
        printer.write("inclusive " if self.loop_inclusive else "")
        ir.syntax.write(printer, "step (", self.loop_steps, ") ")
        if self.collapse_num_loops > 1:
            printer.write(f"collapse({self.collapse_num_loops}) ")
        if self.tile_sizes is not None:
            require_place(self.tile_sizes)
            printer.write(f"tiles({', '.join(map(str, self.tile_sizes))}) ")
        printer.print_region(self.region, entry_arguments=False)
        implied = "loop_inclusive", "collapse_num_loops", "tile_sizes"
        printer.print_attr_dict(self.attributes, implied)


class NewCliOp(omp.NewCliOp):
    SHAPE = "-> result"

    def result_names(self) -> Sequence[str | None]:
        """Named after the loop that it stands for."""
        for user in self.result.users:
            if isinstance(user, omp.CanonicalLoopOp):
                return ["canonloop" + _nesting_suffix(user)]
            made = list(getattr(user, "generatees", ()))
            if user.name == "omp.tile" and self.result in made and len(made) > 1:
                is_inner, index = divmod(made.index(self.result), len(made) // 2)
                return [f"{'intratile' if is_inner else 'grid'}{index + 1}"]
        return ["cli"]


class CanonicalLoopOp(omp.CanonicalLoopOp):
    SHAPE = "tripCount cli? -> | region"
    ENTRY_BLOCK_NAME = "body_entry"

    def get_induction_var(self) -> ir.Value:
        return self.region.entry.arguments[0]

    def argument_names(self, region: ir.Region) -> Mapping[ir.Value, str]:
        return {v: "iv" + _nesting_suffix(self) for v in region.entry.arguments[:1]}

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        handle = []
        if parser.accept("("):
            handle = [
                parser.resolve(parser.parse_operand(), omp.CanonicalLoopInfoType())
            ]
            parser.expect(")")
        variable = parser.parse_argument(with_type=True)
        assert variable.type is not None
        parser.expect_keyword("in")
        parser.expect_keyword("range")
        parser.expect("(")
        count = parser.resolve(parser.parse_operand(), variable.type)
        parser.expect(")")
        body = parser.parse_region([variable])
        attributes = parser.parse_optional_attr_dict()
        return cls.create([count, *handle], (), attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        type = self.trip_count.type
        require_place(self.region and list(self.region.entry.argument_types) == [type])
        if self.cli is not None:
            ir.syntax.write(printer, "(", self.cli, ")")
        ir.syntax.write(printer, " ", self.get_induction_var(), " : ", type)
        ir.syntax.write(printer, " in range(", self.trip_count, ") ")
        printer.print_region(self.region, entry_arguments=False)
        printer.print_attr_dict(self.attributes)


class UnrollHeuristicOp(omp.UnrollHeuristicOp):
    SHAPE = "applyee ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        parser.expect("(")
        loop = parser.resolve(parser.parse_operand(), omp.CanonicalLoopInfoType())
        parser.expect(")")
        if parser.accept("->"):
            parser.expect("(")
            parser.expect(")")
        return cls.create([loop], (), parser.parse_optional_attr_dict())

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, "(", self.applyee, ")")
        printer.print_attr_dict(self.attributes)


def parse_loop_transform_clis(parser: ir.Parser) -> tuple[Any, Any]:
    generatees = [] if parser.peek("<") else parser.parse_operand_list("(", ")")
    parser.expect("<")
    parser.expect("-")
    return generatees, parser.parse_operand_list("(", ")")


def print_loop_transform_clis(
    printer: ir.Printer,
    op: ir.Operation,
    generatees: Sequence[ir.Value],
    applyees: Sequence[ir.Value],
) -> None:
    require_place(applyees)
    if generatees:
        ir.syntax.write(printer, "(", generatees, ")")
    ir.syntax.write(printer, " <- (", applyees, ")")
