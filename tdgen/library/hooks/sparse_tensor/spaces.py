"""Iteration spaces and iterators: the types, and the ops that make and read them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import sparse_tensor
from tdgen import ir

from .storage import _encoding


def _parse_levels(parser: ir.AttributeParser) -> tuple[int, int]:
    position, low = parser.position, parser.parse_integer()
    high = parser.parse_integer() if parser.accept_keyword("to") else low + 1
    if not 0 <= low < high < 2**63:
        message = "expect larger level upper bound than lower bound"
        raise parser.error(message, position)
    return low, high


def _levels_text(low: int, high: int) -> str:
    return str(low) if high == low + 1 else f"{low} to {high}"


def parse_level_range(parser: ir.Parser) -> tuple[ir.Attribute, ir.Attribute]:
    low, high = _parse_levels(parser)
    return ir.IntegerAttr(low, ir.index), ir.IntegerAttr(high, ir.index)


def print_level_range(
    printer: ir.Printer, op: ir.Operation, low: ir.IntegerAttr, high: ir.IntegerAttr
) -> None:
    printer.write(_levels_text(low.value, high.value))


class _OfLevels(ir.DeclaredType):
    """`<#encoding, lvls = 0 to 2>`"""

    @classmethod
    def parse(cls, parser: Any) -> Self:
        parser.expect("<")
        encoding = parser.parse_stripped_attribute(
            sparse_tensor.SparseTensorEncodingAttr
        )
        parser.expect(",")
        parser.expect_keyword("lvls")
        parser.expect("=")
        levels = _parse_levels(parser)
        parser.expect(">")
        return cls.from_parameters(encoding, *levels)

    def print(self: Any, printer: Any) -> None:
        printer.write("<")
        printer.print_stripped(self.encoding)
        printer.write(f", lvls = {_levels_text(self.lo_lvl, self.hi_lvl)}>")

    def get_space_dim(self: Any) -> int:
        return int(self.hi_lvl - self.lo_lvl)


class IterSpaceType(sparse_tensor.IterSpaceType, _OfLevels):
    SHAPE = "encoding loLvl hiLvl"

    def get_iterator_type(self) -> sparse_tensor.IteratorType:
        return sparse_tensor.IteratorType(self.encoding, self.lo_lvl, self.hi_lvl)


class IteratorType(sparse_tensor.IteratorType, _OfLevels):
    SHAPE = "encoding loLvl hiLvl"

    def get_iter_space_type(self) -> sparse_tensor.IterSpaceType:
        return sparse_tensor.IterSpaceType(self.encoding, self.lo_lvl, self.hi_lvl)


class ExtractIterSpaceOp(sparse_tensor.ExtractIterSpaceOp):
    SHAPE = "tensor parentIter? loLvl hiLvl -> extractedSpace"

    TAKES_RESULT_TYPES = True

    def infer_result_types(self) -> Sequence[ir.Type]:
        encoding = _encoding(self.tensor)
        return (sparse_tensor.IterSpaceType(encoding, self.lo_lvl, self.hi_lvl),)

    def verify_op(self) -> None:
        if self.lo_lvl % 2**64 >= self.hi_lvl % 2**64:
            raise self.op_error("expected smaller level low than level high")
        if (self.parent_iter is None) != (self.lo_lvl == 0):
            raise self.op_error(
                "parent iterator should be specified iff level lower bound equals 0"
            )
        if self.parent_iter is None:
            return
        parent, space = self.parent_iter.type, self.extracted_space.type
        if parent.encoding is not space.encoding:
            raise self.op_error(
                "mismatch in parent iterator encoding and iteration space encoding."
            )
        if parent.hi_lvl != space.lo_lvl:
            raise self.op_error(
                "parent iterator should be used to extract an iteration space from a "
                "consecutive level."
            )


class ExtractValOp(sparse_tensor.ExtractValOp):
    SHAPE = "tensor iterator -> result"

    def verify_op(self) -> None:
        encoding, iterator = _encoding(self.tensor), self.iterator.type
        if encoding is not iterator.encoding:
            raise self.op_error("mismatch in tensor encoding and iterator encoding.")
        if encoding.get_lvl_rank() != iterator.hi_lvl:
            raise self.op_error("must use last-level iterator to extract values. ")
