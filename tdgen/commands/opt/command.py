"""Reads IR, verifies it, optionally rewrites it, and prints it."""

from __future__ import annotations

import sys

from tdgen import ir
from tdgen.commands.opt import transforms
from tdgen.commands.opt.arguments import read_flags
from tdgen.commands.opt.files import (
    FileError,
    is_standard_output,
    read_input,
    write_output,
)
from tdgen.commands.opt.packages import (
    PackageError,
    UsageError,
    dialects_of,
    import_failure,
    load_packages,
)
from tdgen.commands.opt.processing import Processor, Status
from tdgen.commands.opt.timing import Timing


def run(words: list[str]) -> int:
    flags = read_flags(words)
    timing = Timing()
    try:
        packages = load_packages(flags)
        dialects, passes = dialects_of(packages), None
        if transforms.are_asked_for(flags):
            from tdgen.commands.opt import pipelines  # Other runs need none of it.

            passes = pipelines.pass_manager(flags, packages, timing)
            if flags.list_passes:
                print(*pipelines.listing(passes.registry), sep="\n")
                return Status.FINE
        filename, content = read_input(flags.file)
        output, status = Processor(
            dialects, flags, filename, content, passes, timing
        ).run()
        if status == Status.FINE or is_standard_output(flags.output):
            write_output(flags.output, output)
        if flags.mlir_timing:
            print(timing.report(), file=sys.stderr)
        return status
    except UsageError as error:
        print(f"tdgen-opt: error: {error}", file=sys.stderr)
        return Status.WRONG_USAGE
    except ir.IRError as error:
        print(f"tdgen-opt: {error}", file=sys.stderr)
    except (FileError, PackageError) as error:
        print(f"tdgen-opt: error: {error}", file=sys.stderr)
    except (ImportError, SyntaxError, PermissionError) as error:
        # A dialect is imported only once the input uses it.
        print(f"tdgen-opt: error: {import_failure(error)}", file=sys.stderr)
    return Status.BAD_INPUT
