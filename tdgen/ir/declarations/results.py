"""The results of a new op, whose types are given or inferred."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..data import Type
from ..errors import Undecided
from ..graph import Operation, raw
from ..graph.conversion import as_type, as_types
from .layout import Layout, layout_of, undecided_inference


def take_results(
    op: Operation, layout: Layout, results: Any, given: dict[str, Any]
) -> None:
    """Make the results from a list of all their types, with no inference."""
    groups, types = layout.results, list(as_types(results, "results"))
    spare = len(types) - groups.fixed
    if spare and groups.sizes_name and groups.variable > 1:
        raise ValueError(f"'results' cannot say how '{op.name}' groups its results")
    share, rest = divmod(spare, groups.variable) if groups.variable else (0, spare)
    if rest or share < 0 or (share > 1 and any(f.optional for f in groups.fields)):
        raise ValueError(f"'results': '{op.name}' cannot have {len(types)} results")
    sizes = [share if field.variable else 1 for field in groups.fields]
    start = 0
    for field, size in zip(groups.fields, sizes, strict=True):
        named, own = given.get(field.name), types[start : start + size]
        if named is not None and list(field.convert(named)) != own:
            raise ValueError(f"'results' and '{field.name}' give different types")
        start += size
    groups.record_sizes(op, sizes)
    raw.set_results(op, types)


def make_results(op: Operation, layout: Layout, given: dict[str, Any]) -> None:
    groups = layout.results
    types: list[Type | None] = []
    sizes = []
    any_given = False
    for field in groups.fields:
        value = given.get(field.name)
        any_given = any_given or value is not None
        converted = field.convert(value)
        types += converted
        sizes.append(len(converted))
    if any_given or not layout.infers_by_hook:
        groups.record_sizes(op, sizes)
    try:
        infer_results(op, types if any_given else None)
    except Undecided as reason:
        missing = [
            f"'{field.name}'"
            for field in groups.fields
            if given.get(field.name) is None and not (field.infer or field.variable)
        ]
        if not missing:
            raise no_inference(op, reason) from reason
        raise TypeError(
            f"{', '.join(missing)} must be given: '{op.name}' cannot infer it"
        ) from reason


def no_inference(op: Operation, reason: Undecided) -> TypeError:
    for field in layout_of(type(op)).operands.fields:
        for value in field.values(op):
            with suppress(Undecided):
                if field.constraint and not field.constraint(value.type):
                    return TypeError(
                        f"'{field.name}' must be {field.constraint.summary}, "
                        f"not '{value.type}'"
                    )
    return TypeError(
        f"'{op.name}' cannot infer its result types from these arguments: {reason}"
        "; give them as 'results'"
    )


def create_results(op: Operation, known: Sequence[Type | None] | None) -> None:
    """`infer_results` for `create`, which cannot take a variadic result to be empty."""
    layout = layout_of(type(op))
    if known is None and layout.results.variable and not layout.infers_by_hook:
        raise undecided_inference()
    infer_results(op, known)


def infer_results(op: Operation, known: Sequence[Type | None] | None) -> None:
    """Make the op's results, with inferred types where `known` has none."""
    layout = layout_of(type(op))
    if known is not None and None not in known:
        raw.set_results(op, as_types(known, "result_types"))
    elif layout.infers_by_hook:
        inferred = as_types(op.infer_result_types(), "inferred result types")
        if known is not None:
            if len(known) != len(inferred):
                raise ValueError(
                    f"'{op.name}' infers {len(inferred)} result types, "
                    f"but has {len(known)} results"
                )
            pairs = zip(known, inferred, strict=True)
            inferred = [found if type is None else type for type, found in pairs]
        elif layout.results.sizes_name and layout.results.variable <= 1:
            rest = len(inferred) - layout.results.fixed
            sizes = [rest if field.variable else 1 for field in layout.results.fields]
            layout.results.record_sizes(op, sizes)
        raw.set_results(op, inferred)
    else:
        _infer_by_fields(op, [None] * layout.results.fixed if known is None else known)


def _infer_by_fields(op: Operation, known: Sequence[Any]) -> None:
    raw.set_results(op, known)
    pending = []
    for field in layout_of(type(op)).results.fields:
        for result in field.values(op):
            if known[result.index] is None:
                if field.infer is None:
                    raise undecided_inference()
                raw.unset_type(result)
                pending.append((result, field.infer))
    # One result's type may follow from a later one's, which is then still unset.
    while pending:
        waiting = []
        for result, infer in pending:
            try:
                result.type = as_type(infer(op), "inferred result type")
            except AttributeError:
                waiting.append((result, infer))
                if len(waiting) == len(pending):
                    raise
        pending = waiting
