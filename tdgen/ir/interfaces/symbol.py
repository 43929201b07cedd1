"""The interfaces of ops that define symbols, and of those that refer to them."""

from __future__ import annotations

from typing import Any, ClassVar

from ..data import StringAttr
from ..errors import Undecided
from ..graph import SymbolTables
from ..graph.discardable import attribute_named
from ..verification.report import attempt
from .base import OpInterface, interface_check

VISIBILITIES = ("public", "private", "nested")


class SymbolOpInterface(OpInterface):
    """An op that defines the symbol named by its `sym_name` attribute."""

    CPP_NAME = "SymbolOpInterface"
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ("is_declaration", "is_optional_symbol")

    def is_declaration(self) -> bool:
        """Whether the symbol is defined elsewhere; it cannot be public then."""
        return False

    def is_optional_symbol(self) -> bool:
        """Whether the op may lack a name, and is then no symbol."""
        return False

    def is_public(self) -> bool:
        visibility = attribute_named(self, "sym_visibility")
        return not isinstance(visibility, StringAttr) or visibility.value == "public"

    @interface_check
    def verify_interface(op: Any) -> None:
        name = attribute_named(op, "sym_name")
        if name is None and op.is_optional_symbol():
            return
        if not isinstance(name, StringAttr):
            raise op.op_error("requires string attribute 'sym_name'")
        _verify_visibility(op)
        attempt(op, _verify_declaration, op)
        if op.results:
            raise op.op_error("symbols must not have results")
        parent = op.parent
        if parent and parent.LAYOUT.registered and not parent.LAYOUT.is_symbol_table:
            raise op.op_error("symbol's parent must have the SymbolTable trait")


def _verify_declaration(op: SymbolOpInterface) -> None:
    if op.is_public() and op.is_declaration():
        raise op.op_error("symbol declaration cannot have public visibility")


def _verify_visibility(op: SymbolOpInterface) -> None:
    visibility = attribute_named(op, "sym_visibility")
    if visibility is None:
        return
    if not isinstance(visibility, StringAttr):
        raise op.op_error(
            "requires visibility attribute 'sym_visibility' to be a string attribute, "
            f"but got {visibility}"
        )
    if visibility.value not in VISIBILITIES:
        raise op.op_error(
            'visibility expected to be one of ["public", "private", "nested"], '
            f"but got {visibility}"
        )


class SymbolUserOpInterface(OpInterface):
    """An op whose references are checked once the symbol table around it is."""

    CPP_NAME = "SymbolUserOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("verify_symbol_uses",)

    def verify_symbol_uses(self, symbols: SymbolTables) -> None:
        raise Undecided(
            "the symbol uses",
            "def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None",
        )
