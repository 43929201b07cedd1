"""Turns the syntax of a value into a value, checking types on the way."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.diagnostics import did_you_mean
from tdgen.tablegen.collection_folds import span
from tdgen.tablegen.conversion import MISMATCH, cast
from tdgen.tablegen.environment import UNKNOWN, Environment
from tdgen.tablegen.limits import MAX_BITS
from tdgen.tablegen.operators import Call, operate
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.syntax import Node
from tdgen.tablegen.terms import (
    FieldOf,
    Instance,
    bit_of,
    check_list_size,
    make_bits,
    make_dag,
    make_list,
)
from tdgen.tablegen.types import (
    BIT,
    INT,
    STRING,
    BitsType,
    ListType,
    RecordType,
    Type,
    common_type,
)
from tdgen.tablegen.values import (
    Bits,
    Body,
    Class,
    Code,
    Def,
    TemplateParameter,
    Value,
    Variable,
    describe,
    type_of,
)


class Expressions:
    """Each method takes a node, and the type that the context asks for, if any."""

    def __init__(self, env: Environment) -> None:
        self.env = env
        self._by_kind = {
            "binary": self._binary,
            "block": self._block,
            "unset": lambda node, _: None,
            "bit_list": self._bit_list,
            "list": self._list,
            "instance": self._instance,
            "dag": self._dag,
            "bang": lambda node, type: Call(env, self.value, node, type).value(),
            "cond": self._cond,
            "suffixed": self._suffixed,
            "paste": self._paste,
        }

    def value(self, node: Node, expected: Type | None = None) -> Value:
        kind = node[0]
        if kind == "name":
            return self.env.look_up(node)
        if kind == "text" or kind == "integer":
            return node[2]
        try:
            return self._by_kind[kind](node, expected)
        except Fault as fault:
            fault.at(self.env.base + node[1])
            raise

    def name(self, node: Node, expected: Type | None = None) -> Value:
        """A value in a record's name or after `#`, where a global is just its name."""
        if node[0] == "name":
            value = self.env.local(node[2])
            return node[2] if value is UNKNOWN else value
        if node[0] == "suffixed":
            return self._with_suffixes(self.name(node[2], expected), node[3:])
        if node[0] == "paste":
            return self._pasted(self.name(node[2], expected), node[2:], expected)
        return self.value(node, expected)

    def numbers(self, ranges: Sequence[Node]) -> list[int]:
        """The numbers of a range list, which must be known where it stands."""
        numbers: list[int] = []
        for first, last in ranges:
            numbers += self.number_range(self.value(first), first, last)
            check_list_size(len(numbers))
        return numbers

    def number_range(self, start: Value, first: Node, last: Node | None) -> list[int]:
        stop = self.value(last) if last else start
        for bound, node in (start, first), (stop, last or first):
            if type(bound) is not int:
                message = f"a range needs a known int, not {describe(bound)}"
                raise self.env.fault(message, node)
            if bound < 0:
                raise self.env.fault("a range can't have a negative bound", node)
        return list(span(start, stop).items)

    def arguments(
        self, node: Node, parameters: Sequence[TemplateParameter]
    ) -> dict[str, Value]:
        """The template arguments of an `instance` node, by their parameters' names."""
        env, owner, nodes = self.env, node[2], node[3]
        if len(nodes) > len(parameters):
            message = (
                f"'{owner}' takes at most {len(parameters)} template"
                f" argument{'s' * (len(parameters) != 1)}, not {len(nodes)}"
            )
            raise env.fault(message, nodes[len(parameters)])
        bound: dict[str, Value] = {}
        named = False
        for parameter, argument in zip(parameters, nodes, strict=False):
            if argument[0] == "named":
                label = argument[2]
                named, parameter = True, self._parameter(label, argument, parameters)
                if parameter.name in bound:
                    raise env.fault(f"argument '{label}' is given twice", argument)
                argument = argument[3]
            elif named:
                raise env.fault("a positional argument follows a named one", argument)
            value = self.value(argument, parameter.type)
            if named and value is None:
                raise env.fault(f"named argument '{label}' can't be unset", argument)
            bound[parameter.name] = cast(value, parameter.type, env.base + argument[1])
            if bound[parameter.name] is MISMATCH:
                raise env.fault(
                    f"template argument '{parameter.name}' of type '{parameter.type}'"
                    f" can't be {describe(value)}",
                    argument,
                )
        for parameter in parameters if named else parameters[len(bound) :]:
            if parameter.required and parameter.name not in bound:
                message = f"no value is given for template argument '{parameter.name}'"
                raise env.fault(message, node)
        return bound

    def _parameter(
        self, label: str, node: Node, parameters: Sequence[TemplateParameter]
    ) -> TemplateParameter:
        by_label = {found.name.rpartition(":")[2]: found for found in parameters}
        if label not in by_label:
            hints = did_you_mean(label, by_label)
            raise self.env.fault(f"unknown template argument '{label}'", node, *hints)
        return by_label[label]

    def _instance(self, node: Node, _: Type | None) -> Value:
        cls = self.env.find_class(node)
        bound = self.arguments(node, cls.parameters)
        arguments = list(bound.values())
        labels = tuple([item[2] if item[0] == "named" else None for item in node[3]])
        instance = Instance(
            cls, tuple(bound), labels, arguments, self.env.base + node[1]
        )
        return instance.of(arguments, self.env.scope)

    def _block(self, node: Node, _: Type | None) -> Value:
        env = self.env
        return Code(env.keeper.positions.as_written(node[2], env.base + node[1]))

    def _binary(self, node: Node, _: Type | None) -> Value:
        return Bits(tuple([digit == "1" for digit in reversed(node[2])]))

    def _bit_list(self, node: Node, _: Type | None) -> Value:
        bits = []
        for item in node[2]:
            value = self.value(item)
            own = type_of(value)
            if isinstance(own, BitsType) and isinstance(value, (Bits, Variable)):
                bits += [bit_of(value, index) for index in reversed(range(own.width))]
            elif (bit := cast(value, BIT, self.env.base + item[1])) is not MISMATCH:
                bits.append(bit)
            else:
                raise self.env.fault(f"{describe(value)} is not a bit", item)
            if len(bits) > MAX_BITS:
                raise Fault(f"the value has more than {MAX_BITS:,} bits")
        return make_bits(bits[::-1])

    def _list(self, node: Node, expected: Type | None) -> Value:
        if expected is not None and not isinstance(expected, ListType):
            raise Fault(f"expected a value of type '{expected}', found a list")
        wanted = expected.element if expected else None
        items, element = [], None
        for item in node[2]:
            items.append(value := self.value(item, wanted))
            element = self._widen(element, value, item)
        given = self.env.type(node[3]) if node[3] else None
        for type in filter(None, (given, wanted)):
            if element and not element.converts_to(type):
                raise self._misfit(node[2], items, element, type)
            element = given or element or type
        if element is None:
            raise Fault("the list's type is unknown; write it as in []<int>")
        return make_list(items, element.list)

    def _misfit(
        self, nodes: Sequence[Node], items: list[Value], element: Type, wanted: Type
    ) -> Fault:
        for node, item in zip(nodes, items, strict=True):
            if not (type_of(item) or wanted).converts_to(wanted):
                message = f"a list of '{wanted}' can't hold {describe(item)}"
                return self.env.fault(message, node)
        return Fault(f"expected a list of '{wanted}', found a list of '{element}'")

    def _widen(self, type: Type | None, value: Value, node: Node) -> Type | None:
        own = type_of(value)
        if type is None or own is None:
            return type or own
        shared = common_type(type, own)
        if shared is None:
            message = f"{describe(value)} does not go with the earlier type '{type}'"
            raise self.env.fault(message, node)
        return shared

    def _dag(self, node: Node, _: Type | None) -> Value:
        operator, label = self.value(node[2][0]), node[2][1]
        items = [self.value(item) for item, _ in node[3]]
        return make_dag(operator, label, items, [name for _, name in node[3]])

    def _cond(self, node: Node, expected: Type | None) -> Value:
        operands, type = [], None
        for test, result in node[2]:
            operands += [self.value(test), self.value(result, expected)]
            type = self._widen(type, operands[-1], result)
        if type is None:
            raise Fault("!cond needs at least one case whose value is set")
        return operate(self.env, "cond", operands, type, self.env.base + node[1])

    def _paste(self, node: Node, expected: Type | None) -> Value:
        return self._pasted(self.value(node[2], expected), node[2:], expected)

    def _pasted(
        self, first: Value, nodes: Sequence[Node], expected: Type | None
    ) -> Value:
        """Paste the further nodes to `first`, which is the value of the first node."""
        env, own = self.env, type_of(first)
        where, rest = env.base + nodes[0][1], [node for node in nodes[1:] if node]
        if not isinstance(own, ListType):
            values = [first, *[self.name(node) for node in rest]]
            pieces = [self._text(*pair) for pair in zip(values, nodes, strict=False)]
            return operate(env, "strconcat", pieces, STRING, where)
        lists = [first, *[self.value(node, expected) for node in rest]]
        value = None
        for item, node in reversed(list(zip(lists, nodes, strict=False))):
            own = type_of(item)
            if not isinstance(own, ListType):
                raise env.fault(f"can't paste {describe(item)} to a list", node)
            value = (
                operate(env, "listconcat", [item, value], own, where) if value else item
            )
        return value

    def _text(self, value: Value, node: Node) -> Value:
        if value is None:
            raise self.env.fault("can't paste '?'", node)
        if type_of(value) is STRING:
            return value
        return operate(
            self.env, "cast", [value], STRING, self.env.base + node[1], STRING
        )

    def _suffixed(self, node: Node, expected: Type | None) -> Value:
        return self._with_suffixes(self.value(node[2], expected), node[3:])

    def _with_suffixes(self, value: Value, suffixes: Sequence[Node]) -> Value:
        for suffix in suffixes:
            if suffix[0] == "field":
                value = self._field(value, suffix)
            elif suffix[0] == "slice":
                value = self._slice(value, suffix)
            else:
                value = self._bit_range(value, suffix)
        return value

    def _field(self, value: Value, node: Node) -> Value:
        name, own = node[2], type_of(value)
        owners: Sequence[Body] = ()
        if isinstance(value, Def):
            owners = [value]
        elif isinstance(own, RecordType):
            owners = [cls for cls in own.classes if isinstance(cls, Class)]
        where = self.env.base + node[1] + 1
        for owner in owners:
            if name in owner.fields:
                access = FieldOf(value, name, owner.fields[name].type, where)
                return access.of(value, self.env.scope)
        hints = did_you_mean(
            name, [known for owner in owners for known in owner.fields]
        )
        raise Fault(f"{describe(value)} has no field '{name}'", where, hints)

    def _bit_range(self, value: Value, node: Node) -> Value:
        own = type_of(value)
        if not isinstance(own, BitsType) and type(value) is not int:
            raise self.env.fault(f"can't take bits of {describe(value)}", node)
        width = own.width if isinstance(own, BitsType) else 64
        indices = self.numbers(node[2])
        for index in indices:
            if not 0 <= index < width:
                raise self.env.fault(f"{describe(value)} has no bit {index}", node)
        return make_bits([bit_of(value, index) for index in reversed(indices)])

    def _slice(self, value: Value, node: Node) -> Value:
        env, own, where = self.env, type_of(value), self.env.base + node[1]
        if not isinstance(own, ListType):
            raise env.fault(f"can't index {describe(value)}, which is no list", node)
        pieces = [self._slice_piece(first, last) for first, last in node[2]]
        if len(pieces) == 1 and type_of(pieces[0]) is INT and not node[3]:
            return operate(env, "element", [value, pieces[0]], own.element, where)
        indices, *rest = [
            make_list([piece], INT.list) if type_of(piece) is INT else piece
            for piece in pieces
        ]
        for more in rest:
            indices = operate(env, "listconcat", [indices, more], INT.list, where)
        return operate(env, "slice", [value, indices], own, where)

    def _slice_piece(self, first: Node, last: Node | None) -> Value:
        bounds = [self.value(node) for node in (first, last) if node]
        for bound, node in zip(bounds, (first, last or first), strict=False):
            if type_of(bound) is not INT and (last or type_of(bound) is not INT.list):
                message = f"an index must be an int, not {describe(bound)}"
                raise self.env.fault(message, node)
        if not last:
            return bounds[0]
        return operate(self.env, "span", bounds, INT.list, self.env.base + first[1])
