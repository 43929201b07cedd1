"""The parameters of declared types and attributes."""

from __future__ import annotations

import enum
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, Self, TypeVar, overload

from ..errors import Undecided
from ..generics import Generic
from . import kinds
from .kinds import ParameterKind

if TYPE_CHECKING:
    from ..data.printer import AttributePrinter
    from ..text.parsing.attribute_parser import AttributeParser

T = TypeVar("T")


class Default(enum.Enum):
    """What stands for a default that is not a value."""

    REQUIRED = enum.auto()  # there is none
    STATED = enum.auto()  # as an argument: whatever the parameter states
    UNKNOWN = enum.auto()  # only C++ knows it


class Parameter(Generic[T]):
    """A read-only parameter; `name` is its name in ODS.

    The kind and the default may be lambdas, so that classes can name one another in
    any order. With `own_syntax`, the class has `parse_<name>` and `print_<name>`.
    """

    UNKNOWN = Default.UNKNOWN

    def __init__(
        self,
        name: str,
        kind: ParameterKind[T] | Callable[[], ParameterKind[T]],
        default: object = Default.REQUIRED,
        *,
        own_syntax: bool = False,
    ) -> None:
        self.name = name
        self.is_optional = default is not Default.REQUIRED
        self.index = 0  # set with the class's list of parameters
        self._kind = kind
        self._default = default
        self.own_syntax = own_syntax

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner
        self.python_name = name

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> T: ...
    def __get__(self, instance: Any, owner: type | None = None) -> Self | T:
        if instance is None:
            return self
        return self.known(instance._values[self.index])

    def __set__(self, instance: object, value: NoReturn) -> None:
        raise AttributeError(f"parameter '{self.python_name}' is read-only")

    @cached_property
    def kind(self) -> ParameterKind[T]:
        return self._kind if isinstance(self._kind, ParameterKind) else self._kind()

    @cached_property
    def default(self) -> object:
        stated = self._default
        if isinstance(stated, Default):
            return stated
        try:
            value = stated() if callable(stated) else stated
            return None if value is None else self.kind.convert(value)
        except (Undecided, TypeError):
            return Default.UNKNOWN

    @property
    def takes_none(self) -> bool:
        return self.is_optional or self.kind.holds_none

    def known(self, value: T | Default) -> T:
        if type(value) is Default:  # An enum's `isinstance` is slow.
            owner = self._owner.__name__
            raise Undecided(
                f"parameter '{self.name}' of {owner}, whose syntax or default exists "
                "only as C++",
                f"{owner}.parse and {owner}.print",
            )
        return value  # type: ignore[return-value]

    def convert(self, value: object) -> Any:
        """What is stored for an argument. None stands for the default."""
        if value is Default.UNKNOWN:
            return value
        if value is Default.STATED or (value is None and not self.kind.holds_none):
            if self.is_optional:
                return self.default
            value = None
        try:
            return self.kind.convert(value)
        except (TypeError, ValueError) as error:
            problem = TypeError if isinstance(error, TypeError) else ValueError
            where = f"parameter '{self.python_name}' of {self._owner.__name__}"
            raise problem(f"{where}: {error}") from None

    def is_present(self, instance: Any) -> bool:
        """Whether its value must be printed, as it is not the default."""
        if not self.is_optional:
            return True
        value, default = instance._values[self.index], self.default
        if value is default:
            return False
        if value is None or default is None or default is Default.UNKNOWN:
            return True
        return self.kind.key(value) != self.kind.key(default)

    def is_implied(self, instance: Any) -> bool:
        """Whether its value is the one that it gets where the text has none."""
        if self.kind.holds_none and not self.own_syntax:
            return instance._values[self.index] is None
        return not self.is_present(instance)

    def has_text(self, instance: Any) -> bool:
        value = instance._values[self.index]
        return not (value is None or value is Default.UNKNOWN or value == ())

    def parse(self, parser: AttributeParser) -> object:
        if self.own_syntax:
            return getattr(self._owner, f"parse_{self.python_name}")(parser)
        return self.kind.parse(parser)

    def print(
        self, printer: AttributePrinter, instance: Any, qualified: bool = False
    ) -> None:
        if self.own_syntax:
            getattr(instance, f"print_{self.python_name}")(printer)
        else:
            self.kind.print(printer, instance._values[self.index], qualified)


class OptionalParameter(Parameter["T | None"]):
    """A parameter that C++ lets be null, and that is None by default."""

    def __init__(
        self,
        name: str,
        kind: ParameterKind[T] | Callable[[], ParameterKind[T]],
        *,
        own_syntax: bool = False,
    ) -> None:
        def nullable() -> ParameterKind[T | None]:
            return kinds.Nullable(kind if isinstance(kind, ParameterKind) else kind())

        super().__init__(name, nullable, None, own_syntax=own_syntax)
