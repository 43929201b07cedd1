"""Which file an include means."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from operator import eq
from pathlib import Path

from tdgen.diagnostics import Note, did_you_mean, error
from tdgen.tablegen.bundled import LIBRARY

_BASE = "mlir/IR/OpBase.td"

PathLike = str | os.PathLike[str]


class IncludeResolver:
    """Finds an include under each `-I`, beside its includer, in the bundled library,
    or among the inputs."""

    def __init__(
        self,
        include_dirs: Iterable[PathLike] = (),
        inputs: Sequence[Path] = (),
        is_file: Callable[[PathLike], bool] = os.path.isfile,
    ) -> None:
        self._is_file = is_file
        self.include_dirs = tuple(map(Path, include_dirs))
        self.inputs = inputs
        self._found: dict[tuple[str, Path], Path] = {}
        self.uses_library = not any(
            is_file(folder / _BASE) for folder in self.include_dirs
        )

    def __call__(self, spelling: str, including_file: Path) -> Path:
        key = spelling, including_file
        if key not in self._found:
            self._found[key] = self._find(*key)
        return self._found[key]

    def _find(self, spelling: str, including_file: Path) -> Path:
        # The name's bytes are those in the file, whatever the locale.
        spelling = os.fsdecode(spelling.encode(errors="surrogateescape"))
        folders = [*self.include_dirs, including_file.parent]
        is_of_mlir = spelling.startswith("mlir/")
        if self.uses_library if is_of_mlir else including_file.is_relative_to(LIBRARY):
            folders.append(LIBRARY)
        for folder in folders:
            if self._is_file(folder / spelling):
                return folder / spelling
        if not is_of_mlir:
            if found := self._input_with_longest_tail(spelling, including_file):
                return found
        # LLVM also looks in the working folder.
        if self._is_file(spelling):
            return Path(spelling)
        # A user's own copy of another project, such as StableHLO, has come first.
        if not is_of_mlir and self._is_file(LIBRARY / spelling):
            return LIBRARY / spelling
        raise error(
            f"could not find include file '{spelling}'",
            None,
            *self._advice(spelling, including_file),
        )

    def _input_with_longest_tail(self, spelling: str, includer: Path) -> Path | None:
        itself = os.path.realpath(includer)
        tails = {
            path: _shared_tail(Path(spelling), path)
            for path in self.inputs
            if path.name == Path(spelling).name and os.path.realpath(path) != itself
        }
        longest = max(tails.values(), default=0)
        best = [path for path, length in tails.items() if length == longest]
        if len(best) > 1:
            raise error(
                f"include file '{spelling}' could be any of {len(best)} inputs",
                None,
                *(Note(f"it could be '{path}'") for path in best),
                Note("pass the folder that the path starts from with -I"),
            )
        return best[0] if best else None

    def _advice(self, spelling: str, includer: Path) -> tuple[Note, ...]:
        for folder in (*self.include_dirs, includer.parent):
            try:
                (folder / spelling).stat()
            except PermissionError as problem:
                return (Note(f"cannot look in '{folder}': {problem.strerror}"),)
            except (OSError, ValueError):
                continue
        if spelling.startswith("mlir/") and self.uses_library:
            return (
                Note(
                    "tdgen's bundled base library lacks this file;"
                    " pass MLIR's include folder with -I"
                ),
            )
        parent = os.path.dirname(spelling)
        neighbours = [
            os.path.join(parent, path.name)
            for folder in (*self.include_dirs, includer.parent)
            if os.path.isdir(folder / parent)
            for path in (folder / parent).glob("*.td")
            if path != includer
        ]
        advice = Note("pass the folder that the path starts from with -I")
        return (*did_you_mean(spelling, neighbours), advice)


def _shared_tail(spelling: Path, path: Path) -> int:
    parts = Path(os.path.abspath(path)).parts
    return sum(takewhile(bool, map(eq, spelling.parts[::-1], parts[::-1])))
