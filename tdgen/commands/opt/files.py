"""Reading the input and writing the output."""

from __future__ import annotations

import contextlib
import io
import os
import stat
from collections.abc import Sequence

from tdgen.ir.format import BYTECODE_MAGIC
from tdgen.ir.limits import MAX_TEXT_SIZE

_UTF_16_MARKS = ("\udcff\udcfe", "\udcfe\udcff")


class FileError(Exception):
    """A file cannot be read or written."""


def read_input(path: str) -> tuple[str, str | bytes]:
    """The name to show in locations, and the text or the bytecode."""
    piped = path == "-"
    name = "<stdin>" if piped else path
    try:
        with open(0 if piped else path, "rb", buffering=0, closefd=not piped) as file:
            if os.fstat(file.fileno()).st_size > MAX_TEXT_SIZE:
                if file.read(len(BYTECODE_MAGIC)) != BYTECODE_MAGIC:
                    raise FileError(f"'{name}' is larger than {MAX_TEXT_SIZE:,} bytes")
                file.seek(0)
            data = file.readall()
    except OSError as error:
        raise FileError(f"cannot read '{name}': {error.strerror}") from None
    if data.startswith(BYTECODE_MAGIC):
        return name, data
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", "surrogateescape").read()
    text = text.removeprefix("\ufeff")
    if text.startswith(_UTF_16_MARKS) or "\0" in text[:2]:
        raise FileError(f"'{name}' is encoded as UTF-16 or UTF-32; save it as UTF-8")
    return name, text


def _stream_of(path: str) -> int | None:
    if path == "-":
        return 1
    from tdgen.emit.disk.descriptors import descriptor_of

    return descriptor_of(path)


def is_standard_output(path: str) -> bool:
    return _stream_of(path) == 1


def write_output(path: str, pieces: Sequence[bytes]) -> None:
    """Write to an open stream or a device, or replace a file in one step."""
    stream = _stream_of(path)
    try:
        if stream is not None:
            with open(stream, "wb", closefd=False) as file:
                file.writelines(pieces)
        elif os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:
                device.writelines(pieces)
        else:
            _replace(os.path.realpath(path), b"".join(pieces))
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "<stdout>" if path == "-" else path
        raise FileError(f"cannot write '{name}': {error.strerror}") from None


def _replace(path: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(path), f".tdgen-{os.urandom(8).hex()}")
    try:
        with open(temporary, "xb") as file:
            if os.path.exists(path):
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
        os.replace(temporary, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(temporary)
