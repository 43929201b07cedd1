"""The local variables in which a generated `parse` keeps what it has read."""

from __future__ import annotations

import builtins

from tdgen.frozen import frozen
from tdgen.lower.syntax.ops.context import FormatContext
from tdgen.ods.formats.slots import Slot, SlotKind
from tdgen.ods.model import Arity
from tdgen.ods.names import identifier
from tdgen.pysource.statements import (
    Assign,
    Statement,
)

_RESERVED = frozenset(
    "cls parser ir enum math l attrs extra clause key signature resolved".split()
) | {name for name in dir(builtins) if name.islower()} - {
    # `site` adds these, so they would make the output depend on how Python started.
    *"copyright credits exit help license quit".split()
}


@frozen
class Local:
    """It holds one item, a list of them or a list of such lists, by its `depth`."""

    name: str
    depth: int

    @property
    def items(self) -> str:
        """An expression for the flat list of its items."""
        return (f"[{self.name}]", self.name, f"ir.syntax.flat({self.name})")[self.depth]

    @property
    def spliced(self) -> str:
        """Its items as part of a list display."""
        return f"*{self.items}" if self.depth else self.name


class Locals:
    def __init__(self, context: FormatContext) -> None:
        self._hooks = context.scope.hooks
        self._taken = set(_RESERVED)
        self.values: dict[Slot | SlotKind, Local] = {}
        self.types: dict[Slot | SlotKind, Local] = {}
        # Those that a branch assigns, which start out empty.
        self._lists: list[str] = []
        self._regions: list[str] = []
        self.in_branch = False

    def fresh(self, wanted: str) -> str:
        name = identifier(wanted.strip("_") or "value")
        name = f"value{name}" if name.startswith("_") else name
        while name in self._taken or self._hooks.has_function(name):
            name += "_"
        self._taken.add(name)
        return name

    def value(self, subject: Slot | SlotKind) -> Local:
        """A new local for operands, regions or successors."""
        if isinstance(subject, SlotKind):
            local = self._new(f"{subject.value}s", 1)
        elif subject.kind is SlotKind.REGION and subject.is_single:
            local = Local(self.fresh(subject.field.python_name), 0)
            self._regions += [local.name] * self.in_branch
        else:
            local = self._new(subject.field.python_name, self._depth(subject))
        self.values[subject] = local
        return local

    def type(self, subject: Slot | SlotKind, as_list: bool = False) -> Local:
        if isinstance(subject, SlotKind):
            stem, depth = subject.value, 1
        else:
            stem, depth = subject.field.python_name, self._depth(subject)
        depth = 1 if as_list else depth
        local = self._new(f"{stem.strip('_')}_type{'s' if depth else ''}", depth)
        self.types[subject] = local
        return local

    def declarations(self) -> list[Statement]:
        chains = (self._lists[i : i + 3] for i in range(0, len(self._lists), 3))
        return [
            *(Assign(name, "ir.Region()") for name in self._regions),
            *(Assign(" = ".join(names), "ir.syntax.NOTHING") for names in chains),
        ]

    def _depth(self, slot: Slot) -> int:
        if slot.arity is Arity.VARIADIC_OF_VARIADIC:
            return 2
        return 0 if slot.is_single and not self.in_branch else 1

    def _new(self, wanted: str, depth: int) -> Local:
        local = Local(self.fresh(wanted), depth)
        self._lists += [local.name] * self.in_branch
        return local
