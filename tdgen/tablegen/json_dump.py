"""Records in the format of `llvm-tblgen --dump-json`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from typing import Any

from tdgen.tablegen.limits import MAX_JSON_SIZE, room_to_work
from tdgen.tablegen.printing import superclass_names
from tdgen.tablegen.records import Records
from tdgen.tablegen.sources import Fault, Positions, printable
from tdgen.tablegen.terms import BitOf
from tdgen.tablegen.values import Bits, Dag, Def, List, Value, Variable, show

# About what the keys and the punctuation of one object take.
_OBJECT_SIZE = 40


def dump_json(records: Records) -> str:
    """The records as one line of JSON."""
    return "".join(json_pieces(records))


def json_pieces(records: Records) -> Iterator[str]:
    """The same, record by record. Any error comes before the first piece."""
    with room_to_work():
        entries = sorted(_Translator().entries(records).items())
    for index, (name, entry) in enumerate(entries):
        with room_to_work():
            text = json.dumps(
                {name: entry}, sort_keys=True, separators=(",", ":"), ensure_ascii=False
            )
        yield "," if index else "{"
        yield printable(text[1:-1])
    yield "}\n"


class _Translator:
    """Shares what the values share, and counts the text that it will all become."""

    def __init__(self) -> None:
        self._size = 0
        self._known: dict[int, tuple[Any, int]] = {}

    def entries(self, records: Records) -> dict[str, Any]:
        instances: dict[str, list[str]] = {name: [] for name in records.keeper.classes}
        dump: dict[str, Any] = {"!instanceof": instances, "!tablegen_json_version": 1}
        for name, record in sorted(records.keeper.defs.items()):
            try:
                dump[name] = self._entry(record, records.positions)
            except Fault as fault:
                raise records.positions.error(fault.at(record.wheres[0])) from None
            for superclass in dump[name]["!superclasses"]:
                instances[superclass].append(name)
        return dump

    def _entry(self, record: Def, positions: Positions) -> dict[str, Any]:
        superclasses = superclass_names(record.parents)
        self._count(sum(map(len, [*superclasses, *record.values])))
        self._count(len(record.name) * (2 + len(superclasses)))
        # llvm-tblgen forgets a defm for the defs that are in a loop.
        listed = [at for at in record.wheres if at not in record.through_loops]
        places = map(positions.place, listed)
        return {
            "!anonymous": record.anonymous,
            "!fields": [key for key in record.values if record.fields[key].lenient],
            "!locs": [f"{os.path.basename(at.file)}:{at.line}" for at in places],
            "!name": record.name,
            "!superclasses": superclasses,
            **{key: self._value(value) for key, value in record.values.items()},
        }

    def _value(self, value: Value) -> Any:
        if value is None or isinstance(value, (str, int)):
            self._count(3 + len(value) if isinstance(value, str) else 4)
            return int(value) if isinstance(value, int) else value
        if id(value) in self._known:
            translated, size = self._known[id(value)]
            self._count(size)
        else:
            before = self._size
            translated = self._compound(value)
            self._known[id(value)] = translated, self._size - before
        return translated

    def _compound(self, value: Value) -> Any:
        if isinstance(value, (List, Bits)):
            self._count(3)
            return [self._value(item) for item in value.items]
        described: dict[str, Any] = {"kind": "complex"}
        if isinstance(value, Def):
            described = {"kind": "def", "def": self._value(value.name)}
        elif isinstance(value, Dag):
            pairs = zip(value.items, value.names, strict=True)
            described = {
                "kind": "dag",
                "operator": self._value(value.operator),
                "args": [[self._value(item), self._value(n)] for item, n in pairs],
            }
            if value.label is not None:
                described["name"] = value.label
        elif isinstance(value, Variable):
            described = {"kind": "var", "var": value.name}
        elif isinstance(value, BitOf) and isinstance(value.source, Variable):
            described = {
                "kind": "varbit",
                "var": value.source.name,
                "index": value.index,
            }
        self._count(_OBJECT_SIZE)
        return described | {"printable": self._value(show(value))}

    def _count(self, characters: int) -> None:
        self._size += characters
        if self._size > MAX_JSON_SIZE:
            raise Fault(f"the JSON would have more than {MAX_JSON_SIZE:,} characters")
