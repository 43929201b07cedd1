"""Finds the definition that a C++ name stands for."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tdgen.ods.model import (
    Definition,
    Dialect,
    Enum,
    Interface,
    InterfaceTrait,
    Model,
    Op,
)

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Entry:
    dialect: Dialect
    item: Op | Definition | Enum | Dialect | Interface


class Catalog:
    def __init__(self, model: Model) -> None:
        entries: list[Entry] = []
        for dialect in model.dialects:
            entries.append(Entry(dialect, dialect))
            for items in dialect.enums, dialect.definitions, dialect.ops:
                entries += (Entry(dialect, item) for item in items)
        self._entries = _Index((entry.item.cpp_name, entry) for entry in entries)
        self._enum_attributes = _Index(
            (entry.item.attribute_class, entry)
            for entry in entries
            if isinstance(entry.item, Enum) and entry.item.attribute_class
        )
        self._by_base = _Index(
            (base, entry) for entry in entries if (base := own_base(entry))
        )
        self._dialects = model.dialects
        self._interfaces = _Index((item.cpp_name, item) for item in model.interfaces)
        self._interface_classes = {
            item.cpp_name: Entry(dialect, item)
            for dialect in model.dialects
            for item in dialect.interfaces
        }

    def find(self, cpp_name: str, namespace: str = "") -> Entry | None:
        """The definition that `cpp_name` means when it is written in `namespace`."""
        return _nearest(self._entries.find(cpp_name, namespace), namespace)

    def enum_of_attribute_class(
        self, cpp_name: str, namespace: str = ""
    ) -> Entry | None:
        return _nearest(self._enum_attributes.find(cpp_name, namespace), namespace)

    def derived_from(self, cpp_name: str, namespace: str = "") -> list[Entry]:
        """The types or attributes that name this C++ class as their base."""
        return self._by_base.find(cpp_name, namespace)

    def homes_of(self, interface: Interface) -> list[str]:
        """The dialects that an interface belongs to, of those whose definitions list it."""
        namespace = interface.cpp_name.rpartition("::")[0]
        users = [
            dialect
            for dialect in self._dialects
            if any(
                isinstance(trait, InterfaceTrait)
                and trait.cpp_name == interface.cpp_name
                for item in (
                    dialect.ops if interface.subject == "op" else dialect.definitions
                )
                for trait in item.traits
            )
        ]
        own = [dialect for dialect in users if dialect.cpp_namespace == namespace]
        return [dialect.name for dialect in own or users]

    def interface(self, cpp_name: str, namespace: str = "") -> Interface | None:
        return next(iter(self._interfaces.find(cpp_name, namespace)), None)

    def class_of(self, interface: Interface) -> Entry | None:
        """None for an interface that belongs to no dialect of the run."""
        return self._interface_classes.get(interface.cpp_name)

    def lends_interfaces(self, dialect: Dialect) -> bool:
        """Whether a class of another dialect has one of its interfaces."""
        own = {interface.cpp_name for interface in dialect.interfaces}
        others = [d for d in self._dialects if own and d.name != dialect.name]
        if any(own.intersection(i.bases) for d in others for i in d.interfaces):
            return True
        traits = (
            t
            for d in others
            for items in (d.ops, d.definitions)
            for i in items
            for t in i.traits
        )
        return any(getattr(trait, "cpp_name", "") in own for trait in traits)

    def interfaces_of(self, item: object) -> list[Interface]:
        """Those that an op, a type or an attribute has, or that an interface extends."""
        if isinstance(item, Interface):
            bases = list(filter(None, map(self.interface, item.bases)))
            above = (each for base in bases for each in self.interfaces_of(base))
            return list(dict.fromkeys([*above, *bases]))
        traits = item.traits if isinstance(item, Op | Definition) else ()
        names = (t.cpp_name for t in traits if isinstance(t, InterfaceTrait))
        return list(filter(None, map(self.interface, names)))


def own_base(entry: Entry) -> str:
    """The C++ base of a type or an attribute, unless it is MLIR's root class."""
    base = entry.item.cpp_base if isinstance(entry.item, Definition) else ""
    if base.removeprefix("mlir::") in ("", "Type", "Attribute"):
        return ""
    namespace = entry.dialect.cpp_namespace
    return base if "::" in base else f"{namespace}::{base}"


def _nearest(entries: list[Entry], namespace: str) -> Entry | None:
    """Of several dialects with one C++ name, the asking one has the say."""
    own = [entry for entry in entries if entry.dialect.cpp_namespace == namespace]
    return next(iter(own or entries), None)


class _Index(Generic[T]):
    def __init__(self, items: Iterable[tuple[str, T]]) -> None:
        self._by_last_part: dict[str, dict[str, list[T]]] = {}
        for name, item in items:
            candidates = self._by_last_part.setdefault(name.rpartition("::")[2], {})
            candidates.setdefault(name.removeprefix("::"), []).append(item)
        self.find = functools.cache(self._find)

    def _find(self, name: str, namespace: str) -> list[T]:
        name = name.strip()
        candidates = self._by_last_part.get(name.rpartition("::")[2])
        if not candidates:
            return []
        scopes = [] if name.startswith("::") or not namespace else namespace.split("::")
        name = name.removeprefix("::")
        for depth in range(len(scopes), -1, -1):
            if found := candidates.get("::".join([*scopes[:depth], name])):
                return found
        # Old files give partial namespaces and rely on `using namespace`.
        near = [
            items
            for full, items in candidates.items()
            if ("::" in name and full.endswith(f"::{name}"))
            or ("::" in full and name.endswith(f"::{full}"))
            or full == f"mlir::{name}"
        ]
        return near[0] if len(near) == 1 else []
