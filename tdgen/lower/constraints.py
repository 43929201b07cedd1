"""The constraints of a module, each written once and shared by its ops."""

from __future__ import annotations

import re
import zlib
from dataclasses import dataclass

from tdgen.cpp import Subject, Translation
from tdgen.lower.codecs import codec_of
from tdgen.lower.scope import Scope
from tdgen.ods.model import (
    ALWAYS,
    AttrConstraint,
    Constraint,
    Leaf,
    Op,
    Predicate,
    TypeConstraint,
)
from tdgen.ods.names import camel_case, identifier
from tdgen.pysource.literals import quote

_LONGEST_NAME = 36
_PARAMETERS = {"type": "t", "attribute": "a", "region": "r", "successor": "b"}
_CLASSES = {
    "type": "TypeConstraint",
    "attribute": "AttrConstraint",
    "region": "RegionConstraint",
    "successor": "SuccessorConstraint",
}


@dataclass(frozen=True, slots=True)
class _Shared:
    name: str
    translation: Translation


class ConstraintPool:
    """A name depends on its constraint alone, so that editing one op moves no other."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._shared: dict[tuple[str, Constraint], _Shared] = {}
        self._code: dict[str, str] = {}

    def name(self, kind: str, constraint: Constraint, user: Op) -> str:
        """The variable that holds `constraint`; `kind` is a key of `_CLASSES`."""
        shared = self._shared.get((kind, constraint))
        if shared is None:
            shared = self._shared[kind, constraint] = self._share(kind, constraint)
        self._scope.note_untranslated(user, shared.translation)
        return shared.name

    def definitions(self) -> list[str]:
        return [f"{name} = {code}\n" for name, code in sorted(self._code.items())]

    def _share(self, kind: str, constraint: Constraint) -> _Shared:
        parameter = _PARAMETERS[kind]
        predicate, subject = constraint.predicate, Subject(kind, parameter)
        if isinstance(constraint, AttrConstraint) and (native := constraint.native):
            predicate = native.predicate
            if native.kind in ("int", "bool", "enum", "string"):
                subject = Subject("value", "a.value", cpp_type=native.storage_type)
            elif native.kind == "other":
                predicate = Leaf(f"convertFromAttribute<{native.storage_type}>($_self)")
            else:
                subject = Subject("none", "")
        translation = self._scope.translator.predicate(predicate, subject)
        arguments = [quote(constraint.summary)]
        trivial = translation.code == "True"
        check = "None" if trivial else f"lambda {parameter}: {translation.code}"
        if isinstance(constraint, AttrConstraint):
            arguments += [check, codec_of(constraint, self._scope).code]
        elif not trivial:
            arguments.append(check)
        code = f"ir.{_CLASSES[kind]}({', '.join(arguments)})"
        name = _variable(constraint, "" if constraint.record else code)
        if self._is_taken(name, code):
            name = _variable(constraint, code)
        self._code[name] = code
        return _Shared(name, translation)

    def _is_taken(self, name: str, code: str) -> bool:
        # Aliases of siblings, and most helpers of hooks, are lower case.
        return (
            self._code.get(name, code) != code
            or name.islower()
            or self._scope.hooks.has_function(name)
            or name in self._scope.class_names
        )


def is_trivial(predicate: Predicate) -> bool:
    return predicate in (ALWAYS, Leaf("true"))


def _variable(constraint: Constraint, hashed: str) -> str:
    words = re.sub(r"\bvalues\b", "", constraint.summary)
    if isinstance(constraint, TypeConstraint):
        words = words or constraint.cpp_type.rpartition("::")[2]
    stem = constraint.record.strip("_") or camel_case(words)[:_LONGEST_NAME]
    if hashed:
        stem += f"_{zlib.crc32(hashed.encode()) % 16**6:06X}"
    return identifier(f"_{stem}")
