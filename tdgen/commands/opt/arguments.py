"""The command line of `tdgen-opt`, in the order of the steps that the flags steer."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial
from typing import Any

from tdgen import __version__
from tdgen.commands.opt import transforms
from tdgen.commands.opt.parts import MARKER
from tdgen.ir.format import LATEST_BYTECODE

_STATUSES = """exit status: 0 fine, 1 bad input, 2 wrong usage, 3 nothing was found
wrong but something could not be checked. Long options take one dash or two."""
_READING = {
    "allow-unregistered-dialect": "accept ops, types and attributes of unknown dialects",
    "no-implicit-module": "the input is one op, which gets no module around it",
    "mlir-disable-threading": "accepted; there is only one thread",
}
_VERIFYING = {
    "allow-unchecked": "accept IR whose checks exist partly as C++ only",
    "verify-roundtrip": "check that the input comes back from text and from bytecode",
}
_WRITING = {
    "mlir-print-op-generic": "print every op in generic form",
    "mlir-print-local-scope": "print attributes and types in place, without aliases",
    "mlir-print-debuginfo": "print locations",
    "mlir-print-skip-regions": "print each region as {...}",
    "mlir-print-assume-verified": "accepted; the output is always verified first",
    "emit-bytecode": "write MLIR bytecode in place of text",
    "elide-resource-data-from-bytecode": "keep only the names of resources in it",
}
_NUMBERS = {
    "emit-bytecode-version": "write an older version of the format",
    "mlir-elide-elementsattrs-if-larger": "leave out constants of more elements",
    "mlir-elide-resource-strings-if-larger": "leave out resources of more characters",
}
# What these stand for without `=`; the next word is never their value.
_IMPLIED = {
    "--split-input-file": f"--split-input-file={MARKER}",
    "--verify-diagnostics": "--verify-diagnostics=all",
    "--mlir-print-op-on-diagnostic": "--mlir-print-op-on-diagnostic=true",
}


def read_flags(words: Sequence[str]) -> argparse.Namespace:
    """Each flag under its own name, as in `flags.split_input_file`. May exit."""
    end = words.index("--") if "--" in words else len(words)
    parser = _parser()
    known = parser._option_string_actions
    usual = map(_usual_spelling, words[:end])
    spelt = [transforms.as_step(_IMPLIED.get(word, word), known) for word in usual]
    flags = parser.parse_args([*spelt, *words[end:]])
    if flags.emit_bytecode_version is not None:
        if not flags.emit_bytecode:
            parser.error("bytecode version while not emitting bytecode")
        if flags.emit_bytecode_version > LATEST_BYTECODE:
            parser.error(f"bytecode versions run from 0 to {LATEST_BYTECODE}")
    return flags


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tdgen-opt",
        usage="%(prog)s [-d DIR]... [--with NAMES] [FILE] [-o FILE] [options]",
        description="Read, verify and print MLIR with dialects that tdgen made.",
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
    section("reading", _READING).add_argument(
        "--split-input-file",
        type=lambda marker: marker or MARKER,
        metavar="MARKER",
        help=f"treat the parts between '{MARKER}', or =MARKER, as separate inputs",
    )
    add = section("verifying", _VERIFYING).add_argument
    add(
        "--mlir-print-op-on-diagnostic",
        choices=("true", "false", "1", "0"),
        metavar="BOOL",
        help="with =true or =false, whether an error shows its op; "
        "by default if its line may not",
    )
    add(
        "--verify-diagnostics",
        choices=("all", "only-expected"),
        metavar="LEVEL",
        help="compare the errors with the 'expected-error' comments; "
        "with =only-expected, other errors don't count",
    )
    transforms.add_flags(section("transforming, in the order given", {}))
    add = section("writing", _WRITING).add_argument
    add("--output-split-marker", default=MARKER, metavar="MARKER", help="between parts")
    for name, summary in _NUMBERS.items():
        add(f"--{name}", type=_count, metavar="N", help=summary)
    return parser


def _count(word: str) -> int:
    if not word.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number from 0, not '{word}'")
    return int(word)


def _usual_spelling(word: str) -> str:
    """As in mlir-opt, the number of dashes doesn't matter and `-opt` is not `-o pt`."""
    name = word.lstrip("-").partition("=")[0]
    if not word.startswith("-") or not name or word.startswith("-I"):
        return word
    return ("-" if len(name) == 1 else "--") + word.lstrip("-")


def printing_options(flags: argparse.Namespace) -> dict[str, Any]:
    """The keywords of `ir.to_text`, for the output and for dumps between passes."""
    return {
        "large_elements_limit": flags.mlir_elide_elementsattrs_if_larger,
        "large_resource_limit": flags.mlir_elide_resource_strings_if_larger,
        "skip_regions": flags.mlir_print_skip_regions,
        "generic": flags.mlir_print_op_generic,
        "local_scope": flags.mlir_print_local_scope,
        "debug_info": flags.mlir_print_debuginfo,
    }
