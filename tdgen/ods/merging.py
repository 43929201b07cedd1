"""Merges what the roots define, by dialect."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from tdgen.diagnostics import Diagnostic, InputError, Note
from tdgen.ods.interface_homes import is_mlirs, place_interfaces
from tdgen.ods.model import Definition, Dialect, Enum, Model, Op, SourceFile, Unit
from tdgen.ods.naming import name_builtin_op, name_dialects
from tdgen.ods.transforms import transform_sets

Item = TypeVar("Item", Op, Definition)


def merge(units: Sequence[Unit]) -> Model:
    """One model of all `units`. A definition that several reach counts once."""
    real_path = functools.cache(os.path.realpath)
    dialects: dict[str, Dialect] = {}
    files: dict[str, dict[str, SourceFile]] = {}
    for unit in units:
        for dialect in unit.dialects:
            if dialect.name != "builtin":
                dialects.setdefault(dialect.name, dialect)
                known = files.setdefault(dialect.name, {})
                for file in _files_of(dialect, unit):
                    first = known.setdefault(real_path(file.path), file)
                    if file.include_path and not first.include_path:
                        known[real_path(file.path)] = file
    ops = _once((op for unit in units for op in unit.ops), real_path)
    definitions = _once((d for unit in units for d in unit.definitions), real_path)
    enums = _place_enums(units, dialects, ops, definitions, real_path)
    merged = [
        replace(
            dialect,
            ops=tuple(ops.get(name, ())),
            definitions=tuple(definitions.get(name, ())),
            enums=tuple(enums.get(name, ())),
            files=tuple(files[name].values()),
            declares_all_types=dialect.declares_all_types
            and _have_mnemonics(definitions.get(name, []), "type"),
            declares_all_attributes=dialect.declares_all_attributes
            and _have_mnemonics(definitions.get(name, []), "attribute"),
        )
        for name, dialect in sorted(dialects.items())
    ]
    homes = place_interfaces(units, merged, real_path)
    merged = [replace(d, interfaces=tuple(homes.get(d.name, ()))) for d in merged]
    interfaces = {item.cpp_name: item for unit in units for item in unit.interfaces}
    read = dict.fromkeys(file for unit in units for file in unit.files)
    named = name_dialects(merged)
    return Model(
        named,
        tuple(interfaces.values()),
        tuple(read),
        transform_sets(units, named, real_path),
        tuple(map(name_builtin_op, ops.get("builtin", ()))),
    )


def _have_mnemonics(definitions: list[Definition], kind: str) -> bool:
    """Without such defs, ODS generates no parser, and the dialect has its own."""
    mnemonics = [item.mnemonic for item in definitions if item.kind == kind]
    return bool(mnemonics) and all(mnemonics)


def _files_of(dialect: Dialect, unit: Unit) -> Iterable[SourceFile]:
    """The files of `unit` that can bear on `dialect`: its own, and their includes."""
    items: list[Dialect | Op | Definition] = [dialect]
    items += (op for op in unit.ops if op.dialect == dialect.name)
    items += (d for d in unit.definitions if d.dialect == dialect.name)
    own = {item.place.file for item in items}
    reached: set[str] = set()
    pending = list(own)
    while pending:
        if (path := pending.pop()) not in reached:
            reached.add(path)
            pending += (file for by, file in unit.includes if by == path)
    if unit.files[0].path in own or len(unit.dialects) == 1:
        return unit.files
    # A root that only includes others is there for all of their dialects.
    contents: list[Dialect | Op | Definition] = [*unit.dialects, *unit.ops]
    contents += unit.definitions
    if all(item.place.file != unit.files[0].path for item in contents):
        reached.add(unit.files[0].path)
    return (file for file in unit.files if file.path in reached)


def _once(
    items: Iterable[Item], real_path: Callable[[str], str]
) -> dict[str, list[Item]]:
    """The items by dialect, each once. Two with one name are an error."""
    seen: dict[tuple[str, str], Item] = {}
    faults = []
    for item in items:
        name = item.name if isinstance(item, Op) else item.cpp_name
        first = seen.setdefault((item.dialect, name), item)
        if first is item or _origin(first, real_path) == _origin(item, real_path):
            continue
        kind = "op" if isinstance(item, Op) else item.kind
        note = Note("the other definition is here", first.place)
        faults.append(
            Diagnostic(f"{kind} '{name}' is defined twice", item.place, (note,))
        )
    if faults:
        raise InputError(*dict.fromkeys(faults))
    by_dialect: dict[str, list[Item]] = {}
    for item in seen.values():
        by_dialect.setdefault(item.dialect, []).append(item)
    return by_dialect


def _origin(item: Op | Definition, real_path: Callable[[str], str]) -> object:
    record = "" if item.record.startswith("anonymous_") else item.record
    return real_path(item.place.file), item.place.line, item.place.column, record


def _place_enums(
    units: Sequence[Unit],
    dialects: dict[str, Dialect],
    ops: dict[str, list[Op]],
    definitions: dict[str, list[Definition]],
    real_path: Callable[[str], str],
) -> dict[str, list[Enum]]:
    """An enum names no dialect, so it goes to the likeliest, or to each that uses it."""
    uses = {
        name: _enums_used(ops.get(name, []), definitions.get(name, []))
        for name in dialects
    }
    wrapped = {(d.dialect, d.enum) for items in definitions.values() for d in items}
    seen: dict[tuple[str, str], tuple[Enum, dict[str, Dialect]]] = {}
    for unit in units:
        near = {d.name: dialects[d.name] for d in unit.dialects if d.name in dialects}
        for enum in unit.enums:
            key = enum.cpp_name, real_path(enum.place.file)
            seen.setdefault(key, (enum, {}))[1].update(near)
    placed: dict[str, dict[str, Enum]] = {}
    for (cpp_name, file), (enum, near) in seen.items():
        namespace = cpp_name.rpartition("::")[0]
        # A file of enums need not include its dialect, nor be included by it.
        near = near or {
            name: dialect
            for name, dialect in dialects.items()
            if _same_namespace(namespace, dialect.cpp_namespace)
        }
        claims: dict[str, tuple[bool, ...]] = {
            name: (
                _same_namespace(namespace, dialect.cpp_namespace),
                (name, cpp_name) in wrapped,
                real_path(dialect.place.file) == file,
                os.path.dirname(real_path(dialect.place.file)) == os.path.dirname(file),
                cpp_name in uses[name],
            )
            for name, dialect in sorted(near.items())
        }
        homes = _best_claims(claims)
        # No other dialect takes it from the one whose hooks need it.
        if is_mlirs(file):
            theirs = {n: c for n, c in claims.items() if is_mlirs(near[n].place.file)}
            homes += _best_claims(theirs)
        for home in homes:
            placed.setdefault(home, {}).setdefault(cpp_name, enum)
    return {name: list(enums.values()) for name, enums in placed.items()}


def _best_claims(claims: dict[str, tuple[bool, ...]]) -> list[str]:
    """The dialect with the best claim; or all that have only the last, which is use."""
    best = max(claims, key=claims.__getitem__, default=None)
    if best is not None and any(claims[best][:-1]):
        return [best]
    return [name for name, claim in claims.items() if claim[-1]]


def _enums_used(ops: list[Op], definitions: list[Definition]) -> set[str]:
    used = {
        parameter.cpp_type.rpartition("<")[2].strip("> ").removeprefix("::")
        for definition in definitions
        for parameter in definition.parameters
    }
    for constraint in (field.constraint for op in ops for field in op.attributes):
        used.add((constraint.element or constraint).enum)
        if constraint.native:
            used.add((constraint.native.element or constraint.native).enum)
    return used


def _same_namespace(of_enum: str, of_dialect: str) -> bool:
    if not of_enum or of_enum == "mlir":
        return False
    return f"::{of_enum}".endswith(f"::{of_dialect}")
