"""Where the user's hook files are: beside the `.td` files, or in folders that mirror them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from tdgen.cache.observations import Observations
from tdgen.diagnostics import Note, Place, did_you_mean, error
from tdgen.frozen import frozen
from tdgen.ods.model import SourceFile
from tdgen.pysource.header import is_generated
from tdgen.tablegen.bundled import LIBRARY

_FOLDER_SUFFIX = "_hooks"


@frozen
class UserFiles:
    by_td_file: dict[str, list[Path]]  # by its real path
    folders: list[Path]

    @property
    def paths(self) -> list[str]:
        found = (str(path) for paths in self.by_td_file.values() for path in paths)
        return list(dict.fromkeys(found))


def find_user_files(
    td_files: Sequence[SourceFile],
    mirrors: Sequence[str] = (),
    seen: Observations | None = None,
) -> UserFiles:
    """`Foo.td` has the hooks of `Foo.py`, and of the files in `Foo_hooks/`."""
    search = _Search(seen or Observations())
    # What tdgen bundles has its hooks in the library, by dialect.
    for file in (f for f in td_files if not Path(f.path).is_relative_to(LIBRARY)):
        if not search.add(file, Path(file.path).with_suffix("")):
            if os.path.islink(file.path):
                search.add(file, Path(file.path).resolve().with_suffix(""))
    for mirror in map(Path, mirrors):
        if not search.is_folder(mirror):
            raise error(f"the hook folder '{mirror}' does not exist")
        stems = {_stem(path, mirror): path for path in search.files_below(mirror)}
        for stem, path in stems.items():
            if stem.name != "__init__":
                search.add(_mirrored(stem, td_files, path), mirror / stem)
    return search.found


class _Search:
    def __init__(self, seen: Observations) -> None:
        self._seen = seen
        self.found = UserFiles({}, [])

    def add(self, td_file: SourceFile, stem: Path) -> bool:
        file, folder = Path(f"{stem}.py"), Path(f"{stem}{_FOLDER_SUFFIX}")
        paths = [file] if self._is_hook_file(file) else []
        if self.is_folder(folder):
            self.found.folders.append(Path(os.path.abspath(folder)))
            paths += self.files_below(folder)
        if paths:
            key = os.path.realpath(td_file.path)
            self.found.by_td_file.setdefault(key, []).extend(paths)
        return bool(paths)

    def files_below(self, folder: Path, above: Sequence[Path] = ()) -> Iterator[Path]:
        if (identity := folder.resolve()) in above:
            return
        try:
            names = sorted(set(os.listdir(folder)) - {"__pycache__"})
        except OSError as fault:
            message = f"cannot read this hook folder: {fault.strerror}"
            raise error(message, Place(str(folder))) from None
        for path in (folder / name for name in names if not name.startswith(".")):
            if self.is_folder(path):
                yield from self.files_below(path, (*above, identity))
            elif path.suffix == ".py" and self._is_hook_file(path):
                yield path

    def _is_hook_file(self, path: Path) -> bool:
        """Where the output goes beside the inputs, `toy.td` gives a `toy.py` of its own."""
        return (
            self._exists(path) and self._seen.is_file(path) and not is_generated(path)
        )

    def is_folder(self, path: Path) -> bool:
        if self._exists(path):
            self._seen.look("listing", path)
        return path.is_dir()

    def _exists(self, path: Path) -> bool:
        """A link to nothing is an error: the hooks behind it would be lost in silence."""
        target = self._seen.look("link", path)
        if os.path.islink(path) and not os.path.exists(path):
            message = f"this link to hooks leads nowhere: '{target}' is missing"
            raise error(message, Place(str(path)))
        return os.path.exists(path)


def _stem(path: Path, mirror: Path) -> Path:
    """The path, without `.td`, of the file that a hook file in `mirror` is for."""
    parts = path.relative_to(mirror).parts
    for index, part in enumerate(parts[:-1]):
        if stem := part.endswith(_FOLDER_SUFFIX) and part.removesuffix(_FOLDER_SUFFIX):
            return Path(*parts[:index], stem)
    return Path(*parts).with_suffix("")


def _mirrored(stem: Path, td_files: Sequence[SourceFile], hook: Path) -> SourceFile:
    """The `.td` file whose path ends so; of several, the one nearest to its tree's top."""
    wanted = f"{stem.as_posix()}.td"
    paths = {file: Path(os.path.abspath(file.path)) for file in td_files}
    ranks = {
        file: (file.include_path not in ("", wanted), len(path.parts))
        for file, path in paths.items()
        if path.as_posix().endswith(f"/{wanted}")
    }
    best = {paths[f]: f for f, rank in ranks.items() if rank == min(ranks.values())}
    if len(best) == 1:
        return best.popitem()[1]
    if best:
        notes = (
            Note("it could be this one", Place(file.path)) for file in best.values()
        )
        message = f"several files end in '{wanted}'; put the hooks in a subfolder"
        raise error(message, Place(str(hook)), *notes)
    ends = ("/".join(path.parts[-len(stem.parts) :]) for path in paths.values())
    message = f"these hooks are for '{wanted}', and the inputs have no such file"
    raise error(message, Place(str(hook)), *did_you_mean(wanted, ends))
