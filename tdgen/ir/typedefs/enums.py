"""The base classes of generated enums.

A member is written `slt = 2`, or `Nearest = 0, "to_nearest"` if MLIR's text does not
spell it by its name.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..data.base import plain_scalar

if TYPE_CHECKING:
    from ..data.printer import AttributePrinter
    from ..text.parsing.attribute_parser import AttributeParser

    _Integer = int
else:
    _Integer = object  # `enum` allows only one base that is an int


class Spelled(_Integer):
    """What integer and bit enums share."""

    __slots__ = ()

    _width: ClassVar[int]
    _declared: ClassVar[list[tuple[int, str | None]]]
    _values: ClassVar[dict[str, int]]  # by spelling, in the order of the cases
    _spellings: ClassVar[dict[int, str]]

    @classmethod
    def _declare(cls, value: int, spelling: str | None) -> Self:
        # `enum` drops a member that repeats a value, so its spelling is kept here.
        if "_declared" not in cls.__dict__:
            cls._declared = []
        cls._declared.append((value, spelling))
        member: Any = int.__new__(cls, value)
        member._value_ = value
        return member  # type: ignore[no-any-return]

    @classmethod
    def _index_cases(cls, names: list[str], width: int) -> None:
        cls._width = width
        cls._values, cls._spellings = {}, {}
        declared = cls.__dict__.get("_declared", ())
        for name, (value, stated) in zip(names, declared, strict=True):
            spelling = name if stated is None else stated
            cls._values.setdefault(spelling, value)
            cls._spellings.setdefault(value, spelling)

    @property
    def spelling(self) -> str:
        """The member as MLIR's text has it, without quotes."""
        return self._spellings[self]

    @classmethod
    def from_spelling(cls, text: str) -> Self:
        if text not in cls._values:
            raise cls._no_case(text)
        return cls(cls._values[text])

    @classmethod
    def coerce(cls, value: Self | str | int) -> Self:
        """The member for a member, a spelling or a number."""
        if isinstance(value, cls):
            # A set of flags can hold bits that no case has.
            return value if cls._is_valid(int(value)) else cls.coerce(int(value))
        if type(value).__name__ == cls.__name__:  # Two modules can each have the enum.
            if getattr(value, "_values", None) == cls._values:
                value = int(value)
        value = plain_scalar(value)
        if isinstance(value, str):
            return cls.from_spelling(value)
        if not isinstance(value, int) or isinstance(value, bool | Spelled):
            raise TypeError(
                f"expected a {cls.__name__} or its spelling, not {type(value).__name__}"
            )
        # A signless IntegerAttr with its top bit set reads as a negative number.
        if -(1 << cls._width - 1) <= value < 0 and value not in cls._spellings:
            value += 1 << cls._width
        if not cls._is_valid(value):
            raise cls._no_case(value)
        return cls(value)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        member = cls.parse_optional(parser)
        if member is None:
            raise parser.error(f"expected keyword for {cls._summary()}")
        return member

    @classmethod
    def parse_optional(cls, parser: AttributeParser) -> Self | None:
        position = parser.position
        text = parser.parse_optional_keyword_or_string()
        if text is None:
            return None
        try:
            member: Self = cls._spelt(text)
            return member
        except ValueError:
            cases = ", ".join(cls._values)
            message = f"expected one of [{cases}] for {cls._summary()}, got: {text}"
            raise parser.error(message, position) from None

    @classmethod
    @lru_cache(maxsize=1024)  # Calling an enum class is slow.
    def _spelt(cls, text: str) -> Any:
        return cls.from_spelling(text)

    @classmethod
    def parse_bare(cls, parser: AttributeParser) -> Self:
        """Reads the value of an `EnumAttr`, where several flags need no quotes."""
        position = parser.position
        text = parser.parse_keyword_or_string()
        try:
            return cls.from_spelling(text)
        except ValueError:
            message = f"expected {cls.__name__} to be one of: {', '.join(cls._values)}"
            raise parser.error(message, position) from None

    def print(self, printer: AttributePrinter) -> None:
        printer.print_keyword_or_string(self.spelling)

    def print_bare(self, printer: AttributePrinter) -> None:
        printer.print_keyword_or_string(self.spelling)

    @classmethod
    def _is_valid(cls, value: int) -> bool:
        return value in cls._spellings

    @classmethod
    def _summary(cls) -> str:
        return " ".join((cls.__doc__ or cls.__name__).split())

    @classmethod
    def _no_case(cls, value: object) -> ValueError:
        cases = ", ".join(cls._values)
        return ValueError(f"{value!r} is not a {cls.__name__}; its cases are {cases}")


class IntEnum(Spelled, enum.IntEnum):  # type: ignore[misc]
    """An enum of which a value is exactly one case."""

    def __new__(cls, value: int, spelling: str | None = None) -> Self:
        return cls._declare(value, spelling)

    def __init_subclass__(cls, width: int = 32) -> None:
        super().__init_subclass__()
        cls._index_cases(list(cls.__members__), width)

    def __str__(self) -> str:
        return self.spelling

    def __format__(self, format_spec: str) -> str:
        return format(int(self), format_spec) if format_spec else self.spelling


class IntFlag(Spelled, enum.IntFlag):  # type: ignore[misc]
    """An enum of which a value is a set of bits. A case may be a group of them."""

    _separator: ClassVar[str]
    _primary_groups: ClassVar[bool]
    _groups_of_one: ClassVar[Sequence[str]]  # Their values do not show them as groups.
    _quoted: ClassVar[bool]
    _valid_bits: ClassVar[int]

    def __new__(cls, value: int, spelling: str | None = None) -> Self:
        return cls._declare(value, spelling)

    def __init_subclass__(
        cls,
        width: int = 32,
        separator: str = "|",
        primary_groups: bool = False,
        groups_of_one: Sequence[str] = (),
        quoted: bool = True,
    ) -> None:
        super().__init_subclass__()
        cls._index_cases(list(cls.__members__), width)
        cls._separator = separator
        cls._primary_groups = primary_groups
        cls._groups_of_one = groups_of_one
        cls._quoted = quoted
        cls._valid_bits = 0
        for bits in cls._spellings:
            cls._valid_bits |= bits

    def __str__(self) -> str:
        return self.spelling

    def __format__(self, format_spec: str) -> str:
        return format(int(self), format_spec) if format_spec else self.spelling

    @classmethod
    def _missing_(cls, value: object) -> Any:
        # `~flags` arrives here as a negative number, and must keep to the cases.
        if isinstance(value, int) and value < 0:
            return cls(value & cls._valid_bits)
        return super()._missing_(value)

    @property
    def spelling(self) -> str:
        return self._separator.join(self._words())

    @classmethod
    def from_spelling(cls, text: str) -> Self:
        if text in cls._values:
            return cls(cls._values[text])
        if not text and 0 not in cls._spellings:
            return cls(0)
        value = 0
        for word in text.replace(",", "|").split("|"):
            bits = cls._values.get(word.strip())
            if not bits:
                raise cls._no_case(text)
            value |= bits
        return cls(value)

    @classmethod
    def parse_optional(cls, parser: AttributeParser) -> Self | None:
        flags = super().parse_optional(parser)
        while flags is not None and not cls._quoted and cls._accept_separator(parser):
            flags |= cls.parse(parser)
        return flags

    @classmethod
    def parse_bare(cls, parser: AttributeParser) -> Self:
        flags = super().parse_bare(parser)
        while cls._accept_separator(parser):
            flags |= super().parse_bare(parser)
        return flags

    def print(self, printer: AttributePrinter) -> None:
        if not self._quoted:
            self.print_bare(printer)
        else:
            printer.print_keyword_or_string(self.spelling)

    def print_bare(self, printer: AttributePrinter) -> None:
        for index, word in enumerate(self._words() or [""]):
            if index:
                printer.write(self._separator)
            printer.print_keyword_or_string(word)

    def _words(self) -> Sequence[str]:
        return self._words_of(int(self))

    @classmethod
    @lru_cache(maxsize=1024)
    def _words_of(cls, value: int) -> Sequence[str]:
        if not value:
            return [cls._spellings[0]] if 0 in cls._spellings else []
        words = []
        if cls._primary_groups:
            for word, bits in reversed(cls._values.items()):
                is_group = bits.bit_count() > 1 or word in cls._groups_of_one
                if is_group and value & bits == bits:
                    words.append(word)
                    value &= ~bits
        cases = cls._values.items()
        return words + [word for word, bits in cases if bits and value & bits == bits]

    @classmethod
    def _is_valid(cls, value: int) -> bool:
        return not value & ~cls._valid_bits

    @classmethod
    def _accept_separator(cls, parser: AttributeParser) -> bool:
        return parser.accept("|" if "|" in cls._separator else ",")
