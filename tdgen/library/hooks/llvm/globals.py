"""Global variables, aliases, and the other ops at the top of a module."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import llvm
from tdgen import ir

from .constants import _byte_count, _holds_string, _is_zero
from .exported_interfaces import isa_pointer_element_type_interface
from .exported_predicates import is_compatible_outer_type, llvm_mnemonic
from .keywords import (
    _parse_clause,
    _parse_flag,
    _parse_unnamed_addr,
    _parse_visibility,
    _print_keywords,
    _verify_comdat,
    parse_llvm_linkage,
)
from .symbols import _is_module, _returned

_IN_ALIAS = ["sym_name", "linkage", "visibility_", "thread_local_", "unnamed_addr"]
_IN_GLOBAL = (*_IN_ALIAS, "global_type", "constant", "value", "comdat")


def _parse_qualifiers(parser: ir.Parser) -> dict[str, ir.Attribute | None]:
    return {
        "linkage": parse_llvm_linkage(parser),
        "visibility_": _parse_visibility(parser),
        "thread_local_": _parse_flag(parser, "thread_local"),
        "unnamed_addr": _parse_unnamed_addr(parser),
    }


def _print_name(printer: ir.Printer, op: Any, is_constant: bool = False) -> None:
    _print_keywords(
        printer,
        op.linkage.linkage.spelling,
        op.visibility_,
        op.thread_local_ and "thread_local",
        op.unnamed_addr,
        is_constant and "constant",
    )
    printer.print_symbol_name(op.sym_name)


def _parse_global_type(parser: ir.Parser) -> ir.Type | None:
    types = parser.parse_type_list() if parser.accept(":") else []
    if len(types) > 1:
        raise parser.error("expected zero or one type", parser.op_position)
    return types[0] if types else None


def _verify_stored_type(op: ir.Operation, type: ir.Type, noun: str) -> None:
    if is_compatible_outer_type(type):
        fits = llvm_mnemonic(type) not in ("void", "token", "metadata", "label")
    else:
        fits = isa_pointer_element_type_interface(type)
    if not fits:
        raise op.op_error(f"expects type to be a valid element type for an LLVM {noun}")


def _verify_at_top(op: ir.Operation) -> None:
    if op.parent is not None and not _is_module(op.parent):
        raise op.op_error("must appear at the module level")


def _refuse_effects(initializer: ir.Region, message: str) -> None:
    for op in initializer.entry:
        effects = op.memory_effects()
        if effects is None and op.has_trait("MemoryEffectOpInterface"):
            raise ir.Undecided(f"the memory effects of '{op.name}'")
        if effects is None or effects:
            raise op.plain_error(message)


class GlobalOp(llvm.GlobalOp):
    SHAPE = "global_type constant? sym_name linkage dso_local? thread_local_? externally_initialized? value? alignment? addr_space? unnamed_addr? section? comdat? dbg_exprs? visibility_? target_specific_attrs? -> | initializer"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        implied = _parse_qualifiers(parser)
        implied["constant"] = _parse_flag(parser, "constant")
        implied["sym_name"] = ir.StringAttr(parser.parse_symbol_name())
        parser.expect("(")
        value = implied["value"] = (
            None if parser.peek(")") else parser.parse_attribute()
        )
        parser.expect(")")
        implied["comdat"] = _parse_clause(parser, "comdat", ir.SymbolRefAttr)
        written = parser.parse_optional_attr_dict()
        type, body = _parse_global_type(parser), None
        if type is not None:
            body = parser.parse_optional_region()
        elif isinstance(value, ir.StringAttr):
            type = llvm.LLVMArrayType(ir.i8, _byte_count(value))
        else:
            message = "type can only be omitted for string globals"
            raise parser.error(message, parser.op_position)
        implied["global_type"] = ir.TypeAttr(type)
        return cls.create(
            attributes=ir.syntax.join_attributes(cls, written, **implied),
            regions=[ir.Region() if body is None else body],
        )

    def print(self, printer: ir.Printer) -> None:
        _print_name(printer, self, self.constant)
        value = self.attributes.get("value")
        printer.write(f"({'' if value is None else printer.attribute_text(value)})")
        if "comdat" in self.attributes:
            printer.write(f" comdat({self.attributes['comdat']})")
        printer.print_attr_dict(self.attributes, _IN_GLOBAL)
        if not isinstance(value, ir.StringAttr):
            ir.syntax.write(printer, " : ", self.global_type)
            if self.initializer:
                printer.write(" ")
                printer.print_region(self.initializer, entry_arguments=False)

    def verify_op(self) -> None:
        type, value = self.global_type, self.attributes.get("value")
        _verify_stored_type(self, type, "global")
        _verify_at_top(self)
        if isinstance(value, ir.StringAttr) and not _holds_string(type, value):
            raise self.op_error(
                "requires an i8 array type of the length equal to that of the string "
                "attribute"
            )
        if isinstance(type, llvm.LLVMTargetExtType):
            name = type.ext_type_name
            if not (name.startswith("spirv.") or name == "amdgcn.named.barrier"):
                raise self.op_error(
                    "this target extension type cannot be used in a global"
                )
            if value is not None:
                raise self.op_error(
                    "global with target extension type can only be initialized with "
                    "zero-initializer"
                )
        linkage = self.linkage.linkage.spelling
        if linkage == "common" and value is not None and not _is_zero(value):
            raise self.op_error("expected zero value for 'common' linkage")
        if linkage == "appending" and not isinstance(type, llvm.LLVMArrayType):
            raise self.op_error("expected array type for 'appending' linkage")
        _verify_comdat(self)
        alignment = self.alignment
        if alignment is not None and (alignment % 2**64).bit_count() != 1:
            raise self.plain_error("alignment attribute is not a power of 2")

    def verify_regions(self) -> None:
        if not self.initializer:
            return
        value = _returned(self.initializer)
        if value is None:
            raise self.op_error("initializer region cannot return void")
        if value.type is not self.global_type:
            raise self.op_error(
                f"initializer region type '{value.type}' does not match global type "
                f"'{self.global_type}'"
            )
        _refuse_effects(
            self.initializer, "ops with side effects not allowed in global initializers"
        )
        if "value" in self.attributes:
            raise self.op_error("cannot have both initializer value and region")


class AliasOp(llvm.AliasOp):
    SHAPE = "alias_type sym_name linkage dso_local? thread_local_? unnamed_addr? visibility_? -> | initializer"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        implied = _parse_qualifiers(parser)
        implied["sym_name"] = ir.StringAttr(parser.parse_symbol_name())
        written = parser.parse_optional_attr_dict()
        if (type := _parse_global_type(parser)) is None:
            raise parser.wrong_token("expected ':'")
        implied["alias_type"] = ir.TypeAttr(type)
        attributes = ir.syntax.join_attributes(cls, written, **implied)
        return cls.create(attributes=attributes, regions=[parser.parse_region()])

    def print(self, printer: ir.Printer) -> None:
        _print_name(printer, self)
        printer.print_attr_dict(self.attributes, (*_IN_ALIAS, "alias_type"))
        ir.syntax.write(printer, " : ", self.alias_type, " ")
        printer.print_region(self.initializer, entry_arguments=False)

    def verify_op(self) -> None:
        _verify_stored_type(self, self.alias_type, "global alias")
        linkage = self.linkage.linkage.spelling
        if linkage in ("appending", "extern_weak", "common"):
            raise self.op_error(
                f"'{linkage}' linkage not supported in aliases, available options: "
                "private, internal, linkonce, weak, linkonce_odr, weak_odr, external or "
                "available_externally"
            )

    def verify_regions(self) -> None:
        value = _returned(self.initializer)
        if value is None or not isinstance(value.type, llvm.LLVMPointerType):
            raise self.op_error("initializer region must always return a pointer")
        _refuse_effects(
            self.initializer,
            "ops with side effects are not allowed in alias initializers",
        )


class _ListsFunctions(ir.SymbolUserOpInterface):
    """The constructors or the destructors, in an attribute named like the op's end."""

    def _array(self, name: str) -> Sequence[Any]:
        array: Sequence[Any] = ir.cpp.cast(self.attributes[name], ir.ArrayAttr)
        return array

    def verify_op(self) -> None:
        kind, data = self.name.rpartition("_")[2], self._array("data")
        if not all(isinstance(d, ir.FlatSymbolRefAttr | llvm.ZeroAttr) for d in data):
            raise self.plain_error("data element must be symbol or #llvm.zero")
        if not len(self._array(kind)) == len(self._array("priorities")) == len(data):
            raise self.plain_error(
                f"{kind}, priorities, and data must have the same number of elements"
            )

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        for symbol in self._array(self.name.rpartition("_")[2]):
            function = symbols.lookup(self, symbol)
            if not isinstance(function, llvm.LLVMFuncOp):
                raise self.op_error(
                    f"'{symbol.root}' does not reference a valid LLVM function"
                )
            if function.is_external:
                raise self.op_error(f"'{symbol.root}' does not have a definition")


class GlobalCtorsOp(llvm.GlobalCtorsOp, _ListsFunctions):
    SHAPE = "ctors priorities data ->"


class GlobalDtorsOp(llvm.GlobalDtorsOp, _ListsFunctions):
    SHAPE = "dtors priorities data ->"


class ComdatOp(llvm.ComdatOp):
    SHAPE = "sym_name -> | body"

    def verify_regions(self) -> None:
        for op in self.body.entry:
            if not isinstance(op, llvm.ComdatSelectorOp):
                raise op.plain_error(
                    "only comdat selector symbols can appear in a comdat region"
                )


class LinkerOptionsOp(llvm.LinkerOptionsOp):
    SHAPE = "options ->"

    def verify_op(self) -> None:
        _verify_at_top(self)


class ModuleFlagsOp(llvm.ModuleFlagsOp):
    SHAPE = "flags ->"

    def verify_op(self) -> None:
        _verify_at_top(self)
        if not all(isinstance(flag, llvm.ModuleFlagAttr) for flag in self.flags):
            raise self.op_error("expected a module flag attribute")
