"""The C++ functions that ODS declares: builders, and the methods of interfaces."""

from __future__ import annotations

from dataclasses import field

from tdgen.diagnostics import Place
from tdgen.frozen import frozen


@frozen
class Builder:
    """Its parameters are C++, and start with those that ODS adds, such as `$_state`."""

    parameters: str
    body: str = ""  # empty if it is only declared
    result: str = ""  # of a type or an attribute, if it is not that class


@frozen
class InterfaceMethod:
    name: str
    result: str
    parameters: str
    description: str = ""
    body: str = ""  # what it does for all that have the interface
    default: str = ""  # what it does for those that don't define it
    is_static: bool = False


@frozen
class Interface:
    """An interface as it is declared, whether or not anything implements it."""

    cpp_name: str
    subject: str  # op, type or attribute
    place: Place = field(compare=False)
    has_class_of: bool = False  # `isa` runs C++ of its own
    description: str = field(default="", compare=False)
    bases: tuple[str, ...] = field(default=(), compare=False)
    methods: tuple[InterfaceMethod, ...] = field(default=(), compare=False)
    cpp_members: str = field(default="", compare=False)  # its `extra...Declaration`s
    verifier: str = field(default="", compare=False)  # the body of its `verify`
    python_name: str = field(default="", compare=False)
