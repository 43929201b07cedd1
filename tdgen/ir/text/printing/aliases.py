"""Which values get an alias, under which name, and in which order."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...data import FileLineColRange, FusedLoc, NameLoc, Type, UnknownLoc
from ...data.base import Interned
from ...data.dialect_values import DialectValue
from ...data.forms import FULL
from ...data.printer import AttributePrinter
from ...limits import MAX_NESTING
from ...stack import extra_stack

# A value, and whether its alias may be defined after the ops, as a location's may.
Visit = tuple[Interned, bool]


class Aliases:
    """`names` holds the aliases in the order of their definitions."""

    def __init__(self, visits: Iterable[Visit]) -> None:
        self.names: dict[Interned, str] = {}
        # What is defined before the ops; the other aliases follow them.
        self.leading: set[Interned] = set()
        self._depths: dict[Interned, int] = {}
        self._recorder = _Recorder()
        with extra_stack(2 * MAX_NESTING):
            for value, deferred in dict.fromkeys(visits):
                self._visit(value, deferred)
        self._assign_names()

    def _visit(self, value: Interned, deferred: bool) -> int:
        """How many levels of aliases `value` holds, its own included."""
        if value._text:
            return 0
        if value in self._depths and (deferred or value in self.leading):
            return self._depths[value]
        if not deferred:
            self.leading.add(value)
        self._depths.setdefault(value, 0)
        depth = 0
        for child in self._recorder.children_of(value):
            depth = max(depth, self._visit(child, deferred))
        if depth or value.alias():
            depth += 1
        self._depths[value] = depth
        return depth

    def _assign_names(self) -> None:
        stems = {v: _legal(stem) for v in self._depths if (stem := v.alias())}
        counts: dict[str, int] = {}
        taken: set[str] = set()
        for value in sorted(
            stems, key=lambda v: (self._depths[v], not isinstance(v, Type), stems[v])
        ):
            name = stem = stems[value]
            while name in taken:
                counts[stem] = counts.get(stem, 0) + 1
                name = f"{stem}{'_' * stem[-1].isdigit()}{counts[stem]}"
            taken.add(name)
            self.names[value] = ("!" if isinstance(value, Type) else "#") + name


class _Recorder(AttributePrinter):
    def __init__(self) -> None:
        super().__init__()
        self._printed: list[Interned] = []
        # What a location holds is visited again if an op holds it too.
        self._known: dict[Interned, list[Interned]] = {}

    def children_of(self, value: Interned) -> Iterable[Interned]:
        """In the order of the text, as a syntax may reorder parts or leave some out."""
        if isinstance(value, FileLineColRange):
            return ()
        if isinstance(value, NameLoc):
            return () if value.child is UnknownLoc() else value.children()
        if not isinstance(value, (DialectValue, FusedLoc)):
            return value.children()
        if value not in self._known:
            self._known[value] = self._printed = []
            self._spell_out(value, FULL)
        return self._known[value]

    def _spell(self, value: Interned, form: int) -> str:
        self._context_uses += 1
        self._printed.append(value)
        return "?"


def _legal(stem: str) -> str:
    if stem.isascii() and stem.isidentifier():
        return stem
    stem = re.sub(
        r"[^a-zA-Z0-9$_-]", lambda m: f"{ord(m[0]):X}", stem.replace(" ", "_")
    )
    return "_" + stem if stem[0].isdigit() else stem
