"""Settles the names of an enum's cases, and of a type's or an attribute's parameters."""

from __future__ import annotations

import keyword
import re
from dataclasses import replace

from tdgen.ods.model import Definition, Enum
from tdgen.ods.names import identifier, snake_case

# What `int`, `enum` and the runtime's base classes define. It is spelt out so that the
# output does not depend on the version of Python.
_OF_ENUMS = frozenset("""
    as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag
    is_integer numerator real to_bytes mro name value
    coerce from_spelling parse parse_bare parse_optional print print_bare spelling
    """.split())
# The members of the runtime's base classes, and the names that a class body uses.
_OF_DEFINITIONS = frozenset("""
    alias children from_parameters from_text has_trait opaque_text parse
    print unchecked verify cls self ir l bool float int str tuple
    classmethod property staticmethod
    """.split())


def name_parameters(definition: Definition) -> Definition:
    taken = set(_OF_DEFINITIONS)
    if any(p.is_self_type and p.name != "type" for p in definition.parameters):
        taken.add("type")
    parameters = []
    for parameter in definition.parameters:
        name = identifier(snake_case(parameter.name).lstrip("_") or "parameter")
        while name in taken or keyword.iskeyword(name):
            name += "_"
        taken.add(name)
        parameters.append(replace(parameter, python_name=name))
    return replace(definition, parameters=tuple(parameters))


def name_enum_cases(enum: Enum) -> Enum:
    """Settles the members' names. A symbol that is fine as it is keeps its name."""
    taken = {c.symbol for c in enum.cases if _member_name(c.symbol) == c.symbol}
    cases = []
    for case in enum.cases:
        name = _member_name(case.symbol)
        if name != case.symbol:
            while name in taken or _is_sunder(name):
                name += "_"
            taken.add(name)
        cases.append(replace(case, python_name=name))
    return replace(enum, cases=tuple(cases))


def _member_name(symbol: str) -> str:
    name = re.sub(r"\W", "_", symbol, flags=re.ASCII)
    # Names with a leading underscore belong to `enum` and to the base classes.
    if not name or (name[0] == "_" and not name[1:2].isdigit()):
        name = (name.strip("_") or "case") + "_"
    if name[0].isdigit():
        name = "_" + name
    if keyword.iskeyword(name) or name in _OF_ENUMS or _is_sunder(name):
        name += "_"
    return name


def _is_sunder(name: str) -> bool:
    """`enum` keeps names like `_this_` for itself."""
    return name[0] == name[-1] == "_" and not name.endswith("__")
