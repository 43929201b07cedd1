"""Finds the definition that a C++ name stands for."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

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
# What is looked for, its C++ name, and the namespace in which that is written.
Question = tuple[str, str, str]


@dataclass(slots=True, eq=False)
class Entry:
    dialect: Dialect
    item: Op | Definition | Enum | Dialect | Interface


class Catalog:
    """A module learns of other dialects only here, so `asked` says what it relies on."""

    def __init__(self, model: Model) -> None:
        entries: list[Entry] = []
        classes: list[Entry] = []
        for dialect in model.dialects:
            entries.append(Entry(dialect, dialect))
            for items in dialect.enums, dialect.definitions, dialect.ops:
                entries += (Entry(dialect, item) for item in items)
            classes += (Entry(dialect, item) for item in dialect.interfaces)
        enum_attributes = (
            (entry.item.attribute_class, entry)
            for entry in entries
            if isinstance(entry.item, Enum) and entry.item.attribute_class
        )
        interfaces = ((item.cpp_name, item) for item in model.interfaces)
        self._finders: dict[str, Callable[[str, str], list[Any]]] = {
            "definition": _Index((e.item.cpp_name, e) for e in entries).find,
            "enum": _Index(enum_attributes).find,
            "derived": _Index((base, e) for e in entries if (base := own_base(e))).find,
            "interface": _Index(interfaces).find,
            "class": _by_full_name((entry.item.cpp_name, entry) for entry in classes),
            "users": _by_full_name(
                (name, e)
                for e in (*entries, *classes)
                for name in _listed_interfaces(e.item)
            ),
        }
        self.asked: set[Question] = set()

    def answer(self, kind: str, cpp_name: str, namespace: str = "") -> list[Any]:
        """The entries that fit, or for the kind "interface" the interfaces."""
        self.asked.add((kind, cpp_name, namespace))
        return self._finders[kind](cpp_name, namespace)

    def find(self, cpp_name: str, namespace: str = "") -> Entry | None:
        """The definition that `cpp_name` means when it is written in `namespace`."""
        return _nearest(self.answer("definition", cpp_name, namespace), namespace)

    def enum_of_attribute_class(
        self, cpp_name: str, namespace: str = ""
    ) -> Entry | None:
        return _nearest(self.answer("enum", cpp_name, namespace), namespace)

    def derived_from(self, cpp_name: str, namespace: str = "") -> list[Entry]:
        """The types or attributes that name this C++ class as their base."""
        return self.answer("derived", cpp_name, namespace)

    def users_of(self, interface: Interface) -> list[Entry]:
        """The definitions that list an interface, and the interfaces that extend it."""
        return self.answer("users", interface.cpp_name)

    def homes_of(self, interface: Interface) -> list[str]:
        """The dialects that an interface belongs to, of those whose definitions list it."""
        namespace = interface.cpp_name.rpartition("::")[0]
        kind = Op if interface.subject == "op" else Definition
        users = {
            entry.dialect.name: entry.dialect.cpp_namespace
            for entry in self.users_of(interface)
            if isinstance(entry.item, kind)
        }
        home = self.class_of(interface)
        others = [name for name in users if not home or name == home.dialect.name]
        return [name for name in users if users[name] == namespace] or others

    def interface(self, cpp_name: str, namespace: str = "") -> Interface | None:
        return next(iter(self.answer("interface", cpp_name, namespace)), None)

    def class_of(self, interface: Interface) -> Entry | None:
        """None for an interface that belongs to no dialect of the run."""
        return next(reversed(self.answer("class", interface.cpp_name)), None)

    def lends_interfaces(self, dialect: Dialect) -> bool:
        """Whether a class of another dialect has one of its interfaces."""
        users = (entry for own in dialect.interfaces for entry in self.users_of(own))
        return any(entry.dialect.name != dialect.name for entry in users)

    def interfaces_of(self, item: object) -> list[Interface]:
        """Those that an op, a type or an attribute has, or that an interface extends."""
        listed = list(filter(None, map(self.interface, _listed_interfaces(item))))
        if not isinstance(item, Interface):
            return listed
        above = (each for base in listed for each in self.interfaces_of(base))
        return list(dict.fromkeys([*above, *listed]))


def _listed_interfaces(item: object) -> Iterable[str]:
    """The C++ names of the interfaces that a definition lists."""
    if isinstance(item, Interface):
        return item.bases
    traits = item.traits if isinstance(item, Op | Definition) else ()
    return [trait.cpp_name for trait in traits if isinstance(trait, InterfaceTrait)]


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


def _by_full_name(items: Iterable[tuple[str, T]]) -> Callable[[str, str], list[T]]:
    found: dict[str, list[T]] = {}
    for name, item in items:
        found.setdefault(name, []).append(item)
    return lambda name, namespace: found.get(name, [])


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
