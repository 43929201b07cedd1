"""The `tdgen-opt` command: read IR, verify it, optionally rewrite it, and print it."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial

from tdgen import __version__
from tdgen.commands.opt.files import (
    STANDARD_OUTPUT,
    FileError,
    read_input,
    write_output,
)
from tdgen.commands.opt.packages import PackageError, import_failure, load_packages
from tdgen.commands.opt.pipeline import Options, Pipeline, Status

_STATUSES = """exit status: 0 fine, 1 bad input, 2 wrong usage, 3 nothing was found
wrong but something could not be checked. Long options take one dash or two."""
_INTERRUPTED = 130
_SWITCHES = {
    "canonicalize": "apply the dialects' folds and canonicalization patterns",
    "allow-unchecked": "accept IR whose checks exist partly as C++ only",
    "allow-unregistered-dialect": "accept ops, types and attributes of unknown dialects",
    "split-input-file": "treat the parts between '// -----' lines as separate inputs",
    "verify-diagnostics": "compare the errors with the 'expected-error' comments",
    "mlir-print-op-generic": "print every op in generic form",
    "mlir-print-local-scope": "print attributes and types in place, without aliases",
    "mlir-print-debuginfo": "print locations",
}


def _argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tdgen-opt",
        usage="%(prog)s [-d DIR]... [FILE] [-o FILE] [options]",
        description="Read, verify and print MLIR text with dialects that tdgen made.",
        epilog=_STATUSES,
        # A fixed width spares every run the import that asks the terminal.
        formatter_class=partial(argparse.HelpFormatter, width=80),
        allow_abbrev=False,
        add_help=False,
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    add(
        "-d",
        dest="packages",
        action="append",
        default=[],
        metavar="DIR",
        help="the folder of a generated package; can be repeated",
    )
    add("-o", dest="output", default="-", metavar="FILE", help="written on success")
    for name, summary in _SWITCHES.items():
        add(f"--{name}", action="store_true", help=summary)
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("-h", "--help", action="help", help="show this help and exit")
    return parser


def _usual_spelling(word: str) -> str:
    """As in mlir-opt, the number of dashes doesn't matter and `-opt` is not `-o pt`."""
    name = word.lstrip("-").partition("=")[0]
    if not word.startswith("-") or not name:
        return word
    return ("-" if len(name) == 1 else "--") + word.lstrip("-")


def run(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    end = words.index("--") if "--" in words else len(words)
    words[:end] = map(_usual_spelling, words[:end])
    given = _argument_parser().parse_args(words)
    options = Options(
        canonicalize=given.canonicalize,
        allow_unchecked=given.allow_unchecked,
        allow_unregistered=given.allow_unregistered_dialect,
        split=given.split_input_file,
        verify_diagnostics=given.verify_diagnostics,
        generic=given.mlir_print_op_generic,
        local_scope=given.mlir_print_local_scope,
        debug_info=given.mlir_print_debuginfo,
    )
    try:
        dialects = load_packages(given.packages)
        filename, text = read_input(given.file)
        output, status = Pipeline(dialects, options, filename, text).run()
        if status == Status.FINE or given.output in STANDARD_OUTPUT:
            write_output(given.output, output)
        return status
    except (FileError, PackageError) as error:
        print(f"tdgen-opt: error: {error}", file=sys.stderr)
    except (ImportError, SyntaxError, PermissionError) as error:
        # A dialect is imported only once the input uses it.
        print(f"tdgen-opt: error: {import_failure(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        print("tdgen-opt: interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has left; keep the interpreter's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return Status.BAD_INPUT


def main() -> int:
    """The process's entry point."""
    # IR is full of cycles that all live until the end: looking for garbage, during
    # the work or at exit, would take a third of the time and find none.
    gc.disable()
    status = run()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(main())
