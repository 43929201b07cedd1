"""The builtin dialect's encoding of its attributes; those not listed go as text."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from .. import data as ir
from ..data.dense_arrays import dense_array, verify_array_element
from ..data.elements import (
    DenseElementsAttr,
    DenseIntElementsAttr,
    ElementsAttr,
    SparseElementsAttr,
    dense_elements,
    dense_from_buffer,
    dense_to_buffer,
    static_shape,
)
from ..data.numbers import integer_width, wrap_integer
from ..data.packing import byte_size, is_number_type
from ..data.replacing import all_within
from ..data.resources import DenseResourceElementsAttr
from ..data.spelling import to_bytes
from .reader import BytecodeReader
from .sink import varint
from .writer import BytecodeWriter


class AttributeCode(IntEnum):
    ARRAY = 0
    DICTIONARY = 1
    STRING = 2
    TYPED_STRING = 3
    FLAT_SYMBOL = 4
    SYMBOL = 5
    TYPE = 6
    UNIT = 7
    INTEGER = 8
    FLOAT = 9
    CALL_SITE = 10
    FILE_POINT = 11
    FUSED = 12
    FUSED_WITH_METADATA = 13
    NAME = 14
    UNKNOWN = 15
    RESOURCE = 16
    DENSE_ARRAY = 17
    DENSE = 18
    DENSE_STRINGS = 19
    SPARSE = 20
    DISTINCT = 21
    FILE_RANGE = 22


def read_attribute(reader: BytecodeReader) -> ir.Attribute:
    code = reader.number()
    if (read := _READERS.get(code)) is None:
        raise ValueError(f"unknown attribute code {code} of the builtin dialect")
    return read(reader)


def _name(r: BytecodeReader) -> str:
    name: str = r.attribute_at(r.number(), ir.StringAttr).value
    return name


def _location(r: BytecodeReader) -> ir.Location:
    return r.attribute(ir.Location)


def _locations(r: BytecodeReader) -> list[ir.Location]:
    return r.items(lambda: _location(r))


def _dictionary(r: BytecodeReader) -> ir.Attribute:
    entries = r.items(lambda: (_name(r), r.attribute()))
    if len(named := dict(entries)) < len(entries):
        raise ValueError("duplicate key in dictionary attribute")
    return ir.DictionaryAttr(named)


def _symbol(r: BytecodeReader) -> ir.Attribute:
    root = _name(r)
    return ir.SymbolRefAttr(
        root, r.items(lambda: r.attribute(ir.FlatSymbolRefAttr).root)
    )


def _integer(r: BytecodeReader) -> ir.Attribute:
    type = r.type_at(r.number())
    return ir.IntegerAttr(wrap_integer(r.bits(integer_width(type)), type), type)


def _float(r: BytecodeReader) -> ir.Attribute:
    type = r.type(ir.FloatType)
    return ir.FloatAttr._intern(r.bits(type.width), type)


def _file_range(r: BytecodeReader) -> ir.Attribute:
    file = _name(r)
    match r.items(r.number):
        case [line, column, end_column]:
            return ir.FileLineColRange(file, line, column, line, end_column)
        case [line, column, end_line, end_column]:
            return ir.FileLineColRange(file, line, column, end_line, end_column)
        case numbers if len(numbers) < 3:
            return ir.FileLineColLoc(file, *[*numbers, 0, 0][:2])
    raise ValueError("a file range has at most four numbers")


def _resource(r: BytecodeReader) -> ir.Attribute:
    type = r.type()
    return DenseResourceElementsAttr(type, r.pick(r.resources, r.number(), "resource"))


def _dense_array(r: BytecodeReader) -> ir.Attribute:
    element, count, data = r.type(), r.number(), r.blob()
    verify_array_element(element)
    if len(data) != count * byte_size(element):
        raise ValueError(
            f"an array of {count} '{element}' cannot have {len(data)} bytes"
        )
    return dense_array(element, data)


def _dense(r: BytecodeReader) -> ir.Attribute:
    type = static_shape(r.type())
    if not is_number_type(type.element_type):
        raise ValueError("expected elements that are numbers")
    return dense_from_buffer(type, r.blob())


def _dense_strings(r: BytecodeReader) -> ir.Attribute:
    type = static_shape(r.type())
    count = 1 if r.number() else r.fitting(type.num_elements)
    return dense_elements(type, tuple([r.string() for _ in range(count)]))


def _sparse(r: BytecodeReader) -> ir.Attribute:
    type, indices = r.type(), r.attribute(DenseIntElementsAttr)
    if not indices.is_splat:
        r.spend(indices.num_elements)
    return SparseElementsAttr(type, indices, r.attribute(DenseElementsAttr))


_READERS: dict[int, Callable[[BytecodeReader], ir.Attribute]] = {
    AttributeCode.ARRAY: lambda r: ir.ArrayAttr(r.items(r.attribute)),
    AttributeCode.DICTIONARY: _dictionary,
    AttributeCode.STRING: lambda r: ir.StringAttr(r.string()),
    AttributeCode.TYPED_STRING: lambda r: ir.StringAttr(r.string(), r.type()),
    AttributeCode.FLAT_SYMBOL: lambda r: ir.FlatSymbolRefAttr(_name(r)),
    AttributeCode.SYMBOL: _symbol,
    AttributeCode.TYPE: lambda r: ir.TypeAttr(r.type()),
    AttributeCode.UNIT: lambda r: ir.UnitAttr(),
    AttributeCode.INTEGER: _integer,
    AttributeCode.FLOAT: _float,
    AttributeCode.CALL_SITE: lambda r: ir.CallSiteLoc(_location(r), _location(r)),
    AttributeCode.FILE_POINT: lambda r: ir.FileLineColLoc(
        _name(r), r.number(), r.number()
    ),
    AttributeCode.FUSED: lambda r: ir.FusedLoc(_locations(r)),
    AttributeCode.FUSED_WITH_METADATA: lambda r: ir.FusedLoc(
        _locations(r), r.attribute()
    ),
    AttributeCode.NAME: lambda r: ir.NameLoc(_name(r), _location(r)),
    AttributeCode.UNKNOWN: lambda r: ir.UnknownLoc(),
    AttributeCode.RESOURCE: _resource,
    AttributeCode.DENSE_ARRAY: _dense_array,
    AttributeCode.DENSE: _dense,
    AttributeCode.DENSE_STRINGS: _dense_strings,
    AttributeCode.SPARSE: _sparse,
    AttributeCode.DISTINCT: lambda r: ir.DistinctAttr(r.attribute()),
    AttributeCode.FILE_RANGE: _file_range,
}


def write_attribute(value: ir.Attribute, w: BytecodeWriter) -> bool:
    w.out.append(b"")  # Room for the code.
    code = _write_fields(value, w)
    if code is not None:
        w.out[0] = varint(code)
    return code is not None


def _write_fields(value: Any, w: BytecodeWriter) -> AttributeCode | None:
    match value:
        case ir.FileLineColLoc():
            w.name(value.file)
            w.out += varint(value.line), varint(value.column)
            return AttributeCode.FILE_POINT
        case ir.StringAttr():
            w.string(value.value)
            if value.type is ir.none:
                return AttributeCode.STRING
            w.type(value.type)
            return AttributeCode.TYPED_STRING
        case ir.IntegerAttr():
            w.type(value.type)
            w.bits(value.value, integer_width(value.type))
            return AttributeCode.INTEGER
        case ir.FloatAttr():
            w.type(value.type)
            w.bits(value.bits, value.type.width)
            return AttributeCode.FLOAT
        case ir.Location():
            return _write_location(value, w)
        case ElementsAttr():
            return _write_elements(value, w)
        case ir.ArrayAttr():
            w.items(value.values, w.attribute)
            return AttributeCode.ARRAY
        case ir.DictionaryAttr():
            w.number(len(value))
            for key in sorted(value, key=to_bytes):
                w.name(key)
                w.attribute(value[key])
            return AttributeCode.DICTIONARY
        case ir.SymbolRefAttr():
            w.name(value.root)
            if not value.nested:
                return AttributeCode.FLAT_SYMBOL
            w.items([*map(ir.FlatSymbolRefAttr, value.nested)], w.attribute)
            return AttributeCode.SYMBOL
        case ir.TypeAttr():
            w.type(value.value)
            return AttributeCode.TYPE
        case ir.UnitAttr():
            return AttributeCode.UNIT
        case ir.DenseArrayAttr():
            w.type(value.element_type)
            w.number(len(value))
            w.blob(value.data)
            return AttributeCode.DENSE_ARRAY
        # As text it has a number, by which the text of other entries can name it.
        case ir.DistinctAttr() if _has_identity(value.referenced):
            w.attribute(value.referenced)
            return AttributeCode.DISTINCT
    return None


def _has_identity(value: ir.Attribute) -> bool:
    """Whether MLIR would read a part of the value's text as a new thing."""
    kinds = ir.DistinctAttr, DenseResourceElementsAttr
    return any(isinstance(part, kinds) for part in all_within([value]))


def _write_location(value: ir.Location, w: BytecodeWriter) -> AttributeCode | None:
    match value:
        case ir.FileLineColRange():
            w.name(value.file)
            w.items(
                [value.line, value.column, value.end_line, value.end_column], w.number
            )
            return AttributeCode.FILE_RANGE
        case ir.NameLoc():
            w.name(value.name)
            w.attribute(value.child)
            return AttributeCode.NAME
        case ir.CallSiteLoc():
            w.attribute(value.callee)
            w.attribute(value.caller)
            return AttributeCode.CALL_SITE
        case ir.FusedLoc():
            w.items(value.locations, w.attribute)
            if value.metadata is None:
                return AttributeCode.FUSED
            w.attribute(value.metadata)
            return AttributeCode.FUSED_WITH_METADATA
    return AttributeCode.UNKNOWN if isinstance(value, ir.UnknownLoc) else None


def _write_elements(value: ElementsAttr, w: BytecodeWriter) -> AttributeCode | None:
    w.type(value.type)
    match value:
        case DenseElementsAttr(data=tuple(strings)):
            w.number(value.is_splat)
            for text in strings:
                w.string(text)
            return AttributeCode.DENSE_STRINGS
        case DenseElementsAttr(data=bytes(data)):
            w.blob(dense_to_buffer(value.type, data))
            return AttributeCode.DENSE
        case SparseElementsAttr():
            w.attribute(value.indices)
            w.attribute(value.values)
            return AttributeCode.SPARSE
        case DenseResourceElementsAttr():
            w.number(w.resources.setdefault(value.resource, len(w.resources)))
            return AttributeCode.RESOURCE
    return None
