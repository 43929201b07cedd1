"""The flags that change the IR. Keep it light: every run imports it."""

from __future__ import annotations

import argparse
from collections.abc import Container

_STEP = "--pass"
# Only for the help. A flag that no option has is taken for the name of a pass.
_BUILT_IN = """Each pass is a flag, with any options as in --my-pass="depth=2 fast".
Built in are --canonicalize, --cse, --symbol-dce, --reconcile-unrealized-casts,
--view-op-graph and --apply-patterns=STEM, for the rules of STEM.td."""
_SWITCHES = {
    "list-passes": "show all passes with their options, and exit",
    "mlir-print-ir-before-all": "print the IR to standard error before each pass",
    "mlir-print-ir-after-all": "and after each pass",
    "mlir-print-ir-after-change": "and after each pass that changed it",
    "mlir-timing": "report the time of each pass on standard error",
}


def add_flags(group: argparse._ArgumentGroup) -> None:
    group.description = _BUILT_IN
    add = group.add_argument
    add(_STEP, dest="steps", action="append", default=[], help=argparse.SUPPRESS)
    add(
        "--pass-pipeline", metavar="TEXT", help="as in 'builtin.module(func.func(cse))'"
    )
    add(
        "--load-pass-plugin",
        dest="plugins",
        action="append",
        default=[],
        metavar="FILE",
        help="a Python file with passes, or with PATTERNS",
    )
    for name, summary in _SWITCHES.items():
        add(f"--{name}", action="store_true", help=summary)
    add(
        "--verify-each",
        choices=("true", "false", "1", "0"),
        default="true",
        metavar="BOOL",
        help="whether to verify after each pass, or only after the last",
    )


def as_step(word: str, options: Container[str]) -> str:
    """Turn the flag of a pass into an option that keeps its place among the others."""
    if word == "--verify-each":
        return f"{word}=true"
    is_pass = word.startswith("--") and word.partition("=")[0] not in options
    return f"{_STEP}={word[2:]}" if is_pass else word


def are_asked_for(flags: argparse.Namespace) -> bool:
    return bool(flags.steps or flags.list_passes) or flags.pass_pipeline is not None
