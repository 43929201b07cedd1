"""Reads what ops do to memory."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from tdgen.ods.fields import child, children, cpp_members, flag, text
from tdgen.ods.model import EffectsTrait
from tdgen.tablegen import Record

_STANDARD = re.compile(r"(?:::)?(?:mlir::)?MemoryEffects::(Read|Write|Allocate|Free)")
_RECURSIVE = ("HasRecursiveMemoryEffects", "HasRecursiveSideEffects")
_OF_TRANSFORMS = ("TransformOpTrait", "MatcherOpTrait")
_SYMBOL_CLASSES = ("SymbolRefAttr", "FlatSymbolRefAttr")


def is_on_memory(record: Record) -> bool:
    return text(record, "baseEffectName").endswith("MemoryEffects::Effect")


def memory_effects(decorators: Iterable[Record]) -> tuple[str, ...]:
    """The effects on memory among `decorators`: read, write, allocate or free."""
    matches = (
        _STANDARD.fullmatch(text(record, "effect"))
        for record in decorators
        if record.is_a("SideEffect") and is_on_memory(record)
    )
    # An effect of a dialect's own making may be anything, so it counts as a write.
    return tuple(dict.fromkeys(m[1].lower() if m else "write" for m in matches))


def further_effects(
    op: Record,
    traits: Sequence[Record],
    arguments: Iterable[tuple[str, Record | None, Record]],
) -> Iterator[EffectsTrait]:
    """The effects on the op's attributes, and those that it only hints at."""
    for name, variable, constraint in arguments:
        if variable is None or constraint.is_a("TypeConstraint"):
            continue
        if effects := memory_effects(children(variable, "decorators")):
            # On other attributes MLIR ignores them, so they tell nothing for sure.
            if _is_symbol(constraint):
                yield EffectsTrait(effects, symbol=name)
            else:
                yield EffectsTrait((), known=False)
    # Only recursive effects leave room for more: stated ones are all that an op has.
    dialect = child(op, "opDialect")
    in_cpp = re.search(r"\bgetEffects\s*\(", cpp_members(op)) or (
        dialect is not None and flag(dialect, "hasOperationInterfaceFallback")
    )
    if in_cpp and any(map(_is_recursive, traits)):
        yield EffectsTrait((), known=False)
    # A transform op's own `getEffects` hides the one that a trait gives it.
    elif (in_cpp or any(map(_declares_effects, traits))) and any(
        text(trait, "trait").endswith(_OF_TRANSFORMS) for trait in traits
    ):
        yield EffectsTrait((), known=False)


def _declares_effects(trait: Record) -> bool:
    is_declared = trait.is_a("DeclareInterfaceMethods")
    return is_declared and text(trait, "cppInterfaceName") == "MemoryEffectOpInterface"


def _is_recursive(trait: Record) -> bool:
    return text(trait, "trait").rpartition("::")[2] in _RECURSIVE


def _is_symbol(attribute: Record) -> bool:
    while (base := child(attribute, "baseAttr")) is not None:
        attribute = base
    return attribute.name in _SYMBOL_CLASSES or any(
        map(attribute.is_a, _SYMBOL_CLASSES)
    )
