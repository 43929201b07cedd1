"""What the parser and the printer offer to hooks, and no generated syntax calls."""

import pytest

from tdgen import ir


class Hand(ir.Dialect):
    NAME = "h"


class GotoOp(ir.Operation):
    """`h.goto 2x?x3 ^next(%a : i32) [^other]`"""

    OPERATION_NAME = "h.goto"
    DIALECT = Hand
    TRAITS = (ir.traits.IsTerminator,)
    inputs = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))
    targets = ir.fields.VariadicSuccessor("targets")

    @classmethod
    def parse(cls, parser):
        shape = ir.DenseI64ArrayAttr(parser.parse_dimension_list(trailing_x=False))
        block, values = parser.parse_successor_and_operands()
        other = parser.parse_optional_successor()
        blocks = [block] if other is None else [block, other]
        return cls.create(values, [], {"shape": shape}, blocks)

    def print(self, printer):
        printer.write(" ")
        printer.print_dimension_list(self.attributes["shape"].values)
        printer.write(" ")
        printer.print_successor_and_operands(self.targets[0], self.inputs)
        for other in self.targets[1:]:
            printer.write(" ")
            printer.print_successor(other)


class LambdaOp(ir.Operation):
    """`h.lambda (%a: i32) -> i1`, and a region on a line of its own."""

    OPERATION_NAME = "h.lambda"
    DIALECT = Hand
    TRAITS = (ir.traits.NoTerminator,)
    outputs = ir.fields.VariadicResult(ir.TypeConstraint("any type"))
    body = ir.fields.Region("body")

    @classmethod
    def parse(cls, parser):
        arguments = parser.parse_argument_list("(", ")", with_type=True)
        types = parser.parse_optional_arrow_types()
        return cls.create([], types, regions=[parser.parse_region(arguments)])

    def print(self, printer):
        printer.write(" (")
        printer.print_list(self.body.entry.arguments, printer.print_argument)
        printer.write(")")
        printer.print_optional_arrow_types(self.result_types)
        printer.indent()
        printer.newline()
        printer.dedent()
        printer.print_region(self.body, entry_arguments=False)


def parse(line):
    text = (
        f'"x.y"() ({{ ^a(%arg0: i32): {line} ^bb1: "x.end"() : () -> () }}) : () -> ()'
    )
    return ir.parse(text, [Hand], allow_unregistered=True)


@pytest.mark.parametrize(
    "line",
    ["h.goto 2x?x3 ^bb1(%arg0, %arg0 : i32, i32) ^bb1", "h.goto 1 ^bb1 ^bb1"],
)
def test_dimensions_and_successors_print_back(line):
    assert f"    {line}\n" in str(parse(line))


def test_a_successor_needs_a_type_for_each_operand():
    with pytest.raises(ir.ParseError, match="expected 2 types to match operand list"):
        parse("h.goto 1 ^bb1(%arg0, %arg0 : i32)")


@pytest.mark.parametrize(
    "head",
    ["h.lambda (%arg0: i1)", "%0:2 = h.lambda (%arg0: i1, %arg1: f32) -> (i1, i8)"],
)
def test_arguments_and_arrow_types_print_back(head):
    text = f"module {{\n  {head}\n    {{\n  }}\n}}\n"
    assert str(ir.parse(text, [Hand])) == text


def test_an_op_that_is_only_named_gives_its_class():
    parser = ir.Parser("h.goto h.stay", dialects=ir.DialectSet([Hand]))
    assert parser.parse_operation_name() is GotoOp
    with pytest.raises(ir.ParseError, match="custom op 'h.stay' is unknown"):
        parser.parse_operation_name()
