"""Which result types follow from an op's traits and constraints."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.ods.model import (
    Arity,
    AttributeField,
    Op,
    PredicateTrait,
    TypeSource,
    ValueField,
)


def result_sources(op: Op) -> dict[int, TypeSource]:
    """The source of each result's type that the declaration settles, by index.

    A source that is itself a result comes earlier in the dictionary.
    """
    singles = {i: r for i, r in enumerate(op.results) if r.arity is Arity.SINGLE}
    if anchor := same_type_anchor(op):
        return dict.fromkeys(singles, TypeSource(anchor))
    sources = {
        index: TypeSource(None, result.constraint.builder_call)
        for index, result in singles.items()
        if result.constraint.builder_call
    }
    known: dict[str, ValueField | AttributeField] = {
        argument.name: argument for argument in op.arguments if _always_there(argument)
    }
    known |= {singles[index].name: singles[index] for index in sources}
    edges = list(_edges(op))
    progress = True
    while progress:
        progress = False
        for index, result in singles.items():
            for source, target, transformer in edges:
                if index not in sources and target == result.name and source in known:
                    sources[index] = TypeSource(known[source], transformer)
                    known[target] = result
                    progress = True
    return sources


def same_type_anchor(op: Op) -> ValueField | None:
    """The operand whose type all results have, under `SameOperandsAndResultType`."""
    if not op.has_trait("SameOperandsAndResultType"):
        return None
    return next((o for o in op.operands if o.arity is Arity.SINGLE), None)


def deduces_types(op: Op) -> bool:
    """Whether a rewrite rule leaves the op's result types to the op, wherever it is."""
    traits = "SameOperandsAndResultType", "FirstAttrDerivedResultType"
    return any(map(op.has_trait, traits))


def _always_there(argument: ValueField | AttributeField) -> bool:
    if isinstance(argument, ValueField):
        return argument.arity is Arity.SINGLE
    return not argument.optional


def _edges(op: Op) -> Iterator[tuple[str, str, str]]:
    for trait in op.traits:
        if not isinstance(trait, PredicateTrait):
            continue
        if relation := trait.relation:
            yield relation.source, relation.target, relation.transformer
        for source in trait.same_types:
            for target in trait.same_types:
                yield source, target, "$_self"
