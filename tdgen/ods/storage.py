"""A unit as bytes, for the cache. Loading builds model classes and runs nothing else.

The bytes are a JSON list with a row for each object, parts first. A row is a scalar, or
the name of a class followed by the rows of its parts. Shared objects stay shared.
"""

from __future__ import annotations

import dataclasses
import enum
import json
from collections.abc import Callable
from types import ModuleType
from typing import Any

from tdgen.diagnostics import Place
from tdgen.ods import model
from tdgen.ods.model import Dialect, Interface, Unit

_CLASSES: dict[str, type] = {
    cls.__name__: cls
    for module in vars(model).values()
    if isinstance(module, ModuleType)
    for cls in (Place, *vars(module).values())
    if isinstance(cls, type)
    and (dataclasses.is_dataclass(cls) or issubclass(cls, enum.Enum))
}
_FIELDS = {
    cls: (
        [field.name for field in dataclasses.fields(cls)]
        if dataclasses.is_dataclass(cls)
        else ["value"]
    )
    for cls in _CLASSES.values()
}
_MAKERS: dict[str, Callable[..., object]] = {
    **_CLASSES,
    "tuple": lambda *parts: parts,
    "frozenset": lambda *parts: frozenset(parts),
}


def dump(part: Unit | Dialect | Interface) -> bytes:
    rows: list[object] = []
    numbers: dict[object, int] = {}

    def number(value: Any) -> int:
        kind = type(value)
        key = value if kind is str else (value,) if kind is int else id(value)
        if key not in numbers:
            row = value
            if kind in _FIELDS:
                parts = [number(getattr(value, name)) for name in _FIELDS[kind]]
                row = [kind.__name__, *parts]
            elif kind in (tuple, frozenset):
                row = [kind.__name__, *[number(each) for each in value]]
            elif not isinstance(value, str | int | None):
                raise TypeError(f"the model cannot hold a {kind.__name__}")
            numbers[key] = len(rows)
            rows.append(row)
        return numbers[key]

    number(part)
    return json.dumps(rows, separators=(",", ":")).encode()


def load_unit(data: bytes) -> Unit:
    rows = json.loads(data)
    part = rows.__getitem__
    for index, row in enumerate(rows):
        if type(row) is list:
            rows[index] = _MAKERS[row[0]](*map(part, row[1:]))
    unit: Unit = rows[-1]
    return unit
