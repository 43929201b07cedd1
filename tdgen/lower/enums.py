"""The class of an enum."""

from __future__ import annotations

from tdgen.diagnostics import error
from tdgen.lower.descriptions import EnumClass, EnumMember
from tdgen.lower.scope import Scope
from tdgen.ods.model import Enum, EnumCase
from tdgen.pysource.literals import paragraphs, quote


def enum_class(enum: Enum, scope: Scope) -> EnumClass:
    members = scope.hooks.own_members(enum.python_name)
    for name in (
        case.python_name for case in enum.cases if case.python_name in members
    ):
        raise error(
            f"hook '{name}' collides with a case of {enum.python_name}",
            members[name][0].place,
        )
    return EnumClass(
        enum.python_name,
        bases=(*scope.hooks.bases(enum.python_name), *_bases(enum)),
        doc=paragraphs(enum.summary or enum.cpp_name),
        cases=tuple(_member(case, enum.is_flags) for case in enum.cases),
        hooks=tuple(scope.hooks.fragments(enum.python_name)),
    )


def _bases(enum: Enum) -> list[str]:
    bases = ["ir.IntFlag" if enum.is_flags else "ir.IntEnum"]
    if enum.width != 32:
        bases.append(f"width={enum.width}")
    if enum.is_flags:
        if enum.separator != "|":
            bases.append(f"separator={quote(enum.separator)}")
        if enum.prints_primary_groups:
            bases.append("primary_groups=True")
            small = [c for c in enum.cases if c.is_group and c.value.bit_count() == 1]
            if spellings := ", ".join(quote(case.spelling) for case in small):
                bases.append(f"groups_of_one=[{spellings}]")
        if not enum.is_quoted:
            bases.append("quoted=False")
    return bases


def _member(case: EnumCase, is_flags: bool) -> EnumMember:
    return EnumMember(
        case.python_name,
        hex(case.value) if is_flags and case.value > 8 else str(case.value),
        None if case.spelling == case.python_name else case.spelling,
        looks_like_digit=case.python_name in ("I", "O", "l"),
    )
