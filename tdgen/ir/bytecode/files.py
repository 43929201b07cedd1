"""Whole files."""

from __future__ import annotations

from ..data import FileLineColLoc
from ..data.base import require_int
from ..declarations import DialectSet
from ..errors import ParseError, Undecided
from ..format import BYTECODE_MAGIC, LATEST_BYTECODE
from ..graph import Block, Operation, raw
from ..stack import bulk_work
from .builtin_attributes import read_attribute, write_attribute
from .builtin_types import read_type, write_type
from .layout import PRODUCER
from .op_reader import OpReader
from .op_writer import OpWriter
from .reader import BytecodeReader
from .resources import External, read_resources, write_resources
from .sink import varint
from .writer import BytecodeWriter


def read_file(
    data: bytes, dialects: DialectSet, filename: str, allow_unregistered: bool
) -> tuple[Block, External]:
    """The ops at the top of the file, and its resources for other tools."""
    reader = BytecodeReader(
        data, dialects, allow_unregistered, (read_attribute, read_type)
    )
    place = FileLineColLoc(filename, 0, 0)
    try:
        with bulk_work:
            reader.read_tables()
            external = read_resources(reader)
            return OpReader(reader).read(), external
    except Undecided as reason:
        raise ParseError.only_in_cpp(reason, place) from None
    except (ValueError, TypeError) as error:  # Constructors refuse what makes no sense.
        message = f"{error} (at byte {reader.position} of the bytecode)"
        raise ParseError(message, place) from error


def to_bytecode(
    op: Operation, version: int | None = None, elide_resources: bool = False
) -> bytes:
    version = LATEST_BYTECODE if version is None else require_int(version, "version")
    if not 0 <= version <= LATEST_BYTECODE:
        raise ValueError(
            f"bytecode versions run from 0 to {LATEST_BYTECODE}, not to {version}"
        )
    writer = BytecodeWriter(version, (write_attribute, write_type))
    writer.out += BYTECODE_MAGIC, varint(version), PRODUCER, b"\0"
    origin = raw.origin(op)
    with bulk_work:
        OpWriter(writer, op).write()
        write_resources(
            writer, origin.external_resources if origin else {}, elide_resources
        )
        writer.write_tables()
    return b"".join(writer.out)
