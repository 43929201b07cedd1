"""Runs black on a class member by member, since most members recur from op to op."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterator

import black.mode
import black.parsing

from tdgen.diagnostics import Note, error
from tdgen.pysource.trees import statements

# What black 26 made its style, and 25 has on request: both must give the same text.
_STYLE_OF_2026 = (
    "always_one_newline_after_import",
    "fix_fmt_skip_in_one_liners",
    "fix_module_docstring_detection",
    "multiline_string_handling",
    "normalize_cr_newlines",
    "remove_parens_from_assignment_lhs",
    "standardize_type_comments",
)
_MODE = black.Mode(
    # Left to guess, black would guess differently for a piece and for a file.
    target_versions={black.mode.TargetVersion.PY311},
    enabled_features={f for f in black.mode.Preview if f.name in _STYLE_OF_2026},
)
_ANY_CLASS = "class _:\n"
_ANY_METHOD = f"{_ANY_CLASS}    def _():\n"
_ANY_TUPLE = f"{_ANY_CLASS}    _ = (\n        _,\n"
_TUPLE_START = re.compile(r"    [A-Z_]{1,40} = \(")
_ASSIGNMENT = ast.Assign | ast.AnnAssign
# black puts empty lines around these.
_SPACED = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
)
# Of this many statements, enough recur to pay for a call of black for each.
_LONG_METHOD = 6


def blacken(piece: str) -> str:
    """What black makes of the piece as a whole."""
    if not piece.startswith("class ") or "fmt:" in piece or "yapf:" in piece:
        return _format(piece)
    # black runs a second time on all that it changes, if only by a last empty line.
    lines = piece.rstrip("\n").split("\n")
    parts: list[str] = []
    start, context = 0, ""
    for end, next_start, blanks, next_context in _seams(piece, lines):
        parts += _format_in(context, lines[start:end]), "\n" * blanks
        start, context = next_start, next_context
    return "".join(parts) + _format_in(context, lines[start:])


def _seams(piece: str, lines: list[str]) -> Iterator[tuple[int, int, int, str]]:
    """Where the spacing is certain: a range of lines, the number of blank lines that
    black leaves there, and the header under which to format what follows."""
    cls, *rest = ast.parse(piece).body
    assert isinstance(cls, ast.ClassDef)
    # A class that is left with only `...` would be put on one line.
    start = 1 if lines[cls.body[0].lineno - 1].lstrip().startswith("...") else 0
    for above, below in itertools.pairwise(cls.body[start:]):
        gap = _gap(above, below, lines)
        assignments = isinstance(above, _ASSIGNMENT) and isinstance(below, _ASSIGNMENT)
        if gap is not None and (gap or assignments) and not _is_trivial(below):
            yield gap.start, gap.stop, min(len(gap), 1), _ANY_CLASS
        if isinstance(below, ast.FunctionDef) and _is_worth_cutting(below):
            for upper, lower in itertools.pairwise(below.body):
                if upper.end_lineno == lower.lineno - 1:
                    yield upper.end_lineno, upper.end_lineno, 0, _ANY_METHOD
    if rest and (gap := _gap(cls, rest[0], lines)):
        yield gap.start, gap.stop, 2, ""


def _is_worth_cutting(method: ast.FunctionDef) -> bool:
    """Whether it is long, and black treats each statement as if it stood alone."""
    body = method.body
    return (
        len(body) >= _LONG_METHOD
        and method.col_offset == 4
        and all(statement.col_offset == 8 for statement in body)
        and not any(isinstance(s, _SPACED) for s in statements(method)[1:])
        and all(isinstance(s.value, ast.Call) for s in body if isinstance(s, ast.Expr))
    )


def _is_trivial(member: ast.stmt) -> bool:
    """Whether it is a constant, which costs less than one more call of black."""
    if not isinstance(member, ast.Assign):
        return False
    parts = member.value.elts if isinstance(member.value, ast.Tuple) else [member.value]
    return all(isinstance(part, ast.Constant | ast.Name) for part in parts)


def _gap(above: ast.stmt, below: ast.stmt, lines: list[str]) -> range | None:
    """The empty lines between two statements, if nothing else is there."""
    first = (*getattr(below, "decorator_list", ()), below)[0]
    gap = range(above.end_lineno or 0, first.lineno - 1)
    # On its own, an expression could be taken for a docstring or for an empty body.
    if isinstance(below, ast.Expr) or gap.stop < gap.start:
        return None
    return None if any(lines[number].strip(" ") for number in gap) else gap


def _format_in(context: str, lines: list[str]) -> str:
    first, items, last = lines[0], lines[1:-1], lines[-1]
    is_tuple = context and _TUPLE_START.fullmatch(first) and last == "    )"
    if is_tuple and len(items) > 1 and all(map(_holds_items, items)):
        return f"{first}\n{''.join(map(_format_items, items))}{last}\n"
    return _format(context + "\n".join(lines) + "\n").removeprefix(context)


@functools.lru_cache(maxsize=20_000)
def _holds_items(line: str) -> bool:
    """Whether the line is whole items of a tuple, with a comma after the last."""
    try:
        ast.parse(f"[{line}]")
    except SyntaxError:
        return False
    return line.endswith(",")


def _format_items(line: str) -> str:
    """A tuple with a last comma has its items on lines of their own."""
    text = _format(f"{_ANY_TUPLE}{line}\n    )\n")
    return text.removeprefix(_ANY_TUPLE).removesuffix("    )\n")


@functools.lru_cache(maxsize=20_000)
def _format(text: str) -> str:
    try:
        return black.format_str(text, mode=_MODE)
    except black.parsing.InvalidInput as fault:
        start = Note(f"the code starts with: {text.removeprefix(_ANY_CLASS)[:200]}")
        raise error(f"black cannot format the code: {fault}", None, start) from None
