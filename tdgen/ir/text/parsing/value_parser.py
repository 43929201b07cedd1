"""The layer of the op parser that reads the names of values and binds them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ...data import Attribute, Location, Type
from ...errors import Note, ParseError
from ...graph import Block, BlockArgument, Operation, Value
from ...verification.opaque import may_be_equal
from ..words import SKIP, SUFFIX_ID
from .attribute_parser import AttributeParser
from .locations import DeferredLocation
from .unresolved import RegionArgument, UnresolvedOperand

_value_use = re.compile(f"(%{SUFFIX_ID}){SKIP}(?:#({SUFFIX_ID}){SKIP}|)").match


class ParseErrors(ParseError):
    """The first of several faults of one kind, with the `others`."""

    others: Sequence[ParseError] = ()


class ValueParser(AttributeParser):
    def __init__(self, text: str, **options: Any) -> None:
        super().__init__(text, **options)
        # The op whose own syntax is being read, if any.
        self.op_name = ""
        # The visible values by name, each with the position of its definition.
        self._values: dict[str, tuple[Value, int]] = {}
        # The names that go out of sight with the innermost region.
        self._defined: list[str] = []
        # Stand-ins for values that were used but not yet defined, and where.
        self._forward: dict[Value, int] = {}
        self._deferred: list[tuple[Operation | BlockArgument, DeferredLocation]] = []

    # Errors

    def error(
        self, message: str, position: int | None = None, notes: Sequence[Note] = ()
    ) -> ParseError:
        """The error to raise. One about an op's own syntax names that op."""
        if self.op_name and not self._nesting:
            message = f"custom op '{self.op_name}' {message}"
        return super().error(message, position, notes)

    def wrong_token(self, message: str) -> ParseError:
        name, self.op_name = self.op_name, ""
        try:
            return super().wrong_token(message)
        finally:
            self.op_name = name

    def _errors_at(self, message: str, positions: Iterable[int]) -> ParseError:
        first, *others = sorted(positions)
        error = ParseErrors(message, self.location(first))
        error.others = [self._error_at(message, position) for position in others]
        return error

    def _note_at(self, message: str, position: int) -> list[Note]:
        return [(message, self.location(position))]

    def parse_optional_attr_dict(self) -> dict[str, Attribute]:
        if not self.peek("{"):
            return {}
        name, self.op_name = self.op_name, ""
        try:
            return super().parse_optional_attr_dict()
        finally:
            self.op_name = name

    # Uses

    def parse_operand(self) -> UnresolvedOperand:
        match = _value_use(self.text, self.position)
        if match is None:
            raise self.wrong_token("expected SSA operand")
        operand = UnresolvedOperand()  # An `__init__` would cost a slow call.
        operand.name, number = match.groups()
        if number is not None:
            if not number.isdigit() or len(number) > 10:
                raise self._error_at(
                    "invalid SSA value result number", match.start(2) - 1
                )
            if int(number):
                operand.name += f"#{int(number)}"
        operand.position = self.position
        self.position = match.end()
        return operand

    def parse_optional_operand(self) -> UnresolvedOperand | None:
        return self.parse_operand() if self.peek("%") else None

    def parse_operand_list(
        self, open: str | None = None, close: str | None = None
    ) -> list[UnresolvedOperand]:
        """Operands between commas, possibly none."""
        if open or self.text[self.position : self.position + 1] == "%":
            return self.parse_list(self.parse_operand, open, close, " in operand list")
        return []

    def resolve(self, operand: UnresolvedOperand, type: Type) -> Value:
        """The value of an operand, which may be defined further down."""
        known = self._values.get(operand.name)
        if known is None:
            return self._refer_forward(operand, type)
        value = known[0]
        if value.type is not type and not may_be_equal(value.type, type):
            raise self._error_at(
                f"use of value '{operand.name.partition('#')[0]}' expects different "
                f"type than prior uses: '{type}' vs '{value.type}'",
                operand.position,
                self._note_at("prior use here", known[1]),
            )
        return value

    def resolve_all(
        self,
        operands: Sequence[UnresolvedOperand],
        types: Sequence[Type] | Type,
        position: int | None = None,
    ) -> list[Value]:
        """The values of operands, given a type for each or one for all."""
        values = []
        if isinstance(types, Type):
            for operand in operands:
                values.append(self.resolve(operand, types))
            return values
        if len(operands) != len(types):
            raise self.error(
                "number of operands and types do not match: "
                f"got {len(operands)} operands and {len(types)} types",
                operands[0].position if position is None and operands else position,
            )
        for operand in operands:
            values.append(self.resolve(operand, types[len(values)]))
        return values

    def _refer_forward(self, operand: UnresolvedOperand, type: Type) -> Value:
        first = self._values.get(operand.name.partition("#")[0])
        if first is not None and first[0] not in self._forward:
            raise self._error_at("reference to invalid result number", operand.position)
        value = Block([type]).arguments[0]
        self._values[operand.name] = (value, operand.position)
        self._forward[value] = operand.position
        return value

    # Definitions

    def parse_argument(
        self, with_type: bool = False, with_attributes: bool = False
    ) -> RegionArgument:
        """`%name`, then `: type` and `{attributes}` if asked for, and a location."""
        operand = self.parse_operand()
        written = self.text[operand.position : self.position]
        if "#" in written and (number := written.partition("//")[0].find("#")) >= 0:
            message = "result number not allowed in argument list"
            raise self._error_at(message, operand.position + number)
        argument = RegionArgument(operand.name, operand.position)
        if with_type:
            self.expect(":")
            argument.type = self.parse_type()
        if with_attributes:
            argument.attributes = self.parse_optional_attr_dict()
        argument.location = self.parse_trailing_location()
        return argument

    def parse_optional_argument(
        self, with_type: bool = False, with_attributes: bool = False
    ) -> RegionArgument | None:
        if not self.peek("%"):
            return None
        return self.parse_argument(with_type, with_attributes)

    def parse_argument_list(
        self,
        open: str | None = None,
        close: str | None = None,
        with_type: bool = False,
        with_attributes: bool = False,
    ) -> list[RegionArgument]:
        """Arguments between commas, possibly none."""
        if not (open or self.peek("%")):
            return []
        return self.parse_list(
            lambda: self.parse_argument(with_type, with_attributes),
            open,
            close,
            " in argument list",
        )

    def parse_assignment_list(
        self,
    ) -> tuple[list[RegionArgument], list[UnresolvedOperand]]:
        """`(%argument = %operand, ...)`."""
        if not self.peek("("):
            raise self.error("expected '('")
        arguments: list[RegionArgument] = []

        def parse_assignment() -> UnresolvedOperand:
            arguments.append(self.parse_argument())
            self.expect("=")
            return self.parse_operand()

        return arguments, self.parse_list(parse_assignment, "(", ")")

    def parse_optional_assignment_list(
        self,
    ) -> tuple[list[RegionArgument], list[UnresolvedOperand]] | None:
        return self.parse_assignment_list() if self.peek("(") else None

    def parse_optional_location(self) -> Location | DeferredLocation | None:
        """A `loc(...)`, in the form that a `RegionArgument` takes."""
        return self.parse_trailing_location()

    def _define(self, name: str, value: Value, position: int) -> None:
        if name in self._values:
            self._replace_forward(name, value, position, *self._values[name])
        self._values[name] = (value, position)
        self._defined.append(name)

    def _replace_forward(
        self, name: str, value: Value, position: int, earlier: Value, used_at: int
    ) -> None:
        stem, _, number = name.partition("#")
        if earlier not in self._forward:
            raise self._error_at(
                f"redefinition of SSA value '{stem}'",
                position,
                self._note_at("previously defined here", used_at),
            )
        if not may_be_equal(earlier.type, value.type):
            raise self._error_at(
                f"definition of SSA value '{stem}#{number or 0}' "
                f"has type '{value.type}'",
                position,
                self._note_at(
                    f"previously used here with type '{earlier.type}'", used_at
                ),
            )
        earlier.replace_all_uses_with(value)
        del self._forward[earlier]

    def locate(
        self, holder: Operation | BlockArgument, location: Location | DeferredLocation
    ) -> None:
        """Gives `holder` a location that was read, whose alias may come later."""
        if isinstance(location, DeferredLocation):
            self._deferred.append((holder, location))
        else:
            holder.location = location

    def _finish_values(self) -> None:
        """At the end of the text, settle all that referred further down."""
        if self._forward:
            message = "use of undeclared SSA value name"
            raise self._errors_at(message, self._forward.values())
        for holder, deferred in self._deferred:
            holder.location = self.resolve_location(deferred)
