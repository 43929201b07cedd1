"""The file that tells Make and Ninja when to run tdgen again."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterable

_FIRST_LINE = re.compile(rb"(?:.*/)?__init__\.py: \\\r?\n")
# What no escape hides from Make: its operators, a home folder and an archive's member.
_UNSPELLABLE = re.compile(r"[;|=*?\x00-\x1f]|^~|^%\Z|[)&\\ ]\Z")


def depfile_text(target: str, prerequisites: Iterable[str]) -> bytes:
    names = sorted({_escape(_plainest(path)) for path in prerequisites})
    rule = " \\\n  ".join([f"{_escape(target).replace('%', '?')}:", *names])
    # With a rule of its own, a file that has been deleted doesn't stop Make. A name
    # with `%` is a pattern, which counts only with a recipe; Ninja skips the `;`.
    own_rules = (f"{name}: ;\n" if "%" in name else f"{name}:\n" for name in names)
    return os.fsencode(f"{rule}\n\n" + "".join(own_rules))


def is_depfile(data: bytes) -> bool:
    """Whether nothing is lost by replacing it. Ninja would refuse a header here."""
    return not data or _FIRST_LINE.match(data) is not None


def _plainest(path: str) -> str:
    """The path, or a way to the same file that Ninja can read too."""
    whole = os.path.join(os.getcwd(), path)
    ways = path, whole, whole.removeprefix(os.path.join(os.getcwd(), ""))
    return next((way or "." for way in ways if not _UNSPELLABLE.search(way)), path)


def _escape(path: str) -> str:
    if ".." not in path.split(os.sep):
        path = os.path.normpath(path)
    if path.endswith(")") and os.path.isdir(path):
        path += "/."
    drive, rest = os.path.splitdrive(path.replace(os.sep, "/"))
    # Make finds such a file by a wildcard. Ninja finds none, and so always runs tdgen.
    if _UNSPELLABLE.search(rest) or ("[" in rest and glob.glob(path)):
        rest = re.sub(rf"{_UNSPELLABLE.pattern}|[\[\\]", "?", rest)
    return drive + re.sub(r"(\\*)([ #:])", r"\1\1\\\2", rest).replace("$", "$$")
