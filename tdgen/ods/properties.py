"""Reads native properties, as constraints on their attribute form."""

from __future__ import annotations

import re

from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.enums import enum_cpp_name
from tdgen.ods.fields import child, cpp_name, flag, text
from tdgen.ods.model import ALWAYS, AttrConstraint, Property
from tdgen.ods.spelling import instance_name
from tdgen.tablegen import Record

# MLIR 19 spells these with `Property` in place of `Prop`.
_KINDS = {
    "UnitProp": "unit",
    "BoolProp": "bool",
    "StringProp": "string",
    "IntProp": "int",
    "EnumProp": "enum",
    "ArrayProp": "array",
    "IntArrayProp": "array",
    "OptionalProp": "optional",
}
_CONTAINER = re.compile(
    r"(?:::llvm::SmallVector|std::optional)<(u?int\d+_t|bool|std::string)>"
)
_WRAPPERS = {"DefaultValuedProp", "ConfinedProp"}


def read_property(record: Record, reader: ConstraintReader) -> AttrConstraint:
    native = _read(record, reader)
    name = instance_name(record)
    return AttrConstraint(name, text(record, "summary"), ALWAYS, native=native)


def _read(record: Record, reader: ConstraintReader) -> Property:
    base = record
    while _names(base) & _WRAPPERS and (wrapped := child(base, "baseProperty")):
        base = wrapped
    names = _names(base)
    kind = next((kind for name, kind in _KINDS.items() if name in names), "other")
    element = child(base, "elementProperty")
    enum, attribute_form = child(base, "enum"), child(base, "attrForm")
    storage_type = cpp_name(text(base, "storageType"))
    items = _read(element, reader) if element else _plain_element(base)
    form_is_known = {
        "enum": enum,
        "int": re.search(r"\d", storage_type),
        "array": items and items.kind != "other",
        "optional": items and items.kind != "other",
    }.get(kind, True)
    if not form_is_known or _overrides(base, "convertToAttribute"):
        kind = "other"
    return Property(
        kind,
        storage_type,
        reader.predicate(child(record, "predicate")),
        element=items,
        enum=enum_cpp_name(enum) if enum else "",
        mnemonic=text(base, "mnemonic"),
        attribute_form=(
            cpp_name(text(attribute_form, "storageType")) if attribute_form else ""
        ),
        stores_attribute_form=flag(base, "storeInCustomAttribute"),
        is_dense="IntArrayProp" in names,
        wraps_value=kind == "optional" and _wraps_value(base),
        has_own_syntax=any(_overrides(base, field) for field in ("parser", "printer")),
        has_own_bytecode=_has_own_bytecode(record, kind),
    )


def _has_own_bytecode(record: Record, kind: str) -> bool:
    """The runtime takes a property of no known kind to be written as its attribute."""
    if kind != "other":
        return _overrides(record, "readFromMlirBytecode")
    written = "".join(text(record, "writeToMlirBytecode").split()).rstrip(";")
    return written != "$_writer.writeAttribute(convertToAttribute($_ctxt,$_storage))"


def _plain_element(record: Record) -> Property | None:
    """MLIR's own arrays and optionals keep no more of their element than its C++."""
    found = _CONTAINER.fullmatch(text(record, "storageType"))
    if not found:
        return None
    if found[1] == "bool":
        is_unit = "UnitAttr" in text(record, "convertToAttribute")
        return Property("unit" if is_unit else "bool", "bool")
    return Property("string" if found[1] == "std::string" else "int", found[1])


def _wraps_value(optional: Record) -> bool:
    if "delegatesParsing" in optional:
        return not flag(optional, "delegatesParsing")
    return "some<" in text(optional, "printer")


def _names(record: Record) -> set[str]:
    names = (record.name, *record.superclasses)
    return {name.replace("Property", "Prop") for name in names}


def _overrides(record: Record, field: str) -> bool:
    """Whether a dialect replaced the stock C++ of this field."""
    if field not in record:
        return False
    folder = record.field_place(field).file.replace("\\", "/").rpartition("/")[0]
    return not folder.endswith("mlir/IR")
