"""The parser of ops, in custom and in generic form."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from ...data import FunctionType
from ...declarations import Dialect, DialectSet
from ...declarations.layout import layout_of
from ...deferred import DeferredSibling, deferred_pattern
from ...errors import IRError, ParseError, Undecided
from ...graph import Block, Operation, Value, raw
from ..properties import merge_properties
from ..words import KEYWORD, SKIP, SUFFIX_ID
from . import op_names
from .repeats import RepeatParser
from .unresolved import UnresolvedOperand

if TYPE_CHECKING:
    from ...declarations import unregistered
else:
    unregistered = DeferredSibling("..declarations.unregistered", globals())

# The usual start of an op: at most one result, then its name, bare or quoted.
_head = re.compile(
    rf'(?:(%{SUFFIX_ID}) *+= *+|)({KEYWORD}|"[\w.$-]++"){SKIP}', re.ASCII
).match
_RESULT_NAME = deferred_pattern(f"(%{SUFFIX_ID}){SKIP}")

# A name for some results: the name, how many it covers, and its position.
_Binding = tuple[str, int, int]
# What reads the rest of an op, its name if that is in custom form, the default dialect
# inside it, and whether it makes the same op of the same text.
_Syntax = tuple[Callable[[Any], Operation], str, str, bool]


class Parser(RepeatParser):
    """What an op's `parse` reads from."""

    dialects: DialectSet

    def __init__(
        self,
        text: str,
        *,
        filename: str = "<string>",
        dialects: DialectSet | None = None,
        allow_unregistered: bool = False,
        first_line: int = 1,
    ) -> None:
        super().__init__(
            text,
            filename=filename,
            dialects=DialectSet() if dialects is None else dialects,
            allow_unregistered=allow_unregistered,
            first_line=first_line,
        )
        # Of the ops in custom form, by their full names.
        self._syntaxes: dict[str, _Syntax] = {}

    def parse_file(self) -> Block:
        """The whole text: ops, with aliases and metadata between them."""
        block = Block()
        append = raw.appender(block)
        while not self.at_end:
            if self.peek("#") or self.peek("!"):
                self.parse_alias_definition()
            elif self.peek("{-#"):
                self.parse_file_metadata()
            else:
                append(self.parse_operation())
        self._finish_values()
        self._finish_blocks()
        return block

    def parse_operation(self) -> Operation:
        """A whole op, from its results to its location; it is left detached."""
        text, start = self.text, self.position
        match = _head(text, start)
        if match is None:
            bindings, written, position = self._parse_unusual_head()
            result, self.result_count = None, sum(count for _, count, _ in bindings)
        else:
            result, written = match.groups()
            bindings, position, self.position = (), match.start(2), match.end()
            self.result_count = 0 if result is None else 1
        default = self._default_dialect
        syntax = self._syntaxes.get(written) or self._find_syntax(written, position)
        parse, self.op_name, self._default_dialect, is_repeatable = syntax
        self.op_position = position
        try:
            op = parse(self)
        except (Undecided, IRError, ValueError, TypeError) as error:
            self._refuse(error, syntax[1], position)
        self.op_name = ""
        self._default_dialect = default
        results = raw.place(op, (self.source, position))
        end = self.position
        self._repeatable_end = end if is_repeatable else -1
        if end < len(text) and text[end] == "l":
            self._parse_location_of(op)
        if result is not None and len(results) == 1:
            self._define(result, results[0], start)
        elif result is not None:
            self._bind(op, [(result, 1, start)])
        elif bindings:
            self._bind(op, bindings)
        return op

    def _parse_unusual_head(self) -> tuple[Sequence[_Binding], str, int]:
        """The results, the name as `_head` gives it, and the position of that."""
        bindings = []
        if self.peek("%"):
            bindings = self.parse_list(self._parse_binding)
            self.expect("=", "expected '=' after SSA name")
        position = self.position
        if bare := self.parse_optional_keyword():
            return bindings, bare, position
        quoted = self.parse_optional_string()
        if quoted is None:
            raise self.wrong_token("expected operation name in quotes")
        if not quoted:
            raise self.error("empty operation name is invalid", position)
        if "\0" in quoted:
            raise self.error("null character not allowed in operation name", position)
        return bindings, f'"{quoted}"', position

    def _parse_binding(self) -> _Binding:
        match = _RESULT_NAME.match(self.text, self.position)
        if match is None:
            raise self.wrong_token("expected valid ssa identifier")
        self.position, count = match.end(), 1
        if self.accept(":"):
            if not self.at_integer:
                raise self.wrong_token("expected integer number of results")
            position = self.position
            count = self.parse_optional_unsigned(64) or 0
            if not count:
                message = "expected named operation to have at least 1 result"
                raise self.error(message, position)
        return match[1], count, match.start()

    def _bind(self, op: Operation, bindings: Sequence[_Binding]) -> None:
        start, total = bindings[0][2], sum(count for _, count, _ in bindings)
        if not op.results:
            raise self.error("cannot name an operation with no results", start)
        if total != len(op.results):
            raise self.error(
                f"operation defines {len(op.results)} results "
                f"but was provided {total} to bind",
                start,
            )
        results = iter(op.results)
        for name, count, position in bindings:
            for index in range(count):
                numbered = f"{name}#{index}" if index else name
                self._define(numbered, next(results), position)

    def _find_syntax(self, written: str, position: int) -> _Syntax:
        default = self._default_dialect
        if written[0] == '"':
            # No `partial`: Python 3.12 allows few nested calls from C.
            return (
                lambda parser: parser._parse_generic(written[1:-1]),
                "",
                default,
                True,
            )
        # What a name without a dialect means depends on the op around it.
        key = op_names.qualified(written, default)
        if key not in self._syntaxes:
            cls = self._find_custom(written, position)
            function = getattr(cls.parse, "__func__", cls.parse)
            marked = getattr(function, "repeatable", None) is function
            name, inner_default = cls.OPERATION_NAME, cls.DEFAULT_DIALECT
            self._syntaxes[key] = cls.parse, name, inner_default, marked
        return self._syntaxes[key]

    def _refuse(self, error: Exception, name: str, position: int) -> NoReturn:
        """Give its place to what the syntax of the op `name` raised."""
        if isinstance(error, ParseError) or not name:
            raise error
        if isinstance(error, Undecided):
            message, notes = op_names.syntax_only_in_cpp(name, error)
            raise self._error_at(message, position, notes) from None
        if isinstance(error, IRError):
            raise self._error_at(error.message, position) from error
        # Inference and constructors refuse types that make no sense for the op.
        raise self._error_at(f"custom op '{name}' {error}", position) from error

    def parse_operation_name(self) -> type[Operation]:
        """The class of an op that the text only names, as in `{ arith.addf }`."""
        position = self.position
        return self._find_custom(self.parse_keyword(), position)

    def _find_custom(self, written: str, position: int) -> type[Operation]:
        name = op_names.qualified(written, self._default_dialect)
        _, cls = op_names.find_op(self.dialects, name)
        if cls is None:
            message, notes = op_names.unknown_custom_op(self.dialects, written, name)
            raise self._error_at(message, position, notes)
        return cls

    # Generic form

    def _parse_generic(self, name: str) -> Operation:
        position = self.op_position
        dialect, cls = op_names.find_op(self.dialects, name)
        if dialect is None and not self.allow_unregistered:
            raise self.error(
                "operation being parsed with an unregistered dialect. If this is "
                "intended, please use -allow-unregistered-dialect with the MLIR tool "
                "used",
                notes=op_names.did_you_mean(
                    name.partition(".")[0], self.dialects.names
                ),
            )
        self.expect("(", "expected '(' to start operand list")
        operands = self.parse_operand_list()
        self.expect(")", "expected ')' to end operand list")
        successors = self._parse_successors(cls) if self.peek("[") else []
        properties = None
        if self.accept("<"):
            properties = self.parse_attribute()
            self.expect(">", "expected '>' to close properties")
        regions = []
        if self.accept("("):
            regions = self.parse_list(self.parse_region)
            self.expect(")", "expected ')' to end region list")
        attributes = self.parse_optional_attr_dict()
        type, values = self._parse_signature(operands)
        op: Operation
        if cls is None:
            self._check_undeclared(name, dialect, position)
            op = unregistered.UnregisteredOp.create_named(
                name, values, type.results, attributes, successors, regions
            )
            op.properties, op.dialect = properties, dialect
        else:
            try:
                attributes = merge_properties(cls, properties, attributes)
            except ValueError as error:
                raise self._error_at(str(error), position) from None
            op = cls.create(values, type.results, attributes, successors, regions)
        return op

    def _parse_successors(self, cls: type[Operation] | None) -> list[Block]:
        if cls is not None and not layout_of(cls).is_terminator:
            raise self.error("successors in non-terminator")
        self.expect("[")
        if self.peek("]"):
            raise self.error("expected list element")
        return self.parse_list(self.parse_successor, close="]")

    def _parse_signature(
        self, operands: list[UnresolvedOperand]
    ) -> tuple[FunctionType, list[Value]]:
        self.expect(":", "expected ':' followed by operation type")
        position = self.position
        type = self.parse_type()
        if not isinstance(type, FunctionType):
            raise self.error("expected function type", position)
        if len(operands) != len(type.inputs):
            plural = "" if len(operands) == 1 else "s"
            raise self.error(
                f"expected {len(operands)} operand type{plural} "
                f"but had {len(type.inputs)}",
                position,
            )
        return type, list(map(self.resolve, operands, type.inputs))

    def _check_undeclared(
        self, name: str, dialect: type[Dialect] | None, position: int
    ) -> None:
        if dialect is None or dialect.ALLOWS_UNKNOWN_OPS or self.allow_unregistered:
            return
        raise self._error_at(
            f"unregistered operation '{name}' found in dialect ('{dialect.NAME}') "
            "that does not allow unknown operations",
            position,
            op_names.did_you_mean(name, dialect.operations),
        )
