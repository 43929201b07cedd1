"""The symbols of wasmssa."""

from __future__ import annotations

from typing import Self

from generated import wasmssa
from tdgen import ir
from tdgen.library.support.lossless import require_no_other_attributes
from tdgen.library.support.nesting import nearest_with


def _parse_exported(parser: ir.Parser) -> dict[str, ir.Attribute]:
    word = parser.parse_optional_keyword_or_string()
    if word not in (None, "exported"):
        message = f"expecting either `exported` or symbol name. got {word}"
        raise parser.error(message, parser.op_position)
    return {"exported": ir.UnitAttr()} if word else {}


def _parse_mutable(parser: ir.Parser) -> dict[str, ir.Attribute]:
    """`mutable :`, or the colon alone."""
    is_mutable = parser.accept_keyword("mutable")
    parser.expect(":")
    return {"isMutable": ir.UnitAttr()} if is_mutable else {}


def _function_type(signature: ir.FunctionSignature) -> ir.Type:
    """The text has the types of the body's arguments, which are references."""
    inputs = []
    for type in signature.inputs:
        if not isinstance(type, wasmssa.LocalRefType):
            raise TypeError(
                "invalid type for wasm.func argument. "
                f"Expecting !wasm<local T>, got '{type}'"
            )
        inputs.append(type.element_type)
    return ir.FunctionType(inputs, signature.results)


class _Symbol(ir.SymbolOpInterface):
    def is_public(self) -> bool:
        return "exported" in self.attributes


class FuncImportOp(wasmssa.FuncImportOp, _Symbol):
    SHAPE = "sym_name moduleName importName type arg_attrs? res_attrs? ->"


class MemOp(wasmssa.MemOp, _Symbol):
    SHAPE = "sym_name limits exported? ->"


class MemImportOp(wasmssa.MemImportOp, _Symbol):
    SHAPE = "sym_name moduleName importName limits ->"


class TableOp(wasmssa.TableOp, _Symbol):
    SHAPE = "sym_name type exported? ->"


class TableImportOp(wasmssa.TableImportOp, _Symbol):
    SHAPE = "sym_name moduleName importName type ->"


class FuncOp(wasmssa.FuncOp, _Symbol):
    SHAPE = "sym_name functionType arg_attrs? res_attrs? exported? -> | body"

    def add_entry_block(self) -> ir.Block:
        block = super().add_entry_block()
        for argument in block.arguments:
            argument.type = wasmssa.LocalRefType(argument.type)
        return block

    def verify_body(self) -> None:
        if self.is_external:
            return
        inputs, arguments = self.function_type.inputs, self.arguments
        if len(inputs) != len(arguments):
            raise self.plain_error(
                "entry block should have same number of arguments as function type. "
                f"Function type has {len(inputs)}, entry block has {len(arguments)}"
            )
        for index, type in enumerate(self.entry_block.argument_types):
            if not isinstance(type, wasmssa.LocalRefType):
                raise self.plain_error(
                    "entry block argument type should be LocalRefType, "
                    f"got '{type}' for block argument {index}"
                )
            if type.element_type is not inputs[index]:
                raise self.plain_error(
                    f"func argument type #{index}('{inputs[index]}') doesn't match "
                    f"entry block referenced type ('{type.element_type}')"
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        exported = _parse_exported(parser)
        op = ir.parse_function(parser, cls, _function_type, type_name="functionType")
        op.attributes.update(exported)
        return op

    def print(self, printer: ir.Printer) -> None:
        # MLIR can't read what it prints for these.
        if self.is_external and self.function_type.inputs:
            raise ir.Undecided("the syntax of a declaration with arguments")
        if "sym_visibility" in self.attributes and not self.exported:
            raise ir.Undecided("the syntax of a visibility")
        printer.write(" exported" if self.exported else "")
        ir.print_function(printer, self, elide=("functionType", "exported"))


class GlobalOp(wasmssa.GlobalOp, _Symbol):
    SHAPE = "sym_name type isMutable? exported? -> | initializer"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        attributes = _parse_exported(parser)
        attributes["sym_name"] = ir.StringAttr(parser.parse_symbol_name())
        attributes["type"] = ir.TypeAttr(parser.parse_type())
        attributes |= _parse_mutable(parser)
        return cls.create(attributes=attributes, regions=[parser.parse_region()])

    def print(self, printer: ir.Printer) -> None:
        require_no_other_attributes(self)
        printer.write(" exported " if self.exported else " ")
        printer.print_symbol_name(self.sym_name)
        colon = " mutable : " if self.is_mutable else " : "
        ir.syntax.write(printer, " ", self.type, colon)
        printer.print_region(self.initializer)


class GlobalImportOp(wasmssa.GlobalImportOp, _Symbol):
    SHAPE = "sym_name moduleName importName type isMutable? ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        attributes: dict[str, ir.Attribute] = {}
        for name, keyword in ("importName", "from"), ("moduleName", "as"):
            attributes[name] = ir.StringAttr(parser.parse_string())
            parser.expect_keyword(keyword)
        attributes["sym_name"] = ir.StringAttr(parser.parse_symbol_name())
        attributes |= _parse_mutable(parser)
        attributes["type"] = ir.TypeAttr(parser.parse_type())
        return cls.create(attributes=attributes)

    def print(self, printer: ir.Printer) -> None:
        require_no_other_attributes(self)
        name, module = self.attributes["importName"], self.attributes["moduleName"]
        ir.syntax.write(printer, " ", name, " from ", module, " as ")
        printer.print_symbol_name(self.sym_name)
        ir.syntax.write(printer, " mutable : " if self.is_mutable else " : ", self.type)


class GlobalGetOp(wasmssa.GlobalGetOp):
    SHAPE = "global -> global_val"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        if nearest_with(self, "ConstantExpressionInitializerOpTrait") is None:
            return
        found = symbols.lookup(self, self.global_)
        if found is None:
            raise self.plain_error(f"symbol @{self.global_} is undefined")
        if not isinstance(found, wasmssa.GlobalImportOp) or found.is_mutable:
            raise self.plain_error(
                "global.get op is considered constant if it's referring to a "
                "import.global symbol marked non-mutable"
            )
