"""How the C++ class of a constraint affects the text of a type or an attribute."""

from __future__ import annotations

import enum
import re

from tdgen import ir
from tdgen.frozen import frozen
from tdgen.ir.text.lookahead import ANY_VALUE
from tdgen.lower.scope import Scope
from tdgen.ods.model import Definition

# Dialects can give these to classes that derive from none of the runtime's.
_BUILTIN_INTERFACES = frozenset(
    "ShapedType FloatType TensorType BaseMemRefType ElementsAttr TypedAttr".split()
)
# Attributes of these classes are there only if the text goes on with this mark.
FIRST_MARKS = {
    "ArrayAttr": "[",
    "StringAttr": '"',
    "SymbolRefAttr": "@",
    "FlatSymbolRefAttr": "@",
}
_first_literal = re.compile(r"\s*`([^` \\]+)`").match


class Form(enum.Enum):
    ANY = enum.auto()  # the full text of anything; the verifier judges it
    INTERFACE = enum.auto()  # the full text of something like a builtin class
    FULL = enum.auto()  # the full text of an instance
    STRIPPED = enum.auto()  # the class has a short form, without dialect and mnemonic
    FOREIGN = enum.auto()  # the class is written in C++, and may have a short form


@frozen
class Class:
    form: Form
    code: str = ""
    first_token: str = ANY_VALUE  # of its short form


def class_of(cpp_name: str, scope: Scope) -> Class:
    namespace = scope.dialect.cpp_namespace
    entry = scope.find(cpp_name)
    if entry and isinstance(entry.item, Definition) and entry.dialect.name != "builtin":
        item = entry.item
        if not item.mnemonic:
            return Class(Form.FOREIGN)
        has_syntax = item.assembly_format is not None or item.has_cpp_syntax
        literal = _first_literal(item.assembly_format or "")
        form = Form.STRIPPED if has_syntax else Form.FULL
        return Class(form, scope.reference(entry), literal[1] if literal else ANY_VALUE)
    name = cpp_name.removeprefix("mlir::")
    builtin = getattr(ir, name, None)
    if isinstance(builtin, type) and issubclass(builtin, ir.Type | ir.Attribute):
        if name in ("Type", "Attribute"):
            return Class(Form.ANY)
        if name in _BUILTIN_INTERFACES:
            return Class(Form.INTERFACE, f"ir.{name}")
        is_array = issubclass(builtin, ir.DenseArrayAttr) and name != "DenseArrayAttr"
        return Class(Form.STRIPPED if is_array else Form.FULL, f"ir.{name}", "[")
    if (
        (cpp_name.startswith("mlir::") and "::" not in name)
        or scope.catalog.interface(cpp_name, namespace)
        or scope.catalog.enum_of_attribute_class(cpp_name, namespace)
    ):
        return Class(Form.ANY)
    return Class(Form.FOREIGN)
