"""Reading the dialect's own bytecode encoding. Its values are written as text."""

from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.bytecode import read_encoded

_TYPE_ENCODINGS = ("token", "future T")
_ATTRIBUTE_ENCODINGS = (
    "",
    "channel_handle ii",
    "comparison_direction n",
    "comparison_type n",
    "conv iiIiiIiiI",
    "dot IIII",
    "fft_type n",
    "gather IIIIIi",
    "precision n",
    "rng_algorithm n",
    "rng_distribution n",
    "scatter IIIIIi",
    "transpose n",
    "bounds I",
    "output_operand_alias IiI",
    "dot_algorithm tttiiib",
    "result_accuracy_mode n",
    "result_accuracy ffia",
    "replica_group_mesh_axes aA",
    "sub_axis_info ii",
    "axis_ref sp",
    "mesh_axis si",
    "mesh ap",
)


class StableHLODialect(stablehlo.StableHLODialect):
    @classmethod
    def read_type(cls, reader: ir.BytecodeReader) -> Any:
        return read_encoded(reader, _TYPE_ENCODINGS, cls.types)

    @classmethod
    def read_attribute(cls, reader: ir.BytecodeReader) -> Any:
        return read_encoded(reader, _ATTRIBUTE_ENCODINGS, cls.attributes)

    @classmethod
    def read_version(cls, reader: ir.BytecodeReader) -> tuple[int, int, int]:
        return reader.number(), reader.number(), reader.number()
