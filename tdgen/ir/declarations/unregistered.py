"""Ops that no loaded dialect declares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from ..data import Attribute, Location, Type, to_attribute
from ..errors import Undecided
from ..graph import raw
from ..graph.block import Block, as_blocks
from ..graph.conversion import as_types
from ..graph.insertion import InsertionPoint
from ..graph.operation import Operation, ValuesLike
from ..graph.region import Region
from ..graph.value import Value, as_values
from .construction import publish, settle_place
from .dialect import Dialect
from .layout import layout_of


class UnregisteredOp(Operation):
    """An op of which only the name is known.

    `dialect` is the loaded dialect that the name belongs to, if there is one.
    """

    __slots__ = ("_name", "_properties", "dialect")

    IS_REGISTERED = False

    _name: str
    _properties: Attribute | None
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
        named = {key: to_attribute(value) for key, value in (attributes or {}).items()}
        self.identify(name, properties, None)
        layout_of(type(self))
        ip, place = settle_place(ip, loc)
        raw.assemble(self, values, named, [Region() for _ in range(regions)], place)
        raw.set_results(self, types)
        publish(self, None, blocks, ip)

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
        op.identify(name, properties, dialect)
        return op

    def identify(
        self, name: str, properties: Attribute | None, dialect: type[Dialect] | None
    ) -> None:
        """Give an op that is being built what only an unregistered one has."""
        self._name, self._properties, self.dialect = name, properties, dialect

    @property
    def name(self) -> str:
        return self._name

    @property
    def properties(self) -> Attribute | None:
        return self._properties

    @properties.setter
    def properties(self, properties: Attribute | None) -> None:
        self._properties = properties
        self._modified()

    def _own_slots(self) -> dict[str, object]:
        own = {name: getattr(self, name) for name in ("_name", "properties", "dialect")}
        return super()._own_slots() | own

    def verify_op(self) -> None:
        if self.dialect is not None and not self.dialect.ALLOWS_UNKNOWN_OPS:
            raise Undecided(
                f"the whole op, which the {self.dialect.NAME} dialect does not declare"
            )
        if self.properties is not None and self.properties.unchecked:
            first = self.properties.unchecked[0]
            raise Undecided(first.what, first.hook)
