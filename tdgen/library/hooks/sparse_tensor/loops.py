"""The loops over iteration spaces.

Their blocks take the carried values, the coordinates that are used, then iterators.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import sparse_tensor
from tdgen import ir
from tdgen.library.support.regions import (
    last_op,
    print_assignments,
    print_single_block,
    typed_arguments,
)

_Arguments = list[ir.RegionArgument]


def _parse_some(
    parser: ir.Parser, limit: int, *brackets: str
) -> tuple[ir.Attribute, dict[int, ir.RegionArgument]]:
    """`%a, _, %b`: the set of the places that have an argument, and the arguments."""

    def parse_item() -> ir.RegionArgument | None:
        return None if parser.accept_keyword("_") else parser.parse_argument()

    items = parser.parse_list(parse_item, *brackets)
    if len(items) > min(limit, 64):
        raise parser.error("parsed more value than expected.", parser.op_position)
    found = {place: item for place, item in enumerate(items) if item is not None}
    return ir.IntegerAttr(sum(1 << place for place in found), ir.i64), found


def _some_text(
    printer: ir.Printer, count: int, places: int, arguments: Sequence[ir.Value]
) -> str:
    names = map(printer.operand_text, arguments)
    return ", ".join(next(names) if places >> n & 1 else "_" for n in range(count))


def _parse_header(
    parser: ir.Parser, spaces: Sequence[ir.UnresolvedOperand], *brackets: str
) -> tuple[list[ir.Value], list[ir.Type], ir.Attribute, _Arguments]:
    """The operands, result types, used levels, and the arguments before iterators."""
    used: ir.Attribute = ir.IntegerAttr(0, ir.i64)
    coordinates: dict[int, ir.RegionArgument] = {}
    if parser.accept_keyword("at"):
        used, coordinates = _parse_some(parser, 64, "(", ")")
    carries = parser.accept_keyword("iter_args")
    arguments, inits = parser.parse_assignment_list() if carries else ([], [])
    parser.expect(":")
    types, results = parser.parse_list(parser.parse_type, *brackets), []
    if len(types) != len(spaces):
        raise parser.error(
            "mismatch in number of iteration space operands and iteration space types",
            parser.op_position,
        )
    if not all(isinstance(type, sparse_tensor.IterSpaceType) for type in types):
        raise parser.error(
            "expected sparse_tensor.iter_space type for iteration space operands",
            parser.op_position,
        )
    if carries:
        parser.expect("->")
        results = parser.parse_result_types()
    values = parser.resolve_all(spaces, types)
    if len(results) != len(inits):
        raise parser.error(
            "mismatch in number of iteration arguments and return values",
            parser.op_position,
        )
    values += parser.resolve_all(inits, results)
    arguments += coordinates.values()
    typed_arguments(arguments, [*results, *[ir.index] * len(coordinates)])
    return values, results, used, arguments


def _iterator_type(space: ir.Value) -> ir.Type:
    assert isinstance(space.type, sparse_tensor.IterSpaceType)
    return space.type.get_iterator_type()


def _print_header(op: Any, printer: ir.Printer, space: Any) -> None:
    arguments, count = op.regions[0].entry.arguments, len(op.init_args)
    if used := op.crd_used_lvls:
        text = _some_text(printer, space.type.get_space_dim(), used, arguments[count:])
        printer.write(f" at({text})")
    print_assignments(printer, " iter_args", arguments[:count], op.init_args)


def _require_implied(op: Any, region: ir.Region, spaces: Sequence[ir.Value]) -> None:
    """The syntax has no place for the types of the arguments."""
    coordinates = [ir.index] * (op.crd_used_lvls % 2**64).bit_count()
    implied = [*op.result_types, *coordinates, *map(_iterator_type, spaces)]
    if [argument.type for argument in region.entry.arguments] != implied:
        raise ir.Undecided("the syntax of a block with other arguments")


def _verify_counts(op: Any, space: Any) -> None:
    if len(op.init_args) != len(op.results):
        raise op.op_error(
            "mismatch in number of loop-carried values and defined values"
        )
    if (op.crd_used_lvls % 2**64).bit_length() > space.type.get_space_dim():
        raise op.op_error("required out-of-bound coordinates")


def _verify_carried(op: Any, region: ir.Region, where: str = "") -> None:
    arguments, yielded = region.entry.arguments, last_op(region).operands
    if len(yielded) != len(op.results) or len(arguments) < len(op.results):
        raise op.op_error(
            f"number mismatch between iter args and results{where or '.'}"
        )
    for index, result in enumerate(op.results):
        for name, values in (
            ("iter operand", op.init_args),
            ("iter region arg", arguments),
            ("yield value", yielded),
        ):
            if values[index].type is not result.type:
                raise op.op_error(
                    f"types mismatch between {index}th {name} and defined value{where}"
                )


class IterateOp(sparse_tensor.IterateOp):
    SHAPE = "iterSpace initArgs* crdUsedLvls -> results* | region"

    def get_inits(self) -> Sequence[ir.Value]:
        return self.init_args

    def get_region_iter_args(self) -> Sequence[ir.Value]:
        return self.region.entry.arguments[: -1 - self.crd_used_lvls.bit_count()]

    def get_yielded_values(self) -> Sequence[ir.Value]:
        return last_op(self.region).operands

    def get_loop_results(self) -> Sequence[ir.Value]:
        return self.results

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.init_args

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        again = ir.RegionSuccessor(self.region, self.get_region_iter_args())
        return again, ir.RegionSuccessor(None, self.results)

    def verify_op(self) -> None:
        _verify_counts(self, self.iter_space)

    def verify_regions(self) -> None:
        arguments = self.region.entry.arguments
        if not arguments or arguments[-1].type is not _iterator_type(self.iter_space):
            raise self.op_error("mismatch in iterator and iteration space type")
        if len(arguments) != len(self.results) + self.crd_used_lvls.bit_count() + 1:
            raise self.op_error(
                "mismatch in number of basic block args and defined values"
            )
        _verify_carried(self, self.region)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        iterators = parser.parse_argument_list()
        parser.expect_keyword("in")
        spaces = parser.parse_operand_list()
        if len(iterators) != len(spaces):
            message = "mismatch in number of sparse iterators and sparse spaces"
            raise parser.error(message, parser.op_position)
        values, results, used, arguments = _parse_header(parser, spaces)
        if len(spaces) != 1:
            message = "expected only one iterator/iteration space"
            raise parser.error(message, parser.op_position)
        arguments += typed_arguments(iterators, [_iterator_type(values[0])])
        regions = [ir.syntax.region(parser, cls, arguments)]
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, crdUsedLvls=used)
        return cls.create(values, results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        space = self.iter_space
        _require_implied(self, self.region, [space])
        ir.syntax.write(printer, " ", self.region.entry.arguments[-1], " in ", space)
        _print_header(self, printer, space)
        ir.syntax.write(printer, " : ", space.type, " ")
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes, ("crdUsedLvls",))


class CoIterateOp(sparse_tensor.CoIterateOp):
    SHAPE = "iterSpaces* initArgs* crdUsedLvls cases -> results* | caseRegions*"

    def _cases(self) -> list[int]:
        cases: Any = self.attributes["cases"]
        return [case.value % 2**64 for case in cases]

    def verify_op(self) -> None:
        if not self.iter_spaces:
            raise self.op_error("requires an iteration space")
        _verify_counts(self, self.iter_spaces[0])

    def verify_regions(self) -> None:
        for index, region in enumerate(self.regions):
            _verify_carried(self, region, f" on {index}th region")
        if len(set(self._cases())) != len(self.regions):
            raise self.op_error("contains duplicated cases.")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        spaces = parser.parse_operand_list("(", ")")
        values, results, used, shared = _parse_header(parser, spaces, "(", ")")
        cases, regions = [], []
        while parser.accept_keyword("case"):
            case, iterators = _parse_some(parser, len(spaces))
            for place, iterator in iterators.items():
                iterator.type = _iterator_type(values[place])
            cases.append(case)
            regions.append(
                ir.syntax.region(parser, cls, [*shared, *iterators.values()])
            )
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict(),
            crdUsedLvls=used,
            cases=ir.ArrayAttr(cases),
            operandSegmentSizes=ir.DenseI32ArrayAttr([len(spaces), len(results)]),
        )
        return cls.create(values, results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        spaces, cases = self.iter_spaces, self._cases()
        if not (0 < len(cases) == len(self.regions)) or max(cases) >> len(spaces):
            raise ir.Undecided("the syntax of cases that fit no regions or spaces")
        for case, region in zip(cases, self.regions, strict=True):
            present = [space for n, space in enumerate(spaces) if case >> n & 1]
            _require_implied(self, region, present)
        ir.syntax.write(printer, " (", spaces, ")")
        _print_header(self, printer, spaces[0])
        ir.syntax.write(printer, " : (", self.operand_types[: len(spaces)], ")")
        printer.print_optional_arrow_types(self.result_types)
        for case, region in zip(cases, self.regions, strict=True):
            iterators = region.entry.arguments[-case.bit_count() :]
            printer.newline()
            printer.write(f"case {_some_text(printer, len(spaces), case, iterators)} ")
            print_single_block(printer, region)
        implied = "crdUsedLvls", "cases", "operandSegmentSizes"
        printer.print_attr_dict(self.attributes, implied)
