"""The casts that join converted and unconverted code."""

from __future__ import annotations

from collections.abc import Sequence

from ..builtin import UnrealizedConversionCastOp
from ..graph import Operation, Value, raw


def reconcile(casts: Sequence[Operation]) -> list[Operation]:
    """Erase those casts that are unused or that undo others; give the rest."""
    members = set(casts)
    for cast in casts:
        if any(result.has_uses for result in cast.results):
            if (origin := _origin(cast)) is not None:
                cast.replace_all_uses_with(origin)
    pending = list(casts)
    while pending:
        cast = pending.pop()
        if not raw.is_erased(cast) and not any(r.has_uses for r in cast.results):
            pending += [
                source
                for value in cast.operands
                if (source := value.defining_op) and source in members
            ]
            cast.erase()
    return [cast for cast in casts if not raw.is_erased(cast)]


def _origin(cast: Operation) -> Sequence[Value] | None:
    """Values of the cast's result types that a chain of casts has made it from."""
    wanted, link, seen = cast.result_types, cast, {cast}
    while link.operand_types != wanted:
        source = link.operands[0].defining_op if link.operands else None
        if not isinstance(source, UnrealizedConversionCastOp) or source in seen:
            return None
        if source.results != link.operands:
            return None
        seen.add(link := source)
    return None if link.operands[0].owner is cast else list(link.operands)
