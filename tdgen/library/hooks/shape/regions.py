"""The `shape` ops that hold regions, their witnesses, and libraries of functions."""

from __future__ import annotations

from typing import Self

from generated import shape
from tdgen import ir
from tdgen.library.support.calls import Function
from tdgen.library.support.regions import (
    RunsOneRegion,
    print_result_types,
    print_single_block,
)


class ReduceOp(shape.ReduceOp):
    SHAPE = "shape initVals* -> result* | region"

    def verify_op(self) -> None:
        types = [argument.type for argument in self.region.entry.arguments]
        count = len(self.init_vals) + 2
        if len(types) != count:
            raise self.op_error(f"ReduceOp body is expected to have {count} arguments")
        expected = "argument {} of ReduceOp body is expected to be of {}".format
        if types[0] is not ir.index:
            raise self.op_error(expected(0, "IndexType"))
        operates = "if the ReduceOp operates on"
        if isinstance(self.shape.type, shape.ShapeType):
            if not isinstance(types[1], shape.SizeType):
                raise self.op_error(expected(1, f"SizeType {operates} a ShapeType"))
        elif types[1] is not ir.index:
            raise self.op_error(expected(1, f"IndexType {operates} an extent tensor"))
        for index, value in enumerate(self.init_vals):
            if types[index + 2] is not value.type:
                raise self.op_error(
                    f"type mismatch between argument {index + 2} of ReduceOp body and "
                    f"initial value {index}"
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list("(", ")")
        parser.expect(":")
        type, results = parser.parse_type(), parser.parse_optional_arrow_types()
        values = parser.resolve_all(operands[:1], [type])
        values += parser.resolve_all(operands[1:], results)
        regions = [parser.parse_region()]
        attributes = parser.parse_optional_attr_dict()
        return cls.create(values, results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        if self.operand_types[1:] != self.result_types:
            raise ir.Undecided("the syntax of results unlike the initial values")
        ir.syntax.write(printer, "(", self.operands, ") : ", self.shape.type)
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" ")
        printer.print_region(self.region)
        printer.print_attr_dict(self.attributes)


class YieldOp(shape.YieldOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        assert self.parent is not None
        if len(self.operands) != len(self.parent.results):
            raise self.op_error(
                "number of operands does not match number of results of its parent"
            )
        if self.operand_types != self.parent.result_types:
            raise self.op_error("types mismatch between yield op and its parent")


class AssumingOp(shape.AssumingOp, RunsOneRegion):
    SHAPE = "witness -> results* | doRegion"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        witness = parser.resolve(parser.parse_operand(), shape.WitnessType())
        results = parser.parse_optional_arrow_types()
        regions = [ir.syntax.region(parser, cls)]
        attributes = parser.parse_optional_attr_dict()
        return cls.create([witness], results, attributes, regions=regions)

    def print(self, printer: ir.Printer) -> None:
        if self.do_region.entry.arguments:
            raise ir.Undecided("the syntax of a region with arguments")
        ir.syntax.write(printer, " ", self.witness)
        print_result_types(printer, self)
        printer.write(" ")
        print_single_block(printer, self.do_region)
        printer.print_attr_dict(self.attributes)


class AssumingAllOp(shape.AssumingAllOp):
    SHAPE = "inputs* -> result"

    def verify_op(self) -> None:
        if not self.operands:
            raise self.op_error("no operands specified")


class CstrBroadcastableOp(shape.CstrBroadcastableOp):
    SHAPE = "shapes* -> result"

    def verify_op(self) -> None:
        if len(self.operands) < 2:
            raise self.op_error("required at least 2 input shapes")


class FuncOp(shape.FuncOp, Function):
    SHAPE = "sym_name function_type arg_attrs? res_attrs? sym_visibility? -> | body"


class FunctionLibraryOp(shape.FunctionLibraryOp):
    SHAPE = "sym_name sym_visibility? mapping -> | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        name = ir.StringAttr(parser.parse_symbol_name())
        written = parser.parse_optional_attr_dict_with_keyword()
        body = parser.parse_region()
        parser.expect_keyword("mapping")
        mapping = parser.parse_attribute_of(ir.DictionaryAttr)
        attributes = ir.syntax.join_attributes(
            cls, written, sym_name=name, mapping=mapping
        )
        return cls.create(attributes=attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        printer.print_symbol_name(self.sym_name)
        printer.print_attr_dict_with_keyword(self.attributes, ("sym_name", "mapping"))
        printer.write(" ")
        printer.print_region(self.body, False)
        printer.write(" mapping ")
        printer.print_attribute(self.attributes["mapping"])


class ShapeDialect(shape.ShapeDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.DenseIntElementsAttr):
            return shape.ConstShapeOp.create([], [type], {"shape": value}, location=loc)
        if isinstance(type, shape.SizeType):
            return shape.ConstSizeOp.create([], [type], {"value": value}, location=loc)
        if isinstance(type, shape.WitnessType):
            return shape.ConstWitnessOp.create(
                [], [type], {"passing": value}, location=loc
            )
        return None

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name != "shape.lib":
            return
        if not op.has_trait("SymbolTable"):
            raise op.plain_error(
                "shape.lib attribute may only be on op implementing SymbolTable"
            )
        if isinstance(value, ir.ArrayAttr):
            _verify_libraries(op, value)
        elif not isinstance(value, ir.SymbolRefAttr):
            raise op.plain_error(
                "only SymbolRefAttr or array of SymbolRefAttrs allowed as shape.lib "
                "attribute"
            )
        elif (found := ir.SymbolTables().lookup_in(op, value)) is None:
            raise op.plain_error(f"shape function library {value} not found")
        elif not isinstance(found, shape.FunctionLibraryOp):
            raise op.plain_error(f"{value} required to be shape function library")


def _verify_libraries(op: ir.Operation, names: ir.ArrayAttr) -> None:
    symbols, mapped = ir.SymbolTables(), set()
    for name in names:
        if not isinstance(name, ir.SymbolRefAttr):
            raise op.plain_error(
                "only SymbolRefAttr allowed in shape.lib attribute array"
            )
        library = symbols.lookup_in(op, name)
        if not isinstance(library, shape.FunctionLibraryOp):
            raise op.plain_error(f"{name} does not refer to FunctionLibraryOp")
        mapping = library.attributes.get("mapping")
        for key in mapping if isinstance(mapping, ir.DictionaryAttr) else ():
            if key in mapped:
                raise op.plain_error(
                    f'only one op to shape mapping allowed, found multiple for `"{key}"`'
                )
            mapped.add(key)
