"""The constraints of a module, each written once and shared by its ops."""

from __future__ import annotations

import zlib
from dataclasses import replace

from tdgen.cpp import Subject, Translation
from tdgen.frozen import frozen
from tdgen.lower.codecs import codec_of
from tdgen.lower.descriptions import SharedConstraint
from tdgen.lower.scope import Scope
from tdgen.ods.model import (
    ALWAYS,
    AttrConstraint,
    Constraint,
    Leaf,
    Op,
    Predicate,
)
from tdgen.ods.names import camel_case, identifier

_PARAMETERS = {"type": "t", "attribute": "a", "region": "r", "successor": "b"}
_CLASSES = {
    "type": "TypeConstraint",
    "attribute": "AttrConstraint",
    "region": "RegionConstraint",
    "successor": "SuccessorConstraint",
}


@frozen
class _Shared:
    name: str
    translation: Translation


class ConstraintPool:
    """A name depends on its constraint alone, so that editing one op moves no other."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._sibling_aliases = {item.binding for item in scope.linkage.siblings}
        self._shared: dict[tuple[str, Constraint], _Shared] = {}
        self._by_name: dict[str, SharedConstraint] = {}

    def name(self, kind: str, constraint: Constraint, user: Op) -> str:
        """The variable that holds `constraint`; `kind` is a key of `_CLASSES`."""
        shared = self._shared.get((kind, constraint))
        if shared is None:
            shared = self._shared[kind, constraint] = self._share(kind, constraint)
        self._scope.note_untranslated(user, shared.translation)
        return shared.name

    def constraints(self) -> tuple[SharedConstraint, ...]:
        return tuple(self._by_name[name] for name in sorted(self._by_name))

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
        test = "" if translation.code == "True" else translation.code
        codec = ""
        if isinstance(constraint, AttrConstraint):
            codec = codec_of(constraint, self._scope).code
        name = _variable(constraint)
        shared = SharedConstraint(
            name, _CLASSES[kind], constraint.summary, parameter, test, codec
        )
        if self._is_taken(shared):
            content = repr((kind, constraint.summary, test, codec)).encode()
            shared = replace(shared, name=f"{name}_{zlib.crc32(content):08X}")
        self._by_name[shared.name] = shared
        self._scope.hooks.reserve(shared.name)
        return _Shared(shared.name, translation)

    def _is_taken(self, shared: SharedConstraint) -> bool:
        name = shared.name
        return (
            self._by_name.get(name, shared) != shared
            or name in self._sibling_aliases
            or name in self._scope.hooks.global_names()
            or name in self._scope.class_names
        )


def is_trivial(predicate: Predicate) -> bool:
    return predicate in (ALWAYS, Leaf("true"))


def _variable(constraint: Constraint) -> str:
    """What ODS only implies, such as the constraint of a property, has no name."""
    stem = constraint.name.strip("_") or camel_case(constraint.summary)
    return identifier(f"_{stem or 'Constraint'}")
