"""How each kind of attribute turns into a Python value and back.

An attribute of the right class always goes in as it is; the verifier judges it.
Classes of dialects come as functions, since they may not exist yet at import.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeVar

from .data import (
    ArrayAttr,
    Attribute,
    BoolAttr,
    FlatSymbolRefAttr,
    FloatAttr,
    IntegerAttr,
    Location,
    OpaqueAttr,
    RankedTensorType,
    StringAttr,
    SymbolRefAttr,
    Type,
    TypeAttr,
    TypedAttr,
    UnitAttr,
    f64,
    i1,
    i64,
    to_attribute,
)
from .data.base import ArrayLike, is_array, is_bytes, plain_scalar
from .data.numbers import wrap_integer
from .declarations import Codec
from .deferred import DeferredSibling
from .graph import Operation
from .graph.node import describe
from .typedefs import IntEnum, IntFlag

if TYPE_CHECKING:
    from .data import affine_map, elements
else:
    elements = DeferredSibling("data.elements", globals())
    affine_map = DeferredSibling("data.affine_map", globals())

A = TypeVar("A", bound=Attribute)
E = TypeVar("E", bound=IntEnum | IntFlag)
T = TypeVar("T", bound=Type)
Out = TypeVar("Out")
In = TypeVar("In")

SymbolLike = str | SymbolRefAttr | Operation
AttributeLike = (
    Attribute | Type | float | str | Sequence[Any] | Mapping[str, Any] | ArrayLike
)


class _Converting(Codec[Out, In]):
    _python: type | tuple[type, ...]
    _expected: str

    def decode(self, attribute: Any) -> Out:
        value: Out = attribute.value
        return value

    def encode(self, value: In) -> Attribute | None:
        if isinstance(value, self.storage):
            return value
        if not isinstance(value, self._python):
            value = plain_scalar(value)
            if not isinstance(value, self._python):
                raise TypeError(f"expected {self._expected}, not {describe(value)}")
        return self._make(value)

    def _make(self, value: Any) -> Attribute | None:
        raise NotImplementedError


class Integer(_Converting[int, int | IntegerAttr]):
    storage, _python, _expected = IntegerAttr, int, "an int"

    def __init__(self, type: Type | None = None) -> None:
        self._type = type or i64
        self.leaves_type_open = type is None

    def _make(self, value: int) -> Attribute:
        return IntegerAttr(int(value), self._type)

    def to_property(self, attribute: Any) -> Attribute:
        super().to_property(attribute)
        return IntegerAttr(wrap_integer(attribute.signed_value, self._type), self._type)


class Bool(_Converting[bool, bool | IntegerAttr]):
    _python, _expected = int, "a bool"

    def __init__(self, type: Type | None = None) -> None:
        self.storage = BoolAttr if type is None else IntegerAttr
        self._type = type or i1

    def decode(self, attribute: IntegerAttr) -> bool:
        return bool(attribute.value)

    def _make(self, value: int) -> Attribute:
        if value not in (0, 1):
            raise TypeError(f"expected a bool, not {value}")
        signed = getattr(self._type, "is_signed", False)
        return IntegerAttr(-value if signed else int(value), self._type)


class Float(_Converting[float, float | FloatAttr]):
    storage, _python, _expected = FloatAttr, (int, float), "a float"

    def __init__(self, type: Any = None) -> None:
        self._type = type or f64
        self.leaves_type_open = type is None

    def _make(self, value: float) -> Attribute:
        return FloatAttr(value, self._type)


class String(_Converting[str, str | StringAttr]):
    storage, _python, _expected = StringAttr, str, "a str"

    def _make(self, value: str) -> Attribute:
        return StringAttr(value)


class Unit(_Converting[bool, bool | UnitAttr]):
    storage, _python, _expected = UnitAttr, bool, "a bool"

    def decode(self, attribute: UnitAttr) -> bool:
        return True

    def to_property(self, attribute: Attribute) -> Attribute:
        if isinstance(attribute, BoolAttr):
            return UnitAttr() if attribute.value else attribute
        return super().to_property(attribute)

    def _make(self, value: bool) -> Attribute | None:
        return UnitAttr() if value else None


class Map(
    _Converting[
        "affine_map.AffineMap", "affine_map.AffineMap | affine_map.AffineMapAttr"
    ]
):
    _expected = "an AffineMap"

    @cached_property
    def storage(self) -> type[Attribute]:  # type: ignore[override]
        return affine_map.AffineMapAttr

    @cached_property
    def _python(self) -> type:  # type: ignore[override]
        return affine_map.AffineMap

    def _make(self, value: affine_map.AffineMap) -> Attribute:
        return affine_map.AffineMapAttr(value)


class Set(
    _Converting[
        "affine_map.IntegerSet", "affine_map.IntegerSet | affine_map.IntegerSetAttr"
    ]
):
    _expected = "an IntegerSet"

    @cached_property
    def storage(self) -> type[Attribute]:  # type: ignore[override]
        return affine_map.IntegerSetAttr

    @cached_property
    def _python(self) -> type:  # type: ignore[override]
        return affine_map.IntegerSet

    def _make(self, value: affine_map.IntegerSet) -> Attribute:
        return affine_map.IntegerSetAttr(value)


class TypeValue(_Converting[T, "T | TypeAttr"]):
    storage = TypeAttr

    def __init__(self, kind: type[T]) -> None:
        self._python, self._expected = kind, f"a {kind.__name__}"

    def _make(self, value: Type) -> Attribute:
        return TypeAttr(value)


class _SymbolReference(_Converting[Out, SymbolLike]):
    _python, _expected = (str, Operation), "a symbol or its name"

    def decode(self, attribute: Any) -> Out:
        value: Out = attribute if attribute.nested else attribute.root
        return value

    def _make(self, value: str | Operation) -> Attribute:
        if isinstance(value, str):
            return FlatSymbolRefAttr(value)
        name = value.attributes.get("sym_name")
        if not isinstance(name, StringAttr):
            raise TypeError(f"expected a symbol, but '{value.name}' has no name")
        return FlatSymbolRefAttr(name.value)


class FlatSymbol(_SymbolReference[str]):
    storage = FlatSymbolRefAttr


class Symbol(_SymbolReference[str | SymbolRefAttr]):
    """A nested reference comes out as it is, and a flat one as its name."""

    storage = SymbolRefAttr


class _OfItems(_Converting[Out, In]):
    _python, _expected = Iterable, "a list"

    def encode(self, value: In) -> Attribute | None:
        value = plain_scalar(value)
        if isinstance(value, str | Mapping):
            raise TypeError(f"expected a list, not {describe(value)}")
        return super().encode(value)


class DenseArray(_OfItems[list[Out], Sequence[Out] | ArrayLike | Attribute]):
    def __init__(self, kind: type[Any]) -> None:
        self.storage = self._kind = kind

    def decode(self, attribute: Any) -> list[Out]:
        return list(attribute.values)

    def _make(self, value: Iterable[Out]) -> Attribute:
        attribute: Attribute = self._kind(value)
        return attribute


class Array(_OfItems[list[Out], Sequence[In] | ArrayLike | ArrayAttr]):
    storage = ArrayAttr

    def __init__(self, element: Codec[Out, In]) -> None:
        self.element = element

    def decode(self, attribute: ArrayAttr) -> list[Out]:
        return [_decode_item(self.element, item) for item in attribute]

    def _make(self, value: Iterable[In]) -> Attribute:
        if is_bytes(value):
            raise TypeError("expected a list, not bytes")
        return ArrayAttr([_encode_item(self.element, item) for item in value])

    def typed_like(self, old: Any, value: Any) -> Any:
        element = self.element
        if not isinstance(element, Integer | Float | Array):
            return value  # The others come out with their types.
        if not isinstance(old, ArrayAttr) or not len(old):
            return value
        if isinstance(value, Attribute | str | Mapping) or is_bytes(value):
            return value
        if not isinstance(plain_scalar(value), Iterable):
            return value
        return list(map(element.typed_like, chain(old, repeat(old[-1])), value))

    def to_property(self, attribute: Attribute) -> Attribute:
        if not isinstance(attribute, ArrayAttr):
            raise ValueError("expected array attribute")
        return ArrayAttr([self.element.to_property(item) for item in attribute])


class Maybe(Codec["Out | None", "In | ArrayAttr"]):
    """An optional property, which is an array of at most one element."""

    storage = ArrayAttr

    def __init__(self, element: Codec[Out, In]) -> None:
        self.element = element

    def decode(self, attribute: ArrayAttr) -> Out | None:
        return _decode_item(self.element, attribute[0]) if len(attribute) else None

    def encode(self, value: In | ArrayAttr | None) -> Attribute:
        if value is None:
            return ArrayAttr([])
        if isinstance(value, ArrayAttr):
            return value
        return ArrayAttr([_encode_item(self.element, value)])

    def to_property(self, attribute: Attribute) -> Attribute:
        if not isinstance(attribute, ArrayAttr):
            raise ValueError("expected optional properties to materialize as arrays")
        if len(attribute) > 1:
            raise ValueError(
                "expected optional properties to become 0- or 1-element arrays"
            )
        return ArrayAttr([self.element.to_property(item) for item in attribute])


def _decode_item(codec: Codec[Out, Any], item: Attribute) -> Out:
    if not isinstance(item, codec.storage):
        raise TypeError(f"the element {item} is of another kind")
    return codec.decode(item)


def _encode_item(codec: Codec[Any, In], item: In) -> Attribute:
    attribute = codec.encode(item)
    if attribute is None:
        raise ValueError(f"{item!r} cannot be an element")
    return attribute


class Builtin(Codec[A, AttributeLike]):
    """A builtin attribute that comes out as itself."""

    leaves_type_open = True

    def __init__(self, kind: type[A]) -> None:
        self._kind = kind
        # Attributes of dialects may implement these interfaces in C++ alone.
        is_open = kind in (TypedAttr, Location) or kind.__name__ == "ElementsAttr"
        self.storage = Attribute if is_open else kind

    def encode(self, value: AttributeLike) -> Attribute:
        if isinstance(value, Attribute):
            attribute = value
        elif is_array(value) and issubclass(self._kind, elements.ElementsAttr):
            attribute = elements.DenseElementsAttr.from_buffer(value)
        elif self._kind is ArrayAttr and (tolist := getattr(value, "tolist", None)):
            attribute = to_attribute(tolist())
        else:
            attribute = to_attribute(value)
        if not isinstance(
            attribute, self.storage if attribute is value else self._kind
        ):
            raise TypeError(f"expected a {self._kind.__name__}, not {describe(value)}")
        return attribute


class AnyOf(Codec[Attribute, AttributeLike]):
    """One of several kinds, which comes out as itself."""

    def __init__(self, *alternatives: Codec[Any, Any]) -> None:
        self._alternatives = alternatives

    def encode(self, value: AttributeLike) -> Attribute:
        guess = to_attribute(value)
        fitting = []
        for codec in () if guess is value else self._alternatives:
            try:
                fitting.append(_encode_item(codec, value))
            except (TypeError, ValueError):
                continue
        # An int stays an integer where one is allowed, even after a float.
        closest = (each for each in fitting if type(each) is type(guess))
        return next(closest, fitting[0] if fitting else guess)


class Elements(Builtin[A]):
    """Dense elements of a known type; lists go in as a tensor of their shape."""

    def __init__(self, kind: type[A], element_type: Type) -> None:
        super().__init__(kind)
        self._element_type = element_type

    def encode(self, value: AttributeLike) -> Attribute:
        given: Any = value
        if is_array(value) and hasattr(value, "shape"):
            shape = given.shape
        elif isinstance(value, Sequence) and not isinstance(value, str | Attribute):
            shape, given = _flattened(value)
        else:
            return super().encode(value)
        return elements.DenseElementsAttr(
            RankedTensorType(shape, self._element_type), given
        )


def _flattened(items: Sequence[Any]) -> tuple[list[int], Sequence[Any]]:
    shape = [len(items)]
    while items and all(isinstance(row, list | tuple | range) for row in items):
        if len(set(map(len, items))) > 1:
            raise ValueError("expected lists of one length")
        shape.append(len(items[0]))
        items = [item for row in items for item in row]
    return shape, items


class _Deferred(Codec[Out, In]):
    _attribute: Callable[[], type[Any]]

    @cached_property
    def storage(self) -> tuple[type[Attribute], ...]:  # type: ignore[override]
        # What a dialect parses in C++ may be of this class without our knowing.
        return self._attribute(), OpaqueAttr

    def can_store(self, attribute: Attribute) -> bool:
        if isinstance(attribute, OpaqueAttr):
            return attribute.undeclared
        return isinstance(attribute, self.storage)


class Declared(_Deferred[A, A]):
    """An attribute of a dialect, which comes out as itself."""

    def __init__(self, attribute: Callable[[], type[A]]) -> None:
        self._attribute = attribute

    def encode(self, value: A) -> Attribute:
        if not isinstance(value, self.storage):
            expected = self._attribute().__name__
            raise TypeError(f"expected a {expected}, not {describe(value)}")
        return value


class WrappedEnum(_Deferred[E, "E | str | Attribute"]):
    """An `EnumAttr`: an attribute of a dialect that holds one member of an enum."""

    def __init__(
        self, enum: Callable[[], type[E]], attribute: Callable[[], type[Any]]
    ) -> None:
        self._enum = enum
        self._attribute = attribute

    def decode(self, attribute: Any) -> E:
        member: E = attribute.value
        return member

    def encode(self, value: Any) -> Attribute:
        kind = self._attribute()
        attribute: Attribute = (
            value if isinstance(value, kind) else kind(_member(self._enum(), value))
        )
        return attribute

    def to_property(self, attribute: Attribute) -> Attribute:
        if isinstance(attribute, IntegerAttr):
            return self.encode(attribute.unsigned_value)
        return super().to_property(attribute)


class IntegerEnum(Codec[E, "E | str | IntegerAttr"]):
    """A property may also be set from the dialect's `attribute` for the enum."""

    storage = IntegerAttr

    def __init__(
        self,
        enum: Callable[[], type[E]],
        type: Type,
        attribute: Callable[[], type[Any]] | None = None,
    ) -> None:
        self._enum = enum
        self._type = type
        self._attribute = attribute

    def to_property(self, attribute: Any) -> Attribute:
        if self._attribute and isinstance(attribute, self._attribute()):
            return self.encode(attribute.value)
        if not isinstance(attribute, IntegerAttr):
            other = f"{self._attribute().__name__} or " if self._attribute else ""
            name = self._enum().__name__
            raise ValueError(f"expected {other}IntegerAttr storage for {name}")
        value = wrap_integer(attribute.unsigned_value, self._type)
        return IntegerAttr(value, self._type)

    def decode(self, attribute: IntegerAttr) -> E:
        member: E = _numbered(self._enum(), attribute.value)
        return member

    def encode(self, value: E | str | IntegerAttr) -> Attribute:
        if isinstance(value, IntegerAttr):
            return value
        return _small_integer(int(_member(self._enum(), value)), self._type)


class SpecializedEnum(IntegerEnum[E]):
    """An enum with a C++ attribute class of its own, which holds only its cases."""

    def can_store(self, attribute: Attribute) -> bool:
        if not isinstance(attribute, IntegerAttr) or attribute.type is not self._type:
            return False
        numbers = attribute.unsigned_value, attribute.value
        return any(map(self._enum()._is_valid, numbers))


class StringEnum(Codec[E, "E | str | StringAttr"]):
    storage = StringAttr

    def __init__(self, enum: Callable[[], type[E]]) -> None:
        self._enum = enum

    def decode(self, attribute: StringAttr) -> E:
        return _member(self._enum(), attribute.value)

    def encode(self, value: E | str | StringAttr) -> Attribute:
        if isinstance(value, StringAttr):
            return value
        return StringAttr(str(_member(self._enum(), value)))


def _member(enum: type[E], value: object) -> E:
    member: E = enum.coerce(value)  # type: ignore[assignment, arg-type]
    return member


_small_integer = lru_cache(maxsize=1024)(IntegerAttr)
_numbered: Callable[[Any, int], Any] = lru_cache(maxsize=1024, typed=True)(_member)
