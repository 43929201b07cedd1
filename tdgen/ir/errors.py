"""The errors of the runtime."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from .services import services

__all__ = [
    "AccessError",
    "IRError",
    "ParseError",
    "PassError",
    "RewriteError",
    "UncheckedError",
    "Undecided",
    "VerifyError",
]

Note = tuple[str, object]

_MOST_SHOWN = 9


def source_position(location: object) -> tuple[str, int, int] | None:
    """The first file, line and column that a location mentions, if any."""
    pending: list[Any] = [location]
    seen: set[int] = set()
    while pending:
        found = pending.pop()
        if hasattr(found, "file") and hasattr(found, "line"):
            return found.file, found.line, found.column
        if hasattr(found, "children") and id(found) not in seen:
            seen.add(id(found))
            pending.extend(reversed(tuple(found.children())))
    return None


def format_diagnostic(severity: str, message: str, location: object) -> str:
    """`file:line:col: severity: message`, without the place if none is known."""
    position = source_position(location)
    place = "{}:{}:{}: ".format(*position) if position else ""
    return f"{place}{severity}: {message}"


class IRError(Exception):
    """A fault at a location of the IR, with notes as (message, location) pairs."""

    def __init__(
        self, message: str, location: object = None, notes: Sequence[Note] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.location = location
        self.notes = list(notes)

    @classmethod
    def only_in_cpp(cls, reason: Undecided, location: object = None) -> Self:
        """The error for work that cannot go on without what is undecided."""
        hint = [(f"a hook can supply it: {reason.hook}", None)] if reason.hook else []
        return cls(f"only C++ knows {reason.what}", location, hint)

    def shown_notes(self) -> list[Note]:
        return self.notes

    def __str__(self) -> str:
        lines = [format_diagnostic("error", self.message, self.location)]
        lines += [format_diagnostic("note", *note) for note in self.shown_notes()]
        return "\n".join(lines)


class ParseError(IRError):
    """The text is not well-formed IR."""

    source_line = ""


class VerifyError(IRError):
    """The IR breaks a rule, at `op`.

    Isolated ops are verified apart, so `others` may hold a fault for each of the rest.
    """

    def __init__(
        self,
        message: str,
        location: object = None,
        notes: Sequence[Note] = (),
        op: Any = None,
    ) -> None:
        super().__init__(message, location, notes)
        self.op = op
        self.others: list[VerifyError] = []

    def shown_notes(self) -> list[Note]:
        if self.op is None:
            return self.notes
        shown = f"see current operation: {services.op_line(self.op, True)}"
        return [(shown, self.location), *self.notes]

    def __str__(self) -> str:
        lines = [super().__str__(), *map(str, self.others[:_MOST_SHOWN])]
        if len(self.others) > _MOST_SHOWN:
            lines.append(f"note: and {len(self.others) - _MOST_SHOWN} more errors")
        return "\n".join(lines)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the text of the op, which may not pickle alone."""
        state = vars(self) | {"op": None, "notes": self.shown_notes()}
        return type(self), self.args, state


class AccessError(IRError, ValueError):
    """An op is too malformed, or was erased, to give or take what was asked."""


class RewriteError(IRError):
    """A fold or pattern misbehaved, or rewriting reached no fixed point."""


class PassError(IRError):
    """A pipeline is malformed, or one of its passes cannot run."""


class Undecided(Exception):
    """Raised by a check that exists only as C++; `hook` is what would supply it."""

    def __init__(self, what: str, hook: str = "") -> None:
        super().__init__(what)
        self.what = what
        self.hook = hook


class UncheckedError(IRError):
    """Nothing is wrong as far as could be checked, but some checks did not run."""

    skipped: Sequence[Undecided] = ()

    @classmethod
    def listing(
        cls, skipped: Sequence[tuple[str, Undecided, object]]
    ) -> UncheckedError:
        """The error for (op name, check, first location) triples."""
        # A method is one op's own check, but ops share traits, types and predicates.
        checks: dict[tuple[str, str], tuple[list[str], Undecided, object]] = {}
        for name, check, location in skipped:
            key = check.what, name if "(self" in check.hook else check.hook
            checks.setdefault(key, ([], check, location))[0].append(f"'{name}'")
        notes: list[Note] = []
        for names, check, location in checks.values():
            hook = f"; a hook can supply it: {check.hook}" if check.hook else ""
            notes.append(
                (f"unchecked in {', '.join(names)}: {check.what}{hook}", location)
            )
        ways_on = (
            "write the missing checks in a hook file beside the .td file, or accept "
            "the IR as it is with allow_unchecked=True (tdgen-opt: --allow-unchecked)"
        )
        count = "1 check" if len(checks) == 1 else f"{len(checks)} checks"
        error = cls(
            f"no fault was found, but {count} could not run",
            skipped[0][2],
            [*notes, (ways_on, None)],
        )
        error.skipped = [check for _, check, _ in checks.values()]
        return error
