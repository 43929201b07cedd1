"""Users' text in Markdown, so that it stays text and stays in its section."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from tdgen.pysource.literals import tidy

_CODE_SPAN_OR_TAG = re.compile(r"\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|<(?!https?://)")
_FENCE = re.compile(r"( *)(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(?= |$)")
_LIST_ITEM = re.compile(r"[ >]*(?:[-+*]|\d+[.)])(?:\s|$)")
# A backslash after this much keeps a line from being more than a paragraph.
_BEFORE_BLOCK_MARK = re.compile(
    r"^(?:\d+(?=[.)](?: |$))|(?=[#>]|[-+*=](?:[-*= ]|$)|___|~~~|\[.*\]:))"
)
_STAR_IN_A_WORD = re.compile(r"\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|(?<=\w)\*(?=\w)")
_CODE_INDENT = "    "
_DEEPEST_HEADING = 6


def code(text: str) -> str:
    text = " ".join(text.split())
    ticks = "`" * (_longest_ticks(text) + 1)
    padding = " " if "`" in text else ""
    return text and f"{ticks}{padding}{text}{padding}{ticks}"


def block(text: str, language: str) -> str:
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}{language}\n{text}\n{ticks}"


def line(text: str) -> str:
    """A summary, as one line."""
    text = " ".join(text.split())
    text = re.sub(r"^`{3,}(?=[^`]*$)", lambda ticks: "\\`" * len(ticks[0]), text)
    text = _STAR_IN_A_WORD.sub(lambda m: "\\*" if m[0] == "*" else m[0], text)
    return _BEFORE_BLOCK_MARK.sub(r"\g<0>\\", _without_html(text))


def prose(text: str, level: int) -> str:
    """A description, which ODS writes in Markdown, under a heading of that level."""
    lines, indent, fence = [], "", ""
    in_list = in_paragraph = False
    for row in tidy(text.replace("\r", " ")).split("\n"):
        mark = _FENCE.fullmatch(row)
        if fence:
            if mark and mark[2].startswith(fence) and not mark[3].strip():
                row, fence = fence, ""
            elif row.startswith(indent):
                row = row.removeprefix(indent)
        elif row.startswith(_CODE_INDENT) and not in_list and not in_paragraph:
            pass  # An indented block shows its text as it is.
        elif mark:
            # At the margin, every renderer agrees on where the block ends.
            indent, fence = mark[1], mark[2]
            row = row.lstrip(" ")
            in_list = in_paragraph = False
        else:
            stays_in_list = in_list and (in_paragraph or not row[:1].strip())
            in_list = stays_in_list or bool(_LIST_ITEM.match(row))
            in_paragraph = bool(row.strip())
            if heading := _HEADING.match(row):
                depth = min(len(heading[1]) + level, _DEEPEST_HEADING)
                row = "#" * depth + row[heading.end() :]
            row = _without_html(row)
        lines.append(row)
    return "\n".join([*lines, fence] if fence else lines)


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table without the columns that are empty throughout; nothing if all are."""
    body = list(rows)
    used = [index for index in range(len(columns)) if any(row[index] for row in body)]

    def cells(row: Sequence[str]) -> str:
        return "| " + " | ".join(row[i].replace("|", "\\|") for i in used) + " |"

    rule = ["---"] * len(columns)
    return "\n".join(map(cells, [columns, rule, *body])) if used else ""


def _without_html(text: str) -> str:
    """`tensor<f32>` outside of backticks would be taken for a tag."""
    return _CODE_SPAN_OR_TAG.sub(lambda m: "&lt;" if m[0] == "<" else m[0], text)


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
