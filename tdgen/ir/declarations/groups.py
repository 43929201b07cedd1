"""How the declared operands, results, regions or successors divide the actual ones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, TypeVar

from ..data import DenseI32ArrayAttr
from ..generics import Generic
from ..graph import raw

if TYPE_CHECKING:
    from ..graph.operation import Operation

# The position of a field that has no fixed one. No op has that many parts.
VARIES = 2**30 - 1
_REMEMBERED = 256


class Field:
    """A declared part of an op class; `name` is that of its accessor."""

    __slots__ = ("name", "groups", "position", "window")

    # The fields of its kind in its class, and its index if that is always the same.
    groups: Groups[Any]
    position: int
    # Its part of at least `groups.fixed` items, if it alone varies and has no stated size.
    window: slice | None

    # Whether the part may stand for other than exactly one thing.
    variable = False
    # Whether it stands for at most one.
    optional = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


F = TypeVar("F", bound=Field)


class Groups(Generic[F]):
    """The fields of one kind in an op class, in order."""

    __slots__ = (
        "kind",
        "fields",
        "sizes_name",
        "fixed",
        "variable",
        "_spans",
    )

    def __init__(self, kind: str, fields: Sequence[F], sizes_name: str = "") -> None:
        self.kind = kind
        self.fields = tuple(fields)
        # The attribute that holds the size of each group, if there is one.
        self.sizes_name = sizes_name
        self.variable = sum(field.variable for field in fields)
        self.fixed = len(fields) - self.variable
        leading = next((i for i, f in enumerate(fields) if f.variable), len(fields))
        for index, field in enumerate(fields):
            field.groups = self
            field.position = index if index < leading and not sizes_name else VARIES
            is_rest = field.variable and self.variable == 1 and not sizes_name
            field.window = slice(index, index - self.fixed or None) if is_rest else None
        # By the number of items, and by the attribute of sizes if there is one.
        self._spans: dict[object, dict[Any, tuple[int, int]]] = {}

    def sizes(self, op: Operation, total: int) -> Sequence[int]:
        """How many of the op's `total` items each field stands for."""
        if self.sizes_name:
            return stored_sizes(op, self.sizes_name, total, len(self.fields))
        if total < self.fixed:
            raise raw.malformed(
                op, f"has {total} {self.kind}s, but needs at least {self.fixed}"
            )
        share = (total - self.fixed) // (self.variable or 1)
        return [share if field.variable else 1 for field in self.fields]

    def record_sizes(self, op: Operation, sizes: Sequence[int]) -> None:
        """Store the sizes of the groups, or check that they can be told without."""
        if self.sizes_name:
            op.attributes[self.sizes_name] = DenseI32ArrayAttr(sizes)
        elif self.variable > 1:
            pairs = zip(self.fields, sizes, strict=True)
            lengths = {field.name: size for field, size in pairs if field.variable}
            if len(set(lengths.values())) > 1:
                found = ", ".join(
                    f"'{name}' has {size}" for name, size in lengths.items()
                )
                raise ValueError(
                    f"the variadic {self.kind}s of '{op.name}' must be equally long, "
                    f"but {found}"
                )

    def span(self, op: Operation, field: Field, total: int) -> tuple[int, int]:
        """The range of the op's `total` items that a field stands for."""
        name = self.sizes_name
        key = (total, raw.attributes(op).get(name)) if name else total
        try:
            return self._spans[key][field]
        except (KeyError, TypeError):
            pass
        ranges = pairwise(accumulate(self.sizes(op, total), initial=0))
        spans: dict[Any, tuple[int, int]] = dict(zip(self.fields, ranges, strict=True))
        if field not in spans:
            raise TypeError(f"'{field.name}' is no {self.kind} of '{op.name}'")
        if len(self._spans) >= _REMEMBERED:
            self._spans.clear()
        self._spans[key] = spans
        return spans[field]

    def position(self, op: Operation, field: Field, total: int) -> int:
        """The index of the item that a single field stands for."""
        index = field.position
        if index == VARIES:
            index = self.span(op, field, total)[0]
        if index >= total:
            raise raw.malformed(op, f"lacks its {self.kind} '{field.name}'")
        return index


def stored_sizes(
    op: Operation, name: str, total: int, count: int | None = None
) -> Sequence[int]:
    """The sizes in the attribute `name`, which must add up to `total`."""
    stored = op.attributes.get(name)
    if isinstance(stored, DenseI32ArrayAttr):
        sizes: Sequence[int] = stored.values
        if count in (None, len(sizes)) and sum(sizes) == total:
            if not sizes or min(sizes) >= 0:
                return sizes
    raise raw.malformed(op, f"needs an attribute '{name}' that divides {total} values")
