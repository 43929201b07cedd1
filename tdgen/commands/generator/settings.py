"""The `[tool.tdgen]` table of pyproject.toml."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tdgen.cache.observations import Observations
from tdgen.diagnostics import Diagnostic, InputError, Note, Place, did_you_mean, error
from tdgen.pipeline.options import Options, is_module_name


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value != "" and "\0" not in value


def _is_list(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_module_table(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(module, str) and is_module_name(module) for module in value.values()
    )


_KEYS: dict[str, tuple[Callable[[object], bool], str]] = {
    "paths": (_is_list, "a list of paths"),
    "output": (_is_text, "a path"),
    "include-dirs": (_is_list, "a list of paths"),
    "defines": (_is_list, "a list of names"),
    "standalone": (lambda value: isinstance(value, bool), "true or false"),
    "extern": (_is_module_table, 'a table such as { func = "core.func" }'),
    "docs": (_is_text, "a path"),
    "depfile": (_is_text, "a path"),
}


def find_settings(seen: Observations) -> Options | None:
    """What the nearest pyproject.toml says, with its paths relative to that file."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        file = os.path.relpath(folder / "pyproject.toml")
        if seen.is_file(file):
            return _read(file)
    return None


def _read(file: str) -> Options | None:
    text = Path(file).read_text(encoding="utf-8-sig", errors="replace")
    try:
        tools = tomllib.loads(text).get("tool")
    except tomllib.TOMLDecodeError as fault:
        raise _syntax_error(str(fault), file, text) from None
    if not isinstance(tools, dict) or "tdgen" not in tools:
        return None
    table = tools["tdgen"]
    _check(table, file, text)

    def path(written: str) -> str:
        return written and os.path.join(os.path.dirname(file), written)

    return Options(
        paths=tuple(map(path, table["paths"])),
        output=path(table.get("output", "")),
        include_dirs=tuple(map(path, table.get("include-dirs", ()))),
        defines=tuple(table.get("defines", ())),
        standalone=table.get("standalone", False),
        externs=table.get("extern", {}),
        docs=path(table.get("docs", "")),
        depfile=path(table.get("depfile", "")),
        settings_file=file,
    )


def _check(table: Any, file: str, text: str) -> None:
    start = max(text.find("[tool.tdgen"), 0)
    if not isinstance(table, dict):
        raise error("tool.tdgen must be a table", _place(file, text, start))
    faults = []
    for key, value in table.items():
        line = re.compile(rf"^[ \t]*(\"?{re.escape(key)}\b)", re.M).search(text, start)
        place = _place(file, text, line.start(1) if line else start)
        if key not in _KEYS:
            keys = Note(f"the keys are {', '.join(_KEYS)}")
            notes = (*did_you_mean(key, _KEYS), keys)
            faults.append(Diagnostic(f"[tool.tdgen] has no key '{key}'", place, notes))
        elif not _KEYS[key][0](value):
            faults.append(Diagnostic(f"'{key}' must be {_KEYS[key][1]}", place))
    if faults:
        raise InputError(*faults)
    if not table.get("paths"):
        message = '[tool.tdgen] needs its inputs, as in paths = ["defs"]'
        raise error(message, _place(file, text, start))


def _place(file: str, text: str, offset: int) -> Place:
    start = text.rfind("\n", 0, offset) + 1
    line = text[start:].partition("\n")[0]
    return Place(file, text.count("\n", 0, offset) + 1, offset - start + 1, line)


def _syntax_error(message: str, file: str, text: str) -> InputError:
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message)
    if not found:
        return error(message, _place(file, text, len(text)))
    line, column = int(found[2]), int(found[3])
    return error(found[1], Place(file, line, column, text.split("\n")[line - 1]))
