"""The constants of the format."""

from __future__ import annotations

from enum import IntEnum

# Text entries of our own files number their distinct attributes across the whole file.
PRODUCER = b"tdgen"
PADDING = b"\xcb"


class Version(IntEnum):
    """The version from which the format has a feature."""

    DIALECT_VERSIONS = 1
    ISOLATED_SECTIONS = 2
    USE_LISTS = 3
    OPTIONAL_ARGUMENT_LOCATIONS = 4
    PROPERTIES = 5
    NATIVE_SEGMENT_SIZES = 6


class Section(IntEnum):
    STRINGS = 0
    DIALECTS = 1
    ENTRIES = 2
    ENTRY_SIZES = 3
    IR = 4
    RESOURCES = 5
    RESOURCE_SIZES = 6
    DIALECT_VERSION = 7
    PROPERTIES = 8


IS_ALIGNED = 0x80

# Which parts an op has.
ATTRIBUTES, RESULTS, OPERANDS, SUCCESSORS, REGIONS, USE_LISTS, PROPERTIES = (
    1 << bit for bit in range(7)
)
