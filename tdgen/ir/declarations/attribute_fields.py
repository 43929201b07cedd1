"""Descriptors for attributes and properties."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, Self, overload

from ..data import Attribute, UnitAttr
from ..data.base import plain_scalar
from ..errors import Undecided
from ..generics import Generic
from ..graph import raw
from ..graph.node import describe
from .constraints import AttrConstraint, In, Out
from .groups import Field

if TYPE_CHECKING:
    from ..graph.operation import Operation

# A field, as `cls.name` gives it. Pyright adds to its type whatever a method
# of the class assigns to `self.name`.
FieldOfClass = Any


class AttrField(Field, Generic[Out, In]):
    """An inherent attribute; `ods_name` is its key in `op.attributes`."""

    __slots__ = ("ods_name", "constraint", "native")

    required = False

    def __init__(
        self, ods_name: str, constraint: AttrConstraint[Out, In], native: bool = False
    ) -> None:
        self.ods_name = ods_name
        self.constraint = constraint
        self.native = native

    def encode(self, value: Any) -> Attribute | None:
        """The attribute to store for a Python value, or None to store nothing."""
        if value is None:
            return None
        try:
            return self.constraint.codec.encode(value)
        except TypeError as error:
            raise TypeError(f"'{self.name}': {error}") from None
        except ValueError as error:
            raise ValueError(f"'{self.name}': {error}") from None

    def _decode(self, op: Operation, attribute: Attribute) -> Out:
        codec = self.constraint.codec
        cause = None
        if isinstance(attribute, codec.storage):
            try:
                return codec.decode(attribute)
            except (ValueError, TypeError, AttributeError, LookupError) as error:
                cause = error
        raise raw.malformed(
            op,
            f"attribute '{self.ods_name}' must be {self.constraint.summary}, "
            f"but is {attribute}",
        ) from cause

    def _store(self, op: Operation, value: Any) -> None:
        raw.require_alive(op)
        old = op.attributes.get(self.ods_name)
        try:
            value = self.constraint.codec.typed_like(old, value)
        except ValueError as error:
            raise ValueError(f"'{self.name}': {error}") from None
        attribute = self.encode(value)
        if attribute is None:
            op.attributes.pop(self.ods_name, None)
        else:
            op.attributes[self.ods_name] = attribute


class Attr(AttrField[Out, In]):
    __slots__ = ()

    required = True

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Out: ...
    def __get__(self, op: Operation | None, owner: type | None = None) -> Out | Self:
        if op is None:
            return self
        attribute = raw.attributes(op).get(self.ods_name)
        if attribute is None:
            raise raw.malformed(op, f"requires attribute '{self.ods_name}'")
        return self._decode(op, attribute)

    def __set__(self, op: Operation, value: In) -> None:
        self._store(op, value)

    def encode(self, value: Any) -> Attribute:
        attribute = super().encode(value)
        if attribute is None:
            raise TypeError(
                f"'{self.name}' is required, and must be {self.constraint.summary}"
            )
        return attribute


class OptionalAttr(AttrField[Out, In]):
    __slots__ = ()

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Out | None: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> Out | Self | None:
        if op is None:
            return self
        attribute = raw.attributes(op).get(self.ods_name)
        return None if attribute is None else self._decode(op, attribute)

    def __set__(self, op: Operation, value: In | None) -> None:
        self._store(op, value)


class FlagAttr(AttrField[Any, Any]):
    """A unit attribute: true when it is there."""

    __slots__ = ()

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> bool: ...
    def __get__(self, op: Operation | None, owner: type | None = None) -> bool | Self:
        return self if op is None else self.ods_name in raw.attributes(op)

    def __set__(self, op: Operation, value: bool) -> None:
        self._store(op, value)

    def encode(self, value: Any) -> Attribute | None:
        value = plain_scalar(value)
        if value is None or value is False:
            return None
        if value is True or isinstance(value, UnitAttr):
            return UnitAttr()
        raise TypeError(f"'{self.name}' must be a bool, not {describe(value)}")


class DefaultAttr(AttrField[Out, In]):
    """An attribute with a default, which is stored at creation if `populate`."""

    __slots__ = ("populate", "_make_default", "_default")

    def __init__(
        self,
        ods_name: str,
        constraint: AttrConstraint[Out, In],
        default: Callable[[], object],
        populate: bool = True,
        native: bool = False,
    ) -> None:
        super().__init__(ods_name, constraint, native)
        self.populate = populate
        self._make_default = default
        self._default: Attribute | None = None

    @property
    def default_attribute(self) -> Attribute | None:
        """The default as an attribute; None if the default is to be absent."""
        if self._default is None:
            value = self._make_default()
            try:
                self._default = (
                    value if isinstance(value, Attribute) else self.encode(value)
                )
            except (TypeError, ValueError) as error:  # C++ converts more freely.
                raise Undecided(f"the default of '{self.ods_name}'") from error
        return self._default

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Out: ...
    def __get__(self, op: Operation | None, owner: type | None = None) -> Any:
        if op is None:
            return self
        attribute = raw.attributes(op).get(self.ods_name)
        if attribute is None:
            attribute = self.default_attribute
            if attribute is None:
                return self._make_default()
        return self._decode(op, attribute)

    def __set__(self, op: Operation, value: In | None) -> None:
        self._store(op, value)
        default = op.LAYOUT.defaults.get(self.ods_name)
        if value is None and default is not None:
            op.attributes[self.ods_name] = default


def unknown_default(what: str, hook: str) -> NoReturn:
    """Stands for a default that only C++ knows."""
    raise Undecided(what, hook)
