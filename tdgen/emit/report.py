"""Says what exists only as C++, and which hook would supply it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tdgen.lower.descriptions import Gap
from tdgen.ods.model import Dialect, Rule


def report(
    dialects: Sequence[tuple[Dialect, Sequence[Gap]]], rules: Sequence[Rule] = ()
) -> str:
    sections = ["\n".join(_section(*entry)) for entry in dialects if entry[1]]
    if rules:
        sections.append("\n".join(_rules(rules)))
    return "\n\n".join([*sections, "\n".join(_table(dialects))]) + "\n"


def _section(dialect: Dialect, gaps: Sequence[Gap]) -> Iterator[str]:
    yield f"dialect {dialect.name}"
    by_subject: dict[tuple[str, str, str], list[Gap]] = {}
    for gap in gaps:
        key = gap.subject, gap.python_name, str(gap.place)
        by_subject.setdefault(key, []).append(gap)
    for (subject, python_name, place), found in by_subject.items():
        yield f"  {subject} (class {python_name}) at {place}"
        for gap in found:
            yield f"    {gap.what}"
            if gap.hook:
                yield f"      hook: {gap.hook}"


def _rules(rules: Sequence[Rule]) -> Iterator[str]:
    yield "rewrite rules that are not in Python"
    for rule in rules:
        yield f"  {rule.record or 'a rule'} on {rule.root} at {rule.place}"
        yield from (f"    calls `{' '.join(c.split())}`" for c in rule.native_calls)


def _table(dialects: Sequence[tuple[Dialect, Sequence[Gap]]]) -> Iterator[str]:
    rows = [(dialect.name, _counts(dialect, gaps)) for dialect, gaps in dialects]
    totals = [sum(counts[column] for _, counts in rows) for column in range(4)]
    table: list[tuple[str, Sequence[object]]] = [
        ("dialect", ("ops", "predicates", "checks", "syntax")),
        *rows,
        ("all", totals),
    ]
    width = max(len(row[0]) for row in table)
    yield "Ops whose predicates, checks of any kind, and syntax are all in Python:"
    for name, cells in table:
        yield name.ljust(width) + "".join(str(cell).rjust(12) for cell in cells)


def _counts(dialect: Dialect, gaps: Sequence[Gap]) -> tuple[int, int, int, int]:
    names = {op.name for op in dialect.ops}

    def without(*kinds: str) -> int:
        return len(names - {gap.subject for gap in gaps if gap.kind in kinds})

    return (
        len(names),
        without("predicate"),
        without("predicate", "check"),
        without("syntax"),
    )
