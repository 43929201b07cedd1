import pytest

from tdgen import ir


class Hand(ir.Dialect):
    NAME = "h"


class AtOp(ir.Operation):
    """`h.at [%i + 1, symbol(%n)] to %i * 2`"""

    OPERATION_NAME = "h.at"
    DIALECT = Hand
    inputs = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))

    @classmethod
    def parse(cls, parser):
        map, operands = ir.syntax.parse_map_of_operands(parser)
        parser.expect_keyword("to")
        expr, dims, symbols = ir.syntax.parse_expr_of_operands(parser)
        limit = ir.AffineMap(len(dims), len(symbols), [expr])
        attributes = {"map": ir.AffineMapAttr(map), "limit": ir.AffineMapAttr(limit)}
        values = parser.resolve_all(operands + dims + symbols, ir.index)
        return cls.create(values, [], attributes)

    def print(self, printer):
        map, limit = self.attributes["map"].map, self.attributes["limit"].map
        printer.write(" [")
        ir.syntax.print_map_of_operands(printer, map, self.operands[: map.num_inputs])
        printer.write("] to ")
        rest = self.operands[map.num_inputs :]
        dims, symbols = rest[: limit.num_dims], rest[limit.num_dims :]
        ir.syntax.print_expr_of_operands(printer, limit.results[0], dims, symbols)


def read(text):
    text = f'%0:2 = "x.v"() : () -> (index, index)\n{text}'
    return ir.parse(text, [Hand], allow_unregistered=True).body.last_op


@pytest.mark.parametrize(
    "results, map, numbers",
    [
        ("", "() -> ()", []),
        ("%0#1, %0#0 + %0#1 * 2", "(d0, d1) -> (d0, d1 + d0 * 2)", [1, 0]),
        ("symbol(%0#0) - 1, %0#1 mod 2", "(d0)[s0] -> (s0 - 1, d0 mod 2)", [1, 0]),
    ],
)
def test_operands_are_numbered_by_first_use(results, map, numbers):
    text = f"h.at [{results}] to %0#0 + symbol(%0#1)"
    op = read(text)
    assert str(op.attributes["map"].map) == map
    assert [value.index for value in op.operands] == [*numbers, 0, 1]
    assert str(op) == text


def test_a_product_of_dimensions_is_refused():
    with pytest.raises(ir.ParseError, match="non-affine expression"):
        read("h.at [%0#0 * %0#1] to 0")
