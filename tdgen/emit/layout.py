"""Gives printed code black's form, and asks black only where that is not obvious.

Templates settle indentation and empty lines. What is left is the single statement:
most are in order as they stand, and most others are a call that is too long.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterator, Sequence

from tdgen.emit.lines import Bracketed, depth_change, is_tidy, last_brackets
from tdgen.pysource import LINE_WIDTH

# Stands around the parts that are no printed statements. No Python source can hold it.
_MARK = "\0"
_AS_IT_IS, _BETWEEN = "\1", "\2"
_STEP = "    "
_CALLEE = re.compile(r"(return |raise |\w+ = |\w+=)?(lambda( \w+)?: )?[\w.]+")
_COLLECTION = re.compile(r"\w+ = ")
_CLASS = re.compile(r"class \w+", re.ASCII)
_LONE_STRING = re.compile(r'"[^"\\]*",?')
_PLAIN_DOCSTRING = re.compile(r'"""[^"\s][^\\]*(?<![" ])(\n +)?"""')
_remembered = functools.lru_cache(maxsize=50_000)


def as_it_is(code: str) -> str:
    """Marks a part of a piece that black would leave alone."""
    return f"{_MARK}{_AS_IT_IS}{code}{_MARK}"


def for_black(code: str) -> str:
    """Marks a part of a piece that people wrote, and that only black can lay out."""
    above = f"class _:\n{_STEP}_ = _\n\n" if code.startswith(" ") else ""
    return _question(code, above)


def lay_out(piece: str) -> str:
    """What black makes of the piece."""
    return carry_out(plan(piece), answer)


def carry_out(planned: Sequence[str], answer_to: Callable[[str], str]) -> str:
    parts = list(planned)
    parts[1::2] = map(answer_to, parts[1::2])
    return "".join(parts)


def plan(piece: str) -> list[str]:
    """The parts that are settled, and between them the questions for `answer`."""
    parts = piece.split(_MARK)
    parts[::2] = ("\n".join(map(_statement, _statements(p))) for p in parts[::2])
    parts[1::2] = (
        part[1:] if part.startswith(_AS_IT_IS) else _MARK + part + _MARK
        for part in parts[1::2]
    )
    return "".join(parts).split(_MARK)


@_remembered
def answer(question: str) -> str:
    # black is slow to import, and most edits don't need it.
    from tdgen.emit.blacken import blacken

    above, _, rest = question.partition(_BETWEEN)
    text, _, below = rest.rpartition(_BETWEEN)
    return blacken(text, above, below)


def answer_all(questions: Sequence[str]) -> list[str]:
    return list(map(answer, questions))


def _statements(text: str) -> Iterator[str]:
    """Each with all its lines. The header of a block counts as one."""
    lines = iter(text.split("\n"))
    for line in lines:
        if line.lstrip().startswith('"""'):
            whole = [line]
            is_closed = line.strip()[3:].endswith('"""')
            while not is_closed:
                whole.append(next(lines))
                is_closed = whole[-1].strip() == '"""'
            line = "\n".join(whole)
        else:
            depth = depth_change(line)
            while depth > 0 and (more := next(lines, None)) is not None:
                line, depth = f"{line}\n{more}", depth + depth_change(more)
        yield line


@_remembered
def _statement(text: str) -> str:
    code = text.lstrip(" ")
    margin = text[: len(text) - len(code)]
    if code.startswith('"'):
        return text if _is_plain_docstring(code, margin) else _by_black(code, margin)
    line = re.sub(r"(?<=[(\[{])\n *|\n *(?=[)\]}])", "", code)
    laid_out = _fitted(re.sub(r"\n *", " ", line), margin) if code else ""
    return _by_black(code, margin) if laid_out is None else laid_out


def _is_plain_docstring(code: str, margin: str) -> bool:
    rest = [line for line in code.split("\n")[1:-1] if line]
    is_aligned = not rest or any(line[len(margin)] != " " for line in rest)
    is_printable = code.replace("\n", "").isprintable()
    return is_aligned and is_printable and _PLAIN_DOCSTRING.fullmatch(code) is not None


def _fitted(code: str, margin: str) -> str | None:
    """The code on as many lines as it needs; None if only black can tell."""
    fits = len(margin + code) <= LINE_WIDTH
    if fits and is_tidy(code) or _LONE_STRING.fullmatch(code) and code.isascii():
        return margin + code
    parts = last_brackets(code)
    if parts is None or not _splits_at_brackets(parts):
        return None
    if fits and not parts.has_last_comma or len(margin + parts.head) > LINE_WIDTH:
        return None
    inside = _inside(parts, margin + _STEP)
    return inside and f"{margin}{parts.head}\n{inside}\n{margin}{parts.tail}"


def _splits_at_brackets(parts: Bracketed) -> bool:
    before = parts.head[:-1]
    if _CLASS.fullmatch(before):
        return parts.tail == "):" and len(parts.items) > 1
    if before.startswith("def "):
        return re.fullmatch(r"\) -> [\w.]{1,40}:", parts.tail) is not None
    if _COLLECTION.fullmatch(before):
        is_list = len(parts.items) > 1 or (parts.has_last_comma and parts.tail != ")")
        return is_list and len(parts.tail) == 1
    is_call = _CALLEE.fullmatch(before) and parts.tail in (")", "),")
    return bool(is_call) and is_tidy(parts.head + parts.tail)


def _inside(parts: Bracketed, margin: str) -> str | None:
    """What is between the brackets: on one line if it may be, else one to a line."""
    is_def = parts.head.startswith("def ")
    if not parts.has_last_comma and not _COLLECTION.fullmatch(parts.head[:-1]):
        together = ", ".join(parts.items)
        if len(parts.items) == 1:
            return None if is_def else _fitted(together, margin)
        if len(margin + together) <= LINE_WIDTH:
            return margin + together if is_tidy(f"_({together})") else None
    items = [f"{item}," for item in parts.items]
    if not is_def and not parts.head.endswith("{"):  # An entry is no argument.
        return "\n".join(_item(item, margin) for item in items)
    if all(len(margin + item) <= LINE_WIDTH and is_tidy(item) for item in items):
        return "\n".join(margin + item for item in items)
    return None


@_remembered
def _item(code: str, margin: str) -> str:
    outer = margin.removesuffix(_STEP)
    above = f"{_enclosing(outer)}{outer}_(\n{margin}_,\n"
    return _fitted(code, margin) or _question(margin + code, above, f"{outer})\n")


def _by_black(code: str, margin: str) -> str:
    above, below, nothing = _enclosing(margin), "", f"{margin}{_STEP}pass\n"
    if code.startswith("elif "):
        above += f"{margin}if _:\n{nothing}"
    if code.startswith("@"):
        below = f"{margin}def _():\n{nothing}"
    elif code.endswith(":"):
        below = nothing
    return _question(margin + code, above, below)


def _enclosing(margin: str) -> str:
    """Headers below which a statement can have this margin."""
    depth = len(margin) // len(_STEP)
    headers = ["class _:", "def _():", *["if _:"] * depth][:depth]
    return "".join(f"{_STEP * index}{line}\n" for index, line in enumerate(headers))


def _question(text: str, above: str, below: str = "") -> str:
    return f"{_MARK}{above}{_BETWEEN}{text}{_BETWEEN}{below}{_MARK}"
