"""Carries out statements, in the order in which they stand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tdgen.tablegen import bundled
from tdgen.tablegen.conversion import MISMATCH, fit
from tdgen.tablegen.environment import Environment, Frame
from tdgen.tablegen.expansion import (
    Entry,
    Expansion,
    Loop,
    Multiclass,
    count_entries,
    records_in,
)
from tdgen.tablegen.expressions import Expressions
from tdgen.tablegen.keeper import assign, declare, find_field
from tdgen.tablegen.limits import MAX_MULTICLASS_SIZE
from tdgen.tablegen.loader import ParsedFile
from tdgen.tablegen.operators import operate
from tdgen.tablegen.sources import Fault, Positions
from tdgen.tablegen.steps import check_steps
from tdgen.tablegen.syntax import Node
from tdgen.tablegen.terms import make_list
from tdgen.tablegen.types import (
    BIT,
    INT,
    STRING,
    BitsType,
    ListType,
    RecordType,
    bits_type,
)
from tdgen.tablegen.values import (
    Bindings,
    Check,
    Class,
    Def,
    Field,
    List,
    TemplateParameter,
    Term,
    Value,
    Variable,
    describe,
    is_complete,
    type_of,
)

_ONCE, _NEVER = List((True,), BIT.list), List((), BIT.list)


class SharedClassChanges(Exception):
    """A class that other roots have only seen declared is about to get its body."""


class _Let(NamedTuple):
    name: str
    bits: list[int] | None
    value: Value
    where: int


class Interpreter:
    def __init__(self, positions: Positions) -> None:
        self.env = Environment(positions)
        self.keeper = self.env.keeper
        self.expressions = Expressions(self.env)
        self.value = self.expressions.value
        self.multiclasses = self.env.multiclasses
        self.multiclass: Multiclass | None = None
        self.loops: list[Loop] = []
        self.lets: list[_Let] = []
        self.sets: list[tuple[ListType, list[Def]]] = []
        self.included: dict[int, ParsedFile] = {}

    def run_file(self, file: ParsedFile) -> None:
        outer = self.env.base, self.included
        self.env.base, self.included = file.base, file.included
        self._run(file.statements)
        self.env.base, self.included = outer

    def _run(self, statements: Sequence[Node]) -> None:
        for node in statements:
            where, self.keeper.steps = self.env.base + node[1], 0
            try:
                getattr(self, f"_{node[0]}")(node)
            except Fault as fault:
                raise fault.at(where) from None
            except RecursionError:
                raise Fault("a value here nests too deeply to compute", where) from None

    def _include(self, node: Node) -> None:
        self.run_file(self.included[node[1]])

    # Classes and defs

    def _class(self, node: Node) -> None:
        _, _, name_node, parameters, parents, items = node
        name, where = name_node[2], self.env.base + name_node[1]
        self._require_outermost("class")
        if name in self.keeper.aliases:
            raise Fault(f"'{name}' is already defined as a type", where)
        if earlier := self.keeper.classes.get(name):
            if self.keeper.gives_way(earlier.where):
                del self.keeper.classes[name]
            elif self.keeper.gives_way(where):
                return
        cls = self.keeper.classes.setdefault(name, Class(name, where))
        if cls.values or cls.parents or cls.parameters:
            fault = Fault(f"class '{name}' is already defined", where)
            raise fault.noting("the previous definition is here", cls.where)
        if cls in self.keeper.shared_classes:
            raise SharedClassChanges
        # Records that were made of a forward declaration have no fields.
        cls.where, cls.fields = where, {}
        with self.env.nested(cls) as frame:
            self._declare_parameters(f"{name}:", parameters, cls.parameters, frame)
            self._fill(cls, parents, items)

    def _declare_parameters(
        self,
        prefix: str,
        nodes: Sequence[Node],
        into: list[TemplateParameter],
        frame: Frame,
    ) -> None:
        frame.implicit["NAME"] = Variable(prefix + "NAME", STRING)
        for _, _, _, type_node, name_node, default_node in nodes:
            name, type = self._declared_name(name_node), self.env.type(type_node)
            if name in frame.implicit:
                message = f"template argument '{name}' is already declared"
                raise self.env.fault(message, name_node)
            value = self.value(default_node, type) if default_node else None
            frame.implicit[name] = Variable(prefix + name, type)
            default = fit(value, type, self.env.base + name_node[1])
            if default is MISMATCH:
                message = f"'{name}' of type '{type}' can't be {describe(value)}"
                raise self.env.fault(message, default_node)
            into.append(
                TemplateParameter(
                    prefix + name, type, default, not is_complete(default)
                )
            )

    def _declared_name(self, node: Node) -> str:
        if node[2] == "NAME":
            raise self.env.fault("'NAME' is a reserved name", node)
        return str(node[2])

    def _def(self, node: Node) -> None:
        _, _, name_node, parents, items = node
        name = self._object_name(name_node)
        where = self.env.base + (name_node or node)[1]
        anonymous = name is None
        record = Def(
            self.keeper.anonymous_name() if anonymous else name, anonymous, (where,)
        )
        with self.env.nested(record):
            self._fill(record, parents, items)
        self._add(record)

    def _object_name(self, node: Node | None) -> Value:
        """The name of a def or defm, or None for an anonymous one."""
        name = self.expressions.name(node, STRING) if node else None
        if node is None or (name is None and self.multiclass is None):
            return None
        if name is not None and type_of(name) is not STRING:
            raise self.env.fault(f"a name must be a string, not {describe(name)}", node)
        return self._prefixed(name)

    def _prefixed(self, name: Value) -> Value:
        """In a multiclass a name starts with NAME, unless it has that somewhere."""
        if self.multiclass is None:
            return name
        prefix = Variable(f"{self.multiclass.name}::NAME", STRING)
        if isinstance(name, Term) and name.mentions(prefix.name):
            return name
        return operate(self.env, "strconcat", [prefix, name], STRING, self.env.base)

    def _fill(
        self, record: Class | Def, parents: Sequence[Node], items: Sequence[Node]
    ) -> None:
        for parent in parents:
            self._derive([record], parent)
        for let in self.lets:
            self._apply(let, record)
        for item in items:
            kind = item[0]
            if kind == "let":
                self._override(record, item)
            elif kind == "declare":
                self._declare_field(record, item)
            elif kind == "defvar":
                self._defvar(item)
            else:
                record.checks = [*record.checks, self._check(item)]

    def _derive(self, records: Sequence[Class | Def], node: Node) -> None:
        cls = self.env.find_class(node)
        arguments = self.expressions.arguments(node, cls.parameters)
        for record in records:
            self.keeper.inherit(record, cls, arguments.copy(), self.env.base + node[1])

    def _apply(self, let: _Let, record: Class | Def) -> None:
        try:
            assign(record, *let)
        except Fault as fault:
            where = record.where if isinstance(record, Class) else record.wheres[-1]
            raise fault.noting("the let applies to this record", where) from None

    def _declare_field(self, record: Class | Def, node: Node) -> None:
        _, _, lenient, type_node, name_node, value_node = node
        name, type = self._declared_name(name_node), self.env.type(type_node)
        where = self.env.base + name_node[1]
        if self.env.frame and name in self.env.frame.variables:
            raise Fault(f"'{name}' is already defined as a variable", where)
        declare(
            record, name, Field(type, where, lenient), fit(None, type, where), where
        )
        if value_node:
            assign(record, name, None, self.value(value_node, type), where)

    def _override(self, record: Class | Def, node: Node) -> None:
        _, offset, (_, _, name), ranges, value_node = node
        where, bits = self.env.base + offset, self._bits(ranges)
        type = find_field(record, name, where).type
        if bits and isinstance(type, BitsType):
            type = bits_type(len(bits))
        assign(record, name, bits, self.value(value_node, type), where)

    def _bits(self, ranges: Sequence[Node] | None) -> list[int] | None:
        return self.expressions.numbers(ranges)[::-1] if ranges else None

    def _add(self, entry: Entry) -> None:
        """Put the entry in the enclosing loop or multiclass, or else carry it out."""
        if self.loops:
            self.loops[-1].entries.append(entry)
        elif isinstance(entry, Loop):
            expansion = Expansion(self.keeper, final=self.multiclass is None)
            emit = self.multiclass.entries.append if self.multiclass else self._add
            expansion.run([entry], Bindings(self.keeper, None, {}), emit)
        elif self.multiclass:
            self.multiclass.entries.append(entry)
        elif isinstance(entry, Check):
            self.keeper.run_check(entry, None)
        elif self.keeper.define(entry):
            for type, members in self.sets:
                if not entry.type.is_a(type.element):
                    message = (
                        f"a defset of '{type.element}' can't hold {describe(entry)}"
                    )
                    raise Fault(message, entry.wheres[-1])
                members.append(entry)

    # Multiclasses

    def _multiclass(self, node: Node) -> None:
        _, _, name_node, parameters, parents, body = node
        name = name_node[2]
        self._require_outermost("multiclass")
        if name in self.multiclasses:
            raise self.env.fault(f"multiclass '{name}' is already defined", name_node)
        if not body and (body is not None or not parents):
            raise self.env.fault(f"multiclass '{name}' is empty", name_node)
        for statement in body or ():
            if statement[0] == "deftype":
                message = "'deftype' is not allowed inside a multiclass"
                raise self.env.fault(message, statement)
        multiclass = self.multiclass = self.multiclasses[name] = Multiclass(name)
        self.env.in_multiclass = True
        with self.env.nested() as frame:
            self._declare_parameters(
                f"{name}::", parameters, multiclass.parameters, frame
            )
            for parent in parents:
                multiclass.entries += self._expand(parent, frame.implicit["NAME"], ())
            self._run(body or ())
        self.multiclass, self.env.in_multiclass = None, False

    def _defm(self, node: Node) -> None:
        _, _, name_node, parents = node
        if not parents:
            raise Fault("a defm needs a multiclass, as in 'defm X : M;'")
        name = self._object_name(name_node)
        if name is None:
            name = self._prefixed(self.keeper.anonymous_name())
        origin = (self.env.base + (name_node or node)[1],)
        entries: list[Entry] = []
        classes_began = False
        for index, parent in enumerate(parents):
            classes_began |= index > 0 and parent[2] in self.keeper.classes
            if classes_began:
                self._derive(list(records_in(entries)), parent)
            else:
                entries += self._expand(parent, name, origin)
        for entry in entries:
            for let in self.lets:
                for record in records_in([entry]):
                    self._apply(let, record)
            self._add(entry)

    def _expand(self, node: Node, name: Value, origin: tuple[int, ...]) -> list[Entry]:
        multiclass = self.env.find_multiclass(node)
        if count_entries(multiclass.entries) > MAX_MULTICLASS_SIZE:
            message = (
                f"multiclass '{node[2]}' would expand to more than"
                f" {MAX_MULTICLASS_SIZE:,} records"
            )
            raise self.env.fault(message, node)
        arguments = self.expressions.arguments(node, multiclass.parameters)
        scope = self.keeper.bind(multiclass.parameters, arguments, None)
        scope.values[f"{multiclass.name}::NAME"] = name
        final = self.multiclass is None and not self.loops
        entries: list[Entry] = []
        try:
            Expansion(self.keeper, final, origin).run(
                multiclass.entries, scope, entries.append
            )
        except Fault as fault:
            for where in origin:
                fault.noting("instantiated from this defm", where)
            raise
        return entries

    def _require_outermost(self, keyword: str) -> None:
        if self.multiclass:
            raise Fault(f"'{keyword}' is not allowed inside a multiclass")
        if self.loops and keyword != "defset":
            raise Fault(f"'{keyword}' is not allowed inside 'foreach' or 'if'")

    # Names for values and types

    def _defset(self, node: Node) -> None:
        _, _, type_node, name_node, body = node
        self._require_outermost("defset")
        type, name = self.env.type(type_node), name_node[2]
        if not isinstance(type, ListType):
            raise self.env.fault(f"a defset needs a list type, not '{type}'", type_node)
        if self.env.is_taken(name):
            raise self.env.fault(f"'{name}' is already defined", name_node)
        self.sets.append((type, []))
        self._run(body)
        self.keeper.globals[name] = make_list(self.sets.pop()[1], type)

    def _deftype(self, node: Node) -> None:
        _, _, name_node, type_node = node
        name = name_node[2]
        if name in self.keeper.aliases or name in self.keeper.classes:
            raise self.env.fault(f"type '{name}' is already defined", name_node)
        type = self.env.type(type_node)
        if isinstance(type, RecordType):
            raise self.env.fault(f"deftype can't rename class '{type}'", type_node)
        file = self.keeper.positions.file(self.env.base + node[1])
        self.keeper.aliases[name] = bundled.alias_type(file, name, type)

    def _defvar(self, node: Node) -> None:
        _, _, name_node, value_node = node
        name, frame = name_node[2], self.env.frame
        if frame is None:
            taken = self.env.is_taken(name)
        else:
            taken = name in frame.variables or name in getattr(
                frame.record, "fields", ()
            )
        if taken:
            raise self.env.fault(f"'{name}' is already defined", name_node)
        value = self.value(value_node)
        # Each variable can use the one before twice, and so double what is left to do.
        check_steps(value)
        (frame.variables if frame else self.keeper.globals)[name] = value

    # Control

    def _foreach(self, node: Node) -> None:
        _, offset, (_, _, name), braced, ranges, body = node
        if braced:
            items = List(tuple(self.expressions.numbers(ranges)), INT.list)
        else:
            first, last = ranges[0]
            items = self.value(first)
            if last or not isinstance(type_of(items), ListType):
                numbers = self.expressions.number_range(items, first, last)
                items = List(tuple(numbers), INT.list)
        self._loop(Loop(name, items, self.env.base + offset), body)

    def _if(self, node: Node) -> None:
        _, _, test_node, then, otherwise = node
        test, where = self.value(test_node), self.env.base + test_node[1]
        for body, choices in (then, (_ONCE, _NEVER)), (otherwise, (_NEVER, _ONCE)):
            if body or body is then:
                items = operate(self.env, "if", [test, *choices], BIT.list, where)
                self._loop(Loop(None, items, where), body)

    def _loop(self, loop: Loop, body: Sequence[Node]) -> None:
        self.loops.append(loop)
        with self.env.nested() as frame:
            if loop.variable:
                element = loop.items.type.element
                frame.implicit[loop.variable] = Variable(loop.variable, element)
            self._run(body)
        self._add(self.loops.pop())

    def _let_in(self, node: Node) -> None:
        _, _, lets, braced, body = node
        self.lets += [
            _Let(name, self._bits(ranges), self.value(value), self.env.base + offset)
            for _, offset, (_, _, name), ranges, value in lets
        ]
        if braced:
            with self.env.nested():
                self._run(body)
        else:
            self._run(body)
        del self.lets[-len(lets) :]

    def _check(self, node: Node) -> Check:
        where = self.env.base + node[2][1]
        if node[0] == "assert":
            return Check(False, self.value(node[2]), self.value(node[3]), where)
        message = self.value(node[2])
        if isinstance(message, Def):
            message = operate(self.env, "repr", [message], STRING, where)
        return Check(True, None, message, where)

    def _assert(self, node: Node) -> None:
        self._add(self._check(node))

    _dump = _assert
