"""The module of a dialect, and its class."""

from __future__ import annotations

from dataclasses import replace

from tdgen import ir
from tdgen.diagnostics import Diagnostic, InputError
from tdgen.hooks import classes_of
from tdgen.lower.constraints import ConstraintPool
from tdgen.lower.definitions import definition_class
from tdgen.lower.descriptions import Constant, DialectClass, Module, Section
from tdgen.lower.enums import enum_class
from tdgen.lower.interfaces import interface_class
from tdgen.lower.modules import assemble_module
from tdgen.lower.ops import op_class
from tdgen.lower.scope import Scope
from tdgen.ods.model import Definition, Op
from tdgen.pysource.literals import paragraphs, quote


def dialect_module(scope: Scope) -> Module:
    dialect, pool = scope.dialect, ConstraintPool(scope)
    declared: list[Section] = [(_dialect_class(scope),)]
    declared += ((enum_class(enum, scope),) for enum in dialect.enums)
    interfaces = sorted(
        dialect.interfaces, key=lambda i: len(scope.catalog.interfaces_of(i))
    )
    declared += ((interface_class(each, scope),) for each in interfaces)
    ops: list[Section] = []
    faults: list[Diagnostic] = []
    items: list[Definition | Op] = [*dialect.definitions, *dialect.ops]
    for item in items:
        try:
            if isinstance(item, Definition):
                declared.append((definition_class(item, scope),))
            else:
                ops.append((op_class(item, scope, pool),))
        except InputError as fault:
            faults += fault.diagnostics
    if faults:
        raise InputError(*faults)
    module = assemble_module(
        dialect.python_module,
        f"The `{' '.join(dialect.name.split())}` dialect.",
        [*declared, pool.constraints(), *ops],
        (item.place.file for item in classes_of(dialect)),
        scope.hooks,
        scope.linkage,
        scope.catalog.lends_interfaces(dialect),
    )
    return replace(module, gaps=tuple(dict.fromkeys(scope.gaps)), tally=scope.tally)


def _dialect_class(scope: Scope) -> DialectClass:
    dialect, hooks = scope.dialect, scope.hooks
    hooked = hooks.members(dialect.python_name)
    unchecked = []
    for kind in dialect.attribute_verifiers:
        if (member := f"verify_{kind}_attribute") not in hooked:
            unchecked.append(quote(kind))
            what = f"the verifier of its attributes on any {kind}"
            scope.note_gap(dialect, what, scope.signature(ir.Dialect, member), "check")
    if dialect.has_constant_materializer and "materialize_constant" not in hooked:
        hook = scope.signature(ir.Dialect, "materialize_constant")
        scope.note_gap(dialect, "its constant materializer", hook, "rewrite")
    constants = {
        "NAME": quote(dialect.name),
        "USES_PROPERTIES": "" if dialect.uses_properties else "False",
        "DECLARES_ALL_TYPES": "True" * dialect.declares_all_types,
        "DECLARES_ALL_ATTRIBUTES": "True" * dialect.declares_all_attributes,
        "UNCHECKED_ATTRIBUTE_VERIFIERS": (
            f"({', '.join(unchecked)},)" if unchecked else ""
        ),
    }
    summary = dialect.summary or f"The `{dialect.name}` dialect."
    return DialectClass(
        dialect.python_name,
        bases=(*hooks.bases(dialect.python_name), "ir.Dialect"),
        doc=paragraphs(summary, dialect.description, hooks.doc(dialect.python_name)),
        constants=tuple(
            Constant(name, value)
            for name, value in constants.items()
            if value and name not in hooked
        ),
        hooks=tuple(hooks.fragments(dialect.python_name)),
    )
