"""Maps the C++ type of a parameter to its kind in `ir.kinds`."""

from __future__ import annotations

import re
from dataclasses import replace

from tdgen import ir
from tdgen.frozen import frozen
from tdgen.hooks.declarations import function_stem
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Definition, DefinitionParameter, Enum
from tdgen.pysource.literals import quote


@frozen
class LoweredKind:
    code: str
    accepts: str  # the annotation of the constructor's argument
    empty: str = "None"  # the value of C++'s `T()`
    subject: str = "value"  # what it is to the translator: type, attribute or value
    is_lazy: bool = False  # it names a generated class, which may not exist yet
    is_optional: bool = False  # a `std::optional`
    has_syntax: bool = True


_UNKNOWN = LoweredKind("ir.kinds.Anything()", "Any", has_syntax=False)
_TEMPLATE = re.compile(r"([\w:]+)\s*<(.*?)(?:,\s*\d+\s*)?>", re.DOTALL)
_LIBRARY = re.compile(r"^(?:::)?(?:llvm|mlir|std)::")
_SIZED_INTEGER = re.compile(r"(u?)int(8|16|32|64)_t")
_INTEGER_WIDTHS = {
    "": 32,
    "char": 8,
    "short": 16,
    "long": 64,
    "long long": 64,
    "ssize_t": 64,
    "ptrdiff_t": 64,
    "intptr_t": 64,
}
_STRING = LoweredKind("ir.kinds.String()", "str", '""')
_PLAIN = {
    "bool": LoweredKind("ir.kinds.Bool()", "bool", "False"),
    "size_t": LoweredKind("ir.kinds.Unsigned(64)", "int", "0"),
    "APInt": LoweredKind("ir.kinds.Integer()", "int", "0"),
    "APSInt": LoweredKind("ir.kinds.Integer()", "int", "0"),
    "float": LoweredKind("ir.kinds.Float(ir.f32)", "float", "0.0"),
    "double": LoweredKind("ir.kinds.Float(ir.f64)", "float", "0.0"),
    "APFloat": LoweredKind("ir.kinds.Float(ir.f64)", "float", "0.0"),
    "string": _STRING,
    "StringRef": _STRING,
    "AffineMap": LoweredKind("ir.kinds.Map()", "ir.AffineMap"),
}
_ARRAYS = ("ArrayRef", "SmallVector", "vector")
_RUNTIME_NAMES = {
    "LocationAttr": "Location",
    "DenseIntOrFPElementsAttr": "DenseElementsAttr",
}
_ALSO_ACCEPTS = {"StringAttr": "str", "FlatSymbolRefAttr": "str", "BoolAttr": "bool"}


def kind_of(parameter: DefinitionParameter, scope: Scope) -> LoweredKind:
    kind = _kind(parameter.cpp_type, scope, parameter.has_enum_syntax)
    if kind is _UNKNOWN and parameter.storage_type:
        return _kind(parameter.storage_type, scope)
    return kind


def _kind(cpp_type: str, scope: Scope, bare_enum: bool = False) -> LoweredKind:
    cpp_type = " ".join(re.sub(r"\bconst\b|&", " ", cpp_type).split())
    if template := _TEMPLATE.fullmatch(cpp_type):
        return _container(_LIBRARY.sub("", template[1]), template[2], scope)
    name = _LIBRARY.sub("", cpp_type)
    namespace = scope.dialect.cpp_namespace
    if entry := scope.catalog.find(cpp_type, namespace):
        # The model has dropped the `::` of `::mlir::ArrayAttr`, hence the second test.
        if not (name != cpp_type and _runtime_class(name)):
            return _declared(entry, scope, bare_enum)
    if kind := _PLAIN.get(name) or _integer(name) or _runtime_class(name):
        return kind
    if entry := scope.catalog.enum_of_attribute_class(cpp_type, namespace):
        enum = scope.reference(entry)
        code, accepts = (
            f"ir.kinds.EnumInteger({enum})",
            f"ir.IntegerAttr | {enum} | str",
        )
        return LoweredKind(code, accepts, subject="attribute", is_lazy=True)
    interface = scope.catalog.interface(cpp_type, namespace)
    isa = "isa_" + function_stem(name.rpartition("::")[2])
    if scope.hooks.has_function(isa):
        is_type = interface.subject == "type" if interface else name.endswith("Type")
        subject = "type" if is_type else "attribute"
        base = f"ir.{subject.title()}"
        code = f"ir.kinds.Satisfying({base}, {quote(name)}, {isa})"
        return LoweredKind(code, base, subject=subject, is_lazy=True)
    if interface and interface.subject != "op":
        base = f"ir.{interface.subject.title()}"
        trait = quote(interface.cpp_name.removeprefix("mlir::"))
        code = f"ir.kinds.Implementing({base}, {trait})"
        return LoweredKind(code, base, subject=interface.subject)
    # Which attributes count as a C++ base class is up to its `classof`.
    derived = scope.catalog.derived_from(cpp_type, namespace)
    if any(getattr(entry.item, "kind", "") == "attribute" for entry in derived):
        code = f"ir.kinds.Implementing(ir.Attribute, {quote(name)})"
        return LoweredKind(code, "ir.Attribute", subject="attribute")
    # A header's `using` may lift one of the dialect's enums out of its own namespace.
    own = [e for e in scope.dialect.enums if e.cpp_name.endswith(f"::{cpp_type}")]
    if len(own) == 1:
        return _declared(Entry(scope.dialect, own[0]), scope, bare_enum)
    return _UNKNOWN


def _container(template: str, argument: str, scope: Scope) -> LoweredKind:
    if template == "SmallString":
        return _STRING
    element = _kind(argument, scope)
    if template in _ARRAYS:
        return LoweredKind(
            f"ir.kinds.Array({element.code})",
            f"Sequence[{element.accepts}]",
            empty="()",
            subject="types" if element.subject == "type" else "value",
            is_lazy=element.is_lazy,
            has_syntax=element.has_syntax,
        )
    if template in ("optional", "Optional"):
        return replace(
            element,
            code=f"ir.kinds.Optional({element.code})",
            accepts=f"{element.accepts} | None",
            empty="None",
            subject="value",
            is_optional=True,
        )
    return _UNKNOWN


def _integer(name: str) -> LoweredKind | None:
    if sized := _SIZED_INTEGER.fullmatch(name):
        is_unsigned, width = bool(sized[1]), int(sized[2])
    else:
        words = name.split()
        size = " ".join(w for w in words if w not in ("signed", "unsigned", "int"))
        if not words or size not in _INTEGER_WIDTHS:
            return None
        is_unsigned, width = "unsigned" in words, _INTEGER_WIDTHS[size]
    kind = "Unsigned" if is_unsigned else "Integer"
    return LoweredKind(f"ir.kinds.{kind}({width})", "int", "0")


def _runtime_class(name: str) -> LoweredKind | None:
    name = _RUNTIME_NAMES.get(name, name)
    found = getattr(ir, name, None)
    if not isinstance(found, type) or not issubclass(found, ir.Type | ir.Attribute):
        return None
    # A dialect's own C++ class may have the name of one that only the runtime has.
    if issubclass(found, ir.DialectType | ir.DialectAttribute):
        return None
    accepts = " | ".join(filter(None, (f"ir.{name}", _ALSO_ACCEPTS.get(name))))
    subject = "type" if issubclass(found, ir.Type) else "attribute"
    return LoweredKind(f"ir.kinds.Instance(ir.{name})", accepts, subject=subject)


def _declared(entry: Entry, scope: Scope, bare_enum: bool) -> LoweredKind:
    item = entry.item
    if isinstance(item, Enum):
        name = scope.reference(entry)
        code = f"ir.kinds.{'BareEnum' if bare_enum else 'Enum'}({name})"
        has_zero = item.is_flags or any(case.value == 0 for case in item.cases)
        return LoweredKind(
            code, f"{name} | str", "0" if has_zero else "None", is_lazy=True
        )
    if not isinstance(item, Definition):
        return _UNKNOWN
    accepts = name = scope.reference(entry)
    if item.enum and (enum := scope.catalog.find(item.enum)):
        accepts = f"{name} | {scope.reference(enum)} | str"
    return LoweredKind(
        f"ir.kinds.Instance({name})", accepts, subject=item.kind, is_lazy=True
    )
