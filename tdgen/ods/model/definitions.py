"""Enums, and the types and attributes that a dialect defines."""

from __future__ import annotations

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.ods.model.constraints import Constraint
from tdgen.ods.model.members import Builder
from tdgen.ods.model.traits import Trait


@frozen
class EnumCase:
    symbol: str
    value: int
    spelling: str
    python_name: str = ""
    is_group: bool = False


@frozen
class Enum:
    record: str
    place: Place
    cpp_name: str
    summary: str
    cases: tuple[EnumCase, ...]
    width: int = 32
    is_flags: bool = False
    separator: str = "|"
    prints_primary_groups: bool = False
    is_quoted: bool = True  # several flags read `"a|b"`, not `a|b`
    is_string: bool = False  # its attribute is a StringAttr of the spelling
    attribute_class: str = ""  # C++ class of its specialized IntegerAttr, if any
    python_name: str = ""


@frozen
class DefinitionParameter:
    name: str
    cpp_type: str
    summary: str = ""
    default: str = ""  # C++; a parameter that has one is optional
    constraint: Constraint | None = None
    is_self_type: bool = False
    storage_type: str = ""  # what its stock parser reads, if that is not `cpp_type`
    has_cpp_syntax: bool = False  # a `parser` or `printer` that is not a stock one
    has_enum_syntax: bool = False  # the stock syntax of an `EnumParameter`
    is_enum_attribute: bool = False  # a `struct` shows only its case
    python_name: str = ""


@frozen
class Definition:
    """A `TypeDef` or an `AttrDef`."""

    record: str
    place: Place
    dialect: str
    kind: str  # type or attribute
    cpp_name: str
    mnemonic: str = ""
    summary: str = ""
    description: str = ""
    parameters: tuple[DefinitionParameter, ...] = ()
    traits: tuple[Trait, ...] = ()
    enum: str = ""  # C++ name of the enum that an `EnumAttr` wraps
    assembly_format: str | None = None
    format_place: Place | None = None
    has_cpp_syntax: bool = False
    has_verifier: bool = False
    has_mnemonic_alias: bool = False
    cpp_base: str = ""
    cpp_members: str = ""  # extraClassDeclaration and extraClassDefinition
    builders: tuple[Builder, ...] = ()
    skips_default_builders: bool = False
    python_name: str = ""
