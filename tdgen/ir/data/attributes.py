"""The builtin attributes for strings, symbols and collections."""

from __future__ import annotations

from abc import ABCMeta
from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self, cast, overload

from .base import Attribute, Type, TypedAttr, require, require_all, set_field
from .printer import AttributePrinter
from .scalar_types import none
from .spelling import from_bytes, quote, symbol_name, to_bytes


class StringAttr(TypedAttr):
    """Bytes that are not UTF-8 appear in `value` as Python's surrogate escapes."""

    __slots__ = FIELDS = ("value", "type")
    value: str

    def __new__(cls, value: str, type: Type | None = None) -> Self:
        if not require(value, str, "value").isascii():
            value = from_bytes(to_bytes(value))
        return cls._intern(
            str.__str__(value), none if type is None else require(type, Type, "type")
        )

    def children(self) -> tuple[Type]:
        return (self.type,)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(quote(self.value))


class UnitAttr(Attribute):
    __slots__ = ()

    def __new__(cls) -> Self:
        return cast("Self", _UNIT)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("unit")


_UNIT = UnitAttr._intern()


class TypeAttr(Attribute):
    __slots__ = FIELDS = ("value",)
    value: Type

    def __new__(cls, value: Type) -> Self:
        return cls._intern(require(value, Type, "value"))

    def print(self, printer: AttributePrinter) -> None:
        printer.print_type(self.value)


class _Concrete(ABCMeta):
    """Nothing registers with these classes, and an ABC's `isinstance` is slow."""

    __instancecheck__ = type.__instancecheck__


class ArrayAttr(Attribute, Sequence[Attribute], metaclass=_Concrete):
    __slots__ = FIELDS = ("values",)
    values: tuple[Attribute, ...]

    def __new__(cls, values: Iterable[Attribute] = ()) -> Self:
        return cls._intern(require_all(values, Attribute, "values"))

    @overload
    def __getitem__(self, index: int) -> Attribute: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Attribute]: ...
    def __getitem__(self, index: int | slice) -> Attribute | Sequence[Attribute]:
        return self.values[index]

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.values)

    def children(self) -> tuple[Attribute, ...]:
        return self.values

    def print(self, printer: AttributePrinter) -> None:
        printer.write("[")
        printer.print_list(self.values, printer.print_attribute_without_default_type)
        printer.write("]")


class DictionaryAttr(Attribute, Mapping[str, Attribute], metaclass=_Concrete):
    """A mapping that is sorted by name."""

    __slots__ = ("_entries",)
    _entries: dict[str, Attribute]

    def __new__(cls, mapping: Mapping[str, Attribute] | None = None) -> Self:
        if mapping is None:
            return cls._intern(())
        if not isinstance(mapping, (dict, Mapping)):  # The first is quick to tell.
            raise TypeError(f"'mapping' must be Mapping, not {type(mapping).__name__}")
        require_all(mapping, str, "mapping's keys")
        require_all(mapping.values(), Attribute, "mapping")
        return cls._intern(tuple(sorted(mapping.items())))

    def _verify(self) -> None:
        set_field(self, "_entries", dict(self._key[1]))
        if "" in self._entries:
            raise ValueError("expected valid attribute name")

    def children(self) -> tuple[Attribute, ...]:
        return tuple([value for _, value in self._key[1]])

    def __getitem__(self, name: str) -> Attribute:
        return self._entries[name]

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def items(self) -> ItemsView[str, Attribute]:
        return self._entries.items()  # Mapping's own view looks up each name.

    # Mapping would compare the contents, and be unhashable.
    __eq__ = object.__eq__
    __hash__ = object.__hash__  # pyright: ignore[reportAssignmentType]

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"{{{printer.entries_text(self._entries)}}}")


class SymbolRefAttr(Attribute):
    """`@root::@nested::...`; the names are strings."""

    __slots__ = FIELDS = ("root", "nested")
    root: str
    nested: tuple[str, ...]

    def __new__(cls, root: str, nested: Iterable[str] = ()) -> Self:
        if isinstance(nested, str):
            raise TypeError("'nested' must be a sequence of str, not str")
        names = require_all(nested, str, "nested")
        kind = SymbolRefAttr if names else FlatSymbolRefAttr
        return cast("Self", kind._intern(require(root, str, "root"), names))

    @property
    def leaf(self) -> str:
        return self.nested[-1] if self.nested else self.root

    def children(self) -> tuple[()]:
        return ()

    def print(self, printer: AttributePrinter) -> None:
        printer.write("::".join(map(symbol_name, (self.root, *self.nested))))


class FlatSymbolRefAttr(SymbolRefAttr):
    __slots__ = ()

    def __new__(cls, name: str) -> Self:
        return cls._intern(require(name, str, "name"), ())

    @property
    def value(self) -> str:
        return self.root


class DistinctAttr(Attribute):
    """An identity attached to an attribute: each call makes a new one."""

    __slots__ = ("referenced", "_number")
    FIELDS = ("referenced",)
    referenced: Attribute
    # Set if opaque text refers to this attribute, since that can't be renumbered.
    _number: int | None

    def __new__(cls, referenced: Attribute = _UNIT) -> Self:
        self = cls._create((cls, require(referenced, Attribute, "referenced")))
        set_field(self, "_number", None)
        return self

    def _with_parts(self, parts: tuple[Any, ...]) -> Self:
        return type(self)(*parts)

    def _keep_number(self, number: int) -> None:
        set_field(self, "_number", number)

    def __reduce__(self) -> tuple[Any, ...]:
        return DistinctAttr, (self.referenced,)

    def alias(self) -> str | None:
        return None if self.referenced is _UNIT else "distinct"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"distinct[{printer._distinct_number(self, self._number)}]<")
        if self.referenced is not _UNIT:
            printer.print_attribute(self.referenced)
        printer.write(">")
