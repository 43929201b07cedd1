"""Reads declarative rewrite rules."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.ods.fields import text
from tdgen.ods.model import Rule
from tdgen.ods.traits import derived
from tdgen.tablegen import Dag, Record, Records

_PARTS = ("sourcePattern", "constraints", "resultPatterns", "supplementalPatterns")


def read_rules(records: Records) -> tuple[Rule, ...]:
    return tuple(map(_read_rule, derived(records, "Pattern")))


def _read_rule(record: Record) -> Rule:
    source = record.get("sourcePattern")
    root = source.operator if isinstance(source, Dag) else None
    calls = _native_calls(tuple(map(record.get, _PARTS)))
    return Rule(
        "" if record.anonymous else record.name,
        record.place,
        root.name if isinstance(root, Record) else "",
        tuple(dict.fromkeys(calls)),
    )


def _native_calls(value: object) -> Iterator[str]:
    if isinstance(value, Dag):
        value = (value.operator, *(argument for argument, _ in value.args))
    if isinstance(value, tuple):
        for part in value:
            yield from _native_calls(part)
    elif isinstance(value, Record) and value.is_a("NativeCodeCall"):
        yield text(value, "expression")
