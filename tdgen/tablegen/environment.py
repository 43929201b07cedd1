"""What names mean at the point of the input that is being read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from tdgen.diagnostics import Note, did_you_mean
from tdgen.tablegen.conversion import CAST
from tdgen.tablegen.expansion import Multiclass
from tdgen.tablegen.keeper import RecordKeeper
from tdgen.tablegen.limits import MAX_BITS
from tdgen.tablegen.sources import Fault, Positions
from tdgen.tablegen.syntax import Node
from tdgen.tablegen.terms import Operation
from tdgen.tablegen.types import BIT, DAG, INT, STRING, Type, bits_type
from tdgen.tablegen.values import Bindings, Class, Def, Value, Variable

_PLAIN_TYPES = {"bit": BIT, "int": INT, "string": STRING, "code": STRING, "dag": DAG}
UNKNOWN = object()


class Frame:
    """One level of names. Its own variables hide fields, and those hide `implicit`."""

    __slots__ = ("outer", "variables", "record", "implicit")

    def __init__(self, outer: Frame | None, record: Class | Def | None) -> None:
        self.outer = outer
        self.variables: dict[str, Value] = {}
        self.record = record
        # Template arguments, NAME, and the variables of loops.
        self.implicit: dict[str, Value] = {}


class Environment:
    def __init__(self, positions: Positions) -> None:
        self.keeper = RecordKeeper(positions)
        # Added to an offset in the current file's tree, it gives a position.
        self.base = 0
        self.frame: Frame | None = None
        self.multiclasses: dict[str, Multiclass] = {}
        self.in_multiclass = False
        # Binds nothing. It names the record being read, for what is computed at once.
        self.scope = Bindings(self.keeper, None, {})
        # The variables of the enclosing `!foreach`, `!filter` and `!foldl`.
        self.iterators: list[str] = []

    def take_over(self, other: Environment) -> None:
        """Go on from where the other stands, which is between outermost statements."""
        self.keeper.take_over(other.keeper)
        self.multiclasses.update(other.multiclasses)

    @contextmanager
    def nested(self, record: Class | Def | None = None) -> Iterator[Frame]:
        outer, outer_record = self.frame, self.scope.record
        self.frame = frame = Frame(outer, record)
        self.scope.record = record or outer_record
        yield frame
        self.frame, self.scope.record = outer, outer_record

    def fault(self, message: str, node: Node, *hints: Note) -> Fault:
        return Fault(message, self.base + node[1], hints)

    def local(self, name: str) -> Value:
        """What the name means short of the globals, or UNKNOWN."""
        frame = self.frame
        while frame is not None:
            if name in frame.variables:
                return frame.variables[name]
            if frame.record is not None and name in frame.record.fields:
                return Variable(name, frame.record.fields[name].type)
            if name in frame.implicit:
                return frame.implicit[name]
            frame = frame.outer
        return UNKNOWN

    def look_up(self, node: Node) -> Value:
        name, keeper = node[2], self.keeper
        value = self.local(name)
        if value is not UNKNOWN:
            return value
        if name in keeper.defs:
            return keeper.defs[name]
        if name in keeper.globals:
            return keeper.globals[name]
        record = self.scope.record
        if isinstance(record, Def) and record.name == name and not self.in_multiclass:
            where = self.base + node[1]
            return Operation(CAST, (name,), record.type, where, record.type)
        hints = did_you_mean(name, self._visible_names())
        if name in keeper.classes:
            hints = (Note(f"'{name}' is a class; '{name}<...>' makes a record of it"),)
        raise self.fault(f"unknown def or variable '{name}'", node, *hints)

    def _visible_names(self) -> set[str]:
        names, frame = {*self.keeper.defs, *self.keeper.globals}, self.frame
        while frame is not None:
            names.update(frame.variables, frame.implicit)
            names.update(frame.record.fields if frame.record else ())
            frame = frame.outer
        return names

    def is_taken(self, name: str) -> bool:
        """Whether the name is taken, once a def that gives way has done so."""
        record = self.keeper.defs.get(name)
        if record and self.keeper.gives_way(record.wheres[0]):
            del self.keeper.defs[name]
        return name in self.keeper.defs or name in self.keeper.globals

    def find_class(self, node: Node, alternatives: Iterable[str] = ()) -> Class:
        name = node[2]
        if name not in self.keeper.classes:
            hints = did_you_mean(name, chain(self.keeper.classes, alternatives))
            if name in self.keeper.defs:
                hints = (Note(f"'{name}' is a def, not a class"),)
            elif name in self.multiclasses:
                hints = (Note(f"'{name}' is a multiclass; instantiate it with 'defm'"),)
            raise self.fault(f"unknown class '{name}'", node, *hints)
        return self.keeper.classes[name]

    def find_multiclass(self, node: Node) -> Multiclass:
        name, classes = node[2], self.keeper.classes
        if name in self.multiclasses:
            return self.multiclasses[name]
        hints = did_you_mean(name, self.multiclasses) or did_you_mean(name, classes)
        if name in classes:
            hints = (Note(f"'{name}' is a class; instantiate it with 'def'"),)
        raise self.fault(f"unknown multiclass '{name}'", node, *hints)

    def type(self, node: Node) -> Type:
        kind = node[0]
        if kind == "list":
            return self.type(node[2]).list
        if kind == "named":
            aliases = self.keeper.aliases
            other_types = chain(aliases, _PLAIN_TYPES)
            return aliases.get(node[2]) or self.find_class(node, other_types).type
        if kind != "bits":
            return _PLAIN_TYPES[kind]
        width_kind, _, width = node[2]
        if width_kind != "integer" or not 0 <= width <= MAX_BITS:
            raise self.fault(f"the width must be from 0 to {MAX_BITS:,}", node[2])
        return bits_type(width)
