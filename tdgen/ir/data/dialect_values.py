"""Types and attributes that belong to other dialects than builtin."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from ..errors import Undecided
from .base import Attribute, Interned, Type, TypedAttr, require
from .forms import STRIPPED
from .printer import AttributePrinter
from .scalar_types import none
from .spelling import dialect_symbol, is_keyword, quote, to_bytes


class DialectValue(Interned):
    """What DialectType and DialectAttribute share."""

    __slots__ = ()
    DIALECT: ClassVar[Any]
    MNEMONIC: ClassVar[str] = ""
    OPAQUE: ClassVar[bool] = False

    def print(self, printer: AttributePrinter) -> None:
        """Writes what follows the mnemonic."""

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        start = len(printer.out)
        self.print(printer)
        body = printer._take(start)
        if form == STRIPPED and body:
            printer.write(body)
        else:
            name = self.DIALECT.NAME
            symbol = dialect_symbol(self._sigil(), name, self.MNEMONIC + body)
            self._print_symbol(printer, symbol, form)

    def _print_symbol(self, printer: AttributePrinter, symbol: str, form: int) -> None:
        printer.write(symbol)
        if isinstance(self, TypedAttr):
            self._print_type_suffix(printer, form)

    @classmethod
    def _sigil(cls) -> str:
        return "!" if issubclass(cls, Type) else "#"


class DialectType(DialectValue, Type):
    __slots__ = ()

    @classmethod
    def parse(cls, parser: Any) -> Self:
        """Reads what follows the mnemonic."""
        return cls._intern()

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Makes a value of an OPAQUE class from the text after its mnemonic."""
        raise TypeError(f"{cls.__name__} is not kept as text")


class DialectAttribute(DialectValue, Attribute):
    __slots__ = ()

    @classmethod
    def parse(cls, parser: Any, type: Type | None) -> Self:
        """Reads what follows the mnemonic."""
        return cls._intern()

    @classmethod
    def from_text(cls, text: str, type: Type | None = None) -> Self:
        """Makes a value of an OPAQUE class from the text after its mnemonic."""
        raise TypeError(f"{cls.__name__} is not kept as text")


class OpaqueType(Type):
    """A type kept as text. It is `undeclared` if its dialect is loaded but lacks it."""

    __slots__ = FIELDS = ("dialect", "text", "undeclared")
    dialect: str
    text: str
    undeclared: bool

    def __new__(cls, dialect: str, text: str, *, undeclared: bool = False) -> Self:
        return cls._intern(
            require(dialect, str, "dialect"), require(text, str, "text"), undeclared
        )

    def _verify(self) -> None:
        _verify_opaque(self, "type", "!", "parse_type(cls, parser)")

    def print(self, printer: AttributePrinter) -> None:
        printer.write(dialect_symbol("!", self.dialect, printer.kept_text(self.text)))


class OpaqueAttr(TypedAttr):
    """An attribute kept as text; see OpaqueType."""

    __slots__ = FIELDS = ("dialect", "text", "type", "undeclared")
    dialect: str
    text: str
    undeclared: bool

    def __new__(
        cls,
        dialect: str,
        text: str,
        type: Type | None = None,
        *,
        undeclared: bool = False,
    ) -> Self:
        return cls._intern(
            require(dialect, str, "dialect"),
            require(text, str, "text"),
            none if type is None else require(type, Type, "type"),
            undeclared,
        )

    def _verify(self) -> None:
        _verify_opaque(self, "attribute", "#", "parse_attribute(cls, parser, type)")

    def print(self, printer: AttributePrinter) -> None:
        printer.write(dialect_symbol("#", self.dialect, printer.kept_text(self.text)))


def _verify_opaque(
    value: OpaqueType | OpaqueAttr, kind: str, sigil: str, hook: str
) -> None:
    if not is_keyword(value.dialect) or "." in value.dialect:
        raise ValueError(f"invalid dialect namespace '{quote(value.dialect)}'")
    to_bytes(value.text)  # refuses text that no file could hold
    if value.undeclared:
        mnemonic = value.text.partition("<")[0].strip().partition(" ")[0]
        raise Undecided(
            f"{kind} '{sigil}{value.dialect}.{mnemonic}', which exists only in C++",
            f"@classmethod def {hook} in the class of dialect '{value.dialect}'",
        )


def is_undeclared(value: object) -> bool:
    """Whether nothing is known of `value`, not even the interfaces it has."""
    return isinstance(value, (OpaqueType, OpaqueAttr)) and value.undeclared
