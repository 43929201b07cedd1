"""The syntax of modules and of what they declare."""

from __future__ import annotations

from typing import Any, Self

from generated import spirv
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .attributes import VerCapExtAttr
from .text import (
    _parse_colon_type,
    _parse_enclosed,
    _parse_i32,
    _parse_quoted,
    _parse_symbol,
    _print_name,
    _require_only,
)
from .types import _parse_case

_SIGNATURE = ("sym_name", "function_type", "arg_attrs", "res_attrs")


class ModuleOp(spirv.ModuleOp):
    SHAPE = "addressing_model memory_model vce_triple? sym_name? -> | _"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        name, fault = (
            parser.parse_optional_symbol_name(),
            "invalid %s attribute specification: {}",
        )
        addressing = _parse_case(
            parser, spirv.AddressingModel, fault % "addressing_model"
        )
        memory = _parse_case(parser, spirv.MemoryModel, fault % "memory_model")
        has_triple = parser.accept_keyword("requires")
        triple = parser.parse_attribute_of(VerCapExtAttr) if has_triple else None
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict_with_keyword(),
            sym_name=None if name is None else ir.StringAttr(name),
            addressing_model=spirv.AddressingModelAttr(addressing),
            memory_model=spirv.MemoryModelAttr(memory),
            vce_triple=triple,
        )
        if not (body := parser.parse_region()):
            body.add_block()
        return cls.create((), (), attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        if self.sym_name is not None:
            _print_name(printer, self.sym_name)
        printer.write(f" {self.addressing_model} {self.memory_model}")
        if self.vce_triple is not None:
            ir.syntax.write(printer, " requires ", self.vce_triple)
        implied = "sym_name", "addressing_model", "memory_model", "vce_triple"
        printer.print_attr_dict_with_keyword(self.attributes, implied)
        printer.write(" ")
        printer.print_region(self.regions[0])


class GraphType(ir.FunctionType):
    """Its text is that of a function type, so only the syntax of a graph gives one."""

    CPP_NAME = "mlir::GraphType"


def _parse_callable(parser: ir.Parser, cls: Any, type: type[ir.FunctionType]) -> Any:
    name = ir.StringAttr(parser.parse_symbol_name())
    signature = ir.parse_function_signature(parser)
    implied = dict(signature.attributes, sym_name=name)
    implied["function_type"] = ir.TypeAttr(type(signature.inputs, signature.results))
    if type is ir.FunctionType:
        implied["function_control"] = _parse_quoted(
            parser, spirv.FunctionControlAttr, "function_control"
        )
    written = parser.parse_optional_attr_dict_with_keyword()
    body = parser.parse_optional_region(signature.arguments)
    attributes = ir.syntax.join_attributes(cls, written, **implied)
    return cls.create(
        (), (), attributes, regions=[ir.Region() if body is None else body]
    )


def _print_callable(printer: ir.Printer, op: Any, control: str, *implied: str) -> None:
    _print_name(printer, op.sym_name)
    ir.print_function_signature(printer, op)
    printer.write(control)
    printer.print_attr_dict_with_keyword(op.attributes, _SIGNATURE + implied)
    if not op.is_external:
        printer.write(" ")
        printer.print_region(op.body, entry_arguments=False)


class FuncOp(spirv.FuncOp):
    SHAPE = "function_type arg_attrs? res_attrs? sym_name function_control linkage_attributes? -> | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        op: Self = _parse_callable(parser, cls, ir.FunctionType)
        return op

    def print(self, printer: ir.Printer) -> None:
        _print_callable(
            printer, self, f' "{self.function_control}"', "function_control"
        )


class GraphARMOp(spirv.GraphARMOp):
    SHAPE = "function_type arg_attrs? res_attrs? entry_point? sym_name -> | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        op: Self = _parse_callable(parser, cls, GraphType)
        return op

    def print(self, printer: ir.Printer) -> None:
        _print_callable(printer, self, "")


def _parse_entry(parser: ir.Parser) -> dict[str, ir.Attribute]:
    function, *interface = parser.parse_list(lambda: _parse_symbol(parser))
    return {"fn": function, "interface": ir.ArrayAttr(interface)}


def _print_entry(printer: ir.Printer, op: ir.Operation) -> None:
    _require_only(op, "execution_model", "fn", "interface")
    names = [op.attributes["fn"], *ir.syntax.raw(op, "interface")]
    require_place(all(isinstance(name, ir.FlatSymbolRefAttr) for name in names))
    printer.write(f" {', '.join(map(str, names))}")


class EntryPointOp(spirv.EntryPointOp):
    SHAPE = "execution_model fn interface ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        model = _parse_quoted(parser, spirv.ExecutionModelAttr, "execution_model")
        return cls.create((), (), {"execution_model": model, **_parse_entry(parser)})

    def print(self, printer: ir.Printer) -> None:
        printer.write(f' "{self.execution_model}"')
        _print_entry(printer, self)


class GraphEntryPointARMOp(spirv.GraphEntryPointARMOp):
    SHAPE = "fn interface ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return cls.create((), (), _parse_entry(parser))

    def print(self, printer: ir.Printer) -> None:
        require_place("execution_model" not in self.attributes)
        _print_entry(printer, self)


class ExecutionModeOp(spirv.ExecutionModeOp):
    SHAPE = "fn execution_mode values ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        function = _parse_symbol(parser)
        mode = _parse_quoted(parser, spirv.ExecutionModeAttr, "execution_mode")
        values = (
            parser.parse_list(lambda: _parse_i32(parser)) if parser.accept(",") else []
        )
        return cls.create(
            (),
            (),
            {"fn": function, "execution_mode": mode, "values": ir.ArrayAttr(values)},
        )

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "fn", "execution_mode", "values")
        values = "".join(f", {value}" for value in self.values)
        printer.write(f' {self.attributes["fn"]} "{self.execution_mode}"{values}')


class SpecConstantOp(spirv.SpecConstantOp):
    SHAPE = "sym_name default_value ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        attributes: dict[str, ir.Attribute] = {
            "sym_name": ir.StringAttr(parser.parse_symbol_name())
        }
        if parser.accept_keyword("spec_id"):
            attributes["spec_id"] = _parse_enclosed(
                parser, lambda: parser.parse_attribute_of(ir.IntegerAttr)
            )
        parser.expect("=")
        attributes["default_value"] = parser.parse_attribute()
        return cls.create((), (), ir.syntax.join_attributes(cls, attributes))

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "sym_name", "spec_id", "default_value")
        _print_name(printer, self.sym_name)
        if (number := ir.syntax.raw(self, "spec_id")) is not None:
            require_place(isinstance(number, ir.IntegerAttr))
            printer.write(f" spec_id({number.value})")
        ir.syntax.write(printer, " = ", self.attributes["default_value"])


class SpecConstantCompositeOp(spirv.SpecConstantCompositeOp):
    SHAPE = "type sym_name constituents ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        name = ir.StringAttr(parser.parse_symbol_name())
        parts = _parse_enclosed(
            parser, lambda: parser.parse_list(lambda: _parse_symbol(parser))
        )
        type = ir.TypeAttr(_parse_colon_type(parser))
        return cls.create(
            (),
            (),
            {"sym_name": name, "constituents": ir.ArrayAttr(parts), "type": type},
        )

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "sym_name", "constituents", "type")
        require_place(parts := ir.syntax.raw(self, "constituents"))
        _print_name(printer, self.sym_name)
        ir.syntax.write(printer, f" ({', '.join(map(str, parts))}) : ", self.type)


class EXTSpecConstantCompositeReplicateOp(spirv.EXTSpecConstantCompositeReplicateOp):
    SHAPE = "type sym_name constituent ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        name = ir.StringAttr(parser.parse_symbol_name())
        part = _parse_enclosed(parser, lambda: _parse_symbol(parser))
        type = ir.TypeAttr(_parse_colon_type(parser))
        return cls.create((), (), {"sym_name": name, "constituent": part, "type": type})

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, "sym_name", "constituent", "type")
        _print_name(printer, self.sym_name)
        ir.syntax.write(
            printer, " (", self.attributes["constituent"], ") : ", self.type
        )


class SpecConstantOperationOp(spirv.SpecConstantOperationOp):
    SHAPE = "-> result | body"

    def verify_regions(self) -> None:
        if len(ops := self.body.entry.operations) != 2:
            raise self.op_error("expected exactly 2 nested ops")
        if not ops[0].has_trait("spirv::UsableInSpecConstantOp"):
            raise self.op_error("invalid enclosed op")
        makers = spirv.ConstantOp, spirv.ReferenceOfOp, spirv.SpecConstantOperationOp
        if not all(isinstance(each.defining_op, makers) for each in ops[0].operands):
            raise self.op_error(
                "invalid operand, must be defined by a constant operation"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        parser.expect_keyword("wraps")
        position = parser.position
        if not parser.peek('"'):
            raise parser.error("expected operation name in quotes")
        wrapped = parser.parse_operation()
        if not wrapped.results:
            raise parser.error("invalid enclosed op", position)
        body, value = ir.Region(), wrapped.results[0]
        body.add_block().append(wrapped)
        body.entry.append(spirv.YieldOp.create([value], location=wrapped.location))
        return cls.create(
            (), [value.type], parser.parse_optional_attr_dict(), regions=[body]
        )

    def print(self, printer: ir.Printer) -> None:
        wrapped, end = self.body.entry.operations
        _require_only(end)
        require_place(list(end.operands) == list(wrapped.results))
        require_place(list(end.operand_types) == [self.result.type])
        require_place(not self.body.entry.arguments)
        printer.write(f' wraps "{wrapped.name}"')
        printer.print_generic_parts(wrapped)
        printer.print_attr_dict(self.attributes)
