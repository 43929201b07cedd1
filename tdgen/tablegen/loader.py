"""Gives the syntax tree of each included file, from the cache where it can."""

from __future__ import annotations

import importlib
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from tdgen.cache import Cache, digest
from tdgen.tablegen.preprocessor import Inclusion
from tdgen.tablegen.sources import Fault, Positions
from tdgen.tablegen.syntax import Node, SyntaxFault

_CACHE_KIND = "syntax"
_REMEMBERED_TREES = 1000
# What is found where a construct runs across the edge of a file.
_FILE_EDGE = re.compile(r"include\b|\}|else\b|\Z")

# The roots of one run share most of their includes.
_trees: dict[str, Sequence[Node]] = {}


class ParsedFile(NamedTuple):
    """Statements, whose offsets become positions by adding `base`."""

    statements: Sequence[Node]
    base: int
    included: dict[int, ParsedFile]
    digest: str = ""  # of all that its own statements depend on


class _RunsAcrossFiles(Exception):
    pass


def load(root: Inclusion, positions: Positions, cache: Cache | None) -> ParsedFile:
    """Parse file by file; or all as one text, if an include cuts into a statement."""
    try:
        return _load_each(root, cache)
    except _RunsAcrossFiles:
        base = positions.end
        text = "".join(_splice(root, positions))
    try:
        return ParsedFile(_parse(text, digest(text), cache), base, {})
    except SyntaxFault as fault:
        raise Fault(
            fault.message, min(base + fault.offset, positions.end - 1)
        ) from None


def _load_each(inclusion: Inclusion, cache: Cache | None) -> ParsedFile:
    key = digest(text := inclusion.visible_text())
    try:
        statements = _parse(text, key, cache)
    except SyntaxFault as fault:
        has_edges = inclusion.included or inclusion.included_at is not None
        if has_edges and _FILE_EDGE.match(text, fault.offset):
            raise _RunsAcrossFiles from None
        raise Fault(fault.message, inclusion.base + fault.offset) from None
    included = {
        offset: _load_each(inner, cache)
        for offset, (_, inner) in inclusion.included.items()
    }
    # A code block keeps the line ends that the text has lost.
    identity = digest(str(inclusion.file.path), key, "".join(inclusion.file.line_ends))
    return ParsedFile(statements, inclusion.base, included, identity)


def _splice(inclusion: Inclusion, positions: Positions) -> list[str]:
    text, pieces, done = inclusion.visible_text() + "\n", [], 0
    for start, (end, inner) in inclusion.included.items():
        positions.add(inclusion.file, done, start - done, inclusion.included_at)
        pieces += [text[done:start], *_splice(inner, positions)]
        done = end
    positions.add(inclusion.file, done, len(text) - done, inclusion.included_at)
    return [*pieces, text[done:]]


def _parse(text: str, key: str, cache: Cache | None) -> Sequence[Node]:
    tree = _trees.get(key)
    if tree is None:
        stored = cache.get(_CACHE_KIND, key) if cache else None
        tree = json.loads(stored) if stored else _run_grammar(text)
        if cache and not stored:
            cache.put(
                _CACHE_KIND, key, json.dumps(tree, separators=(",", ":")).encode()
            )
        if len(_trees) >= _REMEMBERED_TREES:
            _trees.clear()
        _trees[key] = tree
    return tree


def _run_grammar(text: str) -> Sequence[Node]:
    # Importing pyparsing takes longer than loading a whole dialect from the cache.
    grammar = importlib.import_module("tdgen.tablegen.grammar")
    tree: Sequence[Node] = grammar.parse(text)
    return tree
