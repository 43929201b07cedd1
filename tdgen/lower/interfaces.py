"""The class of an interface, from which those that have the interface derive."""

from __future__ import annotations

from dataclasses import replace

from tdgen.cpp import CppFunction, PythonFunction, Untranslated, class_body
from tdgen.ir.interfaces.catalog import BY_CPP_NAME
from tdgen.lower.descriptions import Constant, Function, PythonClass
from tdgen.lower.functions import described, giving_up, hook_text, why_not
from tdgen.lower.scope import Scope
from tdgen.ods.catalog import Entry
from tdgen.ods.model import Definition, Interface, Op
from tdgen.ods.names import snake_case
from tdgen.pysource.literals import paragraphs

_ROOTS = {"op": "ir.Operation", "type": "ir.Type", "attribute": "ir.Attribute"}


def interface_class(interface: Interface, scope: Scope) -> PythonClass:
    entry, hooks, name = scope.entry_of(interface), scope.hooks, interface.python_name
    methods = (_method(entry, method, scope) for method in class_body(entry).methods)
    bases = [*interface_bases(interface, scope), *runtime_bases(interface, scope)]
    doc = paragraphs(interface.description, hooks.doc(name))
    return PythonClass(
        name,
        bases=(*hooks.bases(name), *(bases or [_ROOTS[interface.subject]])),
        doc=doc or f"The interface `{interface.cpp_name}`.",
        constants=(Constant("__slots__", "()"),) * (interface.subject != "op"),
        methods=tuple(filter(None, methods)),
        hooks=tuple(hooks.fragments(name)),
    )


def interface_bases(item: Op | Definition | Interface, scope: Scope) -> list[str]:
    """The classes of its interfaces, but for those that another one extends."""
    homes = scope.interface_classes(item)
    above = {i for home in homes for i in scope.catalog.interfaces_of(home.item)}
    leaves = (home for home in homes if home.item not in above)
    return sorted(map(scope.reference, leaves))


def runtime_bases(interface: object, scope: Scope) -> list[str]:
    names = (base.cpp_name for base in scope.catalog.interfaces_of(interface))
    found = [*filter(None, (BY_CPP_NAME.get(n.removeprefix("mlir::")) for n in names))]
    leaves = [a for a in found if not any(a in b.__mro__[1:] for b in found)]
    return [f"ir.{base.__name__}" for base in leaves]


def _method(entry: Entry, method: CppFunction, scope: Scope) -> Function | None:
    interface, translator = entry.item, scope.translator
    assert isinstance(interface, Interface)
    name = scope.method_names.called(entry, method)
    if name in scope.hooks.members(interface.python_name):
        scope.count("method", [method], True)
        return None
    if not name:
        first = class_body(entry).overloads(method.name)[0]
        if method.is_generic or len(first.parameters) != len(method.parameters):
            what = f"{method.name}(), as a template or as a further overload"
            scope.note_gap(
                interface, what, f"def {snake_case(method.name)}(...)", "method"
            )
        return None
    signature = translator.promise(entry, method)
    assert signature
    outcome = translator.method(entry, method)
    scope.count("method", [method], isinstance(outcome, PythonFunction))
    if isinstance(outcome, Untranslated):
        if method.body is not None or not method.is_virtual:
            hook = hook_text(name, method, signature)
            scope.note_gap(
                interface, *why_not(f"{method.name}()", outcome, hook), "method"
            )
        return giving_up(name, method, signature)
    return described(name, method, replace(outcome, returns=signature.returns))
