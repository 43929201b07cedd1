"""Paths such as /dev/stderr, which must never be replaced as a file is."""

from __future__ import annotations

import os


def descriptor_of(path: str) -> int | None:
    """The open file of this process that the path leads to, by way of /dev/fd."""
    while os.path.exists(path):
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None
