"""The names of IR that is printed piece by piece, kept for as long as it stays the same."""

from __future__ import annotations

from _thread import get_ident

from ...graph import Operation, Region, raw
from ...graph.changes import unchanged_since
from .value_names import Holder, ValueNames


def names_for(printed: Holder, generic: bool, root: Holder) -> ValueNames:
    """The names for printing `printed`, as in the text of `root`."""
    keeper = next(iter(root.regions), None) if isinstance(root, Operation) else root
    if printed is root or not isinstance(keeper, Region):
        return ValueNames(root, generic)
    # An op that takes a region reports no change, but is another root.
    state = unchanged_since(), get_ident(), root
    kept = raw.memo(keeper)
    if generic not in kept or kept[generic][0] != state:
        kept[generic] = state, ValueNames(root, generic)
    names: ValueNames = kept[generic][1]
    return names


def outermost(holder: Holder) -> Holder:
    """The op, block or region that has no parent, and is or holds `holder`."""
    while True:
        parent = holder.parent_block if isinstance(holder, Operation) else holder.parent
        if parent is None:
            return holder
        holder = parent
