"""What a run saw of the file system, so that a later run can tell that nothing changed.

A run in which nothing changed imports little more than this module; keep it light.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Callable

from tdgen.cache.store import digest, read_bytes

_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}


def td_files_below(top: str) -> list[str]:
    """The `.td` files that a folder stands for. An unreadable one raises `OSError`."""

    def refuse(problem: OSError) -> None:
        raise problem

    files: list[str] = []
    visited = set()
    real = {top: os.path.realpath(top)}
    for folder, subfolders, names in os.walk(top, onerror=refuse, followlinks=True):
        # An environment's .td files are those of installed packages, such as tdgen.
        is_environment = folder != top and not _ENVIRONMENT_MARKS.isdisjoint(
            names + subfolders
        )
        if is_environment or real[folder] in visited:
            subfolders.clear()
            continue
        visited.add(real[folder])
        # Hidden names are tools' own: .git, .venv, an editor's lock files.
        subfolders[:] = sorted(name for name in subfolders if name[0] != ".")
        for name in subfolders:
            inner = os.path.join(real[folder], name)
            is_link = os.path.islink(inner)  # `realpath` would ask that of each parent.
            real[os.path.join(folder, name)] = (
                os.path.realpath(inner) if is_link else inner
            )
        for name in sorted(name for name in names if name[0] != "."):
            if name.endswith(".td"):
                files.append(os.path.join(folder, name))
            elif not os.path.splitext(name)[1][1:2].isalpha():
                _refuse_dangling(os.path.join(folder, name))
    return files


def _refuse_dangling(path: str) -> None:
    """By its name it could be a folder, whose dialects would silently be removed."""
    if os.path.islink(path) and not os.path.exists(path):
        reason = f"it is a link to '{os.readlink(path)}', which does not exist"
        raise OSError(errno.ENOENT, reason, path)


def _contents(path: str) -> str:
    return digest(read_bytes(path)) if os.path.isfile(path) else ""


def _file(path: str) -> str:
    return (found := _contents(path)) and digest(os.path.realpath(path), found)


def _input_folder(path: str) -> str:
    return digest(*td_files_below(path)) if os.path.isdir(path) else ""


def _listing(path: str) -> str:
    return digest(*sorted(set(os.listdir(path)) - {"__pycache__"}))


_LOOKS: dict[str, Callable[[str], str]] = {
    "contents": _contents,
    "file": _file,
    "input folder": _input_folder,
    "link": os.readlink,  # Its errors tell an absent entry from one that is no link.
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
