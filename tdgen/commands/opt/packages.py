"""Importing the packages that `-d` names by their folders, and `--with` by name."""

from __future__ import annotations

import argparse
import importlib
import importlib.util
import os
import sys
from collections.abc import Iterable
from functools import partial
from types import ModuleType

import tdgen
from tdgen import ir

_HEADER_MARK = b"TDGEN_FORMAT"
_OWN_RUNTIME = "_ir"


class UsageError(Exception):
    """The flags name a pass that there is not, or contradict each other."""


class PackageError(Exception):
    """The dialects that `-d` or `--with` ask for cannot be used."""


def load_packages(flags: argparse.Namespace) -> list[ModuleType]:
    paths = {os.path.realpath(folder): folder for folder in flags.packages}
    packages = {path: _import_folder(path, given) for path, given in paths.items()}
    _refuse_copies({paths[path]: package for path, package in packages.items()})
    for name in _external_packages(packages.values()):
        _share_copy(name, packages)
    loaded = list(packages.values())
    if flags.names:
        loaded += _by_name(flags, loaded)
    return loaded


def dialects_of(packages: list[ModuleType]) -> ir.DialectSet:
    try:
        return ir.DialectSet(packages)
    except (ValueError, ir.IRError) as error:
        raise PackageError(str(error)) from None


def import_failure(error: ImportError | SyntaxError | PermissionError) -> str:
    if isinstance(error, PermissionError):
        return f"cannot read '{error.filename}': {error.strerror}"
    if isinstance(error, SyntaxError):
        place = f"{error.filename}:{error.lineno}"
        return f"{place} is damaged: {error.msg}; delete the file and run tdgen again"
    if isinstance(error, ModuleNotFoundError):
        advice = "if --extern named it, give its package with -d; else run tdgen again"
        return f"cannot find the module '{error.name}'; {advice}"
    return str(error)


def _by_name(flags: argparse.Namespace, packages: list[ModuleType]) -> list[ModuleType]:
    """A package of the named dialects, which shares those that the others hold."""
    from tdgen.pipeline.lists import as_names  # Other runs need none of it.

    held = {
        name: importlib.util.resolve_name(module, package.__name__)
        for package in packages
        for name, module in package.DIALECTS.items()
    }
    names = (name for name in as_names(flags.names) if name != "builtin")
    wanted = [name for name in names if name not in held or not _has_ops(held[name])]
    if not wanted:
        return []
    load = partial(
        tdgen.load,
        with_dialects=wanted,
        include_dirs=flags.include_dirs,
        hook_dirs=flags.hook_dirs,
        jobs=os.cpu_count() or 1,
    )
    try:
        package = load()
        shared = {name: held[name] for name in package.DIALECTS if name in held}
        for name, module in shared.items():
            whole = package.__name__ + package.DIALECTS[name]
            if not _has_ops(module) and _has_ops(whole):
                raise PackageError(
                    f"'{module}' holds none of the ops of '{name}', since its inputs "
                    f"include only part of that dialect; generate it with --with {name}"
                )
        if shared.keys() >= set(wanted):
            return []
        return [load(externs=shared) if shared else package]
    except Exception as fault:
        # Only a run that had to generate has paid for this import.
        from tdgen.diagnostics import InputError

        if not isinstance(fault, InputError):
            raise
        raise PackageError(str(fault).removeprefix("error: ")) from None


def _has_ops(module: str) -> bool:
    return bool(importlib.import_module(module).DIALECT.operations)


def _refuse_copies(packages: dict[str, ModuleType]) -> None:
    """Even with the same text, two copies give classes that don't know each other."""
    holders: dict[str, str] = {}
    for folder, package in packages.items():
        for name, module in package.DIALECTS.items():
            if module.startswith(".") and holders.setdefault(name, folder) != folder:
                raise PackageError(
                    f"two different copies of dialect '{name}', in '{holders[name]}' "
                    f"and '{folder}'; generate one of them with --extern {name}=MODULE"
                )


def _import_folder(path: str, given: str) -> ModuleType:
    """Import a package under its folder's name, or a variant if that is taken."""
    source = os.path.join(path, "__init__.py")
    _check_generated(source, given)
    name = os.path.basename(path).replace(".", "_")
    while name in sys.modules or name in sys.stdlib_module_names:
        if _is_from(sys.modules.get(name), path):
            return sys.modules[name]
        name += "_"
    if os.path.isdir(os.path.join(path, _OWN_RUNTIME)):
        _lend_runtime(f"{name}.{_OWN_RUNTIME}")
    spec = importlib.util.spec_from_file_location(name, source)
    assert spec and spec.loader
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(package)
    except BaseException:
        del sys.modules[name]
        raise
    return package


def _lend_runtime(name: str) -> None:
    """Have a standalone package use our runtime, so that it mixes with the others."""
    import pkgutil  # Other runs need none of it.

    sys.modules[name] = ir
    for found in pkgutil.walk_packages(ir.__path__, f"{ir.__name__}."):
        inner = found.name.removeprefix(ir.__name__)
        sys.modules[name + inner] = importlib.import_module(found.name)


def _check_generated(source: str, given: str) -> None:
    """Refuse a mistaken folder before any of its code runs."""
    if not os.path.isdir(given):
        raise PackageError(f"-d {given}: no such folder")
    try:
        with open(source, "rb") as file:
            if _HEADER_MARK in file.read():
                return
    except FileNotFoundError:
        pass
    except OSError as error:
        raise PackageError(f"cannot read '{source}': {error.strerror}") from None
    raise PackageError(
        f"-d {given}: not a package that tdgen generated; "
        "name the folder that was given to `tdgen -o`"
    )


def _is_from(module: ModuleType | None, path: str) -> bool:
    return path in map(os.path.realpath, getattr(module, "__path__", ()))


def _external_packages(packages: Iterable[ModuleType]) -> list[str]:
    """The packages that `--extern` made these ones import."""
    modules = [name for package in packages for name in package.DIALECTS.values()]
    names = {name.rpartition(".")[0] for name in modules if not name.startswith(".")}
    return sorted(names - {""})


def _share_copy(name: str, packages: dict[str, ModuleType]) -> None:
    """Make the package `name` importable, as the same copy that `-d` may give."""
    tail = os.sep + name.replace(".", os.sep)
    for path in packages:
        if path.endswith(tail):
            if not _is_from(sys.modules.get(name), path):
                sys.path.append(path.removesuffix(tail) or os.sep)
                packages[path] = importlib.import_module(name)
            return
    ups = range(1, name.count(".") + 2)
    roots = [path.rsplit(os.sep, up)[0] for path in packages for up in ups]
    roots.append(os.getcwd())
    sys.path += [root for root in roots if os.path.isdir(root + tail)][:1]
