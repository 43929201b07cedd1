"""What one run of the verifier knows, and what it had to leave open."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar

from ..data import Attribute, Type
from ..errors import AccessError, UncheckedError, Undecided, VerifyError
from ..graph import raw
from .opaque import respelling

if TYPE_CHECKING:
    from ..declarations.dialect import Dialect, DialectSet
    from ..graph.operation import Operation

T = TypeVar("T")

active: ContextVar[Report | None] = ContextVar("active", default=None)
# What `surveyed` has found while values are being named for printing.
naming: ContextVar[dict[Any, Any] | None] = ContextVar("naming", default=None)

# What a sound check may raise on IR that an earlier one would have refused.
STUMBLES = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    ValueError,
)


class Report:
    def __init__(self, root: Operation, dialects: Sequence[DialectSet]) -> None:
        self._root = root
        self._given_dialects = dialects
        self._met_dialects: dict[str, type[Dialect]] | None = None
        self._skipped: dict[tuple[str, str], tuple[Undecided, Operation]] = {}
        self._doubted: set[Operation | None] = set()
        self._crash: tuple[Exception, Operation] | None = None
        self.beyond_outline: set[Operation] = set()
        self.surveys: dict[tuple[object, Operation], Any] = {}

    def skip(self, op: Operation, check: Undecided) -> None:
        self._skipped.setdefault((op.name, check.what), (check, op))
        self._doubted.add(op)

    def outline_has_passed(self, op: Operation) -> bool:
        """Whether the op's checks so far would find nothing in any op of its outline."""
        return not (self._crash or op in self._doubted or op in self.beyond_outline)

    def absorb(self, op: Operation, error: Exception, is_firm: bool = False) -> None:
        """Take note of what a check raised; a fault ends the run.

        A firm check is one that compares no two types or attributes.
        """
        if isinstance(error, VerifyError):
            # The check may have told apart two spellings of a value that is only text.
            doubt = None if is_firm else respelling(_values_near(op))
            if doubt is None:
                error.op = error.op or op
                raise error
            self.skip(op, doubt)
        elif isinstance(error, Undecided):
            self.skip(op, error)
        elif isinstance(error, STUMBLES) and self._rests_on_skipped_check(op):
            self.skip(op, Undecided(f"a check that failed with {error!r}"))
        elif self._crash is None:
            # The check may have met IR that is refused later.
            self._crash = error, op

    def _rests_on_skipped_check(self, op: Operation) -> bool:
        """An op's checks rely on its earlier ones, as do a terminator and its parent."""
        if op in self._doubted:
            return True
        if op.LAYOUT.is_terminator and op.parent in self._doubted:
            return True
        ends = (block.terminator for region in op.regions for block in region)
        return any(end in self._doubted for end in ends)

    def attempt(self, op: Operation, check: Callable[..., object], *args: Any) -> None:
        try:
            check(*args)
        except Exception as error:
            self.absorb(op, error)

    def conclude(self, allow_unchecked: bool) -> None:
        """Raise what is due at the end of a run that found no fault."""
        if self._crash is not None:
            error, op = self._crash
            if isinstance(error, AccessError):
                raise VerifyError(
                    error.message, error.location, error.notes, op
                ) from error
            error.add_note(f"while verifying '{op.name}' at {op.location}")
            raise error
        if self._skipped and not allow_unchecked:
            raise UncheckedError.listing(
                [(op.name, check, op.location) for check, op in self._skipped.values()]
            )

    def dialect(self, name: str) -> type[Dialect] | None:
        for dialects in self._given_dialects:
            if name in dialects:
                return dialects.get(name)
        if self._met_dialects is None:
            met = {op.DIALECT for op in self._root.walk()}
            self._met_dialects = {each.NAME: each for each in met if each is not None}
        return self._met_dialects.get(name)


def _values_near(op: Operation) -> Iterator[Type | Attribute]:
    """The types and attributes that a check of the op is likely to compare."""
    blocks = [
        *raw.successors(op),
        *(block for region in op.regions for block in region),
    ]
    for block in blocks:
        yield from (argument.type for argument in block.arguments)
    for near in (op, op.parent, *(block.last_op for block in blocks)):
        if near is not None:
            yield from near.operand_types + near.result_types
            yield from (a for a in near.attributes.values() if isinstance(a, Attribute))


def attempt(op: Operation, check: Callable[..., object], *args: Any) -> None:
    """Run `check(*args)` as one of several, so that being undecided stops no other."""
    report = active.get()
    if report is None:
        check(*args)
    else:
        report.attempt(op, check, *args)


def look_beyond_outline(op: Operation) -> None:
    """Take back a `self_contained` check's promise, for the ops of this outline."""
    if (report := active.get()) is not None:
        report.beyond_outline.add(op)


def known_dialect(name: str) -> type[Dialect] | None:
    """The dialect of that name, if the running verifier knows it."""
    report = active.get()
    return None if report is None else report.dialect(name)


def surveyed(survey: Callable[[Operation], T], op: Operation) -> T:
    """`survey(op)`, which a run of the verifier or the printer works out only once."""
    report = active.get()
    known: dict[Any, T] | None = naming.get() if report is None else report.surveys
    if known is None:
        return survey(op)
    if (survey, op) not in known:
        known[survey, op] = survey(op)
    return known[survey, op]
