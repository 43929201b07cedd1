"""Ops that no loaded dialect declares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from ..data import Attribute, Location, Type, to_attribute
from ..errors import Undecided
from .block import Block, as_blocks
from .dialect import Dialect
from .insertion import InsertionPoint
from .operation import Operation, ValuesLike
from .region import Region
from .value import OpResult, Value, as_types, as_values


class UnregisteredOp(Operation):
    """An op of which only the name is known.

    `dialect` is the loaded dialect that the name belongs to, if there is one.
    """

    __slots__ = ("_name", "properties", "dialect")

    _REGISTERED = False

    _name: str
    properties: Attribute | None
    dialect: type[Dialect] | None

    def __init__(
        self,
        name: str,
        operands: ValuesLike = (),
        result_types: Sequence[Type] = (),
        attributes: Mapping[str, object] | None = None,
        successors: Sequence[Block] = (),
        regions: int = 0,
        *,
        properties: Attribute | None = None,
        loc: Location | None = None,
        ip: InsertionPoint | None = None,
    ) -> None:
        values = as_values(operands, "operands")
        types = as_types(result_types, "result_types")
        blocks = as_blocks(successors, "successors")
        raw = {key: to_attribute(value) for key, value in (attributes or {}).items()}
        bodies = tuple([Region() for _ in range(regions)])
        self._name, self.properties, self.dialect = name, properties, None
        self.initialize(loc, ip)
        self.attributes = raw
        self.results = tuple([OpResult(self, *pair) for pair in enumerate(types)])
        self.regions = bodies
        for region in bodies:
            region._op = self
        self._set_operands(values)
        self._set_successors(blocks)

    @classmethod
    def create_named(
        cls,
        name: str,
        operands: Iterable[Value] = (),
        result_types: Sequence[Type] = (),
        attributes: dict[str, Attribute] | None = None,
        successors: Sequence[Block] = (),
        regions: Iterable[Region] = (),
        location: Location | None = None,
        properties: Attribute | None = None,
        dialect: type[Dialect] | None = None,
    ) -> Self:
        """`create`, with what only an unregistered op has."""
        op = cls.create(
            operands, result_types, attributes, successors, regions, location
        )
        op._name, op.properties, op.dialect = name, properties, dialect
        return op

    @property
    def name(self) -> str:
        return self._name

    def _copy_state(self, original: Self) -> None:
        super()._copy_state(original)
        self._name, self.properties = original._name, original.properties
        self.dialect = original.dialect

    def verify_op(self) -> None:
        if self.dialect is not None and not self.dialect.ALLOWS_UNKNOWN_OPS:
            raise Undecided(
                f"the whole op, which the {self.dialect.NAME} dialect does not declare"
            )
        if self.properties is not None and self.properties.unchecked:
            first = self.properties.unchecked[0]
            raise Undecided(first.what, first.hook)
