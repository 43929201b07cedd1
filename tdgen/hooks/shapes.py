"""The shape of an op, which a bundled hook states so that it fits or stays away."""

from __future__ import annotations

from tdgen.ods.model import Arity, AttributeField, BlockField, Op, ValueField

_MARKS = {
    Arity.SINGLE: "",
    Arity.OPTIONAL: "?",
    Arity.VARIADIC: "*",
    Arity.VARIADIC_OF_VARIADIC: "**",
}


def shape_of(op: Op) -> str:
    """For example `lhs rhs flags? -> result`, or `cond -> _* | then else`."""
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
