"""The Python names of C++ methods, which give way to accessors and to the runtime."""

from __future__ import annotations

import functools

from tdgen import ir
from tdgen.cpp import CppFunction, class_body
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import Definition, Dialect, Interface, InterfaceTrait, Op
from tdgen.ods.names import identifier, snake_case, unique
from tdgen.ods.naming import runtime_interface
from tdgen.ods.reserved import reserved_names

# What ODS calls itself, and what has hooks of its own.
_MACHINERY = frozenset(
    """build create parse print verify verify_regions verify_symbol_uses fold
    canonicalize classof get get_checked verify_trait verify_region_trait""".split()
)
_DECORATORS = ("classmethod", "overload", "property")
_RUNTIME_BASES = {
    "ShapedType": ir.ShapedType,
    "FloatType": ir.FloatType,
    "ElementsAttr": ir.ElementsAttr,
}
_ROOTS = {
    "op": ir.Operation,
    "type": ir.DeclaredType,
    "attribute": ir.DeclaredAttribute,
}


class MethodNames:
    def __init__(self, dialect: Dialect, catalog: Catalog) -> None:
        self._dialect = dialect
        self._catalog = catalog
        self._of_interfaces: dict[str, dict[CppFunction, str]] = {}

    def called(self, entry: Entry, method: CppFunction) -> str:
        """The name by which translated code can call the method, if there is one."""
        item = entry.item
        if isinstance(item, Interface) and method.interface == item.cpp_name:
            return self._of_interface(entry).get(method, "")
        if isinstance(item, Dialect):
            return ""
        if not isinstance(item, Interface) and entry.dialect.name != self._dialect.name:
            return ""  # Its hooks are not known here.
        promised = self.promised(entry, method.name)
        if method.interface:
            return promised
        # An overload is sure to be the one that runs only if its count tells it apart.
        for other in class_body(entry).overloads(method.name):
            is_alike = (
                other.takes(len(method.parameters))
                or other.is_static != method.is_static
            )
            if other != method and (promised or is_alike):
                return ""
        return promised or self.own(entry, method)

    def promised(self, entry: Entry, cpp_name: str) -> str:
        """The name that the class of one of its interfaces has for a method."""
        for interface in self._catalog.interfaces_of(entry.item):
            home = self._catalog.class_of(interface)
            for method, name in self._of_interface(home).items() if home else ():
                if method.name == cpp_name:
                    return name
        return ""

    def own(self, entry: Entry, method: CppFunction) -> str:
        """Empty if the runtime has the method, or it is none that people call."""
        item = entry.item
        assert isinstance(item, Op | Definition)
        return _name(method, _kind(item), accessors(item), _supplied(item))

    def _of_interface(self, entry: Entry) -> dict[CppFunction, str]:
        interface = entry.item
        assert isinstance(interface, Interface)
        if interface.cpp_name not in self._of_interfaces:
            items = (user.item for user in self._catalog.users_of(interface))
            users = [item for item in items if isinstance(item, Op | Definition)]
            taken = frozenset().union(*map(accessors, users))
            supplied = frozenset().union(*map(_supplied, users))
            names: dict[str, CppFunction] = {}
            for method in class_body(entry).methods:
                name = _name(method, interface.subject, taken, supplied)
                if name and not method.is_generic:
                    names.setdefault(name, method)
            self._of_interfaces[interface.cpp_name] = {m: n for n, m in names.items()}
        return self._of_interfaces[interface.cpp_name]


def _name(
    method: CppFunction, kind: str, taken: frozenset[str], supplied: frozenset[str]
) -> str:
    name = identifier(snake_case(method.name))
    if name in _MACHINERY or name in supplied:
        return ""
    if name in _members(_ROOTS[kind]) and method.body is None and not method.is_virtual:
        return ""  # such as `clone`
    return unique(name, taken | _members(_ROOTS[kind]))


def _kind(item: Op | Definition) -> str:
    return "op" if isinstance(item, Op) else item.kind


def accessors(item: object) -> frozenset[str]:
    parts = item.fields if isinstance(item, Op) else getattr(item, "parameters", ())
    return frozenset(part.python_name for part in parts)


def _supplied(item: Op | Definition) -> frozenset[str]:
    """The methods of those interfaces that the runtime implements."""
    traits = [trait for trait in item.traits if isinstance(trait, InterfaceTrait)]
    known = (
        runtime_interface(trait)
        or _RUNTIME_BASES.get(trait.cpp_name.removeprefix("mlir::"))
        for trait in traits
    )
    names = frozenset().union(*map(_members, filter(None, known)))
    return names - _members(_ROOTS[_kind(item)])


@functools.cache
def _members(cls: type) -> frozenset[str]:
    reserved = reserved_names(()) if cls is ir.Operation else {"cls", "self", "ir"}
    return frozenset(
        [
            *dir(cls),
            *reserved,
            "int",
            "float",
            "str",
            "bool",
            "list",
            "tuple",
            *_DECORATORS,
        ]
    )
