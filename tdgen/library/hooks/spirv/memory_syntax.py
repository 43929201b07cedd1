"""The syntax of variables, and of the ops that access memory."""

from __future__ import annotations

from typing import Self

from generated import spirv
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .text import (
    _parse_colon_type,
    _parse_enclosed,
    _parse_i32,
    _parse_operands,
    _parse_pointer_type,
    _parse_quoted,
    _parse_storage,
    _parse_symbol,
    _print_name,
    _require_only,
)
from .types import PointerType

_ACCESS = ("memory_access", "alignment")
_SOURCE_ACCESS = ("source_memory_access", "source_alignment")


def _parse_access(
    parser: ir.Parser, names: tuple[str, str] = _ACCESS
) -> dict[str, ir.Attribute]:
    """`["Volatile|Aligned", 4]`, if it is there."""
    if not parser.accept("["):
        return {}
    parts = [flags := _parse_quoted(parser, spirv.MemoryAccessAttr, names[0])]
    if flags.value & spirv.MemoryAccess.Aligned:
        parser.expect(",")
        parts.append(_parse_i32(parser))
    parser.expect("]")
    return dict(zip(names, parts, strict=False))


def _access_text(op: ir.Operation, names: tuple[str, str] = _ACCESS) -> str:
    flags, alignment = (ir.syntax.raw(op, name) for name in names)
    is_aligned = flags is not None and bool(flags.value & spirv.MemoryAccess.Aligned)
    require_place(is_aligned == (alignment is not None))
    if flags is None:
        return ""
    return f' ["{flags.value}"' + (
        f", {alignment.value % 2**32}]" if is_aligned else "]"
    )


def _print_pointer(printer: ir.Printer, pointer: ir.Value, pointee: ir.Type) -> None:
    type = pointer.type
    assert isinstance(type, PointerType)
    require_place(type.pointee_type is pointee)
    printer.write(f' "{type.storage_class}" {printer.operand_text(pointer)}')


class LoadOp(spirv.LoadOp):
    SHAPE = "ptr memory_access? alignment? -> value"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        storage, pointer = _parse_storage(parser), parser.parse_operand()
        access = _parse_access(parser)
        attributes = ir.syntax.join_attributes(
            cls, parser.parse_optional_attr_dict(), **access
        )
        type = _parse_colon_type(parser)
        return cls.create(
            [parser.resolve(pointer, PointerType(type, storage))], [type], attributes
        )

    def print(self, printer: ir.Printer) -> None:
        _print_pointer(printer, self.ptr, self.value.type)
        printer.write(_access_text(self))
        printer.print_attr_dict(self.attributes, _ACCESS)
        ir.syntax.write(printer, " : ", self.value.type)


class StoreOp(spirv.StoreOp):
    SHAPE = "ptr value memory_access? alignment? ->"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        storage, operands = _parse_storage(parser), _parse_operands(parser, 2)
        access, type = _parse_access(parser), _parse_colon_type(parser)
        values = parser.resolve_all(operands, [PointerType(type, storage), type])
        return cls.create(values, (), access)

    def print(self, printer: ir.Printer) -> None:
        _require_only(self, *_ACCESS)
        _print_pointer(printer, self.ptr, self.value.type)
        ir.syntax.write(
            printer, ", ", self.value, _access_text(self), " : ", self.value.type
        )


class CopyMemoryOp(spirv.CopyMemoryOp):
    SHAPE = "target source memory_access? alignment? source_memory_access? source_alignment? ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        target = _parse_storage(parser), parser.parse_operand()
        parser.expect(",")
        source = _parse_storage(parser), parser.parse_operand()
        access = _parse_access(parser)
        if parser.accept(","):
            access |= _parse_access(parser, _SOURCE_ACCESS)
        type, written = _parse_colon_type(parser), parser.parse_optional_attr_dict()
        values = [
            parser.resolve(name, PointerType(type, at)) for at, name in (target, source)
        ]
        return cls.create(values, (), ir.syntax.join_attributes(cls, written, **access))

    def print(self, printer: ir.Printer) -> None:
        assert isinstance(self.target.type, PointerType)
        type = self.target.type.pointee_type
        for lead, pointer in ((" ", self.target), (", ", self.source)):
            printer.write(lead)
            _print_pointer(printer, pointer, type)
        # The flags of the target also hold for a source that has none of its own.
        access = _access_text(self)
        access += f", {_access_text(self, _SOURCE_ACCESS) or access}"
        ir.syntax.write(printer, access, " : ", type)
        # MLIR prints them before the type, but reads them only here.
        printer.print_attr_dict(self.attributes, _ACCESS + _SOURCE_ACCESS)


class INTELSubgroupBlockWriteOp(spirv.INTELSubgroupBlockWriteOp):
    SHAPE = "ptr value ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        storage, operands = _parse_storage(parser), _parse_operands(parser, 2)
        type = _parse_colon_type(parser)
        element = type.element_type if isinstance(type, ir.VectorType) else type
        return cls.create(
            parser.resolve_all(operands, [PointerType(element, storage), type])
        )

    def print(self, printer: ir.Printer) -> None:
        """With the storage class, which MLIR leaves out and then cannot do without."""
        _require_only(self)
        _print_pointer(printer, self.ptr, ir.element_type_or_self(self.value.type))
        ir.syntax.write(printer, ", ", self.value, " : ", self.value.type)


def _parse_decorations(
    parser: ir.Parser,
) -> tuple[dict[str, ir.Attribute], dict[str, ir.Attribute]]:
    """Those that have a syntax, and the dictionary."""
    named = {}
    if parser.accept_keyword("bind"):
        parser.expect("(")
        named["descriptor_set"] = _parse_i32(parser)
        parser.expect(",")
        named["binding"] = _parse_i32(parser)
        parser.expect(")")
    elif parser.accept_keyword("built_in"):
        named["built_in"] = _parse_enclosed(
            parser, lambda: parser.parse_attribute_of(ir.StringAttr)
        )
    return named, parser.parse_optional_attr_dict()


def _print_decorations(printer: ir.Printer, op: ir.Operation, *implied: str) -> None:
    group, binding = (op.attributes.get(name) for name in ("descriptor_set", "binding"))
    if isinstance(group, ir.IntegerAttr) and isinstance(binding, ir.IntegerAttr):
        require_place(group.type is binding.type is ir.i32)
        printer.write(f" bind({group.value}, {binding.value})")
        implied += ("descriptor_set", "binding")
    elif isinstance(built_in := op.attributes.get("built_in"), ir.StringAttr):
        printer.write(f" built_in({built_in})")
        implied += ("built_in",)
    printer.print_attr_dict(op.attributes, implied)


class VariableOp(spirv.VariableOp):
    SHAPE = "storage_class initializer? -> pointer"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        has_value = parser.accept_keyword("init")
        operands = [_parse_enclosed(parser, parser.parse_operand)] if has_value else []
        named, written = _parse_decorations(parser)
        type = _parse_pointer_type(parser)
        named["storage_class"] = spirv.StorageClassAttr(type.storage_class)
        attributes = ir.syntax.join_attributes(cls, written, **named)
        return cls.create(
            parser.resolve_all(operands, type.pointee_type), [type], attributes
        )

    def print(self, printer: ir.Printer) -> None:
        type = self.pointer.type
        assert isinstance(type, PointerType)
        require_place(type.storage_class is self.storage_class)
        if self.initializer is not None:
            require_place(self.initializer.type is type.pointee_type)
            ir.syntax.write(printer, " init(", self.initializer, ")")
        _print_decorations(printer, self, "storage_class")
        ir.syntax.write(printer, " : ", type)


class GlobalVariableOp(spirv.GlobalVariableOp):
    SHAPE = "type sym_name initializer? location? binding? descriptor_set? built_in? linkage_attributes? ->"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        implied: dict[str, ir.Attribute] = {
            "sym_name": ir.StringAttr(parser.parse_symbol_name())
        }
        if parser.accept_keyword("initializer"):
            implied["initializer"] = _parse_enclosed(
                parser, lambda: _parse_symbol(parser)
            )
        named, written = _parse_decorations(parser)
        named["type"] = ir.TypeAttr(_parse_pointer_type(parser))
        return cls.create(
            (), (), ir.syntax.join_attributes(cls, written, **implied, **named)
        )

    def print(self, printer: ir.Printer) -> None:
        _print_name(printer, self.sym_name)
        if self.initializer is not None:
            printer.write(f" initializer({self.attributes['initializer']})")
        _print_decorations(printer, self, "sym_name", "initializer", "type")
        ir.syntax.write(printer, " : ", self.type)
