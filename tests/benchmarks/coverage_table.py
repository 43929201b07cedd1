"""Rewrite the table of docs/coverage.md from a report on all of MLIR's dialects."""

import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "coverage.md"


def output(*command):
    return subprocess.check_output(command, encoding="utf-8").strip()


def cell(text):
    """A count, or a share such as `3/4`."""
    return "" if text == "0/0" else " of ".join(f"{int(n):,}" for n in text.split("/"))


def table(report):
    """The lines that end a report, in Markdown."""
    _, _, head, *rows, total = map(str.split, report.rpartition("\n\n")[2].splitlines())
    lines = [[title.title() for title in head]]
    for name, *counts in (*rows, total):
        label = "**All**" if name == total[0] else f"`{name}`"
        lines.append([label, *map(cell, counts)])
    first, *rest = (f"| {' | '.join(cells)} |\n" for cells in lines)
    return "".join([first, "|---|" + "--:|" * (len(head) - 1) + "\n", *rest])


if __name__ == "__main__":
    include = output("llvm-config-22", "--includedir")
    words = "--with", "all", "-I", include, "--report"
    new = table(output(sys.executable, "-m", "tdgen", *words))
    text = PAGE.read_text(encoding="utf-8")
    text = re.sub(r"\| Dialect \|.*\n(\|.*\n)+", lambda _: new, text, count=1)
    PAGE.write_text(text, encoding="utf-8")
