"""Conditionals, loops, barriers and tuples."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import (
    Infers,
    all_compatible,
    constant_ints,
    merged,
    ranked,
    wider,
)
from tdgen.library.support.regions import last_op, print_assignments, typed_arguments

from .bodies import _Body, _build, _is_ended, _is_predicate, _returned


def _quoted(types: Sequence[ir.Type]) -> str:
    return ", ".join(f"'{type}'" for type in types)


def _either(branches: Sequence[Sequence[ir.Type]]) -> list[ir.Type]:
    """The types that fit whatever a branch returns. Raises ValueError if none do."""
    for index, types in enumerate(branches):
        if not all_compatible(branches[0], types):
            raise ValueError(
                f"branch 0 and branch {index} have mismatched return types: "
                f"{_quoted(branches[0])} vs {_quoted(types)}"
            )
    return [merged(column, wider) for column in zip(*branches, strict=True)]


class _Branches(Infers):
    def infer_result_types(self) -> Sequence[ir.Type]:
        if rank := ranked(self.operands[0]).rank:
            raise self.plain_error(
                f"operand should be rank 0 tensor but got rank {rank}"
            )
        if not self.regions:
            raise self.plain_error("expect at least one branch")
        for index, region in enumerate(self.regions):
            if count := len(region.entry.arguments):
                raise self.plain_error(
                    f"branch {index} must have 0 arguments, but found {count}"
                )
        try:
            return _either([_returned(region.entry) for region in self.regions])
        except ValueError as error:
            raise self.plain_error(str(error)) from None


class IfOp(_Branches, stablehlo.IfOp):
    SHAPE = "pred -> _* | true_branch false_branch"

    def __init__(
        self,
        pred: ir.ValueLike,
        true_branch: _Body | None = None,
        false_branch: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A branch is a function of no arguments. Without them, give `results`."""
        bodies = [((), true_branch), ((), false_branch)]
        _build(self, loc, ip, bodies, _either, results=results, pred=pred)


class CaseOp(_Branches, stablehlo.CaseOp):
    SHAPE = "index -> _* | branches*"

    def __init__(
        self,
        index: ir.ValueLike,
        branches: Sequence[_Body | None],
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A branch is a function of no arguments, or `None` to fill it later."""
        _build(
            self,
            loc,
            ip,
            [((), branch) for branch in branches],
            _either,
            results=results,
            index=index,
            branches=len(branches),
        )

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """A constant index leaves only its branch."""
        index = constant_ints(self.index)
        if not index or not 0 <= index[0] < len(self.regions):
            return False
        region = self.regions[index[0]]
        end = last_op(region)
        if end.operand_types != self.result_types:
            return False
        for op in list(region.entry)[:-1]:
            rewriter.before(self).insert(op)
        rewriter.replace_op(self, list(end.operands))
        return True


class WhileOp(Infers, stablehlo.WhileOp):
    SHAPE = "operand* -> _* | cond body"

    def __init__(
        self,
        operand: ir.ValuesLike,
        cond: _Body | None = None,
        body: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`cond` and `body` take the carried values, and `body` gives the next ones."""
        values = ir.as_values(operand, "operand")
        types = [value.type for value in values]
        bodies = [(types, cond), (types, body)]
        _build(self, loc, ip, bodies, results=results, operand=values)

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types

    def _verify_carried(self, what: str, types: Sequence[ir.Type]) -> None:
        if not all_compatible(self.operand_types, types):
            raise self.plain_error(
                f"expect operands to be compatible with {what} but got "
                f"{_quoted(self.operand_types)} vs {_quoted(types)}"
            )

    @ir.self_contained
    def verify_op(self) -> None:
        cond, body = self.cond.entry, self.body.entry
        for name, block in ("condition", cond), ("body", body):
            types = [argument.type for argument in block.arguments]
            self._verify_carried(f"{name} block arguments", types)
        if not _is_ended(body):
            raise self.plain_error(
                "The while body-region expected to have a terminator"
            )
        self._verify_carried("body block return types", _returned(body))
        if len(returned := _returned(cond)) != 1:
            raise self.plain_error(
                f"expect condition body returns a single value but got {len(returned)}"
            )
        if not _is_predicate(returned[0]):
            raise self.plain_error(
                "expect condition block return a zero-ranked tensor of i1 but got "
                f"'{returned[0]}'"
            )

    def argument_names(self, region: ir.Region) -> dict[ir.Value, str]:
        return dict.fromkeys(region.entry.arguments, "iterArg")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        position = parser.position
        arguments, operands = parser.parse_assignment_list()
        types = []
        if operands:
            parser.expect(":")
            types = parser.parse_type_list()
        values = parser.resolve_all(operands, types, position)
        written = parser.parse_optional_attr_dict_with_keyword()
        regions = []
        for keyword in "cond", "do":
            parser.expect_keyword(keyword)
            regions.append(parser.parse_region(typed_arguments(arguments, types)))
        return cls.create(values, types, written, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        types = self.operand_types
        cond, body = (region.entry.arguments for region in self.regions)
        for values in self.results, cond, body:
            if tuple(value.type for value in values) != types:
                raise ir.Undecided("a syntax with one type for each carried value")
        if types:
            print_assignments(printer, "", body, self.operands)
            printer.write(" : ")
            printer.print_types(types)
        else:
            printer.write("()")
        printer.print_attr_dict_with_keyword(self.attributes)
        printer.newline()
        printer.write("cond ")
        printer.print_region(self.cond, entry_arguments=False)
        printer.write(" do ")
        printer.print_region(self.body, entry_arguments=False)


class OptimizationBarrierOp(Infers, stablehlo.OptimizationBarrierOp):
    SHAPE = "operand* -> result*"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return self.operand_types


class TupleOp(Infers, stablehlo.TupleOp):
    SHAPE = "val* -> result"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (ir.TupleType(self.operand_types),)


class GetTupleElementOp(Infers, stablehlo.GetTupleElementOp):
    SHAPE = "operand index -> _"

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = self.operand.type
        if not isinstance(type, ir.TupleType):
            raise TypeError(f"'operand' must be a tuple, not '{type}'")
        if not 0 <= self.index < len(type.types):
            raise self.plain_error(
                f"index {self.index} is out of bounds of operand with size "
                f"{len(type.types)}"
            )
        return (type.types[self.index],)
