"""What the rules, or the passes, of one module share."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tdgen.cache import Cache
from tdgen.cpp import CppFunction, PythonFunction
from tdgen.cpp.rules import RuleTranslator
from tdgen.hooks import ModuleHooks
from tdgen.lower.builders import repeats_constructor
from tdgen.lower.constraints import ConstraintPool
from tdgen.lower.descriptions import Constructor, Description, Section, SharedConstraint
from tdgen.lower.fields import OpFields
from tdgen.lower.modules import Linkage
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import Constraint, Dialect, Model, Op, TransformSet
from tdgen.ods.names import identifier, unique
from tdgen.pysource.imports import sibling_alias

_CLASSES = {
    "t": ("TypeConstraint", ""),
    "a": ("AttrConstraint", "ir.codecs.Builtin(ir.Attribute)"),
}


class Builders(NamedTuple):
    """The ways in which an op can be built."""

    constructor: Constructor | None = None  # None where a hook may have replaced it
    infers: bool = False


def _once_by_name(scope_of: Callable[[Dialect], Scope]) -> Callable[[Dialect], Scope]:
    """Hashing the dialect itself would go through all of its ops."""
    made: dict[str, Scope] = {}
    return lambda d: made.get(d.name) or made.setdefault(d.name, scope_of(d))


class TransformScope:
    def __init__(
        self,
        home: TransformSet,
        model: Model,
        catalog: Catalog,
        hooks: ModuleHooks,
        linkage: Linkage,
        scope_of: Callable[[Dialect], Scope],
        cache: Cache | None,
    ) -> None:
        self.home = home
        self.model = model
        self.hooks = hooks
        self.linkage = linkage
        self.catalog = catalog
        self._cache = cache and cache.own_part(home.python_module)
        self._scope_of = _once_by_name(scope_of)
        self._ops = {op.name: (d, op) for d in model.dialects for op in d.ops}
        self._translators: dict[str, RuleTranslator] = {}
        self._builders: dict[str, Builders] = {}
        self._shared: dict[tuple[str, str], SharedConstraint] = {}

    def entry(self, name: str) -> Entry | None:
        """None for an op of the builtin dialect."""
        if name not in self._ops:
            return None
        dialect, op = self._ops[name]
        return self._scope_of(dialect).entry_of(op)

    def op(self, name: str) -> Op:
        if name in self._ops:
            return self._ops[name][1]
        return next(op for op in self.model.builtin_ops if op.name == name)

    def op_class(self, name: str) -> str:
        entry = self.entry(name)
        return reference(entry) if entry else f"ir.{self.op(name).python_name}"

    def translator(self, op: str) -> RuleTranslator:
        """A rule does not say where its C++ is compiled; most are beside their root."""
        return self.translator_in(self.op(op).cpp_name.rpartition("::")[0])

    def translator_in(self, namespace: str) -> RuleTranslator:
        if namespace not in self._translators:
            self._translators[namespace] = RuleTranslator(
                self.catalog,
                namespace,
                reference,
                self.hooks.has_function,
                self._has_member,
                self._cache,
                lambda entry, m: self._scope_of(entry.dialect).translator.callee(
                    entry, m
                ),
                lambda entry, name: self._scope_of(entry.dialect).hooks.is_property(
                    entry.item.python_name, name
                ),
            )
        return self._translators[namespace]

    def save(self) -> None:
        for translator in self._translators.values():
            translator.save()

    def _has_member(self, entry: Entry, name: str) -> bool:
        hooks = self._scope_of(entry.dialect).hooks
        return name in hooks.members(entry.item.python_name)

    def builders(self, name: str) -> Builders:
        if name not in self._builders:
            entry = self.entry(name)
            self._builders[name] = self._find_builders(entry) if entry else Builders()
        return self._builders[name]

    def _find_builders(self, entry: Entry) -> Builders:
        op, scope = entry.item, self._scope_of(entry.dialect)
        assert isinstance(op, Op)
        constructor = OpFields(op, scope, ConstraintPool(scope)).constructor()
        filled = {accessor for accessor, _ in constructor.fills}
        hooked = scope.hooks.members(op.python_name)
        is_known = "__init__" not in hooked and op.dialect not in self.linkage.externs
        return Builders(
            constructor if is_known else None,
            filled.isdisjoint(result.python_name for result in op.results),
        )

    def has_build(self, entry: Entry, builder: CppFunction) -> bool:
        """Whether the op's `build` does what that builder does, unlike its constructor."""
        scope = self._scope_of(entry.dialect)
        if "build" in scope.hooks.members(entry.item.python_name):
            return True
        found = scope.translator.function(entry, builder)
        constructor = self._find_builders(entry).constructor
        return isinstance(found, PythonFunction) and not (
            constructor and repeats_constructor(constructor, found)
        )

    def shared(self, constraint: Constraint, subject: str, test: str) -> str:
        """The variable that holds a test of a type `t` or an attribute `a`."""
        if (subject, test) not in self._shared:
            taken = {each.name for each in self._shared.values()}
            taken |= self.hooks.global_names()
            taken.update(item.binding for item in self.linkage.siblings)
            name = unique(identifier(f"_{constraint.name.strip('_')}"), taken)
            self.hooks.reserve(name)
            cls, codec = _CLASSES[subject]
            self._shared[subject, test] = SharedConstraint(
                name, cls, constraint.summary, subject, test, codec
            )
        return self._shared[subject, test].name

    def constraints(self, rules: Sequence[Description]) -> Section:
        """Those of the shared ones that the translated rules use."""
        code = (str(part) for rule in rules for part in rule.code())
        used = set(re.findall(r"\b_\w+", " ".join(code)))
        shared = sorted(self._shared.values(), key=lambda each: each.name)
        return tuple(each for each in shared if each.name in used)


def reference(entry: Entry) -> str:
    return f"{sibling_alias(entry.dialect.python_module)}.{entry.item.python_name}"
