"""Traits that take parameters."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..data import SymbolRefAttr
from ..declarations import Trait
from ..declarations.trait import short_cpp_name
from ..deferred import DeferredSibling
from ..errors import Undecided
from ..graph import Effect, MemoryEffect, Operation

if TYPE_CHECKING:
    from ..verification import invariants
else:
    invariants = DeferredSibling(".verification.invariants", globals())


class Markers(Trait):
    """Several traits that verify nothing, by their C++ names between blanks."""

    def __init__(self, names: str) -> None:
        super().__init__(names)
        self.name = ""
        self._names = names

    @cached_property
    def implies(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(map(short_cpp_name, self._names.split()))


class Predicate(Trait):
    """A condition on the whole op, as `PredOpTrait` states one."""

    predicate_stage = True

    def __init__(
        self, summary: str, holds: Callable[[Any], object], types_only: bool = False
    ) -> None:
        self.summary = summary
        self.holds = holds
        self.types_only = types_only

    def verify(self, op: Operation) -> None:
        if not invariants.evaluate(self.holds, op, self.summary):
            raise op.op_error(f"failed to verify that {self.summary}")


class Verified(Trait):
    """A trait whose check is a function; with `regions`, it follows the nested ops."""

    def __init__(
        self, name: str, check: Callable[[Any], object], regions: bool = False
    ) -> None:
        self.name = short_cpp_name(name)
        self.check = check
        self.after_regions = regions

    def check_for(self, method: str) -> Callable[[Operation], object] | None:
        return self.check if self.after_regions == (method != "verify") else None


class Hooked(Verified):
    """The same, where `find` gives the function, which may be defined after the class."""

    def __init__(
        self,
        name: str,
        find: Callable[[], Callable[[Any], object]],
        regions: bool = False,
    ) -> None:
        super().__init__(name, lambda op: find()(op), regions)
        self.find = find

    def check_for(self, method: str) -> Callable[[Operation], object] | None:
        return super().check_for(method) and self.find()


class Unchecked(Trait):
    """A check that exists only as C++; `hook` is what would supply it."""

    types_only = True

    def __init__(self, what: str, hook: str = "", name: str = "") -> None:
        self.name = short_cpp_name(name)
        self.what = what
        self.hook = hook

    def verify(self, op: Operation) -> None:
        raise Undecided(self.what, self.hook)


class MemoryEffects(Trait):
    """Effects of the op, on the symbol that the attribute `symbol` names, if given.

    With those of its other traits, its operands and its results, they are all it has.
    """

    name = "MemoryEffectOpInterface"

    def __init__(self, *effects: Effect, symbol: str = "") -> None:
        self.effects = effects
        self.symbol = symbol

    def effects_on(self, op: Operation) -> list[MemoryEffect]:
        if not self.symbol:
            return [(effect, None) for effect in self.effects]
        symbol = op.attributes.get(self.symbol)
        if not isinstance(symbol, SymbolRefAttr):
            return []
        return [(effect, symbol) for effect in self.effects]


class HasParent(Trait):
    """The op is directly inside one of the named ops."""

    name = "HasParent"
    structural = True
    relation = "parent"

    def __init__(self, *names: str) -> None:
        self.names = names

    def verify(self, op: Operation) -> None:
        parent = op.parent
        if parent is None or parent.name not in self.names:
            raise op.op_error(self._complaint())

    def _complaint(self) -> str:
        choice = "" if len(self.names) == 1 else "to be one of "
        return f"expects {self.relation} op {choice}'{', '.join(self.names)}'"


class HasAncestor(HasParent):
    """The op is inside one of the named ops, at any depth."""

    name = "HasAncestor"
    relation = "ancestor"

    def verify(self, op: Operation) -> None:
        ancestor = op.parent
        while ancestor is not None and ancestor.name not in self.names:
            ancestor = ancestor.parent
        if ancestor is None:
            raise op.op_error(self._complaint())
