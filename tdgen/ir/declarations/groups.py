"""How the declared operands, results, regions or successors divide the actual ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from ..data import DenseI32ArrayAttr

if TYPE_CHECKING:
    from ..graph.operation import Operation


class Field:
    """A declared part of an op class; `name` is that of its accessor."""

    __slots__ = ("name",)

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
        "positions",
        "rest",
    )

    def __init__(self, kind: str, fields: Sequence[F], sizes_name: str = "") -> None:
        self.kind = kind
        self.fields = tuple(fields)
        # The attribute that holds the size of each group, if there is one.
        self.sizes_name = sizes_name
        self.variable = sum(field.variable for field in fields)
        self.fixed = len(fields) - self.variable
        # The single fields that always have one index.
        self.positions: dict[Field, int] = {}
        for index, field in enumerate(() if sizes_name else fields):
            if field.variable:
                break
            self.positions[field] = index
        # The last field if only it is variable, as for a load's indices or a call.
        ends_open = self.variable == 1 and len(self.positions) == len(fields) - 1
        self.rest = fields[-1] if ends_open and not sizes_name else None

    def sizes(self, op: Operation, total: int) -> Sequence[int]:
        """How many of the op's `total` items each field stands for."""
        if self.sizes_name:
            return stored_sizes(op, self.sizes_name, total, len(self.fields))
        if total < self.fixed:
            raise op._malformed(
                f"has {total} {self.kind}s, but needs at least {self.fixed}"
            )
        share = (total - self.fixed) // (self.variable or 1)
        return [share if field.variable else 1 for field in self.fields]

    def span(self, op: Operation, field: Field, total: int) -> tuple[int, int]:
        """The range of the op's `total` items that a field stands for."""
        if field is self.rest and total >= self.fixed:
            return self.fixed, total
        start = 0
        for member, size in zip(self.fields, self.sizes(op, total), strict=True):
            if member is field:
                return start, start + size
            start += size
        raise TypeError(f"'{field.name}' is no {self.kind} of '{op.name}'")

    def position(self, op: Operation, field: Field, total: int) -> int:
        """The index of the item that a single field stands for."""
        index = self.positions.get(field)
        if index is None:
            index = self.span(op, field, total)[0]
        if index >= total:
            raise op._malformed(f"lacks its {self.kind} '{field.name}'")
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
    raise op._malformed(f"needs an attribute '{name}' that divides {total} values")
