"""Finds the hook files of a model, and the dialect that each hook class is for."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from tdgen.diagnostics import Diagnostic, InputError, Note, did_you_mean
from tdgen.hooks.files import HELPER_NOTE, HookClass, HookFile
from tdgen.hooks.module_hooks import ModuleHooks
from tdgen.hooks.shapes import shape_of
from tdgen.ods.model import Definition, Dialect, Enum, Model, Op
from tdgen.pysource.header import is_generated
from tdgen.tablegen.bundled import LIBRARY


def hook_paths(td_file: str) -> Iterator[Path]:
    """Where hooks for a `.td` file can be: in the library, and beside it."""
    beside = Path(td_file).with_suffix(".py")
    parts = Path(os.path.abspath(beside)).parts
    if "mlir" in parts:
        yield LIBRARY.joinpath(*parts[len(parts) - 1 - parts[::-1].index("mlir") :])
    yield beside


def find_hooks(model: Model, packages: Collection[str]) -> dict[str, ModuleHooks]:
    """The hooks of each dialect, by its name."""
    files: dict[str, HookFile] = {}
    modules = {dialect.python_module for dialect in model.dialects}

    def load(path: Path, into: dict[HookFile, bool], own: bool) -> None:
        key = os.path.realpath(path)
        if key not in files:
            files[key] = HookFile(path, packages, modules)
        file = files[key]
        is_new, into[file] = file not in into, own or into.get(file, False)
        for other in file.bundled_imports if is_new else ():
            load(other, into, False)

    reach: dict[str, dict[HookFile, bool]] = {}
    for dialect in model.dialects:
        own = {os.path.realpath(item.place.file) for item in classes_of(dialect)}
        reached = reach[dialect.name] = {}
        for source in dialect.files:
            for path in filter(_is_hook_file, hook_paths(source.path)):
                load(path, reached, os.path.realpath(source.path) in own)

    classes: dict[str, list[HookClass]] = {name: [] for name in reach}
    items = {d.name: {c.python_name: c for c in classes_of(d)} for d in model.dialects}
    faults = []
    for file in files.values():
        near = [dialect for dialect in model.dialects if file in reach[dialect.name]]
        owners = [dialect for dialect in near if reach[dialect.name][file]]
        for hook in file.classes:
            named = [d for d in model.dialects if d.python_module == hook.module]
            candidates = named if hook.module else owners or near
            targets = [d for d in candidates if hook.name in items[d.name]]
            for dialect in targets:
                if _fits(hook, items[dialect.name][hook.name]):
                    classes[dialect.name].append(hook)
                    reach[dialect.name].setdefault(file, False)
            if not targets and not file.is_bundled:
                names = (name for d in candidates or near for name in items[d.name])
                faults.append(_unmatched(hook, did_you_mean(hook.name, names)))
    if faults:
        raise InputError(*faults)
    names_by_module = {d.python_module: generated_names(d) for d in model.dialects}
    return {
        d.name: ModuleHooks(d, reach[d.name], classes[d.name], names_by_module)
        for d in model.dialects
    }


def classes_of(dialect: Dialect) -> tuple[Dialect | Enum | Definition | Op, ...]:
    return (dialect, *dialect.enums, *dialect.definitions, *dialect.ops)


def generated_names(dialect: Dialect) -> frozenset[str]:
    names = {item.python_name for item in classes_of(dialect)}
    names |= {op.python_function for op in dialect.ops}
    return frozenset(names | {"DIALECT", "TDGEN_FORMAT"})


def _is_hook_file(path: Path) -> bool:
    """Where the output goes beside the inputs, `toy.td` gives a `toy.py` of its own."""
    return path.is_file() and not is_generated(path)


def _fits(hook: HookClass, item: Dialect | Enum | Definition | Op) -> bool:
    if hook.shape is None or not isinstance(item, Op):
        return True
    return hook.shape.split() == shape_of(item).split()


def _unmatched(hook: HookClass, suggestion: tuple[Note, ...]) -> Diagnostic:
    where = f" in module '{hook.module}'" if hook.module else ""
    return Diagnostic(
        f"hook class '{hook.name}' matches no generated class{where}",
        hook.place,
        suggestion or (HELPER_NOTE,),
    )
