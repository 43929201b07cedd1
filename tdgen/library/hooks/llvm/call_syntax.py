"""The syntax that `call`, `invoke` and `call_intrinsic` share, and operand bundles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from tdgen import ir

from .keywords import _parse_clause
from .types import LLVMVoidType

_IN_SYNTAX = frozenset(
    [
        "callee",
        "intrin",
        "CConv",
        "TailCallKind",
        "var_callee_type",
        "operandSegmentSizes",
        "op_bundle_sizes",
        "op_bundle_tags",
        "arg_attrs",
        "res_attrs",
    ]
)


@lru_cache(maxsize=1024)
def _i32_array(*numbers: int) -> ir.DenseI32ArrayAttr:
    """Nearly all calls and addresses have one of a few short lists."""
    return ir.DenseI32ArrayAttr(numbers)


def _parse_bundle(parser: ir.Parser) -> tuple[Any, ...]:
    """`"tag"(%a, %b : i32, i64)`"""
    tag = parser.parse_optional_string()
    if tag is None:
        raise parser.error("expect operand bundle tag")
    operands, types = [], []
    parser.expect("(")
    if not parser.accept(")"):
        operands = parser.parse_operand_list()
        parser.expect(":")
        types = parser.parse_type_list()
        parser.expect(")")
    return operands, types, ir.StringAttr(tag)


def parse_op_bundles(parser: ir.Parser) -> tuple[Any, ...] | None:
    if not parser.peek("["):
        return None
    bundles = parser.parse_list(lambda: _parse_bundle(parser), "[", "]")
    operands, types, tags = ([bundle[i] for bundle in bundles] for i in range(3))
    return operands, types, ir.ArrayAttr(tags) if tags else None


def print_op_bundles(
    printer: ir.Printer,
    op: ir.Operation,
    groups: Sequence[Sequence[ir.Value]],
    types: object,
    tags: Any,
) -> None:
    for index, group in enumerate(groups):
        printer.write(", " if index else "[")
        printer.print_string(tags[index].value)
        printer.write("(")
        if group:
            printer.print_operands(group)
            printer.write(" : ")
            printer.print_types([value.type for value in group])
        printer.write(")]" if index == len(groups) - 1 else ")")


def _verify_bundles(op: Any) -> None:
    tags = op.attributes.get("op_bundle_tags") or ()
    if not all(isinstance(tag, ir.StringAttr) for tag in tags):
        raise op.plain_error("operand bundle tag must be a StringAttr")
    if (count := len(op.op_bundle_sizes)) != len(tags):
        raise op.plain_error(
            f"expected {count} operand bundle tags, but actually got {len(tags)}"
        )


def _parse_callee(
    parser: ir.Parser, implied: dict[str, ir.Attribute | None]
) -> list[ir.UnresolvedOperand]:
    """`@name(%a)` or `%pointer(%a)`; the pointer is the first operand."""
    if (pointer := parser.parse_optional_operand()) is not None:
        return [pointer, *parser.parse_operand_list("(", ")")]
    implied["callee"] = parser.parse_attribute_of(ir.SymbolRefAttr)
    return parser.parse_operand_list("(", ")")


def _parse_call_end(
    parser: ir.Parser,
    cls: type[ir.Operation],
    implied: dict[str, ir.Attribute | None],
    operands: Sequence[ir.UnresolvedOperand],
    forwarded: Sequence[Sequence[ir.Value]] = (),
) -> tuple[list[ir.Value], list[ir.Type], dict[str, ir.Attribute]]:
    """All from `vararg` on. Gives the op's operands, result types and attributes."""
    if "intrin" not in implied:
        implied["var_callee_type"] = _parse_clause(parser, "vararg", ir.TypeAttr)
    position = parser.position
    bundles, bundle_types, tags = parse_op_bundles(parser) or ((), (), None)
    written = parser.parse_optional_attr_dict()
    types, signature = _parse_types(parser, "callee" in implied or "intrin" in implied)
    values = parser.resolve_all(operands, types, parser.op_position)
    sizes = [len(values), *map(len, forwarded), sum(map(len, bundles))]
    for group in forwarded:
        values += group
    for group, types in zip(bundles, bundle_types, strict=True):
        if len(group) != len(types):
            raise parser.error(
                f"expected {len(group)} types for operand bundle operands for operand "
                f"bundle #0, but actually got {len(types)}",
                position,
            )
        values += parser.resolve_all(group, types)
    attributes = ir.syntax.join_attributes(
        cls,
        written,
        op_bundle_tags=tags,
        op_bundle_sizes=_i32_array(*map(len, bundles)),
        operandSegmentSizes=_i32_array(*sizes),
        **implied,
        **signature.attributes,
    )
    return values, signature.results, attributes


def _parse_types(
    parser: ir.Parser, is_direct: bool
) -> tuple[list[ir.Type], ir.FunctionSignature]:
    position = parser.position
    parser.expect(":")
    pointer = [] if is_direct else [parser.parse_type()]
    if pointer and not parser.accept(","):
        raise parser.error("expected indirect call to have 2 trailing types", position)
    signature = ir.parse_function_signature(parser)
    if signature.arguments or "->" not in parser.text[position : parser.position]:
        if is_direct:
            raise parser.error(
                "expected direct call to have 1 trailing types", position
            )
        raise parser.error("expected trailing function type", position)
    if len(signature.results) > 1:
        raise parser.error("expected function with 0 or 1 result", position)
    if LLVMVoidType in map(type, signature.results):
        raise parser.error("expected a non-void result type", position)
    return pointer + signature.inputs, signature


def _print_callee(printer: ir.Printer, op: Any) -> None:
    arguments = op.callee_operands
    if "callee" in op.attributes:
        printer.print_attribute(op.attributes["callee"])
    elif arguments:
        printer.print_operand(arguments[0])
        arguments = arguments[1:]
    else:
        raise ir.Undecided("a call without a callee")
    printer.write("(")
    printer.print_operands(arguments)
    printer.write(")")


def _print_call_end(printer: ir.Printer, op: Any, operands: Sequence[ir.Value]) -> None:
    attributes, types = op.attributes, [value.type for value in operands]
    if LLVMVoidType in map(type, op.result_types):
        raise ir.Undecided("a result of type void")
    if "var_callee_type" in attributes and op.name != "llvm.call_intrinsic":
        printer.write(
            f" vararg({printer.attribute_text(attributes['var_callee_type'])})"
        )
    if op.op_bundle_sizes:
        printer.write(" ")
        print_op_bundles(printer, op, op.op_bundle_operands, (), op.op_bundle_tags)
    inherent = op.LAYOUT.inherent_names
    if not inherent >= attributes.keys() & _IN_SYNTAX:
        raise ir.Undecided("an attribute that only another kind of call has")
    printer.print_attr_dict(printer.shown_attributes(op), _IN_SYNTAX)
    printer.write(" : ")
    if "callee" not in attributes and "intrin" not in attributes:
        printer.write(printer.type_text(types.pop(0)) + ", ")
    printer.write("(")
    _print_attributed(printer, types, attributes.get("arg_attrs"))
    if any(attributes.get("res_attrs") or ()):
        printer.write(") -> (")
        _print_attributed(printer, op.result_types, attributes["res_attrs"])
        printer.write(")")
    else:
        printer.write(")")
        printer.print_arrow_types(op.result_types)


def _print_attributed(
    printer: ir.Printer,
    types: Sequence[ir.Type],
    dictionaries: Sequence[Mapping[str, ir.Attribute]] | None,
) -> None:
    if dictionaries is None:
        printer.print_types(types)
        return
    if len(dictionaries) != len(types):
        raise ir.Undecided("attributes for other values than the call has")
    for index, type in enumerate(types):
        printer.write(", " if index else "")
        printer.print_type(type)
        printer.print_attr_dict(dictionaries[index])
