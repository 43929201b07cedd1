"""What a run saw of the file system, so that a later run can tell that nothing changed.

A run in which nothing changed imports little more than this module; keep it light.
"""

from __future__ import annotations

import os
from collections.abc import Callable

from tdgen.cache.store import digest, read_bytes


def td_files_below(top: str) -> list[str]:
    """The `.td` files that a folder stands for. An unreadable one raises `OSError`."""

    def refuse(problem: OSError) -> None:
        raise problem

    files: list[str] = []
    visited = set()
    for folder, subfolders, names in os.walk(top, onerror=refuse, followlinks=True):
        if (identity := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(identity)
        # Hidden names are tools' own: .git, .venv, an editor's lock files.
        subfolders[:] = sorted(name for name in subfolders if name[0] != ".")
        wanted = (name for name in names if name.endswith(".td") and name[0] != ".")
        files += (os.path.join(folder, name) for name in sorted(wanted))
    return files


def _file(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    return digest(os.path.realpath(path), read_bytes(path))


def _input_folder(path: str) -> str:
    return digest(*td_files_below(path)) if os.path.isdir(path) else ""


def _listing(path: str) -> str:
    return digest(*sorted(set(os.listdir(path)) - {"__pycache__"}))


_LOOKS: dict[str, Callable[[str], str]] = {
    "file": _file,
    "input folder": _input_folder,
    "listing": _listing,
    "location": os.path.realpath,
}


def _look(kind: str, path: str) -> str:
    try:
        return _LOOKS[kind](path)
    except OSError as problem:
        return f"error {problem.errno}"
    except ValueError:
        return ""  # No file has such a name.


class Observations:
    """Look at a thing here before using it, and ask `still_hold` afterwards."""

    def __init__(self) -> None:
        self.seen: dict[tuple[str, str], str] = {}

    def look(self, kind: str, path: str | os.PathLike[str]) -> str:
        key = kind, os.fspath(path)
        if key not in self.seen:
            self.seen[key] = _look(*key)
        return self.seen[key]

    def is_file(self, path: str | os.PathLike[str]) -> bool:
        """Whether there is such a file. Its contents, or its absence, are noted."""
        return bool(self.look("file", path))

    def still_hold(self) -> bool:
        return all(_look(*key) == found for key, found in self.seen.items())
