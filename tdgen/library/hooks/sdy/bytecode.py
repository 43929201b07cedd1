"""Reading Shardy's own bytecode encoding. Its values are written as text.

A piece that has no class here, such as one axis of a mesh, is read as a builtin attribute.
"""

from __future__ import annotations

from generated import sdy
from tdgen import ir

from .rules import _ROLES, _factor_name

_REDUCTIONS = {0: "", 1: "max", 2: "min"}


def _read_axes(reader: ir.BytecodeReader) -> list[sdy.AxisRefAttr]:
    return reader.items(lambda: reader.attribute(sdy.AxisRefAttr))


def _read_factors(reader: ir.BytecodeReader) -> list[str]:
    numbers = reader.items(reader.signed)
    if min(numbers, default=0) < 0:
        raise ValueError("a factor has a negative index")
    return list(map(_factor_name, numbers))


def _read_strings(reader: ir.BytecodeReader) -> list[str]:
    return reader.items(lambda: reader.attribute(ir.StringAttr).value)


def _read_mesh(reader: ir.BytecodeReader) -> ir.Attribute:
    axes = reader.items(lambda: reader.attribute(ir.DictionaryAttr))
    pairs = [pair for axis in axes for pair in axis.items()]
    sizes = [size.value for _, size in pairs if isinstance(size, ir.IntegerAttr)]
    ids = reader.items(reader.signed)
    return sdy.MeshAttr.from_parameters([name for name, _ in pairs], sizes, ids)


def _read_sharding(reader: ir.BytecodeReader, version: int) -> ir.Attribute:
    mesh = reader.attribute()
    dimensions = reader.items(lambda: reader.attribute(sdy.DimensionShardingAttr))
    replicated = _read_axes(reader)
    unreduced = _read_axes(reader) if version > 1 else []
    reduction = _REDUCTIONS.get(reader.signed() if version > 2 else 0)
    if reduction is None:
        raise ValueError("a sharding has an unknown kind of reduction")
    return sdy.TensorShardingAttr.from_parameters(
        mesh, dimensions, replicated, unreduced, reduction
    )


def _read_rule(reader: ir.BytecodeReader) -> ir.Attribute:
    def mappings() -> list[sdy.TensorMappingAttr]:
        return reader.items(lambda: reader.attribute(sdy.TensorMappingAttr))

    sizes, operands, results = reader.items(reader.signed), mappings(), mappings()
    roles = [_read_factors(reader) for _ in _ROLES]
    return sdy.OpShardingRuleAttr.from_parameters(
        operands, results, sizes, *roles, reader.boolean()
    )


class SdyDialect(sdy.SdyDialect):
    @classmethod
    def read_attribute(cls, reader: ir.BytecodeReader) -> ir.Attribute | None:
        match code := reader.number():
            case 0:
                return sdy.ManualAxesAttr.from_parameters(_read_strings(reader))
            case 1:
                name = reader.string()
                return ir.DictionaryAttr({name: ir.IntegerAttr(reader.signed())})
            case 2:
                return _read_mesh(reader)
            case 3:
                return ir.DenseI64ArrayAttr([reader.signed(), reader.signed()])
            case 4:
                name = reader.string()
                part = reader.optional_attribute(ir.DenseI64ArrayAttr)
                return sdy.AxisRefAttr.from_parameters(name, list(part or ()))
            case 5:
                axes, is_closed = _read_axes(reader), reader.boolean()
                priority, has_one = reader.flagged()
                return sdy.DimensionShardingAttr.from_parameters(
                    axes, is_closed, priority if has_one else None
                )
            case 6 | 15 | 17:
                return _read_sharding(reader, (6, 15, 17).index(code) + 1)
            case 7 | 16:
                return sdy.TensorShardingPerValueAttr.from_parameters(
                    reader.items(lambda: reader.attribute(sdy.TensorShardingAttr))
                )
            case 8:
                return ir.StringAttr("".join(_read_factors(reader)))
            case 9:
                return sdy.TensorMappingAttr.from_parameters(_read_strings(reader))
            case 10:
                return _read_rule(reader)
        return None

    @classmethod
    def read_version(cls, reader: ir.BytecodeReader) -> tuple[int, int, int]:
        return reader.number(), reader.number(), reader.number()
