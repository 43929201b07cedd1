"""The properties of a declared op, in the encoding that ODS derives for it.

The attributes come in the order of their names, then the native properties in the order
of their declaration, then the segment sizes.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from .. import codecs
from ..data import (
    ArrayAttr,
    Attribute,
    BoolAttr,
    DenseI32ArrayAttr,
    IntegerAttr,
    StringAttr,
    UnitAttr,
    i64,
)
from ..data.numbers import wrap_integer
from ..declarations import Codec
from ..declarations.attribute_fields import FlagAttr
from ..declarations.layout import Layout, layout_of
from ..errors import Undecided
from ..graph import Operation, raw
from ..text.properties import OLD_NAMES
from .layout import Version
from .reader import BytecodeReader
from .writer import BytecodeWriter


def read_properties(
    cls: type[Operation], reader: BytecodeReader
) -> dict[str, Attribute]:
    if hook := _hook(cls, "read_properties"):
        return dict(hook(reader))
    found = {}
    for name, read, detail in _reading_steps(cls, reader.version):
        if (value := read(reader, detail)) is not None:
            found[name] = value
    return found


@lru_cache(maxsize=4096)
def _reading_steps(cls: type[Operation], version: int) -> list[tuple[str, Any, object]]:
    layout = layout_of(cls)
    steps: list[tuple[str, Any, object]] = []
    for name in _order(layout, version):
        field = layout.attributes.get(name)
        if field is None:
            steps.append((name, _read_sizes, layout.segments[name]))
        elif field.native:
            read = _read_flag if isinstance(field, FlagAttr) else _read_native
            steps.append((name, read, field.constraint.codec))
        else:
            reader = BytecodeReader
            method = reader.attribute if field.required else reader.optional_attribute
            steps.append((name, method, field.constraint.codec.storage))
    return steps


def write_properties(op: Operation, writer: BytecodeWriter) -> None:
    if hook := _hook(type(op), "write_properties"):
        hook(op, writer)
        return
    layout = layout_of(type(op))
    for name in _order(layout, writer.version):
        field, value = layout.attributes.get(name), raw.attributes(op).get(name)
        if field is None:
            _write_sizes(op, name, writer)
        elif value is not None and not isinstance(
            value, field.constraint.codec.storage
        ):
            raise raw.malformed(op, f"cannot hold {value} as its '{name}'")
        elif not (field.native or field.required):
            writer.optional_attribute(value)
        elif isinstance(field, FlagAttr):
            writer.boolean(value is not None)
        else:
            if value is None:
                value = getattr(field, "default_attribute", None)
            if value is None:
                raise raw.malformed(op, f"requires attribute '{name}'")
            if field.native:
                _write_native(writer, field.constraint.codec, value)
            else:
                writer.attribute(value)


@lru_cache(maxsize=4096)  # To find nothing in a class is slow.
def _hook(cls: type[Operation], name: str) -> Any:
    if callable(hook := getattr(cls, name, None)):  # An accessor may have its name.
        return hook
    if cls.OWN_PROPERTY_ENCODING:
        raise Undecided(
            f"the bytecode encoding of the properties of '{cls.OPERATION_NAME}'",
            f"{cls.__name__}.read_properties(cls, reader) and "
            "write_properties(self, writer)",
        )
    return None


@lru_cache(maxsize=4096)
def _order(layout: Layout, version: int) -> list[str]:
    plain = [name for name, field in layout.attributes.items() if not field.native]
    native = [name for name, field in layout.attributes.items() if field.native]
    if version >= Version.NATIVE_SEGMENT_SIZES:
        return [*sorted(plain), *native, *layout.segments]
    old = sorted([*plain, *layout.segments], key=lambda name: OLD_NAMES.get(name, name))
    return old + native


def _read_flag(reader: BytecodeReader, codec: Codec[Any, Any]) -> Attribute | None:
    return UnitAttr() if reader.boolean() else None


def _read_native(reader: BytecodeReader, codec: Codec[Any, Any]) -> Attribute:
    match codec:
        case codecs.Bool() | codecs.Unit():
            return codec.to_property(BoolAttr(reader.boolean()))
        case codecs.String():
            return StringAttr(reader.string())
        case codecs.DenseArray():
            kind: Any = codec.storage
            numbers = reader.items(reader.number)
            array: Attribute = kind(
                [wrap_integer(n, kind.ELEMENT_TYPE) for n in numbers]
            )
            return array
        case codecs.Array() | codecs.Maybe():
            is_array = isinstance(codec, codecs.Array)
            count = reader.count() if is_array else int(reader.boolean())
            return ArrayAttr(
                [_read_native(reader, codec.element) for _ in range(count)]
            )
        case codecs.Integer() | codecs.IntegerEnum() | codecs.WrappedEnum():
            return codec.to_property(IntegerAttr(wrap_integer(reader.number(), i64)))
    return reader.attribute()


def _write_native(writer: BytecodeWriter, codec: Codec[Any, Any], value: Any) -> None:
    match codec:
        case codecs.Bool() | codecs.Unit():
            writer.boolean(value is not BoolAttr(False))
        case codecs.String():
            writer.string(value.value)
        case codecs.DenseArray():
            writer.items([number % 2**64 for number in value], writer.number)
        case codecs.Array() | codecs.Maybe():
            (writer.number if isinstance(codec, codecs.Array) else writer.byte)(
                len(value)
            )
            for item in value:
                _write_native(writer, codec.element, item)
        case codecs.IntegerEnum():
            writer.number(value.unsigned_value)
        case codecs.Integer() | codecs.WrappedEnum():
            writer.number(int(value.value) % 2**64)
        case _:
            writer.attribute(value)


def _read_sizes(reader: BytecodeReader, count: int) -> Attribute:
    sizes: dict[int, int]
    if reader.version < Version.NATIVE_SEGMENT_SIZES:
        sizes = dict(enumerate(reader.attribute(DenseI32ArrayAttr).values))
    else:
        given, is_sparse = reader.flagged()
        shift = min(reader.number(), 64) if is_sparse and given else 0
        numbers = [reader.number() for _ in range(reader.fitting(given))]
        sparse = {number % (1 << shift): number >> shift for number in numbers}
        sizes = sparse if is_sparse else dict(enumerate(numbers))
    if sizes and max(sizes) >= count:
        raise ValueError(f"the op has {count} segments, but the file has more sizes")
    return DenseI32ArrayAttr([sizes.get(index, 0) for index in range(count)])


def _write_sizes(op: Operation, name: str, writer: BytecodeWriter) -> None:
    sizes = op.attributes.get(name)
    if not isinstance(sizes, DenseI32ArrayAttr):
        raise raw.malformed(op, f"requires dense i32 array attribute '{name}'")
    if writer.version < Version.NATIVE_SEGMENT_SIZES:
        writer.attribute(sizes)
    else:
        writer.flagged(len(sizes), False)
        for size in sizes:
            writer.number(size % 2**32)
