"""What a translated builder fills in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ..data import Attribute, DenseI32ArrayAttr, Location, Type
from ..declarations import construction
from ..declarations.layout import layout_of
from ..generics import Generic
from ..graph import Block, InsertionPoint, Operation, Region, Value
from ..graph.conversion import resolve_location

OpT = TypeVar("OpT", bound=Operation)


class OperationState(Generic[OpT]):
    """The parts of an op that is yet to be made, as in MLIR."""

    def __init__(
        self, cls: type[OpT], loc: Location | None, ip: InsertionPoint | None
    ) -> None:
        self.cls = cls
        self._ip, place = construction.settle_place(ip, loc)
        self.location = resolve_location(place)
        self.operands: list[Value] = []
        self.types: list[Type] = []
        self.attributes: dict[str, Attribute] = {}
        self.successors: list[Block] = []
        self.regions: list[Region] = []
        self._infers_types = False

    def add_attribute(self, name: str, attribute: Attribute) -> None:
        self.attributes[name] = attribute

    def add_region(self) -> Region:
        self.regions.append(Region())
        return self.regions[-1]

    def add_successor(self, block: Block, operands: Iterable[Value]) -> None:
        self.successors.append(block)
        self.operands.extend(operands)

    def set_part(self, accessor: str, value: object) -> None:
        """Give an attribute or a property what its accessor takes; None removes it."""
        field = getattr(self.cls, accessor)
        attribute = None if value is None else field.encode(value)
        self.attributes.pop(field.ods_name, None)
        if attribute is not None:
            self.attributes[field.ods_name] = attribute

    def add_parts(self, /, results: Iterable[Type] | None = None, **parts: Any) -> None:
        """ODS's builder that takes each part. Without result types, it infers them."""
        layout = layout_of(self.cls)
        for field in layout.given_attributes:
            if parts.get(field.name) is not None:
                self.set_part(field.name, parts[field.name])
        operands, sizes = construction.grouped_operands(layout, parts, self.attributes)
        self.operands += operands
        self._record(layout.operands.sizes_name, sizes)
        self.successors += construction.given_successors(layout, parts)
        self.regions += construction.new_regions(layout, parts)
        fields = layout.results.fields
        groups: list[Any] = [
            f.convert(parts[f.name]) for f in fields if f.name in parts
        ]
        if groups:
            results = [type for group in groups for type in group]
            self._record(layout.results.sizes_name, list(map(len, groups)))
        self._add_results(results)

    def add_all(
        self,
        results: Iterable[Type] | None,
        operands: Iterable[Value],
        attributes: Mapping[str, Attribute],
    ) -> None:
        """ODS's builder that takes all parts of a kind together."""
        self.operands.extend(operands)
        self.attributes.update(attributes)
        self.regions += construction.new_regions(layout_of(self.cls), {})
        self._add_results(results)

    def create(self) -> OpT:
        op = self.cls.create(
            self.operands,
            None if self._infers_types else self.types,
            self.attributes,
            self.successors,
            self.regions,
            self.location,
        )
        if self._ip is not None:
            try:
                self._ip.insert(op)
            except BaseException:
                op.erase()
                raise
        return op

    def _record(self, name: str, sizes: list[int]) -> None:
        if name:
            self.attributes[name] = DenseI32ArrayAttr(sizes)

    def _add_results(self, types: Iterable[Type] | None) -> None:
        self._infers_types = types is None and bool(layout_of(self.cls).results.fields)
        self.types.extend(types or ())
