"""The default values of an op's attributes."""

from __future__ import annotations

from tdgen.cpp import Subject
from tdgen.lower.codecs import codec_of
from tdgen.lower.scope import Scope
from tdgen.ods.model import AttributeField, Op
from tdgen.pysource.literals import quote

# C++ starts a property that has no default at zero.
_ZEROS = {"int": "0", "enum": "0", "bool": "False", "string": '""', "array": "()"}
_NULLS = ("", "{}", "nullptr", "std::nullopt", "::std::nullopt")


def attribute_default(field: AttributeField, op: Op, scope: Scope) -> str:
    """The Python expression for the default; empty if the attribute is then absent."""
    method = f"default_{field.python_name.strip('_')}"
    translated = _translated(field, scope)
    if translated is not None:
        return translated
    if method in scope.hooks.members(op.python_name):
        return f"{op.python_name}.{method}()"
    what = f"the default of '{field.name}', `{' '.join(field.default.split())}`"
    accepts = codec_of(field.constraint, scope).accepts
    hook = f"@staticmethod def {method}() -> {accepts}"
    scope.note_gap(op, what, hook, "default")
    return f"ir.fields.unknown_default({quote(what)}, {quote(hook)})"


def _translated(field: AttributeField, scope: Scope) -> str | None:
    """None if only C++ knows it."""
    constraint = field.constraint
    if constraint.native and constraint.native.kind == "optional":
        return "ir.ArrayAttr(())"
    if not field.default:
        return _ZEROS.get(constraint.native.kind, "") if constraint.native else ""
    built = constraint.const_builder_call.replace("$0", field.default)
    plain = codec_of(constraint, scope).takes_values
    if not plain and not built and field.default.strip() == "{}":
        return ""  # a null attribute
    subject, translate = Subject("none"), scope.translator.expression
    # C++ converts the default to what the builder or the property takes.
    attribute = translate(built, subject) if plain and built else None
    if attribute and attribute.held and not constraint.enum:
        return attribute.held
    cpp_type = constraint.native.storage_type if constraint.native else ""
    codes = (field.default, built) if plain else (built or field.default,)
    # What `{}` means depends on the type that it initializes.
    for code in reversed(codes) if field.default.strip() == "{}" else codes:
        found = translate(code, subject, cpp_type) if code else None
        if found:
            return "" if found.code == "None" else found.code
    return "" if field.default.strip() in _NULLS else None
