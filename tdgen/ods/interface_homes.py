"""An interface names no dialect. This finds the one whose module gets its class."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tdgen.ir.interfaces.catalog import BY_CPP_NAME
from tdgen.ods.model import Dialect, Interface, InterfaceTrait, Unit

# MLIR's own interfaces belong to no dialect, whoever has them.
_NEUTRAL_FOLDERS = (
    "mlir/IR/",
    "mlir/Interfaces/",
    "mlir/Bytecode/",
    "mlir/Conversion/",
)


def is_mlirs(path: str) -> bool:
    """Whether the file is one of those of MLIR's own dialects."""
    return "/mlir/Dialect/" in "/" + path.replace(os.sep, "/")


def place_interfaces(
    units: Sequence[Unit], dialects: Sequence[Dialect], real_path: Callable[[str], str]
) -> dict[str, list[Interface]]:
    """The interfaces of each dialect, by its name."""
    files = (file for unit in units for file in unit.files)
    spellings = {file.path: file.include_path for file in files if file.include_path}
    interfaces = {item.cpp_name: item for unit in units for item in unit.interfaces}
    used = {dialect.name: _interfaces_used(dialect) for dialect in dialects}
    sources = {d.name: set(map(real_path, _files_of(d))) for d in dialects}
    folders = {name: set(map(os.path.dirname, own)) for name, own in sources.items()}
    # Of several with the same claim, the one that most others include.
    included = Counter(file.path for dialect in dialects for file in dialect.files)
    ordered = sorted(dialects, key=lambda d: (-included[d.place.file], len(d.files)))
    homes: dict[str, str] = {}
    for name, interface in interfaces.items():
        spelling = spellings.get(interface.place.file, "")
        if (
            spelling.startswith(_NEUTRAL_FOLDERS)
            or name.removeprefix("mlir::") in BY_CPP_NAME
        ):
            continue
        namespace, file = name.rpartition("::")[0], real_path(interface.place.file)
        claims = {
            dialect.name: (
                namespace not in ("", "mlir") and namespace == dialect.cpp_namespace,
                file in sources[dialect.name],
                os.path.dirname(file) in folders[dialect.name],
                name in used[dialect.name] and not spelling.startswith("mlir/"),
            )
            for dialect in ordered
        }
        best = max(claims, key=claims.__getitem__, default=None)
        if best is not None and any(claims[best]):
            homes[name] = best
    for name, home in homes.items():
        used[home].update(interfaces[name].bases)
    placed: dict[str, list[Interface]] = {}
    by_right = sorted(homes, key=lambda name: not is_mlirs(interfaces[name].place.file))
    importable = set(_importable({name: homes[name] for name in by_right}, used))
    for name in filter(importable.__contains__, homes):
        placed.setdefault(homes[name], []).append(interfaces[name])
    return placed


def _importable(homes: dict[str, str], used: dict[str, set[str]]) -> Iterator[str]:
    """Two modules cannot each derive a class from the other, so one interface gets none."""
    needs: dict[str, set[str]] = {dialect: set() for dialect in used}  # at any depth
    for name, home in homes.items():
        users = {d for d, names in used.items() if name in names and d != home}
        if users.isdisjoint(needs[home]):
            for dialect, others in needs.items():
                if dialect in users or not users.isdisjoint(others):
                    others.update({home, *needs[home]})
            yield name


def _files_of(dialect: Dialect) -> set[str]:
    files = {dialect.place.file, *(op.place.file for op in dialect.ops)}
    return files | {definition.place.file for definition in dialect.definitions}


def _interfaces_used(dialect: Dialect) -> set[str]:
    traits = [op.traits for op in dialect.ops]
    traits += (definition.traits for definition in dialect.definitions)
    return {t.cpp_name for own in traits for t in own if isinstance(t, InterfaceTrait)}
