"""Whether two ops are the same program, and where they first differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..data import DistinctAttr
from ..data.base import Interned
from ..data.kept_text import TextWithResources
from ..data.resources import Resource
from ..limits import MAX_NESTING
from ..stack import extra_stack
from .block import Block, as_op
from .operation import Operation

_SHOWN = 200


class Difference(NamedTuple):
    """The ops `left` and `right`, which correspond, differ as `what` says."""

    left: Operation
    right: Operation
    what: str

    def __str__(self) -> str:
        return f"{self.what}\n  left:  {self.left!r}\n  right: {self.right!r}"


def first_difference(
    left: Operation, right: Operation, *, locations: bool = False
) -> Difference | None:
    """The first difference in the order of the text; None if there is none.

    Values and blocks from outside the two ops must be the very same.
    """
    comparison = _Comparison(as_op(left, "left"), as_op(right, "right"), locations)
    with extra_stack(8 * MAX_NESTING):
        return next(comparison.differences(), None)


class _Comparison:
    def __init__(self, left: Operation, right: Operation, locations: bool) -> None:
        left._require_alive()
        right._require_alive()
        self._locations = locations
        self._known: dict[tuple[Interned, Interned], bool] = {}
        # Each distinct attribute stands for one of the other side.
        self._distinct: tuple[dict[Any, Any], dict[Any, Any]] = {}, {}
        # A use may come before its definition, so all is paired up first.
        self._twins: dict[Any, Any] = {}
        self._steps: list[tuple[Callable[..., Iterator[str]], Any, Any]] = []
        pending: list[tuple[Any, Any]] = [(left, right)]
        while pending:
            pending += reversed(self._pair(*pending.pop()))

    def _pair(self, a: Any, b: Any) -> list[tuple[Any, Any]]:
        """Note two ops or two blocks as twins, and give what is inside them."""
        self._twins[a] = b
        if isinstance(a, Block):
            self._twins.update(zip(a._arguments, b._arguments, strict=False))
            self._steps.append((self._of_blocks, a, b))
            return list(zip(a, b, strict=False))
        self._twins.update(zip(a._results, b._results, strict=False))
        self._steps.append((self._of_ops, a, b))
        regions = zip(a._regions, b._regions, strict=False)
        return [pair for x, y in regions for pair in zip(x, y, strict=False)]

    def differences(self) -> Iterator[Difference]:
        for compare, a, b in self._steps:
            for what in compare(a, b):
                yield Difference(_op_of(a), _op_of(b), what)
        # An op too many is best shown where the ops stop matching, so this comes last.
        for _, a, b in self._steps:
            if isinstance(a, Block):
                for what in _counts("ops in a block", a.operations, b.operations):
                    yield Difference(_op_of(a), _op_of(b), what)

    def _of_ops(self, a: Operation, b: Operation) -> Iterator[str]:
        yield from self._of_values("the name", a.name, b.name)
        yield from self._of_links("operand", a._operands, b._operands)
        yield from self._of_links("successor", a._successors, b._successors)
        for name in sorted({**a._attributes, **b._attributes}):
            ours, theirs = a._attributes.get(name), b._attributes.get(name)
            yield from self._of_values(f"attribute '{name}'", ours, theirs)
        properties = (op._own_slots().get("properties") for op in (a, b))
        yield from self._of_values("what it has as properties", *properties)
        yield from _counts("results", a._results, b._results)
        for x, y in zip(a._results, b._results, strict=False):
            yield from self._of_values(f"the type of result #{x.index}", x.type, y.type)
        if self._locations:
            yield from self._of_values("the location", a.location, b.location)
        yield from _counts("regions", a._regions, b._regions)
        for number, pair in enumerate(zip(a._regions, b._regions, strict=False)):
            yield from _counts(f"blocks in region #{number}", *pair)

    def _of_blocks(self, a: Block, b: Block) -> Iterator[str]:
        yield from _counts("arguments of a block", a._arguments, b._arguments)
        for x, y in zip(a._arguments, b._arguments, strict=False):
            which = f"of block argument #{x.index}"
            yield from self._of_values(f"the type {which}", x.type, y.type)
            if self._locations:
                yield from self._of_values(
                    f"the location {which}", x.location, y.location
                )

    def _of_links(self, kind: str, a: Sequence[Any], b: Sequence[Any]) -> Iterator[str]:
        yield from _counts(f"{kind}s", a, b)
        for number, (x, y) in enumerate(zip(a, b, strict=False)):
            if self._twins.get(x, x) is not y:
                yield f"{kind} #{number} differs: {x!r} against {y!r}"

    def _of_values(self, what: str, a: object, b: object) -> Iterator[str]:
        if not self._same(a, b):
            yield f"{what} differs: {_shown(a)} against {_shown(b)}"

    def _same(self, a: Any, b: Any) -> bool:
        """Equality, but for things that each reading of a file makes anew."""
        if type(a) is not type(b):
            return bool(a == b)
        if isinstance(a, tuple):
            return len(a) == len(b) and all(map(self._same, a, b))
        if isinstance(a, Resource):
            named_alike = a.data is not None or a.name == b.name
            return named_alike and (a.data, a.alignment) == (b.data, b.alignment)
        if isinstance(a, TextWithResources):
            resources = (tuple(each.resources.values()) for each in (a, b))
            return str(a) == str(b) and self._same(*resources)
        if not isinstance(a, Interned):
            return a is b or bool(a == b)  # A NaN is unequal to itself.
        if (a, b) not in self._known:
            self._known[a, b] = self._same(a._key, b._key) and (
                not isinstance(a, DistinctAttr)
                or self._distinct[0].setdefault(a, b) is b
                and self._distinct[1].setdefault(b, a) is a
            )
        return self._known[a, b]


def _op_of(holder: Any) -> Any:
    return holder.parent_op if isinstance(holder, Block) else holder


def _counts(what: str, a: Any, b: Any) -> Iterator[str]:
    if len(a) != len(b):
        yield f"the number of {what} differs: {len(a)} against {len(b)}"


def _shown(value: object) -> str:
    text = "nothing" if value is None else str(value)
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "..."
