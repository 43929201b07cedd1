"""The command line of `tdgen`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from tdgen import __version__
from tdgen.cache.observations import Observations
from tdgen.commands.generator.settings import find_settings
from tdgen.pipeline.options import Options, is_module_name
from tdgen.pipeline.workers import usable_cores

_USAGE = """\
tdgen PATH... -o DIR [-I DIR]... [-D NAME]... [--check] [--standalone]
             [--extern DIALECT=MODULE]... [--docs DIR] [--depfile FILE] [-j N]
       tdgen PATH... --report
       tdgen FILE --dump-json
       tdgen [--check | --report]    with [tool.tdgen] in pyproject.toml"""
_EPILOG = """\
examples:
  tdgen defs/ -o generated/            generate a package, or bring it up to date
  tdgen defs/ -o generated/ --check    fail if it is out of date
  tdgen Toy.td -I llvm/include -o toy  use MLIR's own .td files

exit status: 0 fine, 1 bad input or stale output, 2 wrong usage
TDGEN_CACHE_DIR moves the cache."""
_MODES = {
    "check": "write nothing; show how the output differs, and fail if it does",
    "report": "list what exists only as C++, and the hooks that would supply it",
    "dump-json": "print the records of FILE, as llvm-tblgen does",
}


def read_options(words: Sequence[str], seen: Observations) -> Options:
    """The options, from the settings too if no PATH is given. Wrong usage exits."""
    parser = _parser()
    given = parser.parse_intermixed_args(words)
    if given.mode == "dump-json" and len(given.paths) != 1:
        parser.error("--dump-json takes exactly one FILE")
    if given.mode in ("report", "dump-json"):
        for flag, value in ("--docs", given.docs), ("--depfile", given.depfile):
            if value:
                parser.error(f"{flag} does not go with --{given.mode}")
    if given.mode == "dump-json" and given.output:
        parser.error("--dump-json writes to standard output, and takes no -o")
    base = Options(tuple(given.paths)) if given.paths else find_settings(seen)
    if base is None:
        parser.error("give a PATH, or add a [tool.tdgen] table to pyproject.toml")
    externs: dict[str, str] = {}
    for dialect, module in given.externs:
        if externs.setdefault(dialect, module) != module:
            parser.error(f"--extern names two modules for the dialect '{dialect}'")
    options = Options(
        paths=base.paths,
        output=given.output or base.output,
        include_dirs=(*given.include_dirs, *base.include_dirs),
        defines=(*given.defines, *base.defines),
        standalone=given.standalone or base.standalone,
        externs={**base.externs, **externs},
        docs=given.docs or base.docs,
        depfile=given.depfile or base.depfile,
        mode=given.mode or "write",
        jobs=given.jobs or usable_cores(),
        settings_file=base.settings_file,
    )
    if options.mode in ("write", "check") and not options.output:
        setting = ", or set `output` in [tool.tdgen]" if base.settings_file else ""
        parser.error(f"name the output folder with -o DIR{setting}")
    if options.standalone and options.externs:
        parser.error(
            "--standalone does not go with --extern: a standalone package has its own "
            "runtime, whose ops and types cannot mix with another package's"
        )
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tdgen",
        usage=_USAGE,
        description="Generate typed Python op classes from MLIR's TableGen files.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument

    def add_list(flag: str, dest: str, metavar: str, summary: str) -> None:
        kind = _extern if dest == "externs" else _text
        add(
            flag,
            dest=dest,
            action="append",
            default=[],
            type=kind,
            metavar=metavar,
            help=summary,
        )

    add("paths", nargs="*", type=_text, metavar="PATH", help="a .td file, or a folder")
    add("-o", dest="output", type=_text, metavar="DIR", help="the package's folder")
    add_list("-I", "include_dirs", "DIR", "look for included files in DIR")
    add_list("-D", "defines", "NAME", "define a macro for #ifdef")
    add("--standalone", action="store_true", help="put the runtime into the package")
    add_list(
        "--extern",
        "externs",
        "DIALECT=MODULE",
        "import a dialect from another generated package, as in func=core.func",
    )
    add("--docs", type=_text, metavar="DIR", help="write a Markdown page per dialect")
    add("--depfile", type=_text, metavar="FILE", help="list the inputs for Make, Ninja")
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
