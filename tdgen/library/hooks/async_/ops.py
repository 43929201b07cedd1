"""What the async dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import async_
from tdgen import ir
from tdgen.library.support.calls import Function, verify_call_types
from tdgen.library.support.regions import add_arguments, await_yields


class ValueType(async_.ValueType):
    SHAPE = "valueType"

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        type = parser.parse_type()
        parser.expect(">")
        return cls.from_parameters(type)

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(f"<{printer.type_text(self.value_type)}>")


def _payload(type: ir.Type) -> ir.Type | None:
    return type.value_type if isinstance(type, async_.ValueType) else None


class ExecuteOp(async_.ExecuteOp):
    SHAPE = "dependencies* bodyOperands* -> token bodyResults* | bodyRegion"

    def __init__(
        self,
        body_results: Sequence[ir.Type],
        dependencies: ir.ValuesLike = (),
        body_operands: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The body's arguments are what `body_operands` hold."""
        passed = ir.as_values(body_operands, "body_operands")
        payloads = [type for each in passed if (type := _payload(each.type))]
        if len(payloads) != len(passed):
            raise TypeError("'body_operands' must be of '!async.value' types")
        self.initialize(
            loc,
            ip,
            body_results=body_results,
            dependencies=dependencies,
            body_operands=passed,
        )
        add_arguments(self, self.body_region.entry, payloads)
        await_yields(self, self.body_results)

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return self.body_operands

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        if point is not None:
            return (ir.RegionSuccessor(None, self.body_results),)
        return (ir.RegionSuccessor(self.body_region, self.body_region.entry.arguments),)

    def are_types_compatible(self, passed: ir.Type, expected: ir.Type) -> bool:
        return (_payload(passed) or passed) is (_payload(expected) or expected)

    def verify_regions(self) -> None:
        payloads = [_payload(value.type) for value in self.body_operands]
        if payloads != [each.type for each in self.body_region.entry.arguments]:
            raise self.op_error(
                "async body region argument types do not match the execute operation "
                "arguments types"
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        token = async_.TokenType()
        waited = parser.parse_operand_list("[", "]") if parser.peek("[") else []
        arguments: list[ir.RegionArgument] = []

        def parse_passed() -> ir.Value:
            operand = parser.parse_operand()
            parser.expect_keyword("as")
            arguments.append(parser.parse_argument())
            parser.expect(":")
            type = parser.parse_type_of(async_.ValueType)
            arguments[-1].type = type.value_type
            return parser.resolve(operand, type)

        tokens = parser.resolve_all(waited, token)
        passed = parser.parse_list(parse_passed, "(", ")") if parser.peek("(") else []
        results = [token, *parser.parse_optional_arrow_types()]
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict_with_keyword(),
            operandSegmentSizes=ir.DenseI32ArrayAttr([len(tokens), len(passed)]),
        )
        body = parser.parse_region(arguments)
        return cls.create(tokens + passed, results, attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        if self.dependencies:
            ir.syntax.write(printer, " [", self.dependencies, "]")
        name, body = printer.operand_text, self.body_region
        passed = [
            f"{name(value)} as {name(argument)}: {printer.type_text(value.type)}"
            for value, argument in zip(
                self.body_operands, body.entry.arguments, strict=True
            )
        ]
        if passed:
            printer.write(f" ({', '.join(passed)})")
        printer.print_optional_arrow_types(self.result_types[1:])
        printer.print_attr_dict_with_keyword(self.attributes, ("operandSegmentSizes",))
        printer.write(" ")
        printer.print_region(body, entry_arguments=False)


class FuncOp(async_.FuncOp, Function):
    SHAPE = "sym_name function_type sym_visibility? arg_attrs? res_attrs? -> | body"

    DEFAULT_DIALECT = "async"

    def verify_op(self) -> None:
        results = self.function_type.results
        if not results:
            raise self.op_error(
                "result is expected to be at least of size 1, but got 0"
            )
        for number, type in enumerate(results, 1):
            if not isinstance(type, async_.TokenType | async_.ValueType):
                raise self.op_error(
                    "result type must be async value type or async token type, "
                    f"but got '{type}'"
                )
            if isinstance(type, async_.TokenType) and number > 1:
                raise self.op_error(
                    " results' (optional) async token type is expected to appear as "
                    f"the 1st return value, but got {number}"
                )


class CallOp(async_.CallOp):
    SHAPE = "callee operands* arg_attrs? res_attrs? -> _*"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        function = symbols.lookup(self, self.callee)
        if not isinstance(function, async_.FuncOp):
            raise self.op_error(
                f"'{self.callee}' does not reference a valid async function"
            )
        verify_call_types(self, function.function_type)


class ReturnOp(async_.ReturnOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        function = self.parent
        assert isinstance(function, async_.FuncOp)
        payloads = filter(None, map(_payload, function.function_type.results))
        if list(self.operand_types) != list(payloads):
            raise self.op_error(
                "operand types do not match the types returned from the parent FuncOp"
            )


class AwaitOp(async_.AwaitOp):
    SHAPE = "operand -> result?"

    def infer_result_types(self) -> Sequence[ir.Type]:
        payload = _payload(self.operand.type)
        return () if payload is None else (payload,)

    def verify_op(self) -> None:
        payload = _payload(self.operand.type)
        if payload is None and self.results:
            raise self.op_error("awaiting on a token must have empty result")
        given = self.result_types[0] if self.results else None
        if given is not payload:
            raise self.op_error(
                f"result type '{given or '<<NULL TYPE>>'}' does not match async value "
                f"type '{payload}'"
            )


def parse_await_result_type(parser: ir.Parser) -> tuple[ir.Type, ir.Type | None]:
    type = parser.parse_type()
    return type, _payload(type)


def print_await_result_type(
    printer: ir.Printer, op: ir.Operation, operand: ir.Type, result: ir.Type | None
) -> None:
    printer.print_type(operand)


class RuntimeNumWorkerThreadsOp(async_.RuntimeNumWorkerThreadsOp):
    SHAPE = "-> result"

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (ir.index,)
