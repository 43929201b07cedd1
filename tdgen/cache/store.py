"""A store of results, keyed by content. Losing or damaging it costs only time."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.util
import os
import sys
from collections.abc import Callable

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
MAX_BYTES = 256 * 2**20
# Entries are spread over folders that are trimmed one by one, so that a write never
# has to look at the whole cache.
_SHARD_DIGITS = 1
_SHARDS: int = 16**_SHARD_DIGITS
_SUFFIX = ".tdgen"
_BLOCK = 4096
_OTHERS_WRITE = 0o022
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_SOURCES = (".py", ".jinja", ".td", ".txt", ".so", ".pyd")
_BLACK = ("black", "blib2to3", "_black_version.py")

# The parts of tdgen that entries of a kind depend on; for other kinds, all of it.
_FRONT_END = ("posix_classes.py", "cache", "diagnostics.py", "frozen.py", "tablegen")
CODE_OF_KIND = {
    "syntax": _FRONT_END,
    "prelude": _FRONT_END,
    "unit": (*_FRONT_END, "ods", "pipeline/units.py"),
    "cpp": ("cpp", "frozen.py"),
    "formatted": (
        "pipeline/formatting.py",
        "emit/blacken.py",
        "emit/layout.py",
        "emit/lines.py",
        "pysource/__init__.py",
    ),
    "template": ("emit/rendering.py",),
    "dialects": ("inputs/by_name.py",),
    "package": ("loaded.py",),
    "bytecode": ("loaded.py",),
}


def digest(*parts: str | bytes) -> str:
    """A hex digest of the parts, in which their boundaries count."""
    state = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        state.update(b"%d:" % len(data))
        state.update(data)
    return state.hexdigest()


def read_bytes(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def _stamp(path: str) -> bytes:
    """Its size and times, among them that of its last change, which no tool can set."""
    found = os.stat(path)
    return b"%d %d %d" % (found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def source_fingerprint(*paths: str, look: Callable[[str], bytes] = read_bytes) -> str:
    """A digest of these files, and of the code, templates and `.td` files below."""
    parts: list[bytes] = []
    for top in paths:
        for path in [top] if os.path.isfile(top) else _sources_below(top):
            try:
                parts += (os.fsencode(path[len(top) :]), look(path))
            except OSError:
                continue
    return digest(b"\0".join(parts))  # No name and no source holds that byte.


def _sources_below(top: str) -> list[str]:
    files, folders = [], [top]
    for folder in folders:  # It grows on the way.
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.endswith(_SOURCES):
                    files.append(entry.path)
                elif entry.name != "__pycache__" and entry.is_dir(
                    follow_symlinks=False
                ):
                    folders.append(entry.path)
    return sorted(files)


@functools.cache
def code_fingerprint(kind: str) -> str:
    """A digest of Python's version and of what in tdgen makes entries of this kind."""
    if kind in CODE_OF_KIND:
        return digest(sys.version, *map(_part_fingerprint, CODE_OF_KIND[kind]))
    paths = [PACKAGE]
    # A checkout keeps its templates beside the package, and a wheel inside it.
    if not os.path.isdir(os.path.join(PACKAGE, "templates")):
        paths.append(os.path.join(os.path.dirname(PACKAGE), "templates"))
    # Reading all of it would take as long as the rest of a run with nothing to do.
    return digest(sys.version, source_fingerprint(*paths, look=_stamp))


@functools.cache
def _part_fingerprint(part: str) -> str:
    return source_fingerprint(os.path.join(PACKAGE, part))


@functools.cache
def black_fingerprint() -> str:
    """A digest of black's files, for which black need not be imported."""
    found = importlib.util.find_spec("black")
    site = os.path.dirname(os.path.dirname(found.origin or "")) if found else ""
    return source_fingerprint(*(os.path.join(site, p) for p in _BLACK), look=_stamp)


def default_directory() -> str:
    """`TDGEN_CACHE_DIR`, or else `tdgen` in the user's cache folder."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.environ.get("TDGEN_CACHE_DIR") or os.path.join(home, "tdgen")


class Cache:
    """Bytes by kind and key. Every key also covers `code_fingerprint(kind)`."""

    def __init__(
        self,
        directory: str | os.PathLike[str] | None = None,
        max_bytes: int = MAX_BYTES,
    ) -> None:
        self.directory = os.fspath(directory or default_directory())
        self._shard_bytes = max_bytes // _SHARDS
        self._room: dict[str, int] = {}
        self._owner = ""

    def own_part(self, owner: str) -> Cache:
        """The same store, in which a key means another entry for each owner."""
        part = Cache(self.directory, self._shard_bytes * _SHARDS)
        part._room, part._owner = self._room, owner
        return part

    def get(self, kind: str, key: str) -> bytes | None:
        """What `put` stored, or None if it is missing, damaged or another user's."""
        name = digest(code_fingerprint(kind), kind, self._owner, key)
        path = self._path(name)
        if not os.path.isfile(path):  # Opening a pipe would wait for ever.
            return None
        try:
            with open(path, "rb") as file:
                if not _is_ours(os.fstat(file.fileno())):
                    return None
                checksum, data = file.read(_CHECKSUM_BYTES), file.read()
        except OSError:
            return None
        if checksum != _checksum(name, data):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)  # Trimming goes by the time of last use.
        return data

    def put(self, kind: str, key: str, data: bytes) -> None:
        """Store the data if that is possible."""
        size = _on_disk(_CHECKSUM_BYTES + len(data))
        if size > self._shard_bytes:
            return
        name = digest(code_fingerprint(kind), kind, self._owner, key)
        path = self._path(name)
        shard = os.path.dirname(path)
        # A draft that a killed run leaves behind is trimmed like any entry.
        draft = os.path.join(shard, os.urandom(8).hex() + _SUFFIX)
        with contextlib.suppress(OSError):
            if self._room.get(shard, 0) < size:
                os.makedirs(self.directory, mode=0o700, exist_ok=True)
                os.makedirs(shard, exist_ok=True)
                self._room[shard] = self._make_room(shard, size)
            self._room[shard] -= size
            with open(draft, "xb", opener=_open_private) as file:
                file.write(_checksum(name, data) + data)
            os.replace(draft, path)

    def _path(self, name: str) -> str:
        return os.path.join(self.directory, name[:_SHARD_DIGITS], name + _SUFFIX)

    def _make_room(self, shard: str, needed: int) -> int:
        """Drop the least recently used entries if need be; return the room left."""
        entries: list[tuple[int, int, str]] = []
        with os.scandir(shard) as listing:
            for entry in listing:
                if entry.name.endswith(_SUFFIX):
                    with contextlib.suppress(OSError):
                        found = entry.stat()
                        size = _on_disk(found.st_size)
                        entries.append((found.st_mtime_ns, size, entry.path))
        room = self._shard_bytes - sum(size for _, size, _ in entries)
        if room < needed:
            for _, size, path in sorted(entries):
                if room >= max(needed, self._shard_bytes // 4):
                    break
                with contextlib.suppress(OSError):
                    os.remove(path)
                room += size
        return room


def _is_ours(status: os.stat_result) -> bool:
    """In a shared folder, another user could choose the code that we write or run."""
    if sys.platform == "win32":
        return True
    return status.st_uid == os.geteuid() and not status.st_mode & _OTHERS_WRITE


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK
