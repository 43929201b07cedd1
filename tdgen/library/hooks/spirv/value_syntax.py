"""The syntax of constants, and of the ops that compute with values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from generated import spirv
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .composites import _part_type
from .shaped_types import TensorArmType
from .structs import StructType
from .text import _parse_colon_type, _parse_operands, _require_only
from .types import ArrayType


class ConstantOp(spirv.ConstantOp):
    SHAPE = "value -> constant"

    def result_names(self) -> Sequence[str | None]:
        value, type, name = self.attributes["value"], self.constant.type, "cst"
        if isinstance(value, ir.IntegerAttr) and isinstance(type, ir.IntegerType):
            if type.width == 1:
                return ["true" if value.value else "false"]
            name += str(value.value)
        if isinstance(type, ir.IntegerType | ir.FloatType):
            name += f"_{type}"
        elif isinstance(type, ir.VectorType):
            name += f"_vec_{type.shape[0]}x{type.element_type}"
        return [name]

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        value = parser.parse_attribute()
        type = value.type if isinstance(value, ir.TypedAttr) else ir.none
        if isinstance(type, ir.NoneType | ir.TensorType) or (
            isinstance(type, TensorArmType) and parser.peek(":")
        ):
            type = _parse_colon_type(parser)
        return cls.create((), [type], {"value": value})

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "value")
        value, type = self.attributes["value"], self.constant.type
        own = value.type if isinstance(value, ir.TypedAttr) else ir.none
        ir.syntax.write(printer, " ", value)
        if isinstance(type, ArrayType):
            require_place(isinstance(own, ir.NoneType | ir.TensorType | TensorArmType))
            ir.syntax.write(printer, " : ", type)
        else:
            require_place(own is type)


class AddressOfOp(spirv.AddressOfOp):
    SHAPE = "variable -> pointer"

    def result_names(self) -> Sequence[str | None]:
        return [f"{self.variable}_addr"]


class CompositeExtractOp(spirv.CompositeExtractOp):
    SHAPE = "composite indices -> component"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        operand, position = parser.parse_operand(), parser.position
        indices, type = parser.parse_attribute(), _parse_colon_type(parser)
        composite = parser.resolve(operand, type)
        part = _part_type(type, indices, lambda fault: parser.error(fault, position))
        return cls.create([composite], [part], {"indices": indices})

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "indices")
        composite, indices = self.composite, self.attributes["indices"]
        ir.syntax.write(printer, " ", composite, indices, " : ", composite.type)


class CompositeInsertOp(spirv.CompositeInsertOp):
    SHAPE = "object composite indices -> result"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        operands, indices = _parse_operands(parser, 2), parser.parse_attribute()
        part = _parse_colon_type(parser)
        parser.expect_keyword("into")
        type = parser.parse_type()
        attributes = ir.syntax.join_attributes(cls, {"indices": indices})
        return cls.create(
            parser.resolve_all(operands, [part, type]), [type], attributes
        )

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "indices")
        part, type = self.operand_types
        ir.syntax.write(printer, " ", self.operands, self.attributes["indices"])
        ir.syntax.write(printer, " : ", part, " into ", type)


class _Extended(ir.Operation):
    """Arithmetic whose result is a struct of two halves."""

    SHAPE = "operand1 operand2 -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "IAddCarryOp": "",
        "ISubBorrowOp": "",
        "SMulExtendedOp": "",
        "UMulExtendedOp": "",
    }

    def verify_op(self) -> None:
        [type] = self.result_types
        if not isinstance(type, StructType) or type.num_elements != 2:
            raise self.op_error("expected result struct type containing two members")
        if len({*self.operand_types, *type.element_types}) > 1:
            raise self.op_error(
                "expected all operand types and struct member types are the same"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        attributes = parser.parse_optional_attr_dict()
        operands = parser.parse_operand_list()
        parser.expect(":")
        position, type = parser.position, parser.parse_type()
        if not isinstance(type, StructType) or type.num_elements != 2:
            raise parser.error("expected spirv.struct type with two members", position)
        values = parser.resolve_all(operands, [type.element_types[0]] * 2, position)
        return cls.create(values, [type], attributes)

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, self.operands, " : ", self.result_types)


class _Ternary(ir.Operation):
    SHAPE = "x y z -> result"
    OPS: ClassVar[Mapping[str, str]] = {
        "GLFClampOp": "",
        "GLUClampOp": "",
        "GLSClampOp": "",
        "GLFmaOp": "",
    }

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        is_generic = parser.peek("(")
        operands = parser.parse_operand_list(*"()" * is_generic)
        attributes = parser.parse_optional_attr_dict()
        type: Any = _parse_colon_type(parser)
        if is_generic and not isinstance(type, ir.FunctionType):
            raise parser.error("expected function type")
        inputs, results = (type.inputs, type.results) if is_generic else (type, [type])
        return cls.create(parser.resolve_all(operands, inputs), results, attributes)

    def print(self, printer: ir.Printer) -> None:
        ir.syntax.write(printer, " ", self.operands)
        printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, " : ", ir.syntax.common_type(self))
