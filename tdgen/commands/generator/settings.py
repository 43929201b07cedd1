"""The `[tool.tdgen]` table of pyproject.toml."""

from __future__ import annotations

import functools
import keyword
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tdgen.cache.observations import Observations
from tdgen.diagnostics import Diagnostic, InputError, Note, Place, did_you_mean, error


def is_module_name(name: str) -> bool:
    parts = name.split(".")
    return all(part.isidentifier() and not keyword.iskeyword(part) for part in parts)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value != "" and "\0" not in value


def _is_list(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_module_table(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(module, str) and is_module_name(module) for module in value.values()
    )


class _Key(NamedTuple):
    option: str  # of `tdgen.generate`
    fits: Callable[[object], bool]
    wanted: str


_PATH, _PATHS = "a path", "a list of paths"
_KEYS = {
    "paths": _Key("paths", _is_list, _PATHS),
    "output": _Key("output", _is_text, _PATH),
    "with": _Key("with_dialects", _is_list, "a list of names"),
    "include-dirs": _Key("include_dirs", _is_list, _PATHS),
    "hooks": _Key("hook_dirs", _is_list, _PATHS),
    "defines": _Key("defines", _is_list, "a list of names"),
    "standalone": _Key("standalone", lambda v: isinstance(v, bool), "true or false"),
    "extern": _Key(
        "externs", _is_module_table, 'a table such as { func = "core.func" }'
    ),
    "docs": _Key("docs", _is_text, _PATH),
    "depfile": _Key("depfile", _is_text, _PATH),
}


def find_settings(seen: Observations) -> dict[str, Any]:
    """The options in the nearest pyproject.toml, whose paths start from that file."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        file = os.path.relpath(folder / "pyproject.toml")
        if seen.is_file(file):
            return _read(file)
    return {}


def _read(file: str) -> dict[str, Any]:
    import tomllib  # A command line that says it all needs none.

    text = Path(file).read_text(encoding="utf-8-sig", errors="replace")
    try:
        tools = tomllib.loads(text).get("tool")
    except tomllib.TOMLDecodeError as fault:
        raise _syntax_error(str(fault), file, text) from None
    if not isinstance(tools, dict) or "tdgen" not in tools:
        return {}
    table = tools["tdgen"]
    _check(table, file, text)
    from_file = functools.partial(os.path.join, os.path.dirname(file))
    options: dict[str, Any] = {"settings_file": file}
    for key, value in table.items():
        option, _, wanted = _KEYS[key]
        if wanted == _PATHS:
            value = list(map(from_file, value))
        options[option] = from_file(value) if wanted == _PATH else value
    return options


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
        elif not _KEYS[key].fits(value):
            faults.append(Diagnostic(f"'{key}' must be {_KEYS[key].wanted}", place))
    if faults:
        raise InputError(*faults)
    if not table.get("paths") and not table.get("with"):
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
