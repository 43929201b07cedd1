"""The file that tells Make and Ninja when to run tdgen again."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from tdgen.diagnostics import error

_FIRST_LINE = re.compile(rb"(?:.*/)?__init__\.py: \\\r?\n")


def depfile_text(target: str, prerequisites: Iterable[str]) -> bytes:
    names = sorted(set(map(_escape, prerequisites)))
    rule = " \\\n  ".join([f"{_escape(target)}:", *names])
    # With a rule of its own, a file that has been deleted doesn't stop Make.
    return os.fsencode(f"{rule}\n\n" + "".join(f"{name}:\n" for name in names))


def is_depfile(data: bytes) -> bool:
    """Whether nothing is lost by replacing it. Ninja would refuse a header here."""
    return not data or _FIRST_LINE.match(data) is not None


def _escape(path: str) -> str:
    if "\n" in path:
        raise error(f"a depfile cannot name {path!r}, which has a line break in it")
    if ".." not in path.split(os.sep):
        path = os.path.normpath(path)
    drive, rest = os.path.splitdrive(path.replace(os.sep, "/"))
    return drive + re.sub(r"(\\*)([ \t#:])", r"\1\1\\\2", rest).replace("$", "$$")
