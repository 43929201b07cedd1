"""Verifiers, folds and syntax of the ops in StandardOps.td."""

from collections.abc import Sequence

from generated import std
from tdgen import ir


class StandardDialect(std.StandardDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.TypedAttr) and value.type == type:
            return std.ConstantOp(value, loc=loc)
        return None


class ConstantOp(std.ConstantOp):
    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.value


class BranchOp(std.BranchOp):
    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.operands

    def erase_operand(self, index: int) -> None:
        del self.operands[index]


class DimOp(std.DimOp):
    def __init__(
        self,
        memref_or_tensor: ir.ValueLike,
        index: int | ir.IntegerAttr,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A plain `index` gets the type `index`, as it does in the syntax."""
        if isinstance(index, int):
            index = ir.IntegerAttr(index, ir.index)
        self.initialize(
            loc, ip, results=results, memref_or_tensor=memref_or_tensor, index=index
        )

    def verify_op(self) -> None:
        shape = _shape_of(self.memref_or_tensor)
        if shape is not None and not 0 <= self.index < len(shape):
            raise self.op_error("index is out of range")

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        shape = _shape_of(self.memref_or_tensor)
        if shape is None or shape[self.index] == ir.DYNAMIC:
            return None
        return ir.IntegerAttr(shape[self.index], ir.index)


def parse_dim_index(parser: ir.Parser) -> ir.Attribute:
    return parser.parse_attribute_of(ir.IntegerAttr, ir.index)


def print_dim_index(
    printer: ir.Printer, op: ir.Operation, index: ir.IntegerAttr
) -> None:
    if index.type != ir.index:
        raise ir.Undecided("an index of another type than `index`")
    printer.write(str(index.value))


class ExtractElementOp(std.ExtractElementOp):
    def verify_op(self) -> None:
        shape = _shape_of(self.aggregate)
        if shape is not None and len(self.indices) != len(shape):
            raise self.op_error("incorrect number of indices for extract_element")

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        aggregate, *indices = operands
        known = [index.value for index in indices if isinstance(index, ir.IntegerAttr)]
        if not isinstance(aggregate, ir.ElementsAttr) or len(known) < len(indices):
            return None
        return aggregate.element_at(known)


def _shape_of(value: ir.Value) -> Sequence[int] | None:
    """The shape, or None if the value has no rank."""
    type = value.type
    return type.shape if isinstance(type, ir.ShapedType) and type.has_rank else None
