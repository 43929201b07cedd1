"""Reading a pipeline such as `builtin.module(func.func(cse), my-pass{depth=2})`."""

from __future__ import annotations

import re

from ..errors import PassError
from ..limits import MAX_NESTING
from .options import closing_index

_NAME = re.compile(r"\s*([^,(){}]*)")
_SPACE = re.compile(r"\s*")


# A pass with its options, or the name of an op with the pipeline for it.
PipelineElement = tuple[str, str, list["PipelineElement"] | None]


def parse_pipeline(text: str) -> list[PipelineElement]:
    lists: list[list[PipelineElement]] = [[]]
    index = 0

    def fault(problem: str) -> PassError:
        return PassError(f"in the pipeline '{text}', at column {index + 1}: {problem}")

    def skip(pattern: re.Pattern[str], start: int) -> tuple[str, int]:
        match = pattern.match(text, start)
        assert match
        return match[0].strip(), match.end()

    while True:
        name, index = skip(_NAME, index)
        if text.startswith("(", index):
            if not name or len(lists) > MAX_NESTING:
                raise fault("too deep" if name else "expected the name of an op")
            inner: list[PipelineElement] = []
            lists[-1].append((name, "", inner))
            lists.append(inner)
            index += 1
            continue
        options = ""
        if text.startswith("{", index):
            try:
                end = closing_index(text, index)
            except ValueError as problem:
                raise fault(str(problem)) from None
            options, index = text[index + 1 : end], skip(_SPACE, end + 1)[1]
        if name:
            lists[-1].append((name, options, None))
        elif lists[-1] or options or text.startswith(",", index):
            raise fault("expected the name of a pass")
        while text.startswith(")", index):
            if len(lists) == 1:
                raise fault("encountered extra closing ')'")
            lists.pop()
            index = skip(_SPACE, index + 1)[1]
        if index == len(text):
            if len(lists) > 1:
                raise fault("encountered unbalanced parentheses")
            return lists[0]
        if text[index] != ",":
            raise fault("expected ','")
        index += 1
