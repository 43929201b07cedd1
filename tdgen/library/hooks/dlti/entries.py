"""The syntax and the rules of lists of keys and values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from generated import dlti
from tdgen import ir
from tdgen.library.support.data_layout import verify_data_layout_op_interface
from tdgen.library.support.type_text import dialect_mnemonic

_MNEMONICS = {f"dlti.{m}": m for m in ("dl_spec", "target_system_spec", "map")}


class DLTIDialect(dlti.DLTIDialect):
    DECLARES_ALL_ATTRIBUTES = True

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name not in _MNEMONICS:
            raise op.plain_error(f"attribute '{name}' not supported by dialect")
        if dialect_mnemonic(value, "dlti") != _MNEMONICS[name]:
            raise op.plain_error(f"'{name}' is expected to be a #{name} attribute")
        if name == "dlti.dl_spec" and isinstance(op, ir.ModuleOp):
            verify_data_layout_op_interface(op)


def isa_data_layout_entry_interface(attribute: ir.Attribute) -> bool:
    return attribute.has_trait("DataLayoutEntryInterface")


def _parse_key(parser: ir.AttributeParser, with_types: bool) -> ir.Type | str | None:
    type = parser.parse_optional_type() if with_types else None
    return type or parser.parse_optional_string()


class _Entry(ir.DeclaredAttribute):
    key: ir.Parameter[Any]
    value: ir.Parameter[ir.Attribute]

    def __new__(cls, key: ir.Type | ir.StringAttr | str, value: ir.Attribute) -> Self:
        if not isinstance(key, ir.Type | ir.StringAttr):
            key = ir.StringAttr(key)
        return cls.from_parameters(key, value)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        if (key := _parse_key(parser, with_types=True)) is None:
            raise parser.error("expected a type or a quoted string")
        parser.expect(",")
        value = parser.parse_attribute()
        parser.expect(">")
        return cls(key, value)

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(f"<{self.key}, {printer.attribute_text(self.value)}>")


class _Entries(ir.DeclaredAttribute):
    """Entries that are written `key = value`. Only a device's keys can't be types."""

    IS_OF_DEVICES: ClassVar[bool] = False
    entries: ir.Parameter[tuple[Any, ...]]

    def __new__(
        cls, entries: Iterable[ir.Attribute] | Mapping[Any, ir.AttributeLike]
    ) -> Self:
        """The entries may be given as a dict, from types and strings to values."""
        if isinstance(entries, Mapping):
            entry = cls.DIALECT.attributes["dl_entry"]
            entries = [entry(k, ir.to_attribute(v)) for k, v in entries.items()]
        return cls.from_parameters(entries)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        entry, position = cls.DIALECT.attributes["dl_entry"], parser.position

        def parse_entry() -> Any:
            if (key := _parse_key(parser, not cls.IS_OF_DEVICES)) is None:
                return parser.parse_attribute_of(entry)
            parser.expect("=")
            return entry(key, parser.parse_attribute())

        entries = parser.parse_list(parse_entry, "<", ">")
        if cls.IS_OF_DEVICES and not entries:
            raise parser.error("no DLTI entries provided", position)
        return cls.from_parameters(entries)

    def print(self, printer: ir.AttributePrinter) -> None:
        texts = [f"{e.key} = {printer.attribute_text(e.value)}" for e in self.entries]
        printer.write(f"<{', '.join(texts)}>")

    def verify(self) -> None:
        is_system, seen = self.MNEMONIC == "target_system_spec", set()
        for key, value in ((entry.key, entry.value) for entry in self.entries):
            if isinstance(key, ir.Type):
                if is_system:
                    raise ValueError("non-string key of DLTI system spec")
                if self.IS_OF_DEVICES:
                    raise ValueError("type as DLTI key is not allowed")
            elif is_system:
                if not ir.cpp.has_trait(value, "TargetDeviceSpecInterface"):
                    raise ValueError(
                        f"value associated with key {key} is not a DLTI device spec"
                    )
            elif not key.value:
                raise ValueError("empty string as DLTI key is not allowed")
            if key in seen:
                what = (
                    "device ID in dlti.target_system_spec" if is_system else "DLTI key"
                )
                raise ValueError(f"repeated {what}: {key}")
            seen.add(key)


class DataLayoutEntryAttr(dlti.DataLayoutEntryAttr, _Entry):
    SHAPE = "key value"


class DataLayoutSpecAttr(dlti.DataLayoutSpecAttr, _Entries):
    SHAPE = "entries"


class MapAttr(dlti.MapAttr, _Entries):
    SHAPE = "entries"


class TargetSystemSpecAttr(dlti.TargetSystemSpecAttr, _Entries):
    SHAPE = "entries"

    IS_OF_DEVICES = True


class TargetDeviceSpecAttr(dlti.TargetDeviceSpecAttr, _Entries):
    SHAPE = "entries"

    IS_OF_DEVICES = True
