"""The typed options of passes, and their text."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from ..data.base import is_array, plain_scalar
from ..errors import Undecided

T = TypeVar("T")

_CLOSING = {"{": "}", '"': '"', "'": "'"}
_FLAGS = {"": True, "true": True, "1": True, "false": False, "0": False}
_KINDS = {bool: "true or false", int: "an integer", float: "a number", str: "text"}
_REQUIRED: Any = object()


class Option:
    """One option of a pass class."""

    def __init__(
        self,
        default: Any,
        name: str = "",
        help: str = "",
        choices: Mapping[str, Any] | None = None,
        unsigned: bool = False,
    ) -> None:
        self.default = default
        self.name = name
        self.help = help
        self.choices = choices
        self.unsigned = unsigned
        self.kind: Any = str
        self.is_list = self.is_optional = False

    def __get__(self, owner: object, cls: type) -> Any:
        """A pass holds its own values, so it gets here only for an unknown default."""
        if owner is None:
            return self
        raise Undecided(f"a value for '{self.name}', whose default is `{self.default}`")

    def take_type(self, annotation: Any) -> None:
        members = get_args(annotation)
        if get_origin(annotation) in (UnionType, Union) and NoneType in members:
            self.is_optional = True
            self.take_type(next(each for each in members if each is not NoneType))
        elif get_origin(annotation) in (Sequence, list, tuple):
            self.is_list = True
            self.take_type(members[0])
        elif self.choices is not None:
            return
        elif get_origin(annotation) is Literal:
            self.choices = {str(each): each for each in members}
        elif isinstance(annotation, type) and issubclass(annotation, Enum):
            self.choices = {_spelling(each): each for each in annotation}
        elif annotation in _KINDS:
            self.kind = annotation
        else:
            raise TypeError(f"the option '{self.name}' cannot be a {annotation!r}")

    @property
    def expected(self) -> str:
        if self.choices is not None:
            return f"one of {', '.join(self.choices)}"
        return "an integer from 0" if self.unsigned else _KINDS[self.kind]

    def checked(self, value: Any) -> Any:
        """A value given in Python, as the pass holds it."""
        if value is _REQUIRED:
            raise TypeError(f"the option '{self.name}' must be given")
        if value is None and self.is_optional:
            return None
        if not self.is_list:
            return self._checked_item(value)
        value = cast(Any, value).tolist() if is_array(value) else value
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise TypeError(f"the option '{self.name}' takes a sequence, not {value!r}")
        return tuple(map(self._checked_item, value))

    def _checked_item(self, value: Any) -> Any:
        value = plain_scalar(value)
        if self.choices is not None:
            if value in self.choices.values():
                return value
        elif isinstance(value, self.kind) or (
            self.kind is float and type(value) is int
        ):
            if not self.unsigned or value >= 0:
                return self.kind(value)
        raise TypeError(
            f"the option '{self.name}' takes {self.expected}, not {value!r}"
        )

    def parse(self, text: str) -> Any:
        """The value that a pipeline spells so. Raises `ValueError`."""
        text = _unquoted(text)
        if not self.is_list:
            return self._parse_item(text)
        items = split(text, ",") if text else ()
        return tuple(self._parse_item(_unquoted(item)) for item in items)

    def _parse_item(self, text: str) -> Any:
        try:
            if self.choices is not None:
                return self.choices[text]
            if self.kind is bool:
                return _FLAGS[text.lower()]
            if self.kind is int:
                base = 8 if re.fullmatch(r"-?0\d+", text) else 0
                return self._checked_item(int(text, base))
            return self.kind(text)
        except (KeyError, TypeError, ValueError):
            raise ValueError(
                f"the option '{self.name}' takes {self.expected}, not '{text}'"
            ) from None

    def spell(self, value: Any) -> str:
        if self.is_list:
            return "{" + ",".join(map(self._spell_item, value)) + "}"
        return self._spell_item(value)

    def _spell_item(self, value: Any) -> str:
        if self.choices is not None:
            return next(text for text, each in self.choices.items() if each == value)
        text = str(value).lower() if self.kind is bool else str(value)
        if re.fullmatch(r"""[^\s,{}"']+""", text):
            return text
        return f"'{text}'" if '"' in text else f'"{text}"'


def option(
    *,
    default: T = _REQUIRED,
    name: str = "",
    help: str = "",
    choices: Mapping[str, T] | None = None,
    unsigned: bool = False,
    undecided: str = "",
) -> T:
    """Declare an option with more than a default. `name` is its name in pipelines.

    `undecided` is a default that only C++ knows: reading the option raises `Undecided`
    unless it was given.
    """
    stated = Undecided(undecided) if undecided else default
    return cast("T", Option(stated, name, help, choices, unsigned))


def options_of(cls: type) -> dict[str, Option]:
    """A pass class's options, by the names of their attributes."""
    found: dict[str, Option] = {}
    for base in reversed(cls.__mro__[:-1]):
        for name, annotation in base.__annotations__.items():
            if name.startswith("_") or name.isupper() or "ClassVar" in str(annotation):
                continue
            if isinstance(annotation, str):
                module = sys.modules.get(base.__module__)
                annotation = eval(annotation, dict(getattr(module, "__dict__", {})))
            declared, given = vars(base).get(name), getattr(cls, name, _REQUIRED)
            made = copy(declared) if isinstance(declared, Option) else Option(given)
            if isinstance(given, Option):
                made = copy(given)
            else:  # A subclass may set only the default.
                made.default = given
            made.name = made.name or name.replace("_", "-")
            made.take_type(annotation)
            found[name] = made
    return found


def parse_options(cls: type, text: str) -> dict[str, Any]:
    """The keyword arguments for text like `depth=2 names=a,b`. Raises `ValueError`."""
    declared = {each.name: (name, each) for name, each in options_of(cls).items()}
    values: dict[str, Any] = {}
    for entry in filter(None, split(text, " \t\r\n")):
        key, _, value = entry.partition("=")
        if key not in declared:
            known = ", ".join(declared) or "none"
            raise ValueError(f"no such option '{key}'; there are: {known}")
        name, each = declared[key]
        parsed = each.parse(value)
        values[name] = values.get(name, ()) + parsed if each.is_list else parsed
    return values


def split(text: str, separators: str) -> Iterator[str]:
    """The parts between those separators that are not in braces or quotes."""
    start = index = 0
    while index < len(text):
        if text[index] in _CLOSING:
            index = closing_index(text, index)
        elif text[index] in separators:
            yield text[start:index]
            start = index + 1
        index += 1
    yield text[start:]


def closing_index(text: str, start: int) -> int:
    """Where the brace or the quote at `start` is closed."""
    awaited: list[str] = []
    for index in range(start, len(text)):
        if awaited and text[index] == awaited[-1]:
            awaited.pop()
            if not awaited:
                return index
        elif text[index] in _CLOSING and (not awaited or awaited[-1] == "}"):
            awaited.append(_CLOSING[text[index]])
    raise ValueError(f"missing closing {awaited[-1]} in the options of a pass")


def _unquoted(text: str) -> str:
    text = text.strip()
    is_wrapped = text[:1] in _CLOSING and closing_index(text, 0) == len(text) - 1
    return text[1:-1] if is_wrapped else text


def _spelling(case: Enum) -> str:
    return case.value if isinstance(case.value, str) else case.name.lower()
