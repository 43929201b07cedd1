"""Chooses how the attributes of a constraint turn into Python values and back."""

from __future__ import annotations

import re

from tdgen import ir
from tdgen.cpp import Subject
from tdgen.frozen import frozen
from tdgen.lower.scope import Scope
from tdgen.ods.model import (
    AttrConstraint,
    Definition,
    Enum,
    Property,
    TypeConstraint,
    cpp_text,
)

_DENSE_ARRAY = re.compile(r"Dense(Bool|I8|I16|I32|I64|F32|F64)ArrayAttr")
_INTEGER_TEST = re.compile(r"is(Signless|Signed|Unsigned|)Integer\((\d+)\)")
_FLOAT_TEST = re.compile(r"\bis(B?F\d+)\(\)")
_PLAIN = {
    "BoolAttr": ("ir.codecs.Bool()", "bool | ir.BoolAttr"),
    "UnitAttr": ("ir.codecs.Unit()", "bool | ir.UnitAttr"),
    "StringAttr": ("ir.codecs.String()", "str | ir.StringAttr"),
    "FlatSymbolRefAttr": ("ir.codecs.FlatSymbol()", "ir.SymbolLike"),
    "SymbolRefAttr": ("ir.codecs.Symbol()", "ir.SymbolLike"),
    "AffineMapAttr": ("ir.codecs.Map()", "ir.AffineMap | ir.AffineMapAttr"),
    "IntegerSetAttr": ("ir.codecs.Set()", "ir.IntegerSet | ir.IntegerSetAttr"),
}


@frozen
class CodecChoice:
    code: str
    accepts: str  # the annotation of a parameter
    takes_values: bool = True  # a C++ default can go in without its builder call


def codec_of(constraint: AttrConstraint, scope: Scope) -> CodecChoice:
    if constraint.native:
        return _of_property(constraint.native, scope)
    if constraint.enum and (codec := _of_enum(constraint, scope)):
        return codec
    entry = scope.find(constraint.storage_type)
    if entry and isinstance(entry.item, Definition):
        name = scope.reference(entry)
        return CodecChoice(f"ir.codecs.Declared(lambda: {name})", name, False)
    storage = constraint.storage_type.removeprefix("mlir::")
    if storage in _PLAIN:
        return CodecChoice(*_PLAIN[storage])
    if storage == "IntegerAttr" and constraint.return_type == "bool":
        return CodecChoice(
            f"ir.codecs.Bool({_value_type(constraint, scope)})", "bool | ir.IntegerAttr"
        )
    if storage in ("IntegerAttr", "FloatAttr"):
        kind, python = ("Integer", "int") if storage[0] == "I" else ("Float", "float")
        value_type = _value_type(constraint, scope)
        return CodecChoice(
            f"ir.codecs.{kind}({value_type})", f"{python} | ir.{storage}"
        )
    if storage == "TypeAttr":
        name = _builtin_class(constraint.return_type, ir.Type) or "ir.Type"
        return CodecChoice(f"ir.codecs.TypeValue({name})", f"{name} | ir.TypeAttr")
    if found := _DENSE_ARRAY.fullmatch(storage):
        python = {"B": "bool", "I": "int", "F": "float"}[found[1][0]]
        return CodecChoice(
            f"ir.codecs.DenseArray[{python}](ir.{storage})",
            f"Sequence[{python}] | ir.{storage}",
        )
    if storage == "ArrayAttr":
        element = codec_of(constraint.element, scope) if constraint.element else _ANY
        return _array_of(element)
    name = _builtin_class(storage, ir.Attribute)
    if name and storage.endswith("ElementsAttr"):
        if element_type := _tested_type(constraint):
            return CodecChoice(
                f"ir.codecs.Elements({name}, {element_type})",
                f"Sequence[float] | Sequence[Sequence[float]] | {name}".replace(
                    "float", "int" if "Int" in storage else "float"
                ),
                False,
            )
        return CodecChoice(f"ir.codecs.Builtin({name})", name, False)
    if name == "ir.Attribute" and constraint.alternatives:
        codecs = (codec_of(each, scope) for each in constraint.alternatives)
        plain = dict.fromkeys(
            codec.code
            for codec in codecs
            if codec.takes_values or codec.code.startswith("ir.codecs.Elements")
        )
        if plain:
            return CodecChoice(
                f"ir.codecs.AnyOf({', '.join(plain)})", _ANY.accepts, False
            )
    if not name or name == "ir.Attribute":
        return _ANY
    return CodecChoice(f"ir.codecs.Builtin({name})", "ir.AttributeLike", False)


_ANY = CodecChoice("ir.codecs.Builtin(ir.Attribute)", "ir.AttributeLike", False)


def _array_of(element: CodecChoice) -> CodecChoice:
    accepts = f"Sequence[{element.accepts}] | ir.ArrayAttr"
    return CodecChoice(f"ir.codecs.Array({element.code})", accepts)


def _of_enum(constraint: AttrConstraint, scope: Scope) -> CodecChoice | None:
    enum = scope.find(constraint.enum)
    if enum is None or not isinstance(enum.item, Enum):
        return None
    name = scope.reference(enum)
    wrapper = scope.find(constraint.storage_type)
    if wrapper and isinstance(wrapper.item, Definition):
        attribute = scope.reference(wrapper)
        return CodecChoice(
            f"ir.codecs.WrappedEnum(lambda: {name}, lambda: {attribute})",
            f"{name} | str | {attribute}",
        )
    if constraint.storage_type.endswith("StringAttr"):
        return CodecChoice(f"ir.codecs.StringEnum(lambda: {name})", f"{name} | str")
    value_type = _value_type(constraint, scope) or _integer_type(enum.item.width)
    is_plain = constraint.storage_type.removeprefix("mlir::") == "IntegerAttr"
    codec = "IntegerEnum" if is_plain else "SpecializedEnum"
    return CodecChoice(
        f"ir.codecs.{codec}(lambda: {name}, {value_type})", f"{name} | str"
    )


def _of_property(native: Property, scope: Scope) -> CodecChoice:
    enum = scope.find(native.enum) if native.enum else None
    if native.kind == "enum" and enum and isinstance(enum.item, Enum):
        name = scope.reference(enum)
        wrapper = scope.find(native.attribute_form)
        if wrapper and native.stores_attribute_form:
            arguments = f"lambda: {name}, lambda: {scope.reference(wrapper)}"
            return CodecChoice(f"ir.codecs.WrappedEnum({arguments})", f"{name} | str")
        arguments = f"lambda: {name}, {_integer_type(enum.item.width)}"
        if wrapper and isinstance(wrapper.item, Definition):
            arguments += f", lambda: {scope.reference(wrapper)}"
        return CodecChoice(f"ir.codecs.IntegerEnum({arguments})", f"{name} | str")
    if native.kind == "int" and (width := re.search(r"\d+", native.storage_type)):
        return CodecChoice(f"ir.codecs.Integer({_integer_type(int(width[0]))})", "int")
    if native.kind in ("bool", "unit", "string"):
        return CodecChoice(*_PLAIN[f"{native.kind.title()}Attr"])
    if native.is_dense and (width := re.search(r"int(32|64)_t", native.storage_type)):
        dense = f"ir.codecs.DenseArray[int](ir.DenseI{width[1]}ArrayAttr)"
        return CodecChoice(dense, "Sequence[int]")
    if native.kind == "array" and native.element:
        return _array_of(_of_property(native.element, scope))
    if native.kind == "optional" and native.element:
        element = _of_property(native.element, scope)
        return CodecChoice(f"ir.codecs.Maybe({element.code})", element.accepts)
    return _ANY


def type_class(constraint: TypeConstraint, scope: Scope) -> str:
    """The class of the types that fit, for `of`; empty if that would tell nothing."""
    entry = scope.find(constraint.cpp_type)
    if entry and isinstance(entry.item, Definition):
        return f"lambda: {scope.reference(entry)}" if entry.item.parameters else ""
    name = _builtin_class(constraint.cpp_type, ir.Type)
    return "" if name in ("ir.Type", "ir.IndexType", "ir.NoneType") else name


def built_type(constraint: TypeConstraint | None, scope: Scope) -> str:
    """The Python expression for the one type that fits, or the empty string."""
    if constraint is None or not constraint.builder_call:
        return ""
    built = scope.translator.expression(constraint.builder_call, Subject("none", ""))
    return built.code if built else ""


def _value_type(constraint: AttrConstraint, scope: Scope) -> str:
    return built_type(constraint.value_type, scope) or _tested_type(constraint)


def _tested_type(constraint: AttrConstraint) -> str:
    """A scalar type that the predicate asks for, as the type of plain numbers."""
    code = cpp_text(constraint.predicate)
    if found := _INTEGER_TEST.search(code):
        if found[1] in ("Signed", "Unsigned"):
            return f"ir.IntegerType({found[2]}, ir.Signedness.{found[1].upper()})"
        return _integer_type(int(found[2]))
    if (found := _FLOAT_TEST.search(code)) and hasattr(ir, found[1].lower()):
        return f"ir.{found[1].lower()}"
    return "ir.index" if "isIndex()" in code else ""


def _integer_type(width: int) -> str:
    return f"ir.i{width}" if width in (1, 8, 16, 32, 64) else f"ir.IntegerType({width})"


def _builtin_class(cpp_name: str, base: type) -> str:
    name = cpp_name.removeprefix("mlir::")
    found = getattr(ir, name, None)
    return f"ir.{name}" if isinstance(found, type) and issubclass(found, base) else ""
