"""The class of a dialect."""

from __future__ import annotations

from tdgen import ir
from tdgen.emit.rendering import render
from tdgen.lower.scope import Scope
from tdgen.pysource.literals import docstring, quote


def dialect_class(scope: Scope) -> str:
    dialect, hooks = scope.dialect, scope.hooks
    hooked = hooks.members(dialect.python_name)
    unchecked = []
    for kind in dialect.attribute_verifiers:
        if (member := f"verify_{kind}_attribute") not in hooked:
            unchecked.append(f"{quote(kind)},")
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
        "UNCHECKED_ATTRIBUTE_VERIFIERS": f"({''.join(unchecked)})" if unchecked else "",
    }
    summary = dialect.summary or f"The `{dialect.name}` dialect."
    return render(
        "dialect.py.jinja",
        dialect=dialect,
        bases=[*hooks.bases(dialect.python_name), "ir.Dialect"],
        doc=docstring(summary, dialect.description, hooks.doc(dialect.python_name)),
        constants={k: v for k, v in constants.items() if v and k not in hooked},
        hooks=hooks.body(dialect.python_name),
    )
