"""Compares the files that a run has made with those on disk."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator, Mapping

from tdgen.cache.observations import Observations
from tdgen.cache.store import read_bytes
from tdgen.diagnostics import Diagnostic, Note, Place, error
from tdgen.emit.disk.depfile import is_depfile
from tdgen.emit.disk.descriptors import descriptor_of
from tdgen.emit.standalone import RUNTIME_FOLDER
from tdgen.frozen import frozen
from tdgen.hooks import SUPPORT_FOLDER
from tdgen.pysource import header

TYPED_MARK = "py.typed"


@frozen
class Output:
    """All that a run wants on disk. Files are by their full path, in writing order."""

    files: Mapping[str, bytes]
    package: str
    docs: str = ""
    depfile: str = ""

    def folders(self) -> Iterator[tuple[str, str]]:
        """Where an earlier run may have left files, and how their names end."""
        if os.path.isdir(self.package):
            yield self.package, ".py"
        copies = (
            os.path.join(self.package, n) for n in (RUNTIME_FOLDER, SUPPORT_FOLDER)
        )
        for copy in itertools.filterfalse(os.path.islink, copies):
            for folder, subfolders, _ in os.walk(copy):
                subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
                yield folder, ".py"
        if os.path.isdir(self.docs):
            yield self.docs, ".md"


@frozen
class Change:
    path: str
    old: bytes | None  # None if the file is missing
    new: bytes | None  # None if the file is an orphan
    refusal: Diagnostic | None = None  # why making the change would lose something


def find_changes(output: Output, seen: Observations) -> list[Change]:
    for folder in filter(None, (output.package, output.docs)):
        _require_folder(folder)
    changes = []
    for path, new in output.files.items():
        old = _read(path, seen)
        if old is None:
            changes.append(Change(path, None, new))
        elif header.with_plain_newlines(old) == new:
            continue
        elif path == output.depfile:
            refusal = None if is_depfile(old) else _not_ours(path)
            changes.append(Change(path, old, new, refusal))
        # Any file of this name does the job of the mark.
        elif os.path.basename(path) != TYPED_MARK or header.has_header(old):
            changes.append(Change(path, old, new, _refusal(path, old, new)))
    for folder, suffix in output.folders():
        seen.look("listing", folder)
        for name in sorted(os.listdir(folder)):
            path = os.path.join(folder, name)
            if name.endswith(suffix) and path not in output.files:
                if seen.is_file(path) and header.is_generated(path):
                    old = read_bytes(path)
                    changes.append(Change(path, old, None, _refusal(path, old, None)))
    return changes


def _require_folder(folder: str) -> None:
    nearest = folder.rstrip(os.sep)
    while nearest and not os.path.lexists(nearest):
        nearest = os.path.dirname(nearest)
    if nearest and not os.path.isdir(nearest):
        raise error(f"cannot write into '{folder}': '{nearest}' is not a folder")


def _read(path: str, seen: Observations) -> bytes | None:
    if descriptor_of(path) is None and seen.is_file(path):
        return read_bytes(path)
    if os.path.lexists(path):
        raise error(f"cannot write '{path}': something that is not a file is there")
    return None


def _refusal(path: str, old: bytes, new: bytes | None) -> Diagnostic | None:
    if not header.has_header(old):
        return _not_ours(path)
    # A merge of two branches can leave the right text under the wrong checksum.
    is_right = new and header.without_checksum(old) == header.without_checksum(new)
    if is_right or header.is_intact(old):
        return None
    fate = "deleted" if new is None else "overwritten"
    home = "the .td file" if path.endswith(".md") else "a hook file"
    return Diagnostic(
        f"this generated file was edited, so it is not {fate}",
        Place(path),
        (Note(f"move the edit into {home}, or drop it; then delete this file"),),
    )


def _not_ours(path: str) -> Diagnostic:
    return Diagnostic(
        "tdgen did not generate this file, so it is not overwritten",
        Place(path),
        (Note("move it away, or choose another place for the output"),),
    )
