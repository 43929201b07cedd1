"""The `tdgen-opt` command."""

from __future__ import annotations

import gc
import sys

from tdgen.commands.process import run_process


def main() -> int:
    # Modules and IR are full of cycles that all live until the end: looking for
    # garbage, from the imports to the exit, would take a third of the time and find none.
    gc.disable()
    from tdgen.commands.opt.command import run

    return run_process("tdgen-opt", run)


if __name__ == "__main__":
    sys.exit(main())
