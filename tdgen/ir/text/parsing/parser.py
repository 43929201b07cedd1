"""The parser of ops, in custom and in generic form."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...data import FunctionType
from ...declarations import Dialect, DialectSet
from ...declarations.layout import layout_of
from ...deferred import DeferredSibling, deferred_pattern
from ...errors import IRError, ParseError, Undecided
from ...graph import Block, Operation, Value, raw
from ..properties import merge_properties
from ..words import KEYWORD, SKIP, SUFFIX_ID
from . import op_names
from .region_parser import RegionParser
from .unresolved import UnresolvedOperand

if TYPE_CHECKING:
    from ...declarations import unregistered
else:
    unregistered = DeferredSibling("..declarations.unregistered", globals())

# The usual start of an op: at most one result, then its name, bare or quoted.
_head = re.compile(
    rf'(?:(%{SUFFIX_ID}) *+= *+|)(?:({KEYWORD})|"([\w.$-]++)"){SKIP}', re.ASCII
).match
_RESULT_NAME = deferred_pattern(f"(%{SUFFIX_ID}){SKIP}")

# A name for some results: the name, how many it covers, and its position.
_Binding = tuple[str, int, int]


class Parser(RegionParser):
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
        self._default_dialect = "builtin"
        # By default dialect and name as written.
        self._classes: dict[tuple[str, str], type[Operation]] = {}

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

    def _parse_operations(self, block: Block) -> None:
        text, append = self.text, raw.appender(block)
        while text[self.position : self.position + 1] not in ("}", "^"):
            append(self.parse_operation())

    def parse_operation(self) -> Operation:
        """A whole op, from its results to its location; it is left detached."""
        start = self.position
        match = _head(self.text, start)
        if match is None:
            return self._parse_unusual_operation()
        result, bare, quoted = match.groups()
        self.position = match.end()
        if bare is None:
            op = self._parse_generic(quoted, match.start(3) - 1)
        else:
            self.result_count = 0 if result is None else 1
            op = self._parse_custom(bare, match.start(2))
        if result is not None:
            results = op.results
            if len(results) == 1:
                self._define(result, results[0], start)
            else:
                self._bind(op, [(result, 1, start)])
        return op

    def _parse_unusual_operation(self) -> Operation:
        bindings = []
        if self.peek("%"):
            bindings = self.parse_list(self._parse_binding)
            self.expect("=", "expected '=' after SSA name")
        position = self.position
        if bare := self.parse_optional_keyword():
            self.result_count = sum(count for _, count, _ in bindings)
            op = self._parse_custom(bare, position)
        elif quoted := self.parse_optional_string():
            if "\0" in quoted:
                message = "null character not allowed in operation name"
                raise self.error(message, position)
            op = self._parse_generic(quoted, position)
        elif quoted is None:
            raise self.wrong_token("expected operation name in quotes")
        else:
            raise self.error("empty operation name is invalid", position)
        if bindings:
            self._bind(op, bindings)
        return op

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

    def _bind(self, op: Operation, bindings: list[_Binding]) -> None:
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

    def _place(self, op: Operation, position: int) -> None:
        raw.set_lazy_location(op, (self.source, position))
        if self.text[self.position : self.position + 3] == "loc":
            if (location := self.parse_trailing_location()) is not None:
                self.locate(op, location)

    # Custom form

    def _parse_custom(self, written: str, position: int) -> Operation:
        default = self._default_dialect
        cls = self._classes.get((default, written))
        if cls is None:
            cls = self._classes[default, written] = self._find_custom(written, position)
        self.op_name = name = cls.OPERATION_NAME
        self.op_position = position
        self._default_dialect = cls.DEFAULT_DIALECT
        try:
            op = cls.parse(self)
        except ParseError:
            raise
        except Undecided as reason:
            message, notes = op_names.syntax_only_in_cpp(name, reason)
            raise self._error_at(message, position, notes) from None
        except IRError as error:
            raise self._error_at(error.message, position) from error
        except (ValueError, TypeError) as error:
            # Inference and constructors refuse types that make no sense for the op.
            raise self._error_at(f"custom op '{name}' {error}", position) from error
        self.op_name = ""
        self._default_dialect = default
        self._place(op, position)
        return op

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

    def _parse_generic(self, name: str, position: int) -> Operation:
        self.op_position = position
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
        self._place(op, position)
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
