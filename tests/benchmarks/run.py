"""Time tdgen beside its peers, as a Markdown table.

Exits 1 if a target is missed or a row cannot run.
"""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

import command_rows
import generator_rows
import python_rows
import rewriting_rows
from measuring import Bench, Failure

ROWS = {
    "opt": command_rows.round_trip,
    "linalg": command_rows.linalg,
    "llvm": command_rows.llvm,
    "debug-info": command_rows.debug_info,
    "stablehlo": command_rows.stablehlo,
    "small-file": command_rows.small_file,
    "constant": command_rows.large_constant,
    "forms": command_rows.other_forms,
    "import": python_rows.importing,
    "build": python_rows.building,
    "walk": python_rows.walking,
    "canonicalize": rewriting_rows.canonicalizing,
    "cse": rewriting_rows.merging,
    "lower": rewriting_rows.lowering,
    "bytecode": python_rows.reading_bytecode,
    "unchanged": generator_rows.unchanged,
    "edited": generator_rows.edited,
    "edited-beside": generator_rows.edited_beside,
    "empty-cache": generator_rows.empty_cache,
    "by-name": generator_rows.by_name,
    "generator-scaling": generator_rows.generator_scaling,
    "opt-scaling": command_rows.round_trip_scaling,
    "scaling": python_rows.scaling,
}


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; default: all"
    )
    parser.add_argument(
        "--rounds",
        type=int,
        default=5,
        help="timed runs of each side, more in short rows and fewer in the longest; default: 5",
    )
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"no row is named '{unknown[0]}'; choose from {', '.join(ROWS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def show(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def measure(name, bench):
    """Print a row, and say whether it met its targets."""
    is_met, label = True, f"`{name}`"
    try:
        for comparison in ROWS[name](bench):
            show(label, *comparison.cells())
            is_met, label = is_met and comparison.is_met, ""
    except Failure as failure:
        print(f"error: cannot measure '{name}': {failure}", file=sys.stderr)
        return False
    return is_met


def main():
    arguments = read_arguments()
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}; {arguments.rounds} rounds\n"
    )
    show("Row", "Work", "tdgen", "Peer", "Ratio", "Target")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory(prefix="tdgen-bench-") as folder:
        bench = Bench(Path(folder), arguments.rounds)
        short = [name for name in arguments.rows or ROWS if not measure(name, bench)]
    print(f"\nNot met: {', '.join(short)}" if short else "\nEvery target is met.")
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
