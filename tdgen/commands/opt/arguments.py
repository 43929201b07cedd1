"""The command line of `tdgen-opt`, in the order of the steps that the flags steer."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial

from tdgen import __version__
from tdgen.commands.opt import transforms

_STATUSES = """exit status: 0 fine, 1 bad input, 2 wrong usage, 3 nothing was found
wrong but something could not be checked. Long options take one dash or two."""
_READING = {
    "allow-unregistered-dialect": "accept ops, types and attributes of unknown dialects",
    "split-input-file": "treat the parts between '// -----' lines as separate inputs",
}
_VERIFYING = {
    "allow-unchecked": "accept IR whose checks exist partly as C++ only",
    "verify-diagnostics": "compare the errors with the 'expected-error' comments",
}
_WRITING = {
    "mlir-print-op-generic": "print every op in generic form",
    "mlir-print-local-scope": "print attributes and types in place, without aliases",
    "mlir-print-debuginfo": "print locations",
}


def read_flags(words: Sequence[str]) -> argparse.Namespace:
    """Each flag under its own name, as in `flags.split_input_file`. May exit."""
    end = words.index("--") if "--" in words else len(words)
    parser = _parser()
    known = parser._option_string_actions
    flags = [transforms.as_step(_usual_spelling(word), known) for word in words[:end]]
    return parser.parse_args([*flags, *words[end:]])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tdgen-opt",
        usage="%(prog)s [-d DIR]... [--with NAMES] [FILE] [-o FILE] [options]",
        description="Read, verify and print MLIR text with dialects that tdgen made.",
        epilog=_STATUSES,
        # A fixed width spares every run the import that asks the terminal.
        formatter_class=partial(argparse.HelpFormatter, width=80),
        allow_abbrev=False,
        add_help=False,
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    add("-o", dest="output", default="-", metavar="FILE", help="written on success")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("-h", "--help", action="help", help="show this help and exit")

    def section(title: str, switches: dict[str, str]) -> argparse._ArgumentGroup:
        group = parser.add_argument_group(title)
        for name, summary in switches.items():
            group.add_argument(f"--{name}", action="store_true", help=summary)
        return group

    many = partial(section("dialects", {}).add_argument, action="append", default=[])
    many("-d", dest="packages", metavar="DIR", help="a generated package")
    many("--with", dest="names", metavar="NAMES", help="dialects, as in func,arith")
    many("-I", dest="include_dirs", metavar="DIR", help=".td files for --with")
    many("--hooks", dest="hook_dirs", metavar="DIR", help="hook files for --with")
    section("reading", _READING)
    section("verifying", _VERIFYING)
    transforms.add_flags(section("transforming, in the order given", {}))
    section("writing", _WRITING)
    return parser


def _usual_spelling(word: str) -> str:
    """As in mlir-opt, the number of dashes doesn't matter and `-opt` is not `-o pt`."""
    name = word.lstrip("-").partition("=")[0]
    if not word.startswith("-") or not name or word.startswith("-I"):
        return word
    return ("-" if len(name) == 1 else "--") + word.lstrip("-")
