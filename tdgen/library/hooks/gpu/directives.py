"""The `custom<>` directives of `gpu`."""

from __future__ import annotations

from collections.abc import Sequence

from generated import gpu
from tdgen import ir


def parse_async_dependencies(
    parser: ir.Parser,
) -> tuple[ir.Type | None, list[ir.UnresolvedOperand]]:
    position, token = parser.position, None
    if parser.accept_keyword("async"):
        if not parser.result_count:
            raise parser.error("needs to be named when marked 'async'", position)
        token = gpu.AsyncTokenType()
    return token, parser.parse_operand_list("[", "]") if parser.peek("[") else []


def print_async_dependencies(
    printer: ir.Printer,
    op: ir.Operation,
    token: ir.Type | None,
    dependencies: Sequence[ir.Value],
) -> None:
    if token is not None:
        printer.write("async " if dependencies else "async")
    if dependencies:
        ir.syntax.write(printer, "[", dependencies, "]")


def parse_launch_dim_type(
    parser: ir.Parser, cluster: ir.UnresolvedOperand | None
) -> tuple[ir.Type, ir.Type | None, ir.Type | None, ir.Type | None]:
    type = parser.parse_type() if parser.accept(":") else ir.index
    of_cluster = None if cluster is None else type
    return type, of_cluster, of_cluster, of_cluster


def print_launch_dim_type(
    printer: ir.Printer,
    op: ir.Operation,
    type: ir.Type,
    cluster: ir.Value | None,
    *cluster_types: ir.Type | None,
) -> None:
    if set(cluster_types) != {None if cluster is None else type}:
        raise ir.Undecided("cluster sizes that are unlike the other sizes")
    if type is not ir.index:
        ir.syntax.write(printer, ": ", type)


def parse_launch_func_operands(
    parser: ir.Parser,
) -> tuple[list[ir.UnresolvedOperand], list[ir.Type]]:
    types = []

    def parse_typed() -> ir.UnresolvedOperand:
        operand = parser.parse_operand()
        parser.expect(":")
        types.append(parser.parse_type())
        return operand

    if not parser.accept_keyword("args"):
        return [], []
    return parser.parse_list(parse_typed, "(", ")", " in argument list"), types


def print_launch_func_operands(
    printer: ir.Printer,
    op: ir.Operation,
    operands: Sequence[ir.Value],
    types: Sequence[ir.Type],
) -> None:
    if operands:
        name, text = printer.operand_text, printer.type_text
        typed = ", ".join(f"{name(value)} : {text(value.type)}" for value in operands)
        printer.write(f"args({typed})")


def parse_all_reduce_operation(parser: ir.Parser) -> ir.Attribute | None:
    word = parser.parse_optional_keyword()
    if word is None:
        return None
    if word not in map(str, gpu.AllReduceOperation):
        raise parser.error("invalid op kind")
    return gpu.AllReduceOperationAttr(word)


def print_all_reduce_operation(
    printer: ir.Printer, op: ir.Operation, kind: ir.Attribute | None
) -> None:
    if isinstance(kind, gpu.AllReduceOperationAttr):
        printer.write(f" {kind.value}")


def parse_offloading_handler(parser: ir.Parser) -> ir.Attribute:
    if not parser.accept("<"):
        return gpu.SelectObjectAttr()
    handler = parser.parse_attribute()
    parser.expect(">")
    return handler


def print_offloading_handler(
    printer: ir.Printer, op: ir.Operation, handler: ir.Attribute | None
) -> None:
    if handler is None:
        raise ir.Undecided("the lack of an offloading handler")
    if handler is not gpu.SelectObjectAttr():
        ir.syntax.write(printer, "<", handler, ">")


def parse_object(
    parser: ir.AttributeParser,
) -> tuple[gpu.CompilationTarget, ir.StringAttr]:
    position = parser.position
    word = parser.parse_optional_keyword()
    formats = {format.spelling: format for format in gpu.CompilationTarget}
    if word is not None:
        if word not in formats:
            raise parser.error("expected keyword for GPU object format", position)
        parser.expect("=")
    return formats[word or "fatbin"], parser.parse_attribute_of(ir.StringAttr)


def print_object(
    printer: ir.AttributePrinter, format: gpu.CompilationTarget, data: ir.StringAttr
) -> None:
    if format is not gpu.CompilationTarget.Fatbin:
        printer.write(f"{format} = ")
    printer.print_attribute(data)
