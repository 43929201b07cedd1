"""Comparisons, casts and the folds of integer ops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import llvm
from tdgen import ir

from .exported_predicates import is_compatible_type, llvm_get_i1_same_shape
from .keywords import _by_spelling


def _parse_comparison(
    parser: ir.Parser, cls: type[ir.Operation], predicates: Any
) -> tuple[Any, ...]:
    start, name = parser.position, parser.parse_attribute_of(ir.StringAttr).value
    operands = [parser.parse_operand()]
    parser.expect(",")
    operands.append(parser.parse_operand())
    written = parser.parse_optional_attr_dict()
    parser.expect(":")
    position, type = parser.position, parser.parse_type()
    values = parser.resolve_all(operands, type)
    predicate = _by_spelling(predicates, ir.IntegerAttr).get(name) if name else None
    if predicate is None:
        message = f"'{name}' is an incorrect value of the 'predicate' attribute"
        raise parser.error(message, start)
    if not is_compatible_type(type):
        raise parser.error("expected LLVM dialect-compatible type", position)
    attributes = ir.syntax.join_attributes(cls, written, predicate=predicate)
    return values, [llvm_get_i1_same_shape(type)], attributes


def _print_comparison(printer: ir.Printer, op: llvm.ICmpOp | llvm.FCmpOp) -> None:
    printer.write(f' "{op.predicate.spelling}" ')
    printer.print_operands(op.operands)
    printer.print_attr_dict(printer.shown_attributes(op), ("predicate",))
    ir.syntax.write(printer, " : ", op.lhs.type)


class ICmpOp(llvm.ICmpOp):
    SHAPE = "predicate lhs rhs -> res"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        return cls.create(*_parse_comparison(parser, cls, llvm.ICmpPredicate))

    def print(self, printer: ir.Printer) -> None:
        _print_comparison(printer, self)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute | None:
        """A value equals itself, and what is on the stack is not at null."""
        sources = {value.defining_op.__class__ for value in self.operands}
        is_same = self.lhs is self.rhs
        if self.predicate.spelling not in ("eq", "ne") or not (
            is_same or sources == {llvm.AllocaOp, llvm.ZeroOp}
        ):
            return None
        holds, type = is_same == (self.predicate.spelling == "eq"), self.res.type
        if isinstance(type, ir.VectorType):
            return ir.DenseElementsAttr(type, holds)
        return ir.BoolAttr(holds)


class FCmpOp(llvm.FCmpOp):
    SHAPE = "predicate lhs rhs fastmathFlags? -> res"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        return cls.create(*_parse_comparison(parser, cls, llvm.FCmpPredicate))

    def print(self, printer: ir.Printer) -> None:
        _print_comparison(printer, self)


def _unsigned_operands(
    op: ir.Operation, constants: Sequence[ir.Attribute | None]
) -> list[int] | None:
    """The bits of all operands, if those are constants of their own integer types."""
    numbers = [
        constant.unsigned_value
        for constant, type in zip(constants, op.operand_types, strict=True)
        if isinstance(constant, ir.IntegerAttr) and constant.type is type
    ]
    return numbers if len(numbers) == len(constants) else None


def _result_constant(op: ir.Operation, number: int) -> ir.Attribute:
    type = op.result.type
    return ir.IntegerAttr(ir.cpp.unsigned(number, ir.cpp.bit_width(type)), type)


class OrOp(llvm.OrOp):
    SHAPE = "lhs rhs isDisjoint? -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute | None:
        bits = _unsigned_operands(self, operands)
        return None if bits is None else _result_constant(self, bits[0] | bits[1])


class ShlOp(llvm.ShlOp):
    SHAPE = "lhs rhs overflowFlags? -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute | None:
        bits = _unsigned_operands(self, operands)
        if bits is None or bits[1] >= ir.cpp.bit_width(self.res.type):
            return None
        return _result_constant(self, bits[0] << bits[1])


def _verify_extension(op: ir.Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if not isinstance(source, ir.VectorType):
        if isinstance(target, ir.VectorType):
            raise op.plain_error("input type is an integer but output type is a vector")
    elif not isinstance(target, ir.VectorType):
        raise op.plain_error("input type is a vector but output type is an integer")
    elif source.clone(element_type=target.element_type) is not target:
        raise op.plain_error("input and output vectors are of incompatible shape")
    if ir.cpp.bit_width(ir.element_type_or_self(target)) <= ir.cpp.bit_width(
        ir.element_type_or_self(source)
    ):
        raise op.plain_error(
            "integer width of the output type is smaller or equal to the integer width "
            "of the input type"
        )


class SExtOp(llvm.SExtOp):
    SHAPE = "arg -> res"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_extension(self)


class ZExtOp(llvm.ZExtOp):
    SHAPE = "arg nonNeg? -> res"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_extension(self)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute | None:
        bits = _unsigned_operands(self, operands)
        return None if bits is None else _result_constant(self, bits[0])


def _fold_cast(cast: llvm.BitcastOp | llvm.AddrSpaceCastOp) -> ir.Value | None:
    """Two casts of one kind are one, and one to the same type is none."""
    if cast.arg.type is cast.res.type:
        return cast.arg
    earlier = cast.arg.defining_op
    if earlier is None or earlier.__class__ is not cast.__class__:
        return None
    if (source := earlier.operands[0]).type is cast.res.type:
        return source
    cast.arg = source
    return cast.res


class AddrSpaceCastOp(llvm.AddrSpaceCastOp):
    SHAPE = "arg -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        return _fold_cast(self)


class BitcastOp(llvm.BitcastOp):
    SHAPE = "arg -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Value | None:
        return _fold_cast(self)

    @ir.self_contained
    def verify_op(self) -> None:
        source, target = ir.element_type_or_self(
            self.arg.type
        ), ir.element_type_or_self(self.res.type)
        is_pointer = isinstance(source, llvm.LLVMPointerType)
        if is_pointer != isinstance(target, llvm.LLVMPointerType):
            raise self.op_error("can only cast pointers from and to pointers")
        if not is_pointer:
            return
        if source is self.arg.type and target is not self.res.type:
            raise self.op_error("cannot cast pointer to vector of pointers")
        if source is not self.arg.type and target is self.res.type:
            raise self.op_error("cannot cast vector of pointers to pointer")
        if source is not target:
            raise self.op_error(
                "cannot cast pointers of different address spaces, use "
                "'llvm.addrspacecast' instead"
            )
