"""Finding passes by name."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import cast

from ..errors import PassError
from ..graph.node import describe
from .base import Pass
from .options import parse_options
from .standard import STANDARD_PASSES

PassSource = type[Pass] | ModuleType | Iterable["PassSource"]


class Registry:
    """Passes by name. A later source overrides an earlier, and all the built-in ones."""

    def __init__(self, sources: PassSource = ()) -> None:
        # The module of a package's pass is imported when the pass is asked for.
        self._found: dict[str, type[Pass] | tuple[ModuleType, str]] = {}
        self.add([STANDARD_PASSES, sources])

    def add(self, source: object) -> None:
        if isinstance(source, type) and issubclass(source, Pass):
            self._found[source.NAME or source.__name__] = source
        elif isinstance(source, ModuleType):
            for name, place in getattr(source, "PASSES", {}).items():
                self._found[name] = source, place
            self.add(
                member
                for member in vars(source).values()
                if isinstance(member, type) and issubclass(member, Pass) and member.NAME
            )
        elif isinstance(source, Iterable) and not isinstance(source, str):
            for each in source:
                self.add(each)
        else:
            raise TypeError(
                "'passes' takes pass classes, modules and generated packages, "
                f"not {describe(source)}"
            )

    def __contains__(self, name: object) -> bool:
        return name in self._found

    @property
    def names(self) -> list[str]:
        return sorted(self._found)

    def lookup(self, name: str) -> type[Pass]:
        found = self._found.get(name)
        if found is None:
            raise PassError(
                f"'{name}' does not refer to a registered pass or pass pipeline",
                None,
                [(f"there are: {', '.join(self.names)}", None)],
            )
        if isinstance(found, tuple):
            package, place = found
            module, _, member = place.partition(":")
            found = cast(
                "type[Pass]", getattr(import_module(module, package.__name__), member)
            )
        if (
            found.run is Pass.run
        ):  # A package may hold the records of MLIR's own passes.
            return next((cls for cls in STANDARD_PASSES if cls.NAME == name), found)
        return found

    def create(self, name: str, options: str = "") -> Pass:
        cls = self.lookup(name)
        try:
            return cls(**parse_options(cls, options))
        except (ValueError, TypeError) as problem:
            raise PassError(
                f"failed to add `{name}` with options `{options}`: {problem}"
            ) from None
