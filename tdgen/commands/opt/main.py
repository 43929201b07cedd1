"""The `tdgen-opt` command: read IR, verify it, optionally rewrite it, and print it."""

from __future__ import annotations

import gc
import sys

from tdgen.commands.opt.arguments import read_flags
from tdgen.commands.opt.files import (
    FileError,
    is_standard_output,
    read_input,
    write_output,
)
from tdgen.commands.opt.packages import PackageError, import_failure, load_dialects
from tdgen.commands.opt.processing import Processor, Status
from tdgen.commands.process import run_process


def main() -> int:
    # IR is full of cycles that all live until the end: looking for garbage, during
    # the work or at exit, would take a third of the time and find none.
    gc.disable()
    return run_process("tdgen-opt", _run)


def _run(words: list[str]) -> int:
    flags = read_flags(words)
    try:
        dialects = load_dialects(flags)
        filename, text = read_input(flags.file)
        output, status = Processor(dialects, flags, filename, text).run()
        if status == Status.FINE or is_standard_output(flags.output):
            write_output(flags.output, output)
        return status
    except (FileError, PackageError) as error:
        print(f"tdgen-opt: error: {error}", file=sys.stderr)
    except (ImportError, SyntaxError, PermissionError) as error:
        # A dialect is imported only once the input uses it.
        print(f"tdgen-opt: error: {import_failure(error)}", file=sys.stderr)
    return Status.BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
