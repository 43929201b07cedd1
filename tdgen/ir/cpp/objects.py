"""Casts, nulls, and what can be asked of any type, attribute or op."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeGuard, TypeVar

from ..data.base import Interned, Type
from ..data.dialect_values import DialectValue, OpaqueAttr, OpaqueType, is_undeclared
from ..data.shaped_types import ShapedType
from ..errors import Undecided
from .logic import Undefined

T = TypeVar("T")


def cast(value: object, cls: type[T]) -> T:
    if not isinstance(value, cls):
        raise Undefined(f"casts {describe(value)} to {cls.__name__}")
    return value


def dyn_cast(value: object, cls: type[T]) -> T | None:
    return value if isinstance(value, cls) else None


def implementer(value: object, interface: type[T]) -> T:
    if not isinstance(value, interface):
        name = interface.__name__
        raise Undecided(f"the methods of {name} that C++ attaches to {describe(value)}")
    return value


def casts(value: object, cls: type[T]) -> TypeGuard[T]:
    """A cast as a test that is never false, for what uses the value many times."""
    cast(value, cls)
    return True


def describe(value: Any) -> str:
    if value is None:
        return "a null"
    return f"'{value}'" if isinstance(value, Interned) else type(value).__name__


def only_if(test: bool, value: object) -> Any:
    return value if test else None


def untyped_property(getter: Callable[[Any], object]) -> Any:
    """A property that mypy lets stand in for a field of the base class."""
    return property(getter)


def untyped(value: object) -> Any:
    """For what is tested and then used, where mypy would not connect the two."""
    return value


def present(value: T | None) -> T:
    if value is None:
        raise Undefined("uses an absent value")
    return value


def isa(value: object, cls: Any) -> bool:
    """`isa` for a class without a mnemonic, whose values parse as opaque ones."""
    if isinstance(value, (OpaqueType, OpaqueAttr)) and value.undeclared:
        if value.dialect == cls.DIALECT.NAME:
            raise Undecided(f"whether '{value}' is a {cls.__name__}")
    return isinstance(value, cls)


def symbolize(enum: Any, key: int | str) -> Any:
    """The member with that value or spelling, or None."""
    try:
        return enum.coerce(key)
    except ValueError:
        return None


def member(enum: type[T], value: int) -> T:
    found: T | None = symbolize(enum, value)
    if found is None:
        raise Undecided(f"the value {value}, which is no case of {enum.__name__}")
    return found


def is_shaped(type: object) -> TypeGuard[ShapedType]:
    if is_undeclared(type):
        raise Undecided(f"whether '{type}' is shaped")
    return isinstance(type, ShapedType)


def has_trait(value: Any, name: str) -> bool:
    """Whether a type, an attribute or an op has the trait or interface."""
    if value is None:
        return False
    if value.has_trait(name):
        return True
    if isinstance(value, Interned):
        if is_undeclared(value):
            raise Undecided(f"whether '{value}' has {name}")
    elif not getattr(value, "OPERATION_NAME", "") and value.dialect is not None:
        raise Undecided(f"whether '{value.name}' has {name}")
    return False


def dialect_name(value: Any) -> str:
    if not isinstance(value, Interned):
        return str(value.name.partition(".")[0])
    if isinstance(value, (OpaqueType, OpaqueAttr)) and value.undeclared:
        return value.dialect
    return str(value.DIALECT.NAME) if isinstance(value, DialectValue) else "builtin"


def type_id(value: object) -> object:
    if is_undeclared(value):
        raise Undecided(f"the class of '{value}'")
    return type(value)


def call(owner: Any, name: str, *arguments: object) -> Any:
    """A member that only a hook can supply. A plain getter may be an attribute."""
    member = getattr(present(owner), name, None)
    if callable(member):
        return member(*arguments)
    for plain in (name, name.removeprefix("get_")) if not arguments else ():
        if hasattr(owner, plain) and not callable(getattr(owner, plain)):
            return getattr(owner, plain)
    cls = type(owner).__name__
    parameters = ", ..." if arguments else ""
    raise Undecided(f"{name} of {cls}", f"def {name}(self{parameters}) in {cls}")


def build(constructor: Callable[..., object], *arguments: object) -> Any:
    try:
        return constructor(*arguments)
    except (TypeError, ValueError) as error:
        raise Undefined(f"builds something invalid ({error})") from None


def unsupplied(owner: Any, name: str) -> Undecided:
    """The error of a method that only C++ has, and that no hook supplies."""
    cls = (owner if isinstance(owner, type) else type(owner)).__name__
    error = Undecided(f"the C++ method {name} of {cls}", f"def {name} in class {cls}")
    error.add_note(f"a hook can supply it: {error.hook}")  # for a traceback
    return error


def message(*pieces: object) -> str:
    """As a diagnostic shows them."""
    return "".join(f"'{p}'" if isinstance(p, Type) else str(p) for p in pieces)
