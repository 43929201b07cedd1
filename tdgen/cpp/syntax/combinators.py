"""The pieces of pyparsing from which the grammar is made."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import pyparsing as pp

_NEXT = re.compile(r"\s*(\w+|.?)", re.DOTALL)


class ByFirstToken(pp.Token):
    """Chooses an alternative by the next word or character, instead of trying each."""

    def __init__(
        self, table: dict[str, pp.ParserElement], default: pp.ParserElement
    ) -> None:
        super().__init__()
        self._table = table
        self._default = default

    def parseImpl(self, instring: str, loc: int, do_actions: bool = True) -> Any:
        match = _NEXT.match(instring, loc)
        word = match[1] if match else ""
        element = self._table.get(word) or self._table.get(word[:1]) or self._default
        return element._parse(instring, loc, do_actions)


class Remembered(pp.Token):
    """Parses each parenthesized text once: `Concat` repeats the same ones often."""

    def __init__(self, element: pp.ParserElement) -> None:
        super().__init__()
        self._element = element
        self._trees: dict[str, object] = {}
        self.ends: dict[int, int] = {}

    def parseImpl(self, instring: str, loc: int, do_actions: bool = True) -> Any:
        end = self.ends[loc]
        text = instring[loc:end]
        if text not in self._trees:
            self._trees[text] = self._element._parse(instring, loc, True)[1][0]
        return end, [self._trees[text]]


def node(element: pp.ParserElement, build: Callable[..., Any]) -> pp.ParserElement:
    def action(_text: str, _position: int, tokens: pp.ParseResults) -> list[Any]:
        return [build(*tokens)]

    return pp.And([element]).set_parse_action(action)


def skip(pattern: str) -> pp.ParserElement:
    return pp.Regex(pattern).suppress()


def optional(element: pp.ParserElement) -> pp.ParserElement:
    return pp.Opt(element, default=None)


def between(opening: str, element: pp.ParserElement, closing: str) -> pp.ParserElement:
    return pp.Suppress(opening) + element + pp.Suppress(closing)


def listed(opening: str, item: pp.ParserElement, closing: str) -> pp.ParserElement:
    items = pp.Opt(item + pp.ZeroOrMore(skip(",") + pp.Opt(item)))
    empty = skip(re.escape(opening) + r"\s*" + re.escape(closing))
    return node(empty | between(opening, items, closing), lambda *nodes: nodes)
