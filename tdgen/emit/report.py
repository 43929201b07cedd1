"""Says what exists only as C++, and which hook would supply it."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from tdgen.emit.drafts import ModuleDraft
from tdgen.lower.descriptions import Gap
from tdgen.ods.model import Dialect, TransformSet

# No verdict and no text depends on these.
_LEFT_OUT = ("method", "builder")


def report(
    dialects: Sequence[tuple[Dialect, ModuleDraft]],
    transforms: Sequence[tuple[TransformSet, ModuleDraft]] = (),
) -> str:
    sections = []
    for is_left_out, section in (False, _section), (True, _left_out):
        for dialect, module in dialects:
            if gaps := [g for g in module.gaps if (g.kind in _LEFT_OUT) == is_left_out]:
                sections.append("\n".join(section(dialect, gaps)))
    sections += ("\n".join(_transforms(*entry)) for entry in transforms)
    return "\n\n".join([*sections, "\n".join(_table(dialects))]) + "\n"


def _section(dialect: Dialect, gaps: Sequence[Gap]) -> Iterator[str]:
    yield f"dialect {dialect.name}"
    by_subject: dict[tuple[str, str, str], list[Gap]] = {}
    for gap in gaps:
        key = gap.subject, gap.python_name, str(gap.place)
        by_subject.setdefault(key, []).append(gap)
    for (subject, python_name, place), found in by_subject.items():
        yield f"  {subject} (class {python_name}) at {place}"
        yield from _needs(found)


def _left_out(dialect: Dialect, gaps: Sequence[Gap]) -> Iterator[str]:
    """What many classes share is said once."""
    yield f"methods and builders that are left out of {dialect.name}"
    owners: dict[tuple[str, str], list[str]] = {}
    for gap in gaps:
        owners.setdefault((gap.what, gap.hook), []).append(gap.python_name)
    groups: dict[str, list[tuple[str, str]]] = {}
    for entry, names in owners.items():
        groups.setdefault(", ".join(names), []).append(entry)
    for listed, entries in groups.items():
        yield textwrap.fill(listed, 100, initial_indent="  ", subsequent_indent="  ")
        for what, hooks in entries:
            yield f"    {what}"
            yield textwrap.indent(hooks, "      hook: ")


def _transforms(home: TransformSet, module: ModuleDraft) -> Iterator[str]:
    kind, count = (
        ("rules", len(home.rules)) if home.rules else ("passes", len(home.passes))
    )
    by_name: dict[str, list[Gap]] = {}
    for gap in module.gaps:
        by_name.setdefault(gap.python_name, []).append(gap)
    yield f"module {module.name}: {count - len(by_name)} of {count} {kind} are in Python"
    for name, found in by_name.items():
        subject = found[0].subject
        title = f"{name} on {subject}" if home.rules else f"{subject} (class {name})"
        yield f"  {title} at {found[0].place}"
        yield from _needs(found)


def _needs(gaps: Sequence[Gap]) -> Iterator[str]:
    for gap in gaps:
        yield f"    {gap.what}"
        if gap.hook:
            yield f"      hook: {gap.hook}"


def _table(dialects: Sequence[tuple[Dialect, ModuleDraft]]) -> Iterator[str]:
    rows = [(dialect.name, _counts(dialect, module)) for dialect, module in dialects]
    totals = [sum(counts[column] for _, counts in rows) for column in range(8)]
    table = [
        ("dialect", ["ops", "predicates", "checks", "syntax", "methods", "builders"]),
        *((name, _cells(counts)) for name, counts in (*rows, ("all", totals))),
    ]
    width = max(len(row[0]) for row in table)
    yield "Ops whose predicates, checks of any kind, and syntax are all in Python,"
    yield "and how many of the methods and builders with inline bodies are:"
    for name, cells in table:
        yield name.ljust(width) + "".join(cell.rjust(12) for cell in cells)


def _cells(counts: Sequence[int]) -> list[str]:
    shares = (f"{counts[index]}/{counts[index + 1]}" for index in (4, 6))
    return [*map(str, counts[:4]), *shares]


def _counts(dialect: Dialect, module: ModuleDraft) -> list[int]:
    names = {op.name for op in dialect.ops}

    def without(*kinds: str) -> int:
        return len(names - {gap.subject for gap in module.gaps if gap.kind in kinds})

    counts = [len(names), without("predicate"), without("predicate", "check")]
    counts.append(without("syntax"))
    for kind in _LEFT_OUT:
        made, missing = (module.tally.get((kind, flag), 0) for flag in (True, False))
        counts += made, made + missing
    return counts
