"""Parses C++ text at most once, and loads pyparsing only if there is text to parse."""

from __future__ import annotations

import functools
import json
import re
from typing import TYPE_CHECKING, Any, cast

from tdgen.cache import Cache
from tdgen.cpp.syntax import tree

if TYPE_CHECKING:
    from tdgen.cpp.syntax.grammar import Grammar

MAX_LENGTH = 200_000
MAX_DEPTH = 160
_CACHE_KIND = "cpp"
_ENUM_CASE = re.compile(r"([\w:<>$(). ]+\)) == (\d+)")
_CLASSES = {cls.__name__: cls for cls in tree.Node.__subclasses__()}

_trees: dict[tuple[str, str], tree.Node | None] = {}


class CppParser:
    """Keeps the trees that one module needs in one entry of the cache.

    Each method gives None for text that is not what it asks for.
    """

    def __init__(self, cache: Cache | None, key: str) -> None:
        self._cache = cache
        self._key = key
        stored = cache.get(_CACHE_KIND, key) if cache else None
        self._stored = {(s, text): code for s, text, code in json.loads(stored or "[]")}
        self._used: set[tuple[str, str]] = set()

    def expression(self, text: str) -> tree.Expression | None:
        return cast("tree.Expression | None", self._parse("expression", text))

    def type(self, text: str) -> tree.Name | None:
        return cast("tree.Name | None", self._parse("type", text))

    def body(self, text: str) -> tree.Block | None:
        """Statements, without braces around them."""
        return cast("tree.Block | None", self._parse("block", f"{{{text}\n}}"))

    def save(self) -> None:
        if self._cache and self._used - self._stored.keys():
            rows = [
                (
                    *key,
                    self._stored.get(key) or json.dumps(_trees[key], default=_encode),
                )
                for key in sorted(self._used)
            ]
            self._cache.put(_CACHE_KIND, self._key, json.dumps(rows).encode())

    def _parse(self, start: str, text: str) -> tree.Node | None:
        if len(text) > MAX_LENGTH:
            return None
        key = start, text
        if key not in _trees:
            code = self._stored.get(key)
            _trees[key] = json.loads(code, object_hook=_decode) if code else _read(*key)
        self._used.add(key)
        return _trees[key]


def _encode(node: tree.Node) -> dict[str, list[object]]:
    return {type(node).__name__: [*vars(node).values()]}


def _decode(encoded: dict[str, list[Any]]) -> tree.Node:
    ((name, parts),) = encoded.items()
    return _CLASSES[name](*[tuple(p) if type(p) is list else p for p in parts])


def _read(start: str, text: str) -> tree.Node | None:
    # Each case of an enum has a leaf of its own, which differs only in the number.
    if (case := _ENUM_CASE.fullmatch(text)) and start == "expression":
        left = _read_once(case[1])
        if isinstance(left, tree.Call):
            return tree.Binary("==", left, tree.Number(case[2]))
    node = _grammar().parse(text, start)
    return node if node and (len(text) < MAX_DEPTH or _is_shallow(node)) else None


@functools.cache
def _read_once(text: str) -> tree.Node | None:
    return _read("expression", text)


def _is_shallow(node: tree.Node) -> bool:
    """Long chains of operators nest without brackets; nothing later need fear them."""
    level = [node]
    for _ in range(MAX_DEPTH):
        level = [*{id(c): c for each in level for c in each.children()}.values()]
        if not level:
            return True
    return False


@functools.cache
def _grammar() -> Grammar:
    # A run with a warm cache never needs it.
    from tdgen.cpp.syntax.grammar import Grammar

    return Grammar()
