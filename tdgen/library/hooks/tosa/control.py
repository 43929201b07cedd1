"""Conditionals, loops and variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import tosa
from tdgen import ir
from tdgen.library.support.regions import (
    While,
    parse_signature_for,
    print_assignments,
)
from tdgen.library.support.shapes import shapes_agree

from .elements import _is_integer, _tensor


def _verify_alike(op: ir.Operation, a: ir.Type, b: ir.Type, *names: str) -> None:
    if a is b:
        return
    if not (isinstance(a, ir.ShapedType) and isinstance(b, ir.ShapedType)):
        raise op.op_error(f"require shaped types for {names[0]} and {names[1]}")
    both = "{2} ('{0}') and {3} ('{1}')".format
    if a.element_type is not b.element_type:
        pair = both(a.element_type, b.element_type, *names)
        raise op.op_error(f"require same element type for {pair}")
    if not shapes_agree(a, b):
        raise op.op_error(f"require same shapes for {both(a, b, *names)}")


def _verify_lists(
    op: ir.Operation, values: Sequence[ir.Value], name: str, own: str = "input_list"
) -> None:
    """Compares the values with the op's `own` list."""
    others = getattr(op, own)
    if len(values) != len(others):
        raise op.op_error(
            f"require same number of values in {name} ({len(values)}) and "
            f"'{own}' ({len(others)})"
        )
    for value, other in zip(values, others, strict=True):
        _verify_alike(op, value.type, other.type, name, f"'{own}'")


def _verify_single(op: ir.Operation, value: ir.Value, name: str) -> None:
    type = value.type
    if (
        isinstance(type, ir.ShapedType)
        and type.has_static_shape
        and type.num_elements != 1
    ):
        raise op.op_error(f"{name} must be a size 1 tensor, got '{type}'")


def _yielded(region: ir.Region) -> Sequence[ir.Value] | None:
    last = region.entry.last_op
    return last.operands if isinstance(last, tosa.YieldOp) else None


class IfOp(tosa.IfOp):
    SHAPE = "condition input_list* -> output_list* | then_graph else_graph"

    def verify_op(self) -> None:
        branches = ("then", self.then_graph), ("else", self.else_graph)
        for name, region in branches:
            _verify_lists(self, region.entry.arguments, f"'{name}_graph' arguments")
        for name, region in branches:
            if (values := _yielded(region)) is not None:
                _verify_lists(self, values, f"'{name}_graph' results", "output_list")
        _verify_single(self, self.condition, "'condition'")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        condition = parser.parse_operand()
        inputs = parser.parse_optional_assignment_list()
        parser.expect(":")
        values = [parser.resolve(condition, parser.parse_type())]
        results: Sequence[ir.Type]
        if inputs is None:
            results = parser.parse_optional_arrow_types()
        else:
            type = parse_signature_for(parser, inputs[1], parser.position)
            values += parser.resolve_all(inputs[1], type.inputs)
            results = type.results
        regions = [parser.parse_region(), ir.Region()]
        if parser.accept_keyword("else"):
            regions[1] = parser.parse_region()
        attributes = parser.parse_optional_attr_dict()
        return cls.create(values, results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.condition)
        inputs = self.input_list
        print_assignments(printer, " ", self.then_graph.entry.arguments, inputs)
        ir.syntax.write(printer, " : ", self.condition.type)
        if inputs:
            ir.syntax.write(printer, " (", self.operand_types[1:], ")")
        printer.print_arrow_types(self.result_types)
        for lead, region in (" ", self.then_graph), (" else ", self.else_graph):
            printer.write(lead)
            printer.print_region(region)
        printer.print_attr_dict(self.attributes)


class WhileOp(tosa.WhileOp, While):
    SHAPE = "input_list* -> output_list* | cond_graph body_graph"

    def verify_op(self) -> None:
        _verify_lists(self, self.input_list, "'input_list'", "output_list")
        _verify_lists(self, self.cond_graph.entry.arguments, "'cond_graph' arguments")
        _verify_lists(self, self.body_graph.entry.arguments, "'body_graph' arguments")
        if (values := _yielded(self.body_graph)) is not None:
            _verify_lists(self, values, "'body_graph' results")
        if (values := _yielded(self.cond_graph)) is None:
            return
        if len(values) != 1:
            raise self.op_error("require 'cond_graph' only have one result")
        _verify_single(self, values[0], "'cond_graph' result")
        if not _is_integer(ir.element_type_or_self(values[0].type), 1):
            raise self.op_error(
                f"'cond_graph' result must be a boolean tensor, got '{values[0].type}'"
            )


def _variable_type(sizes: Any, element: Any) -> ir.RankedTensorType:
    """The attribute has -1 for a dynamic size."""
    shape = [ir.DYNAMIC if size == -1 else size for size in sizes.values]
    try:
        return ir.RankedTensorType(shape, element.value)
    except ValueError:
        raise ir.Undecided("the type of a variable that is no tensor") from None


def parse_variable_op_type_or_initial_value(
    parser: ir.Parser,
) -> tuple[ir.Attribute, ir.Attribute, ir.Attribute | None]:
    value = parser.parse_attribute() if parser.accept("=") else None
    if value is None:
        parser.expect(":")
        type = parser.parse_type()
    elif isinstance(value, ir.TypedAttr):
        type = value.type
    else:
        raise parser.error("expected Typed attr")
    if not isinstance(type, ir.ShapedType):
        raise parser.error("expected shaped type")
    if not type.has_rank:
        raise parser.error("expected ranked type")
    sizes = [max(size, -1) for size in type.shape]
    shape = ir.DenseElementsAttr(ir.RankedTensorType([len(sizes)], ir.index), sizes)
    return shape, ir.TypeAttr(type.element_type), value


def print_variable_op_type_or_initial_value(
    printer: ir.Printer, op: ir.Operation, sizes: Any, element: Any, value: Any
) -> None:
    type = _variable_type(sizes, element)
    given: Any = type if value is None else getattr(value, "type", None)
    is_shaped = isinstance(given, ir.ShapedType) and given.has_rank
    if sizes.type.rank != 1 or not (
        is_shaped and (given.shape, given.element_type) == (type.shape, element.value)
    ):
        raise ir.Undecided("the syntax of a variable whose value has another type")
    if value is None:
        ir.syntax.write(printer, ": ", type)
    else:
        printer.write("= ")
        printer.print_attribute(value)


def _verify_access(op: ir.Operation, value: ir.Value, role: str) -> None:
    if ir.nearest_symbol_table(op) is None:
        return
    name: Any = op.attributes["name"]
    variable = ir.lookup_symbol(op, name.value)
    if not isinstance(variable, tosa.VariableOp):
        raise op.op_error(f"'{name.value}' has not been declared by 'tosa.variable'")
    type = _variable_type(*map(variable.attributes.get, ("var_shape", "type")))
    _verify_alike(op, _tensor(value), type, role, "the input tensor")


class VariableReadOp(tosa.VariableReadOp):
    SHAPE = "name -> output1"

    def verify_op(self) -> None:
        _verify_access(self, self.output1, "'output1'")


class VariableWriteOp(tosa.VariableWriteOp):
    SHAPE = "name input1 ->"

    def verify_op(self) -> None:
        _verify_access(self, self.input1, "'input1'")
