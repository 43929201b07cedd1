"""The finished records, with their values as plain Python."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.tablegen import values
from tdgen.tablegen.keeper import RecordKeeper
from tdgen.tablegen.preprocessor import Include
from tdgen.tablegen.printing import superclass_names
from tdgen.tablegen.sources import SourceFile
from tdgen.tablegen.types import RecordType


@frozen
class Dag:
    """`(operator:$name value:$name, ...)`"""

    operator: Any
    args: tuple[tuple[Any, str | None], ...]
    name: str | None = None


@frozen
class Unresolved:
    """What is left of a value that could not be computed, as `field` allows."""

    text: str


class Record:
    """A def. Within one `Records` it is always the same object."""

    __slots__ = ("name", "anonymous", "definition", "_records")

    def __init__(self, definition: values.Def, records: Records) -> None:
        self.name: str = definition.name
        self.anonymous = definition.anonymous
        self.definition = definition
        self._records = records

    def __repr__(self) -> str:
        return f"<Record {self.name}>"

    @property
    def place(self) -> Place:
        """Where it is defined; for a def in a multiclass, the outermost defm."""
        return self._records.positions.place(self.definition.wheres[-1])

    @property
    def superclasses(self) -> tuple[str, ...]:
        """The names of all its classes, each after its own superclasses."""
        return tuple(dict.fromkeys(superclass_names(self.definition.parents)))

    @property
    def arguments(self) -> tuple[Any, ...]:
        """Those that were given, if it is a `Class<arguments>` inside a value."""
        return tuple(map(self._records.plain, self.definition.arguments))

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(self.definition.values)

    def is_a(self, class_name: str) -> bool:
        cls = self._records.keeper.classes.get(class_name)
        return cls is not None and self.definition.type.derives_from(cls)

    def __contains__(self, field: str) -> bool:
        return field in self.definition.values

    def __getitem__(self, field: str) -> Any:
        return self._records.plain(self.definition.values[field])

    def get(self, field: str, default: Any = None) -> Any:
        """The field's value, or the default if it is missing or unset."""
        value = self.definition.values.get(field)
        return default if value is None else self._records.plain(value)

    def field_place(self, field: str) -> Place:
        """Where the `let` or declaration that gave the field its value stands."""
        return self._records.positions.place(self.definition.fields[field].where)


class Records:
    """All that one root file and its includes define."""

    def __init__(
        self,
        keeper: RecordKeeper,
        files: Sequence[SourceFile],
        includes: Sequence[Include],
    ) -> None:
        self.keeper = keeper
        self.positions = keeper.positions
        self._views: dict[values.Def, Record] = {}
        self.files = files
        self.includes = includes

    @cached_property
    def defs(self) -> Mapping[str, Record]:
        """By name, in the order of definition; anonymous ones too."""
        return {name: self._view(found) for name, found in self.keeper.defs.items()}

    def _view(self, definition: values.Def) -> Record:
        if definition not in self._views:
            self._views[definition] = Record(definition, self)
        return self._views[definition]

    def has_class(self, name: str) -> bool:
        return name in self.keeper.classes

    def derived_from(self, class_name: str) -> list[Record]:
        """The defs of the class, in the order of definition."""
        cls = self.keeper.classes.get(class_name)
        if cls is None:
            return []
        defs = self.keeper.defs.values()
        types = {type for type in self._types if type.derives_from(cls)}
        return (
            [self._view(found) for found in defs if found.type in types]
            if types
            else []
        )

    @cached_property
    def _types(self) -> set[RecordType]:
        """There are far fewer of them than defs."""
        return {found.type for found in self.keeper.defs.values()}

    def plain(self, value: values.Value) -> Any:
        if value is None:
            return None
        if isinstance(value, str):
            # What a back end writes should not depend on how its input was checked out.
            return re.sub(r"\r\n?", "\n", value) if "\r" in value else str(value)
        if isinstance(value, values.Def):
            return self._view(value)
        if isinstance(value, (values.List, values.Bits)):
            return tuple([self.plain(item) for item in value.items])
        if isinstance(value, values.Dag):
            items = [self.plain(item) for item in value.items]
            args = tuple(zip(items, value.names, strict=True))
            return Dag(self.plain(value.operator), args, value.label)
        if isinstance(value, values.Term):
            return Unresolved(values.show(value))
        return int(value)
