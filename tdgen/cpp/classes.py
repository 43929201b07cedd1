"""The functions that the `.td` gives a class: its own, its builders, its interfaces'."""

from __future__ import annotations

import functools
import re
from dataclasses import replace

from tdgen.cpp.syntax.class_bodies import (
    ClassBody,
    CppFunction,
    read_class_body,
    read_parameters,
)
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import Definition, Enum, Interface, InterfaceMethod, Op

_CALL_ON_SELF = re.compile(r"(?:\$_\w+\.|Concrete\w+::)([^\s(.:]+)\(")


@functools.lru_cache(maxsize=256)
def class_body(entry: Entry) -> ClassBody:
    item = entry.item
    if isinstance(item, Interface):
        return interface_body(item)
    text = "" if isinstance(item, Enum) else item.cpp_members
    name = item.cpp_name.rpartition("::")[2]
    return read_class_body(text, name if f"{name}::" in text else "")


def interface_body(interface: Interface) -> ClassBody:
    return _interface_body(interface.cpp_name, interface.methods, interface.cpp_members)


@functools.lru_cache(maxsize=1024)
def _interface_body(
    name: str, methods: tuple[InterfaceMethod, ...], members: str
) -> ClassBody:
    extra = read_class_body(members)
    listed = (*map(_interface_method, methods), *extra.methods)
    return replace(extra, methods=tuple(replace(m, interface=name) for m in listed))


def _interface_method(method: InterfaceMethod) -> CppFunction:
    # A body that calls the method of its own name leaves it to the class.
    forwards = method.name in _CALL_ON_SELF.findall(method.body)
    return CppFunction(
        method.name,
        method.result,
        read_parameters(method.parameters),
        None if forwards else method.body or method.default or None,
        method.description,
        method.is_static,
        is_virtual=forwards or not method.body,
    )


def inherited_methods(entry: Entry, catalog: Catalog) -> dict[str, list[CppFunction]]:
    """By name. One that the class is declared to define for itself has no body."""
    traits = entry.item.traits if isinstance(entry.item, Op | Definition) else ()
    declared = {name for t in traits for name in getattr(t, "declared_methods", ())}
    found: dict[str, list[CppFunction]] = {}
    for interface in catalog.interfaces_of(entry.item):
        for method in interface_body(interface).methods:
            own = replace(method, body=None) if method.name in declared else method
            found.setdefault(method.name, []).append(own)
    return found


@functools.lru_cache(maxsize=64)
def builders_of(entry: Entry) -> list[CppFunction]:
    """Those of an op are named `build`, and those of a type or an attribute `get`."""
    item = entry.item
    assert isinstance(item, Op | Definition)
    is_op = isinstance(item, Op)
    name = "build" if is_op else "get"
    return [m for m in class_body(entry).overloads(name) if m.is_static] + [
        CppFunction(
            name,
            "void" if is_op else builder.result or f"::{item.cpp_name}",
            read_parameters(builder.parameters),
            builder.body or None,
            is_static=True,
        )
        for builder in item.builders
    ]
