"""Functions, globals, classes and their fields, and the ops that refer to them."""

from __future__ import annotations

from generated import emitc
from tdgen import ir
from tdgen.library.support.calls import Function, verify_call_types
from tdgen.library.support.nesting import nearest_of

from .exported import is_supported_emit_c_type

_INITIAL_KINDS = (
    "initial value should be a integer, float, elements or opaque attribute"
)


def _function(op: ir.Operation, name: str, symbols: ir.SymbolTables) -> emitc.FuncOp:
    function = symbols.lookup(op, name)
    if not isinstance(function, emitc.FuncOp):
        raise op.op_error(f"'{name}' does not reference a valid function")
    return function


class FuncOp(emitc.FuncOp, Function):
    SHAPE = "sym_name function_type specifiers? arg_attrs? res_attrs? -> | body"

    def verify_op(self) -> None:
        inputs, results = self.function_type.inputs, self.function_type.results
        if any(isinstance(type, emitc.LValueType) for type in inputs):
            raise self.op_error("cannot have lvalue type as argument")
        if len(results) > 1:
            raise self.op_error(
                f"requires zero or exactly one result, but has {len(results)}"
            )
        if results and isinstance(results[0], emitc.ArrayType):
            raise self.op_error("cannot return array type")


class ReturnOp(emitc.ReturnOp):
    SHAPE = "operand? ->"

    def verify_op(self) -> None:
        function = self.parent
        assert isinstance(function, emitc.FuncOp)
        given, expected = self.operand_types, tuple(function.function_type.results)
        if len(given) != len(expected):
            raise self.op_error(
                f"has {len(given)} operands, but enclosing function "
                f"(@{function.sym_name}) returns {len(expected)}"
            )
        if given != expected:
            raise self.plain_error(
                f"type of the return operand ('{given[0]}') doesn't match function "
                f"result type ('{expected[0]}') in function @{function.sym_name}"
            )


class CallOp(emitc.CallOp):
    SHAPE = "callee operands* arg_attrs? res_attrs? -> _*"

    def get_callee_type(self) -> ir.FunctionType:
        return ir.FunctionType(self.operand_types, self.result_types)

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        verify_call_types(self, _function(self, self.callee, symbols).function_type)


class DeclareFuncOp(emitc.DeclareFuncOp):
    SHAPE = "sym_name ->"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        _function(self, self.sym_name, symbols)


def _initializer_type(type: ir.Type) -> ir.Type:
    if isinstance(type, emitc.ArrayType):
        return ir.RankedTensorType(type.shape, type.element_type)
    return type


def _is_initializer(value: ir.Attribute) -> bool:
    kinds = ir.ElementsAttr, ir.IntegerAttr, ir.FloatAttr, emitc.OpaqueAttr
    return isinstance(value, kinds)


def parse_emit_c_global_op_type_and_initial_value(
    parser: ir.Parser,
) -> tuple[ir.Attribute, ir.Attribute | None]:
    """`type`, or `type = value`."""
    type, value = parser.parse_type(), None
    if parser.accept("="):
        value = parser.parse_attribute(_initializer_type(type))
        if not _is_initializer(value):
            raise parser.error(_INITIAL_KINDS, parser.op_position)
    return ir.TypeAttr(type), value


def print_emit_c_global_op_type_and_initial_value(
    printer: ir.Printer, op: ir.Operation, type: ir.TypeAttr, value: ir.Attribute | None
) -> None:
    printer.print_type(type.value)
    if value is None:
        return
    implied = _initializer_type(type.value)
    has_own_type = getattr(value, "type", implied) is not implied
    if not _is_initializer(value) or (
        has_own_type and not isinstance(value, ir.BoolAttr)
    ):
        raise ir.Undecided("the syntax of an initial value of another type")
    printer.write(" = ")
    printer.print_attribute_without_type(value)


def parse_emit_c_field_op_type_and_initial_value(
    parser: ir.Parser,
) -> tuple[ir.Attribute, ir.Attribute | None]:
    return parse_emit_c_global_op_type_and_initial_value(parser)


def print_emit_c_field_op_type_and_initial_value(
    printer: ir.Printer, op: ir.Operation, type: ir.TypeAttr, value: ir.Attribute | None
) -> None:
    print_emit_c_global_op_type_and_initial_value(printer, op, type, value)


class GlobalOp(emitc.GlobalOp):
    SHAPE = "sym_name type initial_value? extern_specifier? static_specifier? const_specifier? ->"

    def verify_op(self) -> None:
        type, value = self.type, self.initial_value
        if not is_supported_emit_c_type(type):
            raise self.op_error("expected valid emitc type")
        if value is not None and not _is_initializer(value):
            raise self.op_error(f"{_INITIAL_KINDS}, but got {value}")
        if isinstance(value, ir.ElementsAttr) and not isinstance(type, emitc.ArrayType):
            raise self.op_error(f"expected array type, but got '{type}'")
        if isinstance(value, ir.TypedAttr) and value.type is not _initializer_type(
            type
        ):
            raise self.op_error(
                f"initial value expected to be of type '{type}', "
                f"but was of type '{value.type}'"
            )
        if self.static_specifier and self.extern_specifier:
            raise self.op_error("cannot have both static and extern specifiers")


class GetGlobalOp(emitc.GetGlobalOp):
    SHAPE = "name -> result"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        name, type = self.name_, self.result.type
        found = symbols.lookup(self, name)
        if not isinstance(found, emitc.GlobalOp):
            raise self.op_error(f"'{name}' does not reference a valid emitc.global")
        if isinstance(found.type, emitc.ArrayType):
            subject = "on array type expects result type"
        elif isinstance(type, emitc.LValueType):
            subject = "on non-array type expects result inner type"
            type = type.value_type
        else:
            raise self.op_error(
                "on non-array type expects result type to be an lvalue type for the "
                f"global @{name}"
            )
        if type is not found.type:
            raise self.op_error(
                f"{subject} '{type}' to match type '{found.type}' of the global @{name}"
            )


class ClassOp(emitc.ClassOp):
    SHAPE = "sym_name final_specifier? -> | body"

    def get_block(self) -> ir.Block:
        return self.body.entry


class FieldOp(emitc.FieldOp):
    SHAPE = "sym_name type initial_value? ->"

    def verify_op(self) -> None:
        if not is_supported_emit_c_type(self.type):
            raise self.op_error("expected valid emitc type")
        if not isinstance(self.parent, emitc.ClassOp):
            raise self.op_error("field must be nested within an emitc.class operation")
        if not self.sym_name:
            raise self.op_error("field must have a non-empty symbol name")


class GetFieldOp(emitc.GetFieldOp):
    SHAPE = "field_name -> result"

    def verify_op(self) -> None:
        if nearest_of(self, emitc.ClassOp) is None:
            raise self.op_error(" must be nested within an emitc.class operation")

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        name = self.attributes["field_name"]
        field = symbols.lookup(self, self.field_name)
        if not isinstance(field, emitc.FieldOp):
            raise self.op_error(f"field '{name}' not found in the class")
        if self.result.type is not field.type:
            raise self.op_error(
                f"result type '{self.result.type}' does not match field '{name}' "
                f"type '{field.type}'"
            )
