"""The constants of smt, and its ops on values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import smt
from tdgen import ir


def _width(value: ir.Value) -> int:
    if not isinstance(value.type, smt.BitVectorType):
        raise TypeError("input must have bit-vector type")
    return value.type.width


class _Constant(ir.Operation):
    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["value"]


class SMTDialect(smt.SMTDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, smt.BitVectorAttr) and value.type is type:
            return smt.BVConstantOp(value, loc=loc)
        if isinstance(value, ir.BoolAttr) and type is smt.BoolType():
            return smt.BoolConstantOp(value, loc=loc)
        if isinstance(value, ir.IntegerAttr) and type is smt.IntType():
            return smt.IntConstantOp(value, loc=loc)
        return None


class DeclareFunOp(smt.DeclareFunOp):
    SHAPE = "namePrefix? -> result"

    def result_names(self) -> Sequence[str | None]:
        return (self.name_prefix or None,)


class BoolConstantOp(smt.BoolConstantOp, _Constant):
    SHAPE = "value -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("true" if self.value else "false",)


class BVConstantOp(smt.BVConstantOp, _Constant):
    SHAPE = "value -> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.value.type,)

    def result_names(self) -> Sequence[str | None]:
        value = self.value
        return () if value.opaque_text else (f"c{value.value}_bv{value.width}",)


class IntConstantOp(smt.IntConstantOp, _Constant):
    SHAPE = "value -> result"

    def result_names(self) -> Sequence[str | None]:
        return (f"c{ir.syntax.stored(self, 'value').signed_value}",)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        start = parser.position
        number = parser.parse_integer()
        # MLIR takes four bits for each digit and one for the sign, if that is needed.
        base = "x" if "0x" in parser.text[start : parser.position][:4] else "d"
        width = 4 * len(format(abs(number), base)) if number else 64
        width += abs(number).bit_length() == width
        type = ir.IntegerType(width, ir.Signedness.UNSIGNED)
        value = ir.IntegerAttr(number % (1 << width), type)
        written = parser.parse_optional_attr_dict()
        return cls.create((), None, {"value": value} | written)

    def print(self, printer: ir.Printer) -> None:
        printer.write(f" {ir.syntax.stored(self, 'value').signed_value}")
        printer.print_attr_dict(self.attributes, ("value",))


class _Comparison(ir.Operation):
    def verify_op(self) -> None:
        if (count := len(self.operands)) < 2:
            raise self.op_error(f"'inputs' must have at least size 2, but got {count}")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list()
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        values = parser.resolve_all(operands, parser.parse_type())
        return cls.create(values, None, attributes)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.operands)
        printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, " : ", self.operands[0].type)


class EqOp(smt.EqOp, _Comparison):
    SHAPE = "inputs* -> result"


class DistinctOp(smt.DistinctOp, _Comparison):
    SHAPE = "inputs* -> result"


class ConcatOp(smt.ConcatOp):
    SHAPE = "lhs rhs -> result"

    def __init__(
        self,
        result: ir.Type | None,
        lhs: ir.ValueLike,
        rhs: ir.ValueLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A `result` of None is inferred."""
        self.initialize(loc, ip, result=result, lhs=lhs, rhs=rhs)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (smt.BitVectorType(_width(self.lhs) + _width(self.rhs)),)


class ExtractOp(smt.ExtractOp):
    SHAPE = "lowBit input -> result"

    def verify_op(self) -> None:
        start = ir.syntax.stored(self, "lowBit").unsigned_value
        length, width = _width(self.result), _width(self.input)
        # MLIR adds these in 32 bits.
        if (end := (start + length) % 2**32) > width:
            raise self.op_error(
                "range to be extracted is too big, expected range starting at index "
                f"{start} of length {length} requires input width of at least {end}, "
                f"but the input width is only {width}"
            )


class RepeatOp(smt.RepeatOp):
    SHAPE = "input -> result"

    def get_count(self) -> int:
        return _width(self.result) // _width(self.input)

    def verify_op(self) -> None:
        if _width(self.result) % _width(self.input):
            raise self.op_error(
                "result bit-vector width must be a multiple of the input bit-vector "
                "width"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        position, count = parser.position, parser.parse_integer()
        parser.expect_keyword("times")
        if count < 1:
            raise parser.error("integer must be positive", position)
        operand = parser.parse_operand()
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        value = parser.resolve(operand, parser.parse_type())
        width = count * _width(value)
        if width >> 63:
            product = "provided integer times bit-width of the input type"
            what = "integer" if count >> 63 else f"result bit-width ({product})"
            raise parser.error(f"{what} must fit into 63 bits", position)
        return cls.create([value], [smt.BitVectorType(width)], attributes)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, f" {self.get_count()} times ", self.input)
        printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, " : ", self.input.type)
