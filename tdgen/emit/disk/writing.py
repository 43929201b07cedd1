"""Brings the output up to date, so that no failure leaves a damaged file."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence

from tdgen.cache.observations import Observations
from tdgen.diagnostics import InputError, error
from tdgen.emit.disk.changes import Change, Output, find_changes

if sys.platform != "win32":
    import fcntl

_STAGED_NAME = re.compile(r"\.tdgen-[0-9a-f]{16}\.tmp")


def write_output(output: Output) -> list[Change]:
    """Make the changes that are needed, or none if one of them is refused."""
    with contextlib.ExitStack() as stack:
        made: list[str] = []
        stack.callback(_remove_empty_folders, made)
        folders = [folder for folder in (output.package, output.docs) if folder]
        for folder in folders:
            with _naming("create the folder", folder):
                _make_folder(folder, made)
        for folder in sorted(set(map(os.path.realpath, folders))):
            stack.enter_context(_locked(folder))
        changes = find_changes(output, Observations())
        if refusals := [change.refusal for change in changes if change.refusal]:
            raise InputError(*refusals)
        _remove_leftovers(output)
        _replace_files(changes, made)
        for orphan in (change.path for change in changes if change.new is None):
            with _naming("remove", orphan):
                os.remove(orphan)
            _forget_bytecode(orphan)
        _remove_empty_folders([folder for folder, _ in output.folders()])
        return changes


def _replace_files(changes: Sequence[Change], made: list[str]) -> None:
    """Stage every file before the first is replaced: a full disk changes nothing."""
    staged: dict[str, str] = {}
    try:
        for change in changes:
            if change.new is not None:
                folder = os.path.dirname(change.path)
                name = f".tdgen-{os.urandom(8).hex()}.tmp"
                staged[change.path] = os.path.join(folder, name)
                with _naming("write", change.path):
                    _make_folder(folder, made)
                    _stage(staged[change.path], change.new, change)
        for path in list(staged):
            with _naming("write", path):
                os.replace(staged[path], path)
            del staged[path]
            _forget_bytecode(path)
    finally:
        for temporary in staged.values():
            with contextlib.suppress(OSError):
                os.remove(temporary)


def _stage(temporary: str, data: bytes, change: Change) -> None:
    with open(temporary, "xb") as file:
        if change.old is not None:
            os.chmod(temporary, stat.S_IMODE(os.stat(change.path).st_mode))
        file.write(data)


def _remove_leftovers(output: Output) -> None:
    """Remove what a killed run had staged. No live run can have the lock."""
    for folder, _ in output.folders():
        for name in filter(_STAGED_NAME.fullmatch, os.listdir(folder)):
            with contextlib.suppress(OSError):
                os.remove(os.path.join(folder, name))


def _forget_bytecode(path: str) -> None:
    """Python would trust it if the new file had the old size and the same second."""
    folder, name = os.path.split(path)
    if name.endswith(".py"):
        compiled = os.path.join(folder, "__pycache__")
        stem = glob.escape(os.path.join(compiled, name.removesuffix(".py")))
        with contextlib.suppress(OSError):
            for file in glob.glob(f"{stem}.*.pyc"):
                os.remove(file)
            os.rmdir(compiled)


def _make_folder(folder: str, made: list[str]) -> None:
    if folder and not os.path.lexists(folder):
        _make_folder(os.path.dirname(folder), made)
        with contextlib.suppress(FileExistsError, NotADirectoryError):
            os.mkdir(folder)
            made.append(folder)


def _remove_empty_folders(outermost_first: list[str]) -> None:
    for folder in reversed(outermost_first):
        with contextlib.suppress(OSError):
            os.rmdir(folder)


@contextlib.contextmanager
def _locked(folder: str) -> Iterator[None]:
    """Wait for other runs. Where nothing can be locked, files still stay whole."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _naming(action: str, path: str) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise error(f"cannot {action} '{path}': {problem.strerror}") from None
