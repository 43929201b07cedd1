"""The tokens of MLIR text, read on demand from an offset."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from ...data import DYNAMIC, FileLineColLoc, FloatType, f64
from ...data.spelling import decimal_value, unescape
from ...deferred import deferred_pattern
from ...errors import Note, ParseError
from ...limits import MAX_VALUE_BITS, TOO_WIDE
from ..words import KEYWORD, NUMBER, SKIP, SUFFIX_ID, end_of_plain
from .source import Source

T = TypeVar("T")


_skip = re.compile(SKIP).search
_keyword = re.compile(f"({KEYWORD}){SKIP}").match
_number = re.compile(f"({NUMBER}){SKIP}").match
_ESCAPED = deferred_pattern(r'(?:\\[0-9a-fA-F]{2}|[^"\\\n\v\f]++|\\["\\nt])++')
DIGITS = frozenset("0123456789")
_BLANKS = frozenset(" \t\r\n\0/")
_PUNCTUATION = ":,(){}[]<>=+-*?|/"
_LONGER_TOKENS = {"-": "->", "{": "{-#"}
# The marks that are what they seem, whatever follows them.
_WHOLE_TOKENS = frozenset(_PUNCTUATION + "%^#!@x") - _LONGER_TOKENS.keys()
_SIGIL_NAMES = {"#": "attribute", "%": "SSA", "^": "block", "!": "type"}


class Scanner:
    """`position` always rests on the start of the next token.

    Reading one character costs a third of what `startswith` does, so the calls that
    run for each token do that first, and take an IndexError for the end of the text.
    """

    def __init__(self, text: str, filename: str, first_line: int = 1) -> None:
        self.text = text
        self.source = Source(text, filename, first_line)
        self.position = 0
        self.advance(0)

    def advance(self, end: int) -> None:
        """Moves to the first token at or after `end`."""
        text = self.text
        try:
            if text[end] == " ":
                end += 1
            if text[end] in _BLANKS and (blanks := _skip(text, end)):
                end = blanks.end()
        except IndexError:
            pass
        self.position = end

    @property
    def at_end(self) -> bool:
        return self.position >= len(self.text)

    def location(self, position: int | None = None) -> FileLineColLoc:
        return self.source.location(self.position if position is None else position)

    def error(
        self, message: str, position: int | None = None, notes: Sequence[Note] = ()
    ) -> ParseError:
        """The error to raise; a malformed next token is the likelier cause, and wins."""
        if fault := self._token_fault():
            return self._error_at(fault, self.position)
        if position is None:
            position = max(self.position - self.at_end, 0)
        return self._error_at(message, position, notes)

    def wrong_token(self, message: str) -> ParseError:
        """An error just after the previous token, where something is missing."""
        end = max(self.position - self.at_end, 0)
        start = self.text.rfind("\n", 0, end) + 1
        line = self.text[start:end].rstrip(" \t\r")
        while not line and start:
            end = start - 1
            start = self.text.rfind("\n", 0, end) + 1
            line = self.text[start:end].partition("//")[0].rstrip(" \t\r")
        return self.error(message, start + len(line) if line else None)

    def _error_at(
        self, message: str, position: int, notes: Sequence[Note] = ()
    ) -> ParseError:
        error = ParseError(message, self.location(position), notes)
        error.source_line = self.source.line_at(position)
        return error

    def _token_fault(self) -> str | None:
        text, position = self.text, self.position
        first, second = text[position : position + 1], text[position + 1 : position + 2]
        if first in _PUNCTUATION or first in DIGITS or _keyword(text, position):
            return None
        if first == '"':
            self.string_at(position)
        elif first == "@":
            if second != '"' and not _keyword(text, position + 1):
                return "@ identifier expected to start with letter or '_'"
        elif first in _SIGIL_NAMES:
            if not re.match(SUFFIX_ID, second):
                kind = "identifier" if first == "!" else "name"
                return f"invalid {_SIGIL_NAMES[first]} {kind}"
        elif first != ".":
            return "unexpected character"
        elif not text.startswith("...", position):
            return "expected three consecutive dots for an ellipsis"
        return None

    def peek(self, punctuation: str) -> bool:
        try:
            if self.text[self.position] != punctuation[0]:
                return False
        except IndexError:
            return False
        if punctuation in _WHOLE_TOKENS:
            return True
        text, position = self.text, self.position
        if punctuation in _LONGER_TOKENS:
            return not text.startswith(_LONGER_TOKENS[punctuation], position)
        return text.startswith(punctuation, position)

    def accept(self, punctuation: str) -> bool:
        position = self.position
        try:
            if self.text[position] != punctuation[0]:
                return False
        except IndexError:
            return False
        if punctuation in _WHOLE_TOKENS or self.peek(punctuation):
            self.advance(position + len(punctuation))
            return True
        return False

    def expect(self, punctuation: str, message: str | None = None) -> None:
        text, position = self.text, self.position
        try:
            # Most are one character, with at most a space after it.
            if text[position] == punctuation and punctuation in _WHOLE_TOKENS:
                position += 2 if text[position + 1] == " " else 1
                if text[position] not in _BLANKS:
                    self.position = position
                    return
        except IndexError:
            pass
        if not self.accept(punctuation):
            raise self.wrong_token(message or f"expected '{punctuation}'")

    def peek_keyword(self) -> str | None:
        match = _keyword(self.text, self.position)
        return match[1] if match else None

    def accept_keyword(self, word: str) -> bool:
        try:
            if self.text[self.position] != word[0]:
                return False
        except IndexError:
            return False
        match = _keyword(self.text, self.position)
        if match is None or match[1] != word:
            return False
        self.position = match.end()
        return True

    def expect_keyword(self, word: str) -> None:
        if not self.accept_keyword(word):
            raise self.error(f"expected '{word}'")

    def parse_optional_keyword(
        self, allowed: Container[str] | None = None
    ) -> str | None:
        match = _keyword(self.text, self.position)
        if match is None or (allowed is not None and match[1] not in allowed):
            return None
        self.position = match.end()
        return match[1]

    def parse_keyword(self) -> str:
        return self._required(self.parse_optional_keyword(), "expected valid keyword")

    def parse_optional_keyword_or_string(self) -> str | None:
        return self.parse_optional_keyword() or self.parse_optional_string()

    def parse_keyword_or_string(self) -> str:
        text = self.parse_optional_keyword_or_string()
        return self._required(text, "expected valid keyword or string")

    def parse_optional_string(self) -> str | None:
        if not self.text.startswith('"', self.position):
            return None
        value, end = self.string_at(self.position)
        self.advance(end)
        return value

    def parse_string(self) -> str:
        return self._required(self.parse_optional_string(), "expected string")

    def string_at(self, quote: int) -> tuple[str, int]:
        """The value and the end of the string literal that opens at `quote`."""
        text, start = self.text, quote + 1
        end = end_of_plain(text, start)
        if text.startswith('"', end):
            return text[start:end], end + 1
        if rest := _ESCAPED.match(text, end):
            end = rest.end()
        if text.startswith('"', end):
            return unescape(text[start:end]), end + 1
        if text.startswith("\\", end):
            raise self._error_at("unknown escape in string literal", end)
        raise self._error_at("expected '\"' in string literal", end)

    def parse_optional_symbol_name(self) -> str | None:
        text, start = self.text, self.position + 1
        if not text.startswith("@", self.position):
            return None
        if match := _keyword(text, start):
            self.position = match.end()
            return match[1]
        if not text.startswith('"', start):
            raise self.error("expected valid '@'-identifier for symbol name")
        name, end = self.string_at(start)
        self.advance(end)
        return name

    def parse_symbol_name(self) -> str:
        name = self.parse_optional_symbol_name()
        return self._required(name, "expected valid '@'-identifier for symbol name")

    def peek_number(self) -> str | None:
        """The spelling of the next token if it is a number; a float's has a point."""
        match = _number(self.text, self.position)
        return match[1] if match else None

    def parse_optional_number(self) -> str | None:
        """The same, which it also moves past."""
        if match := _number(self.text, self.position):
            self.position = match.end()
            return match[1]
        return None

    def integer_value(self, spelling: str, position: int) -> int:
        if len(spelling) < 20 and spelling.isdigit():
            return int(spelling)
        if spelling.startswith("0x"):
            value = int(spelling, 16)
        elif len(spelling) < MAX_VALUE_BITS // 3:
            value = decimal_value(spelling)
        else:
            raise self.error(TOO_WIDE, position)
        if value.bit_length() > MAX_VALUE_BITS:
            raise self.error(TOO_WIDE, position)
        return value

    def parse_optional_unsigned(self, bits: int = MAX_VALUE_BITS) -> int | None:
        """An integer token, unless it needs more than `bits` bits."""
        match = _number(self.text, self.position)
        if match is None or "." in match[1]:
            return None
        value = self.integer_value(match[1], self.position)
        if value.bit_length() > bits:
            return None
        self.position = match.end()
        return value

    def parse_optional_integer(self) -> int | None:
        if (value := self.parse_optional_unsigned()) is not None:
            return value
        if self.accept("-"):
            value = self.parse_optional_unsigned()
            if value is None:
                raise self.wrong_token("expected integer value")
            return -value
        word = self.parse_optional_keyword(("true", "false"))
        return None if word is None else int(word == "true")

    def parse_integer(self) -> int:
        return self._required(self.parse_optional_integer(), "expected integer value")

    def float_bits(
        self, spelling: str, negative: bool, type: FloatType, position: int
    ) -> int:
        """The bits of a literal. Decimal text rounds to f64 first, as in MLIR."""
        if "." in spelling:
            value = float(spelling)
            return type.FORMAT.from_float(-value if negative else value)
        if not spelling[:1].isdigit():
            raise self.error("expected floating point literal", position)
        if not spelling.startswith("0x"):
            raise self.error(
                "unexpected decimal integer literal for a floating point value",
                position,
                [("add a trailing dot to make the literal a float", None)],
            )
        if negative:
            message = "hexadecimal float literal should not have a leading minus"
            raise self.error(message, position)
        bits = int(spelling, 16)
        if bits >> type.width:
            message = "hexadecimal float constant out of range for type"
            raise self.error(message, position)
        return bits

    def parse_float_bits(self, type: FloatType = f64) -> int:
        negative = self.accept("-")
        spelling = self.peek_number() or ""
        bits = self.float_bits(spelling, negative, type, self.position)
        self.advance(self.position + len(spelling))
        return bits

    def parse_float(self, type: FloatType = f64) -> float:
        return type.FORMAT.to_float(self.parse_float_bits(type))

    def parse_list(
        self,
        parse_item: Callable[[], T],
        open: str | None = None,
        close: str | None = None,
        context: str = "",
    ) -> list[T]:
        """Items between commas; only a list with a `close` may be empty."""
        if open and not self.accept(open):
            raise self.wrong_token(f"expected '{open}'{context}")
        if close and self.accept(close):
            return []
        items = [parse_item()]
        while self.accept(","):
            items.append(parse_item())
        if close and not self.accept(close):
            choices = f"'{close}'" if open else f"',' or '{close}'"
            raise self.wrong_token(f"expected {choices}{context}")
        return items

    def parse_dimension_list(
        self, allow_dynamic: bool = True, trailing_x: bool = True
    ) -> list[int]:
        sizes: list[int] = []
        while True:
            first = self.text[self.position : self.position + 1]
            if first == "?":
                if not allow_dynamic:
                    raise self.error("expected static shape")
                self.accept("?")
                sizes.append(DYNAMIC)
            elif (first in DIGITS and self.at_integer) or (sizes and not trailing_x):
                sizes.append(self.parse_dimension())
            else:
                break
            if trailing_x:
                self.expect("x", "expected 'x' in dimension list")
            elif not self.accept("x"):
                break
        return sizes

    def parse_dimension(self) -> int:
        # `0xf32` is a size of zero and an element type, not a number in hex.
        if self.peek("0x"):
            self.position += 1
            return 0
        return self._required(self.parse_optional_unsigned(63), "invalid dimension")

    @property
    def at_integer(self) -> bool:
        return "." not in (self.peek_number() or ".")

    def _required(self, value: T | None, message: str) -> T:
        if value is None:
            raise self.error(message)
        return value
