"""Reads passes."""

from __future__ import annotations

import re

from tdgen.diagnostics import error
from tdgen.ods.fields import children, required_text, text
from tdgen.ods.model import Pass, PassOption
from tdgen.ods.traits import derived
from tdgen.tablegen import Record, Records

_ANCHOR = re.compile(r"<\s*([\w:]+)\s*>")


def read_passes(records: Records) -> tuple[Pass, ...]:
    return tuple(map(_read_pass, derived(records, "PassBase")))


def _read_pass(record: Record) -> Pass:
    options = tuple(map(_read_option, children(record, "options")))
    for names in [o.name for o in options], [o.argument for o in options]:
        for name in (name for name in names if names.count(name) > 1):
            message = f"pass '{record.name}' has two options named '{name}'"
            raise error(message, record.place)
    base = text(record, "baseClass")
    anchor = _ANCHOR.search(base)
    # Up to MLIR 13, passes on functions had a base class of their own.
    legacy = "FuncOp" if base.endswith("FunctionPass") else ""
    return Pass(
        record.name,
        record.place,
        required_text(record, "argument"),
        anchor[1] if anchor else legacy,
        text(record, "summary"),
        str(record.get("description", "")),
        options,
    )


def _read_option(record: Record) -> PassOption:
    return PassOption(
        required_text(record, "cppName"),
        required_text(record, "argument"),
        text(record, "type"),
        text(record, "defaultValue"),
        text(record, "description"),
        text(record, "additionalOptFlags"),
        record.is_a("ListOption"),
    )
