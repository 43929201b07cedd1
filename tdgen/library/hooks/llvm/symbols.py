"""Ops that take the address of a global, a function or a block."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from generated import llvm
from tdgen import ir
from tdgen.library.support.nesting import nearest

from .functions import _enclosing_function, _signature

# Where each function's tags were last seen, so that not every address costs a walk.
_TAGS: WeakKeyDictionary[ir.Operation, WeakValueDictionary[Any, ir.Operation]] = (
    WeakKeyDictionary()
)


def _is_module(op: ir.Operation) -> bool:
    return op.LAYOUT.is_symbol_table and op.LAYOUT.is_isolated


def _global(
    op: ir.Operation, name: str, symbols: ir.SymbolTables
) -> ir.Operation | None:
    module = nearest(op, _is_module)
    return None if module is None else symbols.lookup_in(module, name)


def _returned(initializer: ir.Region) -> ir.Value | None:
    end = initializer.entry.last_op if initializer else None
    return end.operands[0] if end is not None and end.operands else None


class AddressOfOp(llvm.AddressOfOp):
    SHAPE = "global_name -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["global_name"]

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        target = _global(self, self.global_name, symbols)
        if isinstance(target, llvm.LLVMFuncOp | llvm.IFuncOp):
            return
        pointer: ir.Type | None
        if isinstance(target, llvm.GlobalOp):
            pointer = llvm.LLVMPointerType(target.addr_space)
        elif isinstance(target, llvm.AliasOp):
            value = _returned(target.initializer)
            pointer = None if value is None else value.type
        else:
            raise self.op_error(
                "must reference a global defined by 'llvm.mlir.global', "
                "'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'"
            )
        if self.res.type is not pointer:
            raise self.op_error(
                "pointer address space must match address space of the referenced "
                "global or alias"
            )


class DSOLocalEquivalentOp(llvm.DSOLocalEquivalentOp):
    SHAPE = "function_name -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return llvm.DSOLocalEquivalentAttr(self.function_name)

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        target = _global(self, self.function_name, symbols)
        if not isinstance(target, llvm.LLVMFuncOp | llvm.AliasOp):
            raise self.op_error(
                "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'"
            )
        for op in target.walk() if isinstance(target, llvm.AliasOp) else ():
            if isinstance(op, llvm.AddressOfOp) and isinstance(
                _global(op, op.global_name, symbols), llvm.GlobalOp
            ):
                raise self.op_error("must reference an alias to a function")
        if target.linkage.linkage is llvm.Linkage.ExternWeak:
            raise self.op_error(
                "target function with 'extern_weak' linkage not allowed"
            )


class IFuncOp(llvm.IFuncOp):
    SHAPE = "sym_name i_func_type resolver resolver_type linkage dso_local? address_space? unnamed_addr? visibility_? ->"

    def verify_op(self) -> None:
        linkage = self.linkage.linkage.spelling
        if linkage in ("appending", "extern_weak", "common", "available_externally"):
            raise self.op_error(
                f"'{linkage}' linkage not supported in ifuncs, available options: "
                "private, internal, linkonce, weak, linkonce_odr, weak_odr, or external "
                "linkage"
            )

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        resolver, followed = _global(self, self.resolver, symbols), set()
        while isinstance(resolver, llvm.AliasOp) and resolver not in followed:
            followed.add(resolver)
            value = _returned(resolver.initializer)
            source = None if value is None else value.defining_op
            if not isinstance(source, llvm.AddressOfOp):
                return  # MLIR, too, follows only plain aliases.
            resolver = _global(source, source.global_name, symbols)
        if not isinstance(resolver, llvm.LLVMFuncOp):
            raise self.op_error("must have a function resolver")
        is_copy = resolver.linkage.linkage is llvm.Linkage.AvailableExternally
        if resolver.is_external or is_copy:
            raise self.op_error("resolver must be a definition")
        if not isinstance(_signature(resolver).return_type, llvm.LLVMPointerType):
            raise self.op_error("resolver must return a pointer")
        if self.resolver_type is not llvm.LLVMPointerType(self.address_space):
            raise self.op_error("resolver has incorrect type")


class BlockAddressOp(llvm.BlockAddressOp):
    SHAPE = "block_addr -> res"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.block_addr

    def get_block_tag_op(self) -> ir.Operation | None:
        """The `llvm.blocktag` that marks the block."""
        module, tag = nearest(self, _is_module), self.block_addr.tag
        function = module and ir.lookup_symbol(module, self.block_addr.function)
        if not isinstance(function, llvm.LLVMFuncOp):
            return None
        known = _TAGS[function].get(tag) if function in _TAGS else None
        if (
            known is not None
            and known.attributes.get("tag") is tag
            and _enclosing_function(known) is function
        ):
            return known
        marks = (op for op in function.walk() if isinstance(op, llvm.BlockTagOp))
        _TAGS[function] = WeakValueDictionary(
            {op.attributes.get("tag"): op for op in marks}
        )
        return _TAGS[function].get(tag)

    def verify_op(self) -> None:
        if self.get_block_tag_op() is None:
            raise self.op_error(
                "expects an existing block label target in the referenced function"
            )

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        function = _global(self, self.block_addr.function.root, symbols)
        if not isinstance(function, llvm.LLVMFuncOp):
            raise self.op_error("must reference a function defined by 'llvm.func'")
