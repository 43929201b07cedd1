"""Additions to pyparsing that make the grammar fast.

TableGen needs no backtracking: the next token always tells which rule applies. `Choice`
and `While` look at it with one regular expression, where `MatchFirst` and `ZeroOrMore`
would try their rules and catch exceptions. So the first exception is the user's error,
and it names what was expected.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any

import pyparsing as pp

from tdgen.tablegen.limits import MAX_NESTING
from tdgen.tablegen.syntax import SyntaxFault

SPACE = r"[ \t\n]*+(?://.*+[ \t\n]*+)*+"
Rule = pp.ParserElement
Parsed = tuple[int, Any]

_depth: ContextVar[int] = ContextVar("depth", default=0)


class Element(pp.ParserElement):
    """Starts right at a token, as each token takes the space after it along."""

    def __init__(self, description: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call, unused-ignore]
        self.description = description
        self.skipWhitespace = self.callPreparse = self.mayIndexError = False

    def _generateDefaultName(self) -> str:
        return self.description


def _entry(rule: Rule) -> Callable[[str, int, bool], Parsed]:
    """How to run a rule. Our own have no actions, so pyparsing's wrapper is spared."""
    return rule.parseImpl if isinstance(rule, Element) else rule.streamline()._parse


class _Matching(Element):
    """Most files use a part of the grammar, and compiling all of it takes long."""

    pattern: str

    @functools.cached_property
    def match(self) -> Callable[[str, int], re.Match[str] | None]:
        return re.compile(self.pattern, re.ASCII).match


class Token(_Matching):
    """A pattern. It yields what `build` makes of the match, or else nothing."""

    def __init__(
        self,
        pattern: str,
        description: str,
        build: Callable[[re.Match[str]], Any] | None = None,
    ) -> None:
        super().__init__(description)
        self.pattern = f"(?:{pattern}){SPACE}"
        self.build = build

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        found = self.match(text, offset)
        if found is None:
            raise pp.ParseException(text, offset, self.description, self)
        return found.end(), [self.build(found)] if self.build else []


class Choice(_Matching):
    """The first alternative whose pattern matches ahead. It can be defined late."""

    def define(self, alternatives: dict[str, Rule]) -> Choice:
        self.rules = [_entry(rule) for rule in alternatives.values()]
        self.pattern = "|".join(f"({pattern})" for pattern in alternatives)
        return self

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        found = self.match(text, offset)
        if found is None or found.lastindex is None:
            raise pp.ParseException(text, offset, self.description, self)
        return self.rules[found.lastindex - 1](text, offset, actions)


class While(Element):
    """Repeats a rule as long as a pattern matches ahead."""

    def __init__(self, ahead: str, rule: Rule) -> None:
        super().__init__("a repetition")
        self.continues = re.compile(ahead, re.ASCII).match
        self.rule = _entry(rule)

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        tokens: list[Any] = []
        while self.continues(text, offset):
            offset, more = self.rule(text, offset, actions)
            tokens.extend(more)
        return offset, tokens


class Chain(Element):
    """A head and any number of links. With at least one link they become a node."""

    def __init__(self, kind: str, head: Rule, ahead: str, link: Rule) -> None:
        super().__init__(kind)
        self.head = _entry(head)
        self.links = While(ahead, link)

    def parseImpl(self, text: str, start: int, actions: bool = True) -> Parsed:
        offset, head = self.head(text, start, actions)
        if not self.links.continues(text, offset):
            return offset, head
        offset, links = self.links.parseImpl(text, offset, actions)
        return offset, [(self.description, start, head[0], *links)]


class Separated(Element):
    """Items with commas between them, up to and with a closer, as one tuple."""

    def __init__(
        self, item: Rule, closer: str, *, trailing_comma: bool = False
    ) -> None:
        super().__init__(f"',' or '{closer}'")
        end = re.escape(closer)
        self.item = _entry(item)
        self.empty = re.compile(end + SPACE).match
        last = f",?{SPACE}{end}" if trailing_comma else end
        self.after_item = re.compile(f"(?:({last})|,){SPACE}").match

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        if closed := self.empty(text, offset):
            return closed.end(), [()]
        items = []
        while True:
            offset, tokens = self.item(text, offset, actions)
            items.append(tokens[0])
            found = self.after_item(text, offset)
            if found is None:
                raise pp.ParseException(text, offset, self.description, self)
            offset = found.end()
            if found[1]:
                return offset, [tuple(items)]


class Nested(Element):
    """A rule that can contain itself, to a limited depth."""

    def __init__(self, rule: Rule) -> None:
        super().__init__("a nested rule")
        self.rule = _entry(rule)

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        depth = _depth.get()
        if depth >= MAX_NESTING:
            raise SyntaxFault(f"nesting is more than {MAX_NESTING} deep", offset)
        _depth.set(depth + 1)
        try:
            return self.rule(text, offset, actions)
        finally:
            _depth.set(depth)


class Row(Element):
    """Rules one after the other, as one tuple. With a kind, that is a node."""

    def __init__(self, kind: str, parts: Sequence[Rule]) -> None:
        super().__init__(kind)
        self.parts = list(map(_entry, parts))

    def parseImpl(self, text: str, offset: int, actions: bool = True) -> Parsed:
        row: list[Any] = [self.description, offset] if self.description else []
        for part in self.parts:
            offset, tokens = part(text, offset, actions)
            row.extend(tokens)
        return offset, [tuple(row)]


def constant(value: object) -> Rule:
    """Reads nothing, and yields a value in place of an absent part."""
    return Token("", "nothing", lambda _: value)


def optional(ahead: str, rule: Rule, default: object = None) -> Rule:
    return Choice("an optional part").define({ahead: rule, "": constant(default)})


def node(kind: str, *parts: Rule) -> Rule:
    """The parts in a row, as a node of the syntax tree."""
    return Row(kind, parts)


def group(*parts: Rule) -> Rule:
    """The parts in a row, as one tuple."""
    return Row("", parts)
