"""Reading the dialect's own bytecode encoding. Its values are written as text."""

from typing import Any

from generated import chlo
from tdgen import ir
from tdgen.library.support.bytecode import read_encoded


class CHLODialect(chlo.CHLODialect):
    @classmethod
    def read_attribute(cls, reader: ir.BytecodeReader) -> Any:
        encodings = "comparison_direction n", "comparison_type n"
        return read_encoded(reader, encodings, cls.attributes)
