"""The command line of `tdgen`."""

from __future__ import annotations

import argparse
import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

from tdgen import __version__
from tdgen.cache.observations import Observations
from tdgen.commands.generator.settings import find_settings, is_module_name
from tdgen.pipeline.run import STANDALONE_WITH_EXTERN
from tdgen.pipeline.workers import usable_cores

_USAGE = """\
tdgen [PATH]... -o DIR [--with NAMES] [-I DIR]... [--check] [options]
       tdgen [PATH]... --report [--dialect NAMES]
       tdgen FILE --dump-json
       tdgen [--check | --report]    with [tool.tdgen] in pyproject.toml"""
_EPILOG = """\
examples:
  tdgen defs/ -o generated/            generate a package, or bring it up to date
  tdgen defs/ -o generated/ --check    fail if it is out of date
  tdgen defs/ -o toy --with arith,scf  add some of MLIR's dialects
  tdgen Toy.td -I llvm/include -o toy  use MLIR's own .td files

exit status: 0 fine, 1 bad input or stale output, 2 wrong usage
TDGEN_CACHE_DIR moves the cache."""
_MODES = {
    "check": "write nothing; show how the output differs, and fail if it does",
    "report": "list what exists only as C++, and the hooks that would supply it",
    "dump-json": "print the records of FILE, as llvm-tblgen does",
}


class Request(NamedTuple):
    mode: str  # write, or one of _MODES
    paths: list[str]
    options: dict[str, Any]  # as `tdgen.generate` takes them


def read_request(words: Sequence[str], seen: Observations) -> Request:
    """What the words ask for, with the settings if no PATH is given. May exit."""
    parser = _parser()
    given = vars(parser.parse_intermixed_args(words))
    mode = given.pop("mode") or "write"
    del given["write_if_changed"]
    if mode == "dump-json" and len(given["paths"]) != 1:
        parser.error("--dump-json takes exactly one FILE")
    if mode in ("report", "dump-json"):
        for name in filter(given.get, ("docs", "depfile")):
            parser.error(f"--{name} does not go with --{mode}")
    if mode == "dump-json" and given["output"]:
        parser.error("--dump-json writes to standard output, and takes no -o")
    if mode == "dump-json" and (given["with_dialects"] or given["only_dialects"]):
        parser.error("--with and --dialect do not go with --dump-json")
    externs: dict[str, str] = {}
    for dialect, module in given.pop("externs"):
        if externs.setdefault(dialect, module) != module:
            parser.error(f"--extern names two modules for the dialect '{dialect}'")

    # A command that names its inputs and its output must not take in other inputs.
    is_whole = given["paths"] or (given["with_dialects"] and given["output"])
    options = {} if is_whole else find_settings(seen)
    options["externs"] = options.get("externs", {}) | externs
    for name, value in given.items():
        if isinstance(value, list):
            options[name] = value + options.get(name, [])
        elif value:
            options[name] = value
    paths = options.pop("paths")
    if not paths and not options["with_dialects"]:
        parser.error(
            "give a PATH, or add a [tool.tdgen] table to pyproject.toml, or name "
            "dialects by --with"
        )
    if mode in ("write", "check") and "output" not in options:
        setting = ", or set `output` in [tool.tdgen]" * ("settings_file" in options)
        parser.error(f"name the output folder with -o DIR{setting}")
    if options.get("standalone") and options["externs"]:
        parser.error(STANDALONE_WITH_EXTERN)
    options.setdefault("jobs", usable_cores())
    return Request(mode, paths, options | {"check": mode == "check"})


def _parser() -> argparse.ArgumentParser:
    """Each `dest` is an option of `tdgen.generate`, but for the paths and the mode."""
    parser = argparse.ArgumentParser(
        prog="tdgen",
        usage=_USAGE,
        description="Generate typed Python op classes from MLIR's TableGen files.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    one = functools.partial(add, type=_text)
    many = functools.partial(one, action="append", default=[])
    names = functools.partial(many, metavar="NAMES")

    one("paths", nargs="*", metavar="PATH", help="a .td file, or a folder")
    one("-o", dest="output", metavar="DIR", help="the package's folder")
    names("--with", dest="with_dialects", help="add dialects by name, as in arith,scf")
    names("--dialect", "-dialect", dest="only_dialects", help="take only these")
    many("-I", dest="include_dirs", metavar="DIR", help="look for includes in DIR")
    many(
        "--hooks", dest="hook_dirs", metavar="DIR", help="take hook files from DIR too"
    )
    many("-D", dest="defines", metavar="NAME", help="define a macro for #ifdef")
    add("--standalone", action="store_true", help="put the runtime into the package")
    many(
        "--extern",
        dest="externs",
        type=_extern,
        metavar="DIALECT=MODULE",
        help="import a dialect from another generated package, as in func=core.func",
    )
    one("--docs", metavar="DIR", help="write a Markdown page per dialect")
    one("--depfile", "-d", metavar="FILE", help="list the inputs for Make, Ninja")
    add(
        "--write-if-changed",
        "-write-if-changed",
        action="store_true",
        help="as for mlir-tblgen; tdgen always does so",
    )
    modes = parser.add_mutually_exclusive_group()
    for mode, summary in _MODES.items():
        modes.add_argument(
            f"--{mode}", dest="mode", action="store_const", const=mode, help=summary
        )
    add("-j", dest="jobs", type=_count, metavar="N", help="work on at most N cores")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _text(word: str) -> str:
    # An unset shell variable must not come to mean the working folder.
    if not word:
        raise argparse.ArgumentTypeError("must not be empty")
    return word


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"'{word}' is not a positive number")
    return int(word)


def _extern(word: str) -> tuple[str, str]:
    dialect, _, module = word.rpartition("=")
    if not dialect or not is_module_name(module):
        raise argparse.ArgumentTypeError(
            f"'{word}' is not DIALECT=MODULE, such as func=core.func"
        )
    return dialect, module
