"""Which ops may be left after a conversion."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import ModuleType, UnionType
from typing import Any, Generic, TypeVar, get_args

from ..declarations import Dialect
from ..graph import Operation, raw
from ..graph.node import describe

T = TypeVar("T")

# An op class, an interface, a dialect or its module, or the name of an op or a dialect.
OpKind = type[Operation] | type[Dialect] | ModuleType | UnionType | str
OpKinds = OpKind | Iterable["OpKinds"]
Legality = Callable[[Any], bool | None]


class KindTable(Generic[T]):
    """What was said about kinds of ops.

    An op's own entry comes first, then an interface's, its dialect's, and that of all.
    """

    def __init__(self) -> None:
        self._entries: dict[str | type[Operation], T] = {}
        # The kinds that were given as text, and so may be misspelt.
        self.names: list[str] = []

    def add(self, kinds: object, entry: T) -> None:
        kinds = (
            getattr(kinds, "DIALECT", kinds) if isinstance(kinds, ModuleType) else kinds
        )
        key: str | type[Operation]
        if isinstance(kinds, str):
            self.names.append(key := kinds)
        elif isinstance(kinds, type) and issubclass(kinds, Dialect):
            key = kinds.NAME
        elif isinstance(kinds, type) and issubclass(kinds, Operation):
            key = kinds.OPERATION_NAME or kinds
        elif isinstance(kinds, Iterable | UnionType):
            for each in get_args(kinds) if isinstance(kinds, UnionType) else kinds:
                self.add(each, entry)
            return
        else:
            raise TypeError(
                "expected op classes, interfaces, dialects or their names, "
                f"not {getattr(kinds, '__name__', None) or describe(kinds)}"
            )
        if self._entries.setdefault(key, entry) is not entry:
            raise ValueError(f"'{getattr(key, '__name__', key)}' is given two verdicts")

    def lookup(self, op: Operation) -> list[T]:
        """All entries that are about the op, the most specific first."""
        if not (entries := self._entries):
            return []
        dialect = op.DIALECT.NAME if op.DIALECT else op.name.partition(".")[0]
        bases = [base for base in type(op).__mro__ if base is not Operation]
        keys = filter(entries.__contains__, (op.name, *bases, dialect, Operation))
        return [entries[key] for key in keys]


def check_names(names: Iterable[str], root: Operation) -> None:
    """Refuse a name that no op can have.

    That of an unknown dialect may be meant for other programs, and so passes.
    """
    doubtful = [name for name in names if not name.isidentifier()]
    if not doubtful:
        return
    present = {op.name: op.DIALECT for op in root.walk()}
    dialects = {each.NAME: each for each in present.values() if each is not None}
    while root.parent is not None:
        root = root.parent
    origin = raw.origin(root)
    for name in doubtful:
        prefix = name.partition(".")[0]
        if name in present or name in dialects or (origin and name in origin.dialects):
            continue
        dialect = dialects.get(prefix) or (origin and origin.dialects.get(prefix))
        if not name or any(each in name for each in " ,*"):
            raise ValueError(f"'{name}' is not the name of one op or one dialect")
        if dialect and not (dialect.ALLOWS_UNKNOWN_OPS or name in dialect.operations):
            from difflib import get_close_matches  # It is slow to import.

            close = get_close_matches(name, dialect.operations, 1, 0.85)
            advice = f"; did you mean '{close[0]}'?" if close else ""
            raise ValueError(f"the {prefix} dialect has no op '{name}'{advice}")
