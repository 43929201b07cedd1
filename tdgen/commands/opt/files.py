"""Reading the input and writing the output."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from collections.abc import Sequence

from tdgen.ir.limits import MAX_TEXT_SIZE

STANDARD_OUTPUT = ("-", "/dev/stdout")
_UTF_16_MARKS = ("\udcff\udcfe", "\udcfe\udcff")
_BYTECODE_MAGIC = "ML\udcefR"


class FileError(Exception):
    """A file cannot be read or written."""


def read_input(path: str) -> tuple[str, str]:
    """The name to show in locations, and the text."""
    piped = path == "-"
    name = "<stdin>" if piped else path
    try:
        with open(
            0 if piped else path,
            encoding="utf-8-sig",
            errors="surrogateescape",
            closefd=not piped,
        ) as file:
            if os.fstat(file.fileno()).st_size > MAX_TEXT_SIZE:
                raise FileError(f"'{name}' is larger than {MAX_TEXT_SIZE:,} bytes")
            text = file.read()
    except OSError as error:
        raise FileError(f"cannot read '{name}': {error.strerror}") from None
    if text.startswith(_BYTECODE_MAGIC):
        raise FileError(f"'{name}' is MLIR bytecode; convert it to text with mlir-opt")
    if text.startswith(_UTF_16_MARKS) or "\0" in text[:2]:
        raise FileError(f"'{name}' is encoded as UTF-16 or UTF-32; save it as UTF-8")
    return name, text


def write_output(path: str, pieces: Sequence[str]) -> None:
    """Write to standard output, or replace a file in one step."""
    data = (piece.encode("utf-8", "surrogateescape") for piece in pieces)
    try:
        if path in STANDARD_OUTPUT:
            sys.stdout.buffer.writelines(data)
            sys.stdout.buffer.flush()
        elif os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:
                device.writelines(data)
        else:
            _replace(os.path.realpath(path), b"".join(data))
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
