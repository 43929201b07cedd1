"""Reads integer, bit and string enums from records."""

from __future__ import annotations

import re

from tdgen.diagnostics import error
from tdgen.ods.model import Enum, EnumCase
from tdgen.tablegen import Record, Records

_GROUPS = ("BitEnumCaseGroup", "BitEnumAttrCaseGroup")
# The root class of enums, from the newest version of ODS to the oldest.
_ROOTS = ("EnumInfo", "EnumAttrInfo", "StrEnumAttr", "EnumAttr")


def read_enums(records: Records) -> tuple[Enum, ...]:
    found: dict[str, Enum] = {}
    for root in filter(records.has_class, _ROOTS):
        for record in records.derived_from(root):
            if is_enum(record) and enum_cpp_name(record) not in found:
                found[enum_cpp_name(record)] = _read_enum(record)
    return tuple(found.values())


def is_enum(record: Record) -> bool:
    return "enumerants" in record and any(map(record.is_a, _ROOTS))


def enum_cpp_name(record: Record) -> str:
    return _in_namespace(record, record["className"])


def _in_namespace(record: Record, name: str) -> str:
    return f"{record.get('cppNamespace') or ''}::{name}".lstrip(":")


def _read_enum(record: Record) -> Enum:
    is_flags = record.is_a("BitEnumBase") or record.is_a("BitEnumAttr")
    is_string = str(record.get("storageType") or "").endswith("StringAttr")
    width = _width(record)
    specialized = record.get("genSpecializedAttr")
    return Enum(
        record=record.name,
        place=record.place,
        cpp_name=enum_cpp_name(record),
        summary=record.get("summary" if "summary" in record else "description") or "",
        cases=_read_cases(record, width if is_flags else None, is_string),
        width=width,
        is_flags=is_flags,
        separator=record.get("separator") or "|",
        prints_primary_groups=bool(record.get("printBitEnumPrimaryGroups")),
        is_quoted=bool(record.get("printBitEnumQuoted", 1)),
        is_string=is_string,
        attribute_class=(
            _in_namespace(record, record["specializedAttrClassName"])
            if specialized
            else ""
        ),
    )


def _width(record: Record) -> int:
    if width := record.get("bitwidth"):
        return int(width)
    digits = re.search(r"\d+", record.get("underlyingType") or "")
    return int(digits[0]) if digits else 32


def _read_cases(
    record: Record, flag_width: int | None, is_string: bool
) -> tuple[EnumCase, ...]:
    cases: dict[str, EnumCase] = {}
    value = -1
    for case in record["enumerants"]:
        symbol, stated = case["symbol"], case.get("value", -1)
        # A string case without a number counts on from the last, as in C++.
        value = value + 1 if is_string and stated < 0 else stated
        if flag_width:
            value %= 1 << flag_width
        spelling = case.get("str")
        spelling = symbol if spelling is None else spelling
        read = EnumCase(symbol, value, spelling, is_group=any(map(case.is_a, _GROUPS)))
        if cases.setdefault(symbol, read) != read:
            message = f"enum '{record['className']}' has two cases named '{symbol}'"
            raise error(message, record.place)
    return tuple(cases.values())
