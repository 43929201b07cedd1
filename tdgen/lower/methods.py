"""The inline methods of a class, and those that its interfaces ask of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tdgen import ir
from tdgen.cpp import CppFunction, PythonFunction, Untranslated, class_body
from tdgen.lower.descriptions import Function
from tdgen.lower.functions import (
    described,
    giving_up,
    hook_text,
    overloaded,
    why_not,
)
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Definition, Op
from tdgen.pysource.statements import Return

# What MLIR asks of an op, and the hook that the runtime asks instead.
_HOOKS = {
    "getAsmResultNames": "result_names",
    "getAsmBlockArgumentNames": "argument_names",
    "getCanonicalizationPatterns": "canonicalize",
    "getEffects": "memory_effects",
    "getRegionKind": "has_ssa_dominance",
    "inferReturnTypes": "infer_result_types",
}


def inline_methods(
    item: Op | Definition, scope: Scope, generated: Iterable[str] = ()
) -> list[Function]:
    """`generated` are the methods that the class has for the runtime to call."""
    methods = list(_Methods(item, scope, generated).all())
    if isinstance(item, Definition):
        methods += _shaped_parts(item, methods, scope)
    return methods


def _shaped_parts(
    item: Definition, methods: list[Function], scope: Scope
) -> list[Function]:
    """What the runtime asks of a shaped type, where only inline methods say it."""
    if not any(getattr(t, "cpp_name", "") == "mlir::ShapedType" for t in item.traits):
        return []
    wanted = {"get_element_type": "element_type"}
    ranked = class_body(scope.entry_of(item)).overloads("hasRank")
    if ["".join((m.body or "").split()) for m in ranked] == ["returntrue;"]:
        wanted["get_shape"] = "shape"
    known = scope.hooks.members(item.python_name).union(
        p.python_name for p in item.parameters
    )
    return [
        Function(
            name,
            m.parameters,
            m.returns,
            (Return(f"self.{m.name}()"),),
            ("ir.cpp.untyped_property",),
        )
        for m in methods
        if (name := wanted.get(m.name)) and name not in known
    ]


class _Methods:
    def __init__(
        self, item: Op | Definition, scope: Scope, generated: Iterable[str]
    ) -> None:
        self._item = item
        self._scope = scope
        self._entry = scope.entry_of(item)
        self._translator = scope.translator
        self._hooked = scope.hooks.members(item.python_name)
        self._answered = self._hooked.union(generated)

    def all(self) -> Iterator[Function]:
        body, names = class_body(self._entry), self._scope.method_names
        done: set[str] = set()
        for cpp_name in dict.fromkeys(method.name for method in body.methods):
            methods = body.overloads(cpp_name)
            name = names.promised(self._entry, cpp_name)
            name = name or names.own(self._entry, methods[0])
            if name in self._hooked:
                self._scope.count("method", methods, True)
            elif name and name not in done:
                yield from self._own(name, methods)
            elif name:  # `getID` and `getId`
                self._leave_out(f"{name}_", methods[0], Untranslated(()))
            done.add(name)
        for home in self._scope.interface_classes(self._item):
            for method in class_body(home).methods:
                name = names.called(home, method)
                if name and name not in done and name not in self._hooked:
                    done.add(name)
                    yield from self._promised(name, home, method)

    def _own(self, name: str, methods: Sequence[CppFunction]) -> Iterator[Function]:
        entry, translator = self._entry, self._translator
        promises = {m: translator.promise(entry, m) for m in methods}
        # Only one of several can have the signature that an interface fixes.
        fixed = [(m, like) for m, like in promises.items() if like]
        fixed.sort(key=lambda pair: len(pair[0].parameters))
        outcomes: list[tuple[CppFunction, PythonFunction | Untranslated]] = []
        for method in methods:
            is_hidden = fixed and method is not fixed[0][0]
            outcome = (
                Untranslated(()) if is_hidden else translator.method(entry, method)
            )
            outcomes.append((method, outcome))
            if isinstance(outcome, Untranslated):
                self._leave_out(name, method, outcome)
            else:
                self._scope.count("method", [method], True)
        if not fixed:
            yield from overloaded(name, outcomes, entry, self._scope)
            return
        method, like = fixed[0]
        outcome = dict(outcomes)[method]
        stated = translator.overridden(entry, method)
        method = replace(method, is_static=bool(stated and stated[1].is_static))
        if isinstance(outcome, PythonFunction):
            yield described(name, method, outcome)
        elif self._has_default(method.name):
            yield giving_up(name, method, like)

    def _has_default(self, cpp_name: str) -> bool:
        """Whether the class would inherit a method that C++ replaces."""
        homes = self._scope.interface_classes(self._item)
        stated = (m for home in homes for m in class_body(home).overloads(cpp_name))
        return any(method.body for method in stated)

    def _promised(
        self, name: str, home: Entry, stated: CppFunction
    ) -> Iterator[Function]:
        """A method of an interface that the class's own C++ does not mention."""
        entry, translator = self._entry, self._translator
        like = translator.signature(home, stated)
        method = translator.implementation(entry, stated)
        # Of two interfaces with one method, Python would ask only the first.
        if method.interface == stated.interface and translator.inherits(entry, method):
            return
        outcome = translator.function(entry, method, like)
        if isinstance(outcome, PythonFunction):
            yield described(name, replace(stated, doc=""), outcome)
        elif method.body is None:
            self._leave_out(name, method, outcome)
            if stated.body:
                yield giving_up(name, stated, like)

    def _leave_out(self, name: str, method: CppFunction, why: Untranslated) -> None:
        scope, instead = self._scope, _HOOKS.get(method.name, "")
        if isinstance(self._item, Op) and instead in self._answered:
            scope.count("method", [method], True)
            return
        if isinstance(self._item, Op) and hasattr(ir.Operation, instead):
            hook = scope.signature(ir.Operation, instead)
        else:
            signature = self._translator.promise(self._entry, method)
            signature = signature or self._translator.signature(self._entry, method)
            hook = hook_text(name, method, signature)
        scope.count("method", [method], False)
        scope.note_gap(self._item, *why_not(f"{method.name}()", why, hook), "method")
