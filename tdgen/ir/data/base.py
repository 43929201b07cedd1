"""The bases of all types and attributes, and their interning."""

from __future__ import annotations

import sys
from _thread import RLock
from _weakref import ref
from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeVar

from ..errors import Undecided
from ..limits import MAX_NESTING, MAX_PARTS, TOO_DEEP
from ..services import services
from .forms import TYPE_ELIDED
from .spelling import DYNAMIC

T = TypeVar("T")

set_field = object.__setattr__


class _Entry(ref[Any]):
    """A weak reference in the table of instances, which leaves it when it dies."""

    __slots__ = ("key",)
    key: tuple[Any, ...]


_INSTANCES: dict[tuple[Any, ...], _Entry] = {}
_TABLE_LOCK = RLock()
# Types are mostly few and small, and what is remembered about them should last.
_NEWEST_TYPES: deque[Interned] = deque(maxlen=4096)


# The defaults keep this working while the interpreter shuts down.
def _forget(entry: _Entry, table: Any = _INSTANCES, lock: Any = _TABLE_LOCK) -> None:
    with lock:
        if table.get(entry.key) is entry:
            del table[entry.key]


class Interned:
    """An immutable value of which there is one copy, so that `==` is identity.

    A subclass names its parts in FIELDS, and its `__new__` returns `cls._intern(...)`.
    """

    __slots__ = (
        *("_key", "_text", "_depth", "_parts", "_shown_parts"),
        *("unchecked", "__weakref__"),
    )
    HOLDS_ELEMENTS: ClassVar[bool] = False  # It is an `ElementsAttr`.

    FIELDS: ClassVar[tuple[str, ...]] = ()
    TRAITS: ClassVar[tuple[str, ...]] = ()
    ALIAS: ClassVar[str | None] = None  # of all values of a dialect's class

    _key: tuple[Any, ...]  # the class, then the parts
    _text: str  # the printed text, once known, unless it depends on the context
    _depth: int
    _parts: int
    # In a file, a value with an ALIAS is one part: debug information shares too much
    # to be ever spelt out.
    _shown_parts: int
    unchecked: tuple[Undecided, ...]

    @classmethod
    def _intern(cls, *values: object) -> Self:
        key = (cls, *values)
        known = _INSTANCES.get(key)
        self: Self | None = None if known is None else known()
        if self is not None:
            return self
        created = cls._create(key)
        entry = _Entry(created, _forget)
        entry.key = key
        if _INSTANCES.setdefault(key, entry) is not entry:
            with _TABLE_LOCK:  # Another thread was quicker, or its value just died.
                rival: Self | None = _INSTANCES.setdefault(key, entry)()
                if rival is not None and rival is not created:
                    return rival
                _INSTANCES[key] = entry
        if isinstance(created, Type):
            _NEWEST_TYPES.append(created)
        return created

    @classmethod
    def _create(cls, key: tuple[Any, ...]) -> Self:
        self = object.__new__(cls)
        set_key(self, key)
        set_text(self, "")
        depth = parts = index = 0
        for name in cls.FIELDS:
            value = key[index := index + 1]
            set_field(self, name, value)
            if type(value) is str or type(value) is bytes:
                parts += len(value) >> 6
        unchecked: list[Undecided] = []
        shown = parts
        for child in self.children():
            if child._depth > depth:
                depth = child._depth
            parts += child._parts
            shown += child._shown_parts
            unchecked += child.unchecked
        if depth >= MAX_NESTING:
            raise ValueError(TOO_DEEP)
        if shown >= MAX_PARTS:
            raise ValueError(f"a type or attribute has more than {MAX_PARTS} parts")
        _set_depth(self, depth + 1)
        _set_parts(self, parts + 1)
        _set_shown_parts(self, 1 if cls.ALIAS else shown + 1)
        _set_unchecked(self, ())
        try:
            unchecked += self._verify() or ()
        except Undecided as undecided:
            unchecked.append(undecided.with_traceback(None))
        if unchecked:
            unique = {item.what: item for item in unchecked}
            _set_unchecked(self, tuple(unique.values()))
        return self

    def _verify(self) -> Iterable[Undecided] | None:
        """Runs once; raises ValueError, and raises or returns what is undecided."""
        return None

    def children(self) -> tuple[Type | Attribute, ...]:
        """The types and attributes directly inside this one."""
        return tuple(_nested(self._key, []))

    def _with_parts(self, parts: tuple[Any, ...]) -> Self:
        """A value of this class with other parts, in the form that `_key` has them."""
        return self._intern(*parts)

    def alias(self) -> str | None:
        """The stem of the alias under which a file defines this value, if any."""
        return None

    @classmethod
    def has_trait(cls, name: str) -> bool:
        """Whether TRAITS has the C++ name, given in full or by its last components."""
        if not cls.TRAITS:
            return False
        name = name.removeprefix("::").removeprefix("mlir::")
        tail = "::" + name
        return any(trait == name or trait.endswith(tail) for trait in cls.TRAITS)

    def print(self, printer: Any) -> None:
        """Writes to an `AttributePrinter`; an attribute leaves out its trailing type."""
        raise NotImplementedError(f"{type(self).__name__} does not define print")

    def _print_form(self, printer: Any, form: int) -> None:
        self.print(printer)

    def __str__(self) -> str:
        return self._text or services.spell(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, self._key

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    if not TYPE_CHECKING:  # mypy would take this as leave to set any name

        def __setattr__(self, name, value):
            raise AttributeError(f"{type(self).__name__} is immutable")

        def __delattr__(self, name):
            raise AttributeError(f"{type(self).__name__} is immutable")


# These take half the time of `set_field`.
set_key, set_text, _set_depth, _set_parts, _set_shown_parts, _set_unchecked = (
    vars(Interned)[name].__set__ for name in Interned.__slots__[:6]
)


class Type(Interned):
    """The type of a value."""

    __slots__ = ()
    _IS_FUNCTION: ClassVar[bool] = False


class Attribute(Interned):
    """A constant piece of data. It is freed when nothing uses it."""

    __slots__ = ()


class TypedAttr(Attribute):
    """An attribute that has a type."""

    __slots__ = ()
    TRAITS: ClassVar[tuple[str, ...]] = ("TypedAttr",)
    type: Type

    def _print_form(self, printer: Any, form: int) -> None:
        self.print(printer)
        self._print_type_suffix(printer, form)

    def _print_type_suffix(self, printer: Any, form: int) -> None:
        if form != TYPE_ELIDED and (text := printer.type_text(self.type)) != "none":
            printer.write(" : " + text)


def _restore(cls: type[Interned], *values: object) -> Interned:
    return cls._intern(*values)


def _nested(values: tuple[Any, ...], found: list[Any]) -> list[Type | Attribute]:
    for value in values:
        if value is None or type(value) is int:
            continue
        if isinstance(value, (Type, Attribute)):
            found.append(value)
        elif isinstance(value, tuple):
            _nested(value, found)
    return found


def require(value: object, kind: type[T], name: str) -> T:
    """`value`, or a TypeError that names the parameter."""
    if not isinstance(value, kind):
        found = type(value).__name__
        raise TypeError(f"'{name}' must be {kind.__name__}, not {found}")
    return value


def require_all(values: Iterable[object], kind: type[T], name: str) -> tuple[T, ...]:
    if not isinstance(values, (list, tuple, Iterable)):
        found = type(values).__name__
        raise TypeError(f"'{name}' must be a sequence of {kind.__name__}, not {found}")
    items: tuple[Any, ...] = tuple(values)
    for item in items:
        if not isinstance(item, kind):
            found = type(item).__name__
            raise TypeError(f"'{name}' must hold {kind.__name__}, not {found}")
    return items


def plain_scalar(value: Any) -> Any:
    """The Python value of a numpy scalar or an array of rank 0; else the value."""
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        return value.item()
    return value


def require_int(value: Any, name: str) -> int:
    """A plain int from whatever Python takes as an index."""
    if type(value) is int:
        return value
    value = plain_scalar(value)
    if not hasattr(value, "__index__"):
        raise TypeError(f"'{name}' must be int, not {type(value).__name__}")
    return int(value.__index__())


class ArrayLike(Protocol):
    """An array of numpy, or of a library that can give one."""

    def __array__(self) -> Any: ...


def is_array(value: object) -> bool:
    """Whether the value is an array of numbers, and not of strings or objects."""
    if hasattr(value, "__array__"):
        return getattr(getattr(value, "dtype", None), "kind", None) not in ("O", "U")
    return isinstance(value, memoryview) or _is_standard(value, "array")


def is_bytes(value: object) -> bool:
    """Whether the value is mere bytes, and not an array of 8-bit numbers."""
    if isinstance(value, memoryview):
        return value.format == "B" and is_bytes(value.obj)
    return isinstance(value, bytes | bytearray) or _is_standard(value, "mmap")


def _is_standard(value: object, name: str) -> bool:
    """Whether the value is an `array.array` or the like, without importing that."""
    return isinstance(value, getattr(sys.modules.get(name), name, ()))


def as_sizes(sizes: Iterable[int | None], name: str) -> tuple[int, ...]:
    """64-bit integers, with DYNAMIC for None."""
    if not isinstance(sizes, (list, tuple, Iterable)):
        raise TypeError(
            f"'{name}' must be a sequence of int, not {type(sizes).__name__}"
        )
    numbers = [DYNAMIC if size is None else require_int(size, name) for size in sizes]
    if numbers and not (DYNAMIC <= min(numbers) and max(numbers) < 2**63):
        raise ValueError(f"'{name}' does not fit in 64 bits")
    return tuple(numbers)
