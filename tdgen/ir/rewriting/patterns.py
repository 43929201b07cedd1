"""Rewrite patterns, written in Python or generated from `Pat<>` rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import ModuleType, UnionType
from typing import Any, Self, SupportsIndex, Union, get_args, get_origin, overload

from ..errors import RewriteError, Undecided
from ..graph import Operation
from ..graph.node import describe

Rewrite = Callable[[Any, Any], bool | None]
Roots = type[Operation] | UnionType | tuple[type[Operation], ...]


class Pattern:
    """A function that rewrites the ops of the classes `root`; see `pattern`."""

    def __init__(
        self, function: Rewrite, root: Roots, benefit: int = 1, name: str = ""
    ) -> None:
        self.function = function
        self.name = name or function.__name__
        self.root = op_classes(root, f"the root of the pattern '{self.name}'")
        self.benefit = benefit
        # Why the pattern cannot be applied, if it stands for an untranslated rule.
        self.missing: Undecided | None = None
        self.__doc__ = function.__doc__

    @classmethod
    def untranslated(cls, name: str, reason: str, hook: str = "") -> Self:
        """Stands for a rule that exists only as C++. No set that holds it applies."""

        def refuse(op: Operation, rewriter: object) -> bool:
            raise Undecided(reason, hook)

        made = cls(refuse, Operation, name=name)
        made.missing = Undecided(reason, hook)
        return made

    def __call__(self, op: Operation, rewriter: Any) -> bool | None:
        return self.function(op, rewriter)

    def __repr__(self) -> str:
        return f"<pattern {self.name}>"

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # A decorated function can't be pickled: its name now stands for the pattern.
        if getattr(self.function, "__globals__", {}).get(self.name) is self:
            from pkgutil import resolve_name  # It is slow to import.

            return resolve_name, (f"{self.function.__module__}:{self.name}",)
        return super().__reduce_ex__(protocol)

    def refusal(self, reason: Undecided, location: object = None) -> RewriteError:
        hook = f"; a hook can supply it: {reason.hook}" if reason.hook else ""
        message = f"the pattern '{self.name}' cannot be applied: {reason.what}{hook}"
        return RewriteError(message, location)


Patterns = Pattern | ModuleType | Iterable["Patterns"]


@overload
def pattern(function: Rewrite, /) -> Pattern: ...
@overload
def pattern(
    *, benefit: int = 1, root: Roots | None = None
) -> Callable[[Rewrite], Pattern]: ...
def pattern(
    function: Rewrite | None = None, /, *, benefit: int = 1, root: Roots | None = None
) -> Pattern | Callable[[Rewrite], Pattern]:
    """Make a pattern of a function `(op, rewriter)`, which says whether it rewrote.

    It is offered the ops of the class that `op` is annotated with, or of `root`.
    Patterns of a higher benefit are tried first.
    """

    def make(function: Rewrite) -> Pattern:
        return Pattern(function, root or first_annotation(function), benefit)

    return make if function is None else make(function)


def first_annotation(function: Any) -> Any:
    """What the first parameter is annotated with. The others are not evaluated."""
    code = getattr(function, "__code__", None)
    if code is None or not code.co_argcount:
        raise TypeError(
            f"expected a function with parameters, not {describe(function)}"
        )
    first = code.co_varnames[0]
    found = function.__annotations__.get(first)
    if found is None:
        raise TypeError(f"'{function.__name__}' must annotate '{first}' with a class")
    if not isinstance(found, str):
        return found
    try:
        return eval(found, function.__globals__)
    except NameError as error:
        raise TypeError(
            f"the annotation of '{first}' in '{function.__name__}' must name what its "
            f"module has imported: {error}"
        ) from None


def union_members(given: Any) -> tuple[Any, ...]:
    if get_origin(given) in (UnionType, Union):
        return get_args(given)
    return given if isinstance(given, tuple) else (given,)


def op_classes(given: object, what: str) -> tuple[type[Operation], ...]:
    classes = union_members(given)
    for each in classes:
        if not isinstance(each, type) or not issubclass(each, Operation):
            raise TypeError(f"{what} must be an op class or an interface, not {each!r}")
    return classes


class PatternSet:
    """Patterns by the class of op that they are tried on, best first."""

    def __init__(self, patterns: Patterns = ()) -> None:
        self._all: dict[Pattern, None] = {}
        self._by_class: dict[type[Operation], list[Pattern]] = {}
        self.add(patterns)

    def add(self, patterns: Patterns) -> None:
        found = flatten(patterns)
        if refusals := [each.refusal(each.missing) for each in found if each.missing]:
            notes = [(other.message, None) for other in refusals[1:]]
            raise RewriteError(refusals[0].message, None, notes)
        self._all |= dict.fromkeys(found)
        self._by_class.clear()

    def matching(self, cls: type[Operation]) -> list[Pattern]:
        found = self._by_class.get(cls)
        if found is None:
            found = self._by_class[cls] = sorted(
                (each for each in self._all if issubclass(cls, each.root)),
                key=lambda each: (-each.benefit, Operation in each.root),
            )
        return found


def flatten(given: object) -> list[Pattern]:
    """The patterns of nested lists. A module stands for its `PATTERNS`."""
    if isinstance(given, Pattern):
        return [given]
    listed: Any = getattr(given, "PATTERNS", given)
    if isinstance(listed, Iterable) and not isinstance(listed, str):
        return [each for part in listed for each in flatten(part)]
    advice = "; decorate it with @ir.pattern" if callable(given) else ""
    name = getattr(given, "__name__", None) or describe(given)
    raise TypeError(f"expected a pattern, not {name}{advice}")
