"""Gathers rules and passes into a module for each file, and names them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TypeVar

from tdgen.ods.model import Dialect, Pass, Rule, TransformSet, Unit
from tdgen.ods.names import camel_case, identifier, snake_case
from tdgen.ods.naming import BUILTINS, MODULE_GLOBALS, Namespace, module_namespace

Item = TypeVar("Item", Rule, Pass)
_Key = tuple[str, str]  # the real path of a file, and `patterns` or `passes`
# What `ir.Pass` has, and what the declarations of the options mention.
_IN_PASS_CLASSES = frozenset("run unwritten self ir bool int float str".split())


def transform_sets(
    units: Sequence[Unit], dialects: Sequence[Dialect], real_path: Callable[[str], str]
) -> tuple[TransformSet, ...]:
    found: dict[_Key, tuple[TransformSet, Unit]] = {}
    for unit in units:
        for path, rules in _by_file(unit.rules).items():
            own = TransformSet(path, rules=_name_rules(rules))
            found.setdefault((real_path(path), "patterns"), (own, unit))
        for path, passes in _by_file(unit.passes).items():
            own = TransformSet(path, passes=_name_passes(passes))
            found.setdefault((real_path(path), "passes"), (own, unit))
    modules = module_namespace()
    for dialect in dialects:
        modules.claim(dialect.python_module)
    wishes = _module_names({key: own.path for key, (own, _) in found.items()})
    names = {
        key: modules.claim(wishes[key]) for key in sorted(found, key=wishes.__getitem__)
    }

    def completed(key: _Key) -> TransformSet:
        own, unit = found[key]
        reached = _reached(own.path, unit)
        others = ((real_path(path), key[1]) for path in reached[1:])
        # A file without includes is a fragment, which relies on its root's.
        files = (f for f in unit.files if f.path in reached or len(reached) == 1)
        return replace(
            own,
            files=tuple(files),
            included=tuple(sorted(names[other] for other in others if other in names)),
            python_module=names[key],
        )

    return tuple(map(completed, names))


def _by_file(items: Sequence[Item]) -> dict[str, list[Item]]:
    by_file: dict[str, list[Item]] = {}
    for item in items:
        by_file.setdefault(item.place.file, []).append(item)
    return by_file


def _reached(path: str, unit: Unit) -> list[str]:
    """The file, and then its includes."""
    reached = [path]
    for includer in reached:  # It grows on the way.
        reached += {file for by, file in unit.includes if by == includer} - {*reached}
    return reached


def _module_names(paths: Mapping[_Key, str]) -> dict[_Key, str]:
    """Each has as many of its folders in front as it takes to tell it from the rest."""
    spellings = {key: _spellings(path, key[1]) for key, path in paths.items()}
    names = {key: next(spellings[key]) for key in paths}
    while True:
        counts = Counter(names.values())
        longer = {k: next(spellings[k], n) for k, n in names.items() if counts[n] > 1}
        if names | longer == names:
            return names
        names |= longer


def _spellings(path: str, kind: str) -> Iterator[str]:
    file = PurePath(os.path.abspath(path))
    name = snake_case(file.stem)
    name = name if kind in name.split("_")[-1:] else f"{name}_{kind}"
    yield name
    for folder in reversed(file.parts[1:-1]):
        yield (name := f"{snake_case(folder)}_{name}")


def _name_rules(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """One without a name is named after its root op: `AddRule`, `AddRule2`."""
    space = Namespace(MODULE_GLOBALS | BUILTINS | {"PATTERNS"})
    own = {
        r.record: space.claim(_public(r.record)) for r in rules if not r.is_anonymous
    }
    counts: dict[str, int] = {}
    for rule in (rule for rule in rules if rule.is_anonymous):
        stem = f"{camel_case(rule.source.op.partition('.')[2])}Rule"
        counts[stem] = count = counts.get(stem, 0) + 1
        own[rule.record] = space.claim(stem + str(count) * (count > 1))
    return tuple(replace(rule, python_name=own[rule.record]) for rule in rules)


def _name_passes(passes: Sequence[Pass]) -> tuple[Pass, ...]:
    space = Namespace(MODULE_GLOBALS | BUILTINS | {"Literal"})
    named = []
    for item in passes:
        members = Namespace(_IN_PASS_CLASSES)
        options = tuple(
            replace(option, python_name=members.claim(snake_case(option.name)))
            for option in item.options
        )
        is_anonymous = item.record.startswith("anonymous_")
        name = camel_case(item.argument) if is_anonymous else item.record
        named.append(
            replace(item, options=options, python_name=space.claim(_public(name)))
        )
    return tuple(named)


def _public(name: str) -> str:
    """Names with an underscore in front are for imports and helpers."""
    name = identifier(name).lstrip("_")
    return name if name[:1].isalpha() else f"N{name}"
