"""Reads traits and interfaces."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from tdgen.ods.constraints import ConstraintReader, summary_of
from tdgen.ods.effects import is_on_memory, memory_effects
from tdgen.ods.fields import child, children, cpp_name, flag, strings, text
from tdgen.ods.members import interface_name, read_interface
from tdgen.ods.model import (
    EffectsTrait,
    Interface,
    InterfaceTrait,
    NativeTrait,
    PredicateTrait,
    Trait,
    TypeRelation,
)
from tdgen.tablegen import Record, Records

_COMPILE_TIME_ONLY = re.compile(
    r"(\s*static_assert\([^;]*\);)*\s*return (::)?(\w+::)?success\(\);"
)


def flatten_traits(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.is_a("TraitList") or record.is_a("OpTraitList"):
            yield from flatten_traits(children(record, "traits"))
        else:
            yield from flatten_traits(children(record, "baseInterfaces"))
            yield record


class TraitReader:
    def __init__(self, records: Records, reader: ConstraintReader) -> None:
        self._reader = reader
        self._traits: dict[str, Trait] = {}
        # `DeclareOpInterfaceMethods<X>` loses fields of X, so X is looked up by name.
        self._interfaces = {
            interface_name(record): record
            for record in derived(records, "Interface")
            if not record.is_a("DeclareInterfaceMethods")
        }

    def read(self, records: Iterable[Record]) -> tuple[Trait, ...]:
        """The traits in MLIR's order: lists flattened, base interfaces first."""
        traits: dict[object, Trait] = {}
        for record in flatten_traits(records):
            if record.name not in self._traits:
                self._traits[record.name] = self._read(record)
            trait = self._traits[record.name]
            if not isinstance(trait, InterfaceTrait):
                traits[trait] = trait
            elif trait.cpp_name not in traits or trait.declared_methods:
                traits[trait.cpp_name] = trait
        return tuple(traits.values())

    def interfaces(self) -> tuple[Interface, ...]:
        records = self._interfaces.values()
        return tuple(
            read_interface(r) for r in records if not r.is_a("DialectInterface")
        )

    def _read(self, record: Record) -> Trait:
        if record.is_a("SideEffectsTraitBase") and is_on_memory(record):
            return EffectsTrait(memory_effects(children(record, "effects")))
        if record.is_a("Interface"):
            name = interface_name(record)
            return InterfaceTrait(
                name,
                _verifies(record) or _verifies(self._interfaces.get(name, record)),
                strings(record, "alwaysOverriddenMethods"),
                flag(self._interfaces.get(name, record), "verifyWithRegions"),
            )
        if record.is_a("InterfaceTrait") or record.is_a("OpInterfaceTrait"):
            name = _qualified_trait(record).removesuffix("::Trait")
            return InterfaceTrait(name, _verifies(self._interfaces.get(name, record)))
        if record.is_a("PredTrait") or record.is_a("PredOpTrait"):
            return self._read_predicate(record)
        name, arguments = _split_template(_qualified_trait(record))
        if "cppNamespace" not in record and "::" not in name:
            name = f"mlir::OpTrait::{name}"
        return NativeTrait(name, arguments, record.is_a("StructuralOpTrait"))

    def _read_predicate(self, record: Record) -> PredicateTrait:
        relation = None
        if record.is_a("TypesMatchWith"):
            fields = (text(record, field) for field in ("lhs", "rhs", "transformer"))
            relation = TypeRelation(*fields)
        shaped = record.is_a("ShapedTypeMatchesElementCountAndTypes")
        return PredicateTrait(
            summary_of(record),
            self._reader.predicate(child(record, "predicate")),
            strings(record, "values") if record.is_a("AllTypesMatch") else (),
            relation,
            (text(record, "shaped"), text(record, "elements")) if shaped else (),
        )


def derived(records: Records, class_name: str) -> list[Record]:
    """The defs of a class that this version of ODS may lack."""
    return records.derived_from(class_name) if records.has_class(class_name) else []


def _verifies(interface: Record) -> bool:
    declarations = text(interface, "extraTraitClassDeclaration")
    verifier = text(interface, "verify")
    return bool(verifier and not _COMPILE_TIME_ONLY.fullmatch(verifier)) or bool(
        re.search(r"\bverify(Region)?Trait\b", declarations)
    )


def _qualified_trait(record: Record) -> str:
    name = text(record, "trait") or record.name
    if name.startswith("::"):
        return cpp_name(name)
    return cpp_name(text(record, "cppNamespace"), name)


def _split_template(name: str) -> tuple[str, tuple[str, ...]]:
    """`HasParent<A, B>::Impl` gives `HasParent` and its arguments."""
    found = re.fullmatch(r"([^<]*)<(.*)>(?:::Impl)?", name, re.S)
    if not found:
        return name, ()
    return found[1], tuple(cpp_name(part) for part in found[2].split(","))
