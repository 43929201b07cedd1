"""reduce, with its short and its long form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import without
from tdgen.library.support.hlo_types import (
    Extent,
    Infers,
    extents,
    ranked,
    scalar,
    tensor,
)
from tdgen.library.support.shapes import joined, sizes_agree

from .bodies import (
    _accumulated,
    _Body,
    _build,
    _verify_reducer,
)

_COMMUTATIVE = frozenset(
    f"stablehlo.{name}"
    for name in ["add", "multiply", "maximum", "minimum", "and", "or", "xor"]
)


def _reduced_types(op: ir.Operation) -> list[ir.RankedTensorType]:
    """The inputs of a reduction, which come before as many initial values."""
    if len(op.operands) < 2:
        raise op.plain_error("requires at least 1 input value")
    types = [ranked(value) for value in op.operands[: len(op.operands) // 2]]
    for index, type in enumerate(types):
        if index and not sizes_agree(types[0].shape, type.shape):
            raise op.plain_error(
                "expects all inputs to have compatible shapes. Shape at input-index "
                f"{index} is not compatible with shape at input-index 0"
            )
    return types


def _can_apply(cls: type[ir.Operation]) -> bool:
    """Whether `applies` may name this op."""
    return cls.OPERATION_NAME in _COMMUTATIVE


class ReduceOp(Infers, stablehlo.ReduceOp):
    SHAPE = "inputs* init_values* dimensions -> _* | body"

    def __init__(
        self,
        inputs: ir.ValuesLike,
        init_values: ir.ValuesLike,
        dimensions: Sequence[int],
        body: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` takes the accumulators and then the elements, as `add` does."""
        inits = ir.as_values(init_values, "init_values")
        _build(
            self,
            loc,
            ip,
            [([value.type for value in inits] * 2, body)],
            results=results,
            inputs=inputs,
            init_values=inits,
            dimensions=dimensions,
        )

    def _kept(self) -> list[Extent]:
        type, seen = _reduced_types(self)[0], set()
        for axis in self.dimensions:
            if not 0 <= axis < type.rank:
                raise self.plain_error(
                    f"Out-of-bounds dimension {axis}, expected to be in range "
                    f"[0, {type.rank})"
                )
            if axis in seen:
                raise self.plain_error(f"Duplicate reduction dimension: {axis}")
            seen.add(axis)
        return without(extents(type), seen)

    @ir.self_contained
    def infer_result_types(self) -> Sequence[ir.Type]:
        axes, like = self._kept(), self.operand_types[0]
        elements = _accumulated(self.body, self.init_values)
        return [tensor(self, axes, element, like) for element in elements]

    @ir.self_contained
    def verify_op(self) -> None:
        sizes, types = [size for size, _ in self._kept()], self.operand_types
        half = len(types) // 2
        _verify_reducer(self, self.body, types[:half], types[half:], sizes)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        position = parser.position
        pairs = parser.parse_list(lambda: _parse_pair(parser))
        operands = [pair[side] for side in (0, 1) for pair in pairs if pair]
        applied = None
        if parser.accept_keyword("applies"):
            applied = parser.parse_operation_name()
            if not _can_apply(applied):
                raise parser.error(
                    "expected the inner-op to be a commutative binary-op from the "
                    "stablehlo dialect, with zero region, producing single result",
                    position,
                )
        parser.expect_keyword("across")
        parser.expect_keyword("dimensions")
        parser.expect("=")
        axes = ir.DenseI64ArrayAttr(parser.parse_list(parser.parse_integer, "[", "]"))
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, dimensions=axes)
        parser.expect(":")
        type = parser.parse_type_of(ir.FunctionType)
        if applied and not type.inputs:
            message = "input types missing in reduce-op function type"
            raise parser.error(message, position)
        values = parser.resolve_all(operands, type.inputs, position)
        if applied:
            element = scalar(type.inputs[0])
            body = parser.imply_region(lambda: _applying(parser, applied, element))
        else:
            body = _parse_reducer(parser)
        return cls.create(values, type.results, attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        name, half = printer.operand_text, len(self.operands) // 2
        pairs = zip(self.inputs, self.init_values, strict=True)
        printer.write(", ".join(f"({name(a)} init: {name(b)})" for a, b in pairs))
        if applied := self._applied():
            printer.write(f" applies {applied.name}")
        printer.write(f" across dimensions = [{joined(self.dimensions)}]")
        printer.print_attr_dict(self.attributes, ("dimensions",))
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)
        if applied:
            return
        printer.newline()
        printer.write(" reducer")
        arguments = self.body.entry.arguments
        for pair in zip(arguments[:half], arguments[half:], strict=True):
            printer.write("(")
            printer.print_list(pair, printer.print_argument)
            printer.write(") ")
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)

    def _applied(self) -> ir.Operation | None:
        """The op of the body, if its name alone says all about the body."""
        block = self.body.entry
        inner, end = block.first_op, block.last_op
        if inner is None or end is None or inner.next_op is not end:
            return None
        types = {*inner.operand_types, *inner.result_types}
        is_plain = (
            _can_apply(type(inner))
            and not (inner.attributes or end.attributes)
            and types == {scalar(self.operand_types[0])}
            and list(inner.operands) == list(block.arguments)
            and list(inner.results) == list(end.operands)
        )
        return inner if is_plain else None


def _parse_pair(parser: ir.Parser) -> tuple[ir.UnresolvedOperand, ...]:
    if not parser.accept("("):
        return ()
    input = parser.parse_operand()
    parser.expect_keyword("init")
    parser.expect(":")
    init = parser.parse_operand()
    parser.expect(")")
    return input, init


def _parse_reducer(parser: ir.Parser) -> ir.Region:
    parser.expect_keyword("reducer")
    totals, elements = [], []
    while parser.accept("("):
        totals.append(parser.parse_argument(with_type=True))
        parser.expect(",")
        elements.append(parser.parse_argument(with_type=True))
        parser.expect(")")
    return parser.parse_region(totals + elements)


def _applying(parser: ir.Parser, cls: type[ir.Operation], type: ir.Type) -> ir.Region:
    """The body that `applies` stands for, all at the location of the `reduce`."""
    position = parser.position
    location = parser.parse_optional_location() or parser.location(parser.op_position)
    parser.position = position  # The op itself has yet to get it.
    region = ir.Region()
    block = region.add_block([type, type])
    inner = cls.create(block.arguments, [type])
    end = stablehlo.ReturnOp.create(inner.results)
    block.append(inner)
    block.append(end)
    for holder in inner, end, block.arguments[0], block.arguments[1]:
        parser.locate(holder, location)
    return region
