"""Which of tdgen's own hook files bear on a dialect, and what each of them defines."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable
from pathlib import Path

from tdgen.frozen import frozen
from tdgen.library.hooks import COMPANIONS, HOMES
from tdgen.ods.model import Dialect, Home
from tdgen.tablegen.bundled import LIBRARY

HOOKS = LIBRARY / "hooks"
SUPPORT = LIBRARY / "support"

# The files are formatted by black, so a line tells what it defines.
_DEFINED = re.compile(r"\n(?:def |class |(?=\w+(?::.+)? = ))(\w+)")
_IN_TABLE = re.compile(r'\n        "([A-Z]\w*)": ')
_PASSED_ON = re.compile(r" as (\w+)")
_GENERATED = re.compile(r"\nfrom generated import (\([^)]*\)|.*)")
_MODULE = re.compile(r"(\w+)(?: as \w+)?")
_CPP_NAME = re.compile(r'    CPP_NAME = "(.+)"')


@frozen
class Listing:
    """What a glance at a file shows. Only the files that a run needs are parsed."""

    path: Path
    names: frozenset[str]
    cpp_names: tuple[str, ...]
    modules: frozenset[str]  # the generated ones that it imports

    @property
    def is_exported(self) -> bool:
        return self.path.name.startswith("exported")

    @property
    def adds_names(self) -> bool:
        """Whether it has something for the module though no generated code asks."""
        return bool(self.cpp_names) or "__all__" in self.names


@functools.cache
def listings(module: str) -> tuple[Listing, ...]:
    """The hook files of the upstream dialect that has this module."""
    paths = [*HOOKS.glob(f"{module}.py"), *sorted(HOOKS.glob(f"{module}/[!.]*.py"))]
    return tuple(map(_listing, paths))


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(HOOKS) or path.is_relative_to(SUPPORT)


def likely_files(td_files: Iterable[str]) -> list[Path]:
    """The hook files that these `.td` files are likely to need."""
    modules = sorted({module for file in td_files for module in homes_of(file)})
    return [item.path for module in modules for item in listings(module)]


def dialects_needed(name: str) -> set[str]:
    """The dialects that the hooks or the programs of this one use, by their names."""
    # A name that Python reserves, such as `async`, has a module that ends in `_`.
    files = listings(name) or listings(f"{name}_")
    used = {module.rstrip("_") for file in files for module in file.modules}
    return used.union(COMPANIONS.get(name, ()))


def is_upstream(dialect: Dialect) -> bool:
    """Whether this is the dialect that the hooks of its name were written for."""
    return dialect.python_module in homes_of(dialect.place.file)


def included_homes(home: Home) -> list[str]:
    """The modules of the upstream dialects of which this one includes a file."""
    found = {module for file in home.files for module in homes_of(file.path)}
    return [module for module in HOMES if module in found]


@functools.cache
def homes_of(td_file: str) -> frozenset[str]:
    paths = [
        Path(find(td_file)).as_posix() for find in (os.path.abspath, os.path.realpath)
    ]
    return frozenset(
        module
        for module, starts in HOMES.items()
        for start in starts
        if any(f"/{start}" in path for path in paths)
    )


@functools.cache
def defined_in(path: Path) -> frozenset[str]:
    return frozenset(_DEFINED.findall("\n" + path.read_text(encoding="utf-8")))


def _listing(path: Path) -> Listing:
    text = "\n" + path.read_text(encoding="utf-8")
    names = _DEFINED.findall(text)
    names += _IN_TABLE.findall(text) if "    OPS: " in text else ()
    names += (name for name in _PASSED_ON.findall(text) if f"{name} as {name}" in text)
    modules = _MODULE.findall(",".join(_GENERATED.findall(text)))
    cpp_names = tuple(_CPP_NAME.findall(text))
    return Listing(path, frozenset(names), cpp_names, frozenset(modules))
