"""Where the text of a format has spaces, by MLIR's rules."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from tdgen.ods.formats.syntax import Literal


class End(enum.Flag):
    """How the text so far may end, where it could run on into the next token."""

    CLOSED = 0
    WORD = enum.auto()
    VALUE = enum.auto()
    MINUS = enum.auto()


@dataclass(slots=True)
class Spacing:
    space_due: bool = True
    after_punctuation: bool = False
    end: End = End.WORD  # the op's name

    def literal(self, literal: Literal) -> tuple[str, bool]:
        """Its text, and whether that may run into the token before it."""
        text = literal.text
        if self.space_due and is_set_off(text, self.after_punctuation):
            text = " " + text
        may_join = self.may_join(text)
        self.space_due = literal.text not in ("<", "(", "{", "[")
        self.after_punctuation = not literal.is_keyword
        self.end = End.WORD if literal.is_keyword else End.CLOSED
        if literal.text == "-":
            self.end = End.MINUS
        return text, may_join

    def value(
        self, start: str = "a", is_spaced_if_empty: bool = True
    ) -> tuple[str, bool]:
        """The space before a value, and whether one that opens with `start` may join."""
        space = " " if self.space_due or not self.after_punctuation else ""
        may_join = self.may_join(space + start)
        self.space_due, self.after_punctuation = True, False
        self.end = End.VALUE if space and is_spaced_if_empty else self.end | End.VALUE
        return space, may_join

    def may_join(self, text: str) -> bool:
        if text[0].isidentifier() or text[0] == ".":
            return bool(self.end & (End.WORD | End.VALUE))
        if text[0] in "<-":
            return End.VALUE in self.end
        return text == ">" and End.MINUS in self.end


def is_set_off(literal: str, after_punctuation: bool) -> bool:
    """Whether a literal has a space before it, where one is due."""
    if len(literal) != 1 and literal != "->":
        return True
    return literal not in (">)}]," if after_punctuation else "<>(){}[],")
