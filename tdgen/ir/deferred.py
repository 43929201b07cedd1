"""Loading a part of the runtime or of a package, or a regex, when it is first used."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, cast


def load(place: str) -> Any:
    """What `module` or `module:name` stands for, below the runtime's package."""
    path, _, name = place.partition(":")
    module = import_module(f".{path}", __package__)
    return getattr(module, name) if name else module


def defer_exports(package: dict[str, Any], names: Mapping[str, Sequence[str]]) -> None:
    """Give the package's globals the `names` of each of its modules, on demand.

    A module without names is itself the export.
    """
    places = {name: f"{module}:{name}" for module in names for name in names[module]}
    places |= {module: module for module in names if not names[module]}

    def find(name: str) -> Any:
        if name not in places:
            raise _missing(package, name)
        package[name] = load(places[name])
        return package[name]

    package["__dir__"] = lambda: package["__all__"]
    package["__getattr__"] = find


def defer_modules(package: dict[str, Any], modules: str) -> None:
    """Give the package's globals the names of its modules, which load in this order."""

    def scopes() -> Iterator[dict[str, Any]]:
        for module in modules.split():
            yield vars(import_module(f".{module}", package["__name__"]))

    def find(name: str) -> Any:
        for scope in () if name.startswith("_") else scopes():
            if name in scope:
                return package.setdefault(name, scope[name])
        raise _missing(package, name)

    package["__dir__"] = lambda: {n for each in scopes() for n in each if n[0] != "_"}
    package["__getattr__"] = find


def _missing(package: dict[str, Any], name: str) -> AttributeError:
    return AttributeError(f"module '{package['__name__']}' has no attribute '{name}'")


class DeferredSibling(ModuleType):
    """Stands among a module's globals for another of its package, until that is used."""

    def __init__(self, name: str, scope: dict[str, Any]) -> None:
        super().__init__(name)
        self._place = name, scope

    def __getattribute__(self, member: str) -> Any:
        name, scope = super().__getattribute__("_place")
        module = import_module(f".{name}", scope["__package__"])
        scope.update({key: module for key, old in scope.copy().items() if old is self})
        return getattr(module, member)


class _DeferredPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, getattr(re.compile(*self._arguments), name))
        return getattr(self, name)


def deferred_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """A regex that is compiled when one of its methods is first used."""
    return cast("re.Pattern[str]", _DeferredPattern(source, flags))
