"""The flags that change the IR. Each adds a step to `flags.steps`."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from tdgen import ir

Step = Callable[[ir.Operation], object]

# Each looks its function up when it runs, since the rewriter loads on first use.
_BUILT_IN: dict[str, tuple[Step, str]] = {
    "canonicalize": (
        lambda op: ir.canonicalize(op),
        "apply the dialects' folds and canonicalization patterns",
    ),
}


def add_flags(group: argparse._ArgumentGroup) -> None:
    group.set_defaults(steps=[])
    for name, (step, summary) in _BUILT_IN.items():
        group.add_argument(
            f"--{name}", dest="steps", action="append_const", const=step, help=summary
        )
