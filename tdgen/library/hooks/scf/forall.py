"""`scf.forall` and its terminator."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, cast

from generated import scf
from tdgen import ir
from tdgen.library.support.index_lists import (
    parse_dynamic_index_list,
    print_dynamic_index_list,
    split_index_list,
)
from tdgen.library.support.integers import constant_int
from tdgen.library.support.regions import (
    add_arguments,
    last_op,
    print_assignments,
    print_result_types,
    print_single_block,
    typed_arguments,
)

from .parallel import _require_one_rank


class ForallOp(scf.ForallOp):
    SHAPE = "dynamicLowerBound* dynamicUpperBound* dynamicStep* staticLowerBound staticUpperBound staticStep outputs* mapping? -> results* | region"

    def __init__(
        self,
        lower_bounds: Sequence[int | ir.ValueLike],
        upper_bounds: Sequence[int | ir.ValueLike],
        steps: Sequence[int | ir.ValueLike],
        shared_outs: ir.ValuesLike | None = None,
        *,
        mapping: Sequence[ir.Attribute] | ir.ArrayAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` is ready, and so is `terminator.block` for the combining ops."""
        lower, static_lower = split_index_list(lower_bounds, "lower_bounds")
        upper, static_upper = split_index_list(upper_bounds, "upper_bounds")
        step, static_step = split_index_list(steps, "steps")
        _require_one_rank(static_lower, static_upper, static_step)
        outputs = ir.as_values(
            () if shared_outs is None else shared_outs, "shared_outs"
        )
        self.initialize(
            loc,
            ip,
            results_=[value.type for value in outputs],
            dynamic_lower_bound=lower,
            dynamic_upper_bound=upper,
            dynamic_step=step,
            static_lower_bound=static_lower,
            static_upper_bound=static_upper,
            static_step=static_step,
            outputs=outputs,
            mapping=mapping,
        )
        add_arguments(self, self.body, [ir.index] * self.rank + [*self.result_types])

    @property
    def rank(self) -> int:
        return len(self.static_lower_bound)

    @property
    def body(self) -> ir.Block:
        return self.region.entry

    @property
    def induction_variables(self) -> Sequence[ir.BlockArgument]:
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> Sequence[ir.BlockArgument]:
        """The shared outputs as the body sees them."""
        return self.body.arguments[self.rank :]

    @property
    def terminator(self) -> scf.InParallelOp:
        return cast(scf.InParallelOp, last_op(self.region))

    def get_inits(self) -> Sequence[ir.Value]:
        return self.outputs

    def get_region_iter_args(self) -> Sequence[ir.Value]:
        return self.inner_iter_args

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.outputs

    def get_induction_vars(self) -> Sequence[ir.Value]:
        return self.induction_variables

    def get_induction_var(self, idx: int) -> ir.Value:
        return ir.cpp.at(self.induction_variables, idx)

    def get_mixed_lower_bound(self) -> Sequence[int | ir.Value]:
        return ir.cpp.mixed_values(self.static_lower_bound, self.dynamic_lower_bound)

    def get_mixed_upper_bound(self) -> Sequence[int | ir.Value]:
        return ir.cpp.mixed_values(self.static_upper_bound, self.dynamic_upper_bound)

    def get_mixed_step(self) -> Sequence[int | ir.Value]:
        return ir.cpp.mixed_values(self.static_step, self.dynamic_step)

    def get_terminator(self) -> scf.InParallelOp:
        return self.terminator

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        # Its terminator is no branch point, so this is always about the entry.
        return (ir.RegionSuccessor(self.region, self.inner_iter_args),)

    def _bounds(self) -> dict[str, tuple[Sequence[ir.Value], list[int]]]:
        return {
            "lower bound": (self.dynamic_lower_bound, self.static_lower_bound),
            "upper bound": (self.dynamic_upper_bound, self.static_upper_bound),
            "step": (self.dynamic_step, self.static_step),
        }

    def verify_op(self) -> None:
        rank, outputs, arguments = self.rank, self.outputs, self.body.arguments
        if len(self.results) != len(outputs):
            raise self.op_error(
                f"produces {len(self.results)} results, "
                f"but has only {len(outputs)} outputs"
            )
        if len(arguments) != rank + len(outputs):
            raise self.op_error(f"region expects {rank} arguments")
        for index in range(rank):
            if arguments[index].type is not ir.index:
                raise self.op_error(f"expects {index}-th block argument to be an index")
        for index, output in enumerate(outputs):
            if arguments[rank + index].type is not output.type:
                raise self.op_error(
                    f"type mismatch between {index}-th output "
                    "and corresponding block argument"
                )
        for name, (values, numbers) in self._bounds().items():
            if len(numbers) != rank:
                raise self.plain_error(
                    f"expected {rank} {name} values, got {len(numbers)}"
                )
            if (count := numbers.count(ir.DYNAMIC)) != len(values):
                raise self.plain_error(f"expected {count} dynamic {name} values")
        if mapping := self.mapping:
            has = ir.cpp.has_trait
            if sum(has(a, "DeviceMappingAttrInterface") for a in mapping) != rank:
                raise self.op_error("mapping attribute size must match op rank")
            if sum(has(a, "DeviceMaskingAttrInterface") for a in mapping) > 1:
                raise self.op_error(
                    '"mapping" supports at most one device masking attribute'
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        arguments = parser.parse_argument_list("(", ")")
        rank = len(arguments)
        bounds: list[tuple[Any, ...]] = []
        if parser.accept_keyword("in"):
            bounds += (([], ir.DenseI64ArrayAttr([n] * rank)) for n in (0, 1))
            bounds.insert(1, parse_dynamic_index_list(parser, "Paren"))
        else:
            for keyword in "=", "to", "step":
                (parser.expect if keyword == "=" else parser.expect_keyword)(keyword)
                bounds.append(parse_dynamic_index_list(parser, "Paren"))
        groups = [parser.resolve_all(operands, ir.index) for operands, _ in bounds]
        position = parser.position
        outputs = types = ir.syntax.NOTHING
        if parser.accept_keyword("shared_outs"):
            shared, outputs = parser.parse_assignment_list()
            types = parser.parse_optional_arrow_types()
            arguments += shared
        groups.append(parser.resolve_all(outputs, types, position))
        typed_arguments(arguments, [ir.index] * rank + [*types])
        region = ir.syntax.region(parser, cls, arguments)
        written = parser.parse_optional_attr_dict()
        stored = [*(array for _, array in bounds), ir.syntax.sizes(*groups)]
        implied = dict(zip(_FORALL_ARRAYS, stored, strict=True))
        attributes = ir.syntax.join_attributes(cls, written, **implied)
        values = [value for group in groups for value in group]
        return cls.create(values, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        lower, upper, step = self._bounds().values()
        parts = {" = ": lower, " to ": upper, " step ": step}
        if _is_always(0, *lower) and _is_always(1, *step):
            parts = {" in ": upper}
        ir.syntax.write(printer, " (", self.induction_variables, ")")
        for lead, (values, numbers) in parts.items():
            printer.write(lead)
            array = ir.DenseI64ArrayAttr(numbers)
            print_dynamic_index_list(printer, self, values, array, "Paren")
        print_assignments(printer, " shared_outs", self.inner_iter_args, self.outputs)
        print_result_types(printer, self)
        printer.write(" ")
        print_single_block(printer, self.region)
        printer.print_attr_dict(self.attributes, _FORALL_ARRAYS)


_FORALL_ARRAYS = (
    "staticLowerBound",
    "staticUpperBound",
    "staticStep",
    "operandSegmentSizes",
)


class InParallelOp(scf.InParallelOp):
    SHAPE = "-> | region"

    def __init__(
        self, *, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None
    ) -> None:
        self.initialize(loc, ip)
        self.region.add_block()

    @property
    def block(self) -> ir.Block:
        return self.region.entry

    def verify_op(self) -> None:
        shared = set(cast(scf.ForallOp, self.parent).inner_iter_args)
        if not self.has_trait(ir.InParallelOpInterface):
            raise ir.Undecided("the ops in 'scf.forall.in_parallel' before MLIR 22")
        for op in self.block:
            if not ir.cpp.has_trait(op, "ParallelCombiningOpInterface"):
                raise self.op_error("expected only ParallelCombiningOpInterface ops")
            combining = cast(ir.ParallelCombiningOpInterface, op)
            if not shared.issuperset(combining.get_updated_destinations()):
                raise op.op_error("may only insert into an output block argument")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        region = ir.syntax.region(parser, cls)
        return cls.create((), (), parser.parse_optional_attr_dict(), regions=[region])

    def print(self, printer: ir.Printer) -> None:
        if self.block.arguments:
            raise ir.Undecided("a block with arguments")
        printer.write(" ")
        printer.print_region(self.region)
        printer.print_attr_dict(self.attributes)


def _is_always(number: int, values: Sequence[ir.Value], static: Sequence[int]) -> bool:
    """Whether each entry of an index list is `number`, or a constant that is."""
    return {*static, *map(constant_int, values)} <= {number, ir.DYNAMIC}
