"""What every kind of parameter can do."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from ...data import none
from ...data.printer import AttributePrinter
from ...errors import Undecided
from ...generics import Generic
from ...text import lookahead

if TYPE_CHECKING:
    from ...text.parsing.attribute_parser import AttributeParser

T = TypeVar("T")
Tokens = frozenset[str]


def is_next(parser: AttributeParser, tokens: Tokens) -> bool:
    return bool(lookahead.next_is(tokens)(parser.text, parser.position))


def mismatch(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


class ParameterKind(Generic[T]):
    holds_none = False  # None is a value, and does not stand for the default
    needs_key = False  # `==` does not tell its values apart as MLIR does
    has_syntax = True

    def convert(self, value: object) -> T:
        """What is stored for `value`. Raises TypeError or ValueError."""
        raise NotImplementedError

    def parse(self, parser: AttributeParser) -> T:
        raise NotImplementedError

    def parse_optional(self, parser: AttributeParser) -> T | None:
        return self.parse(parser) if is_next(parser, self.starts) else None

    @property
    def starts(self) -> Tokens:
        """The tokens with which `parse` can begin."""
        return frozenset({lookahead.ANY_VALUE})

    @property
    def takes(self) -> Tokens:
        """The tokens at which `parse_optional` reads on."""
        return self.starts

    def parse_generic(self, parser: AttributeParser) -> T:
        return self.parse(parser)

    def print_generic(self, printer: AttributePrinter, value: T) -> None:
        """Writes text that a comma or a closing bracket ends."""
        self.print(printer, value, True)

    def print(self, printer: AttributePrinter, value: T, qualified: bool) -> None:
        printer.write(str(value))

    def key(self, value: Any) -> Hashable:
        """Equal for two values exactly when they are the same to MLIR."""
        key: Hashable = value
        return key

    def doubts(self, value: T) -> Iterable[Undecided]:
        """What could not be decided about whether `value` is of this kind."""
        return ()


class Anything(ParameterKind[Any]):
    """A C++ type that tdgen does not know. Hooks give it any hashable value."""

    needs_key = True
    has_syntax = False

    def convert(self, value: object) -> Any:
        if tolist := getattr(value, "tolist", None):
            value = tolist()
        if isinstance(value, list):
            return tuple(map(self.convert, value))
        hash(value)
        return value

    def key(self, value: Any) -> Hashable:
        if isinstance(value, tuple):
            return type(value).__qualname__, *map(self.key, value)
        # Python takes 1, 1.0 and True for one key.
        return type(value).__qualname__, (
            value.hex() if isinstance(value, float) else value
        )


def has_self_type(value: object) -> bool:
    """Whether a type follows the value's full text, which its short form would lose."""
    name = getattr(value, "SELF_TYPE", "")
    return bool(name) and getattr(value, name) is not none
