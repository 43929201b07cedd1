"""The ops that allocate memrefs, and the globals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import (
    memref_type,
    verify_same_space,
)
from tdgen.library.support.nesting import nearest
from tdgen.library.support.regions import RunsOneRegion, print_single_block
from tdgen.library.support.shapes import verify_dynamic_sizes


class AllocOp(memref.AllocOp):
    SHAPE = "dynamicSizes* symbolOperands* alignment? -> memref"

    def result_names(self) -> Sequence[str | None]:
        return ("alloc",)

    def verify_op(self) -> None:
        _verify_allocation(self, self.dynamic_sizes, self.symbol_operands)


def _may_be_allocation_scope(op: ir.Operation) -> bool:
    if isinstance(op, ir.UnregisteredOp):
        return op.dialect is not None
    return op.has_trait(ir.traits.AutomaticAllocationScope)


class AllocaOp(memref.AllocaOp):
    SHAPE = "dynamicSizes* symbolOperands* alignment? -> memref"

    def result_names(self) -> Sequence[str | None]:
        return ("alloca",)

    def verify_op(self) -> None:
        scope = nearest(self, _may_be_allocation_scope)
        if isinstance(scope, ir.UnregisteredOp):
            raise ir.Undecided(f"whether '{scope.name}' is an allocation scope")
        if scope is None:
            raise self.op_error(
                "requires an ancestor op with AutomaticAllocationScope trait"
            )
        _verify_allocation(self, self.dynamic_sizes, self.symbol_operands)


def _verify_allocation(
    op: ir.Operation, sizes: Sequence[ir.Value], symbols: Sequence[ir.Value]
) -> None:
    verify_dynamic_sizes(op, sizes)
    type = memref_type(op.results[0])
    expected = 0 if type.has_identity_layout else type.layout_map.num_symbols
    if len(symbols) != expected:
        raise op.op_error(
            "symbol operand count does not equal memref symbol count: "
            f"expected {expected}, got {len(symbols)}"
        )


class ReallocOp(memref.ReallocOp):
    SHAPE = "source dynamicResultSize? alignment? -> _"

    def verify_op(self) -> None:
        source, result = memref_type(self.source), memref_type(self.result)
        for name, type in ("source", source), ("result", result):
            if not type.has_identity_layout:
                raise self.plain_error(
                    f"unsupported layout for {name} memref type '{type}'"
                )
        verify_same_space(self, "source memref", source, "result", result)
        if source.element_type != result.element_type:
            raise self.plain_error(
                f"different element types specified for source memref type '{source}' "
                f"and result memref type '{result}'"
            )
        if result.has_static_shape != (self.dynamic_result_size is None):
            fault = "unnecessary" if result.has_static_shape else "missing"
            raise self.plain_error(
                f"{fault} dimension operand for result type '{result}'"
            )


class AllocaScopeOp(memref.AllocaScopeOp, RunsOneRegion):
    SHAPE = "-> results* | bodyRegion"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        types = parser.parse_optional_arrow_types()
        body = ir.syntax.region(parser, cls)
        return cls.create((), types, ir.syntax.attr_dict(parser, cls), regions=[body])

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        if self.results:
            printer.write(" -> (")
            printer.print_types(self.result_types)
            printer.write(")")
        printer.write(" ")
        print_single_block(printer, self.body_region, entry_arguments=True)
        printer.print_attr_dict(self.attributes)


class GlobalOp(memref.GlobalOp):
    SHAPE = "sym_name sym_visibility? type initial_value? constant? alignment? ->"

    def verify_op(self) -> None:
        type, value = self.type, self.initial_value
        if not type.has_static_shape:
            raise self.op_error(
                f"type should be static shaped memref, but got '{type}'"
            )
        if value is None or isinstance(value, ir.UnitAttr):
            return
        if not _holds_elements(value):
            raise self.op_error(
                f"initial value should be a unit or elements attribute, but got {value}"
            )
        given = getattr(value, "type", None)
        if not isinstance(given, ir.ShapedType):
            raise ir.Undecided("the type of the initial value")
        if given.element_type != type.element_type:
            raise self.op_error(
                f"initial value element expected to be of type '{type.element_type}', "
                f"but was of type '{given.element_type}'"
            )
        if given.shape != type.shape:
            expected, found = (", ".join(map(str, t.shape)) for t in (type, given))
            raise self.op_error(
                f"initial value shape expected to be {expected} but was {found}"
            )


def _holds_elements(value: ir.Attribute) -> bool:
    """Whether it is, or for all that is known may be, an `ElementsAttr`."""
    is_unknown = isinstance(value, ir.OpaqueAttr) and bool(value.unchecked)
    return is_unknown or value.has_trait("ElementsAttr")


def parse_global_memref_op_type_and_initial_value(
    parser: ir.Parser,
) -> tuple[ir.TypeAttr, ir.Attribute | None]:
    type = parser.parse_type()
    if not isinstance(type, ir.MemRefType) or not type.has_static_shape:
        message = f"type should be static shaped memref, but got '{type}'"
        raise parser.error(message, parser.op_position)
    if not parser.accept("="):
        return ir.TypeAttr(type), None
    if parser.accept_keyword("uninitialized"):
        return ir.TypeAttr(type), ir.UnitAttr()
    value = parser.parse_attribute(ir.RankedTensorType(type.shape, type.element_type))
    if not _holds_elements(value):
        message = "initial value should be a unit or elements attribute"
        raise parser.error(message, parser.op_position)
    return ir.TypeAttr(type), value


def print_global_memref_op_type_and_initial_value(
    printer: ir.Printer,
    op: ir.Operation,
    type: ir.Attribute,
    value: ir.Attribute | None,
) -> None:
    printer.print_attribute(type)
    if isinstance(value, ir.UnitAttr):
        printer.write(" = uninitialized")
    elif value is not None:
        if not isinstance(getattr(value, "type", None), ir.RankedTensorType):
            raise ir.Undecided("a place for the type of the initial value")
        printer.write(" = ")
        printer.print_attribute_without_type(value)


class GetGlobalOp(memref.GetGlobalOp):
    SHAPE = "name -> result"

    def __init__(
        self,
        result: ir.Type | memref.GlobalOp,
        name_: ir.SymbolLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`GetGlobalOp(global_op)`, or `GetGlobalOp(type, "name")`."""
        if isinstance(result, memref.GlobalOp) and name_ is None:
            name_, result = result.sym_name, result.type
        self.initialize(loc, ip, result=result, name_=name_)

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        found = symbols.lookup(self, self.name_)
        if not isinstance(found, memref.GlobalOp):
            raise self.op_error(
                f"'{self.name_}' does not reference a valid global memref"
            )
        if found.type != self.result.type:
            raise self.op_error(
                f"result type '{self.result.type}' does not match type '{found.type}' "
                f"of the global memref @{self.name_}"
            )
