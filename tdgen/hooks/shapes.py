"""The shape of a class, which a bundled hook states so that it fits or stays away."""

from __future__ import annotations

from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    Definition,
    Op,
    ValueField,
)

_MARKS = {
    Arity.SINGLE: "",
    Arity.OPTIONAL: "?",
    Arity.VARIADIC: "*",
    Arity.VARIADIC_OF_VARIADIC: "**",
}


def shape_of(op: Op | Definition) -> str:
    """For example `lhs rhs flags? -> result`, or `cond -> _* | then else`.

    That of a type or an attribute is the names of its parameters.
    """
    if isinstance(op, Definition):
        return " ".join(parameter.name for parameter in op.parameters)
    words = [*map(_word, op.arguments), "->", *map(_word, op.results)]
    if op.regions or op.successors:
        words += ["|", *map(_word, op.regions + op.successors)]
    return " ".join(words)


def _word(field: ValueField | AttributeField | BlockField) -> str:
    if isinstance(field, ValueField):
        mark = _MARKS[field.arity]
    elif isinstance(field, AttributeField):
        mark = "?" if field.optional or field.default else ""
    else:
        mark = "*" if field.variadic else ""
    return (field.name or "_") + mark
