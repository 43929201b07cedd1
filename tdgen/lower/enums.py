"""Emits the class of an enum."""

from __future__ import annotations

from tdgen.diagnostics import error
from tdgen.emit.rendering import render
from tdgen.lower.scope import Scope
from tdgen.ods.model import Enum, EnumCase
from tdgen.pysource.literals import docstring, quote

_AMBIGUOUS_TO_LINTERS = ("I", "O", "l")


def enum_class(enum: Enum, scope: Scope) -> str:
    members = scope.hooks.own_members(enum.python_name)
    for name in (
        case.python_name for case in enum.cases if case.python_name in members
    ):
        raise error(
            f"hook '{name}' collides with a case of {enum.python_name}",
            members[name][0].place,
        )
    return render(
        "enum.py.jinja",
        name=enum.python_name,
        bases=_bases(enum),
        docstring=docstring(enum.summary or enum.cpp_name),
        members=[_member(case, enum.is_flags) for case in enum.cases],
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
        if not enum.is_quoted:
            bases.append("quoted=False")
    return bases


def _member(case: EnumCase, is_flags: bool) -> str:
    value = hex(case.value) if is_flags and case.value > 8 else str(case.value)
    line = f"{case.python_name} = {value}"
    if case.spelling != case.python_name:
        line += f", {quote(case.spelling)}"
    if case.python_name in _AMBIGUOUS_TO_LINTERS:
        line += "  # noqa: E741"
    return line
