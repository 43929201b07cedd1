"""The syntax of transform's own ops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import transform
from tdgen import ir
from tdgen.library.support.calls import Function


class NamedSequenceOp(transform.NamedSequenceOp, Function):
    SHAPE = "sym_name function_type sym_visibility? arg_attrs? res_attrs? -> | body"


class ForeachMatchOp(transform.ForeachMatchOp):
    SHAPE = "root forwarded_inputs* restrict_root? flatten_results? matchers actions -> updated forwarded_outputs*"

    def result_names(self) -> Sequence[str | None]:
        return ["updated_root", *["yielded"] * (len(self.results) - 1)]


def parse_sequence_op_operands(parser: ir.Parser) -> tuple[Any, ...]:
    """Nothing, `%root : type`, or `%root, %more : (types)`."""
    root = parser.parse_optional_operand()
    if root is None:
        return None, None, [], []
    extra = parser.parse_operand_list() if parser.accept(",") else []
    parser.expect(":")
    parser.accept("(")
    type = parser.parse_type()
    extra_types = []
    if extra:
        parser.expect(",")
        extra_types = parser.parse_type_list()
    if len(extra_types) != len(extra):
        message = "expected types to be provided for all operands"
        raise parser.error(message, parser.op_position)
    parser.accept(")")
    return root, type, extra, extra_types


def print_sequence_op_operands(
    printer: ir.Printer, op: ir.Operation, root: ir.Value | None, *rest: object
) -> None:
    if root is None and op.operands:
        raise ir.Undecided("the syntax of bindings without a root")
    if len(op.operands) > 1:
        ir.syntax.write(printer, op.operands, " : (", op.operand_types, ")")
    elif root is not None:
        ir.syntax.write(printer, root, " : ", root.type)


def parse_foreach_match_symbols(parser: ir.Parser) -> tuple[ir.Attribute, ir.Attribute]:
    """`@matcher -> @action, ...`"""

    def parse_pair() -> tuple[str, str]:
        matcher = parser.parse_symbol_name()
        parser.expect("->")
        return matcher, parser.parse_symbol_name()

    pairs = parser.parse_list(parse_pair)
    return (
        ir.ArrayAttr([ir.FlatSymbolRefAttr(matcher) for matcher, _ in pairs]),
        ir.ArrayAttr([ir.FlatSymbolRefAttr(action) for _, action in pairs]),
    )


def print_foreach_match_symbols(
    printer: ir.Printer, op: ir.Operation, matchers: ir.ArrayAttr, actions: ir.ArrayAttr
) -> None:
    are_flat = all(isinstance(s, ir.FlatSymbolRefAttr) for s in (*matchers, *actions))
    if not (are_flat and len(matchers) == len(actions) > 0):
        raise ir.Undecided("the syntax of these matchers and actions")
    for index, (matcher, action) in enumerate(zip(matchers, actions, strict=True)):
        printer.write(", " if index else "")
        printer.newline()
        ir.syntax.write(printer, "    ", matcher, " -> ", action)


def parse_apply_registered_pass_options(
    parser: ir.Parser,
) -> tuple[ir.Attribute, list[ir.UnresolvedOperand]]:
    """A dictionary in which operands can stand for values, also inside arrays."""
    operands: list[ir.UnresolvedOperand] = []

    def parse_value(parser: ir.Parser, key: str) -> ir.Attribute:
        if parser.peek("["):
            context = " in options dictionary"
            items = parser.parse_list(
                lambda: parser.nested(parse_value, key), "[", "]", context
            )
            return ir.ArrayAttr(items)
        if (operand := parser.parse_optional_operand()) is not None:
            operands.append(operand)
            return transform.ParamOperandAttr(ir.IntegerAttr(len(operands) - 1))
        value = parser.parse_optional_attribute()
        if value is None:
            raise parser.error(
                "expected a valid attribute or operand as value associated "
                f"to key '{key}'"
            )
        if isinstance(value, transform.ParamOperandAttr):
            raise parser.error(
                "the param_operand attribute is a marker reserved for indicating a "
                "value will be passed via params and is only used in the generic "
                "print format"
            )
        return value

    def parse_entry() -> tuple[str, ir.Attribute]:
        key = parser.parse_optional_keyword_or_string()
        if not key:
            raise parser.error("expected key to either be an identifier or a string")
        parser.expect("=", "expected '=' after key in key-value pair")
        return key, parse_value(parser, key)

    entries = parser.parse_list(parse_entry, "{", "}", " in options dictionary")
    if len(dict(entries)) != len(entries):
        raise parser.error("duplicate keys found in options dictionary")
    return ir.DictionaryAttr(dict(entries)), operands


def print_apply_registered_pass_options(
    printer: ir.Printer,
    op: ir.Operation,
    options: ir.DictionaryAttr | None,
    operands: Sequence[ir.Value],
) -> None:
    unused = dict(enumerate(operands))

    def text(value: ir.Attribute) -> str:
        if isinstance(value, ir.ArrayAttr):
            return f"[{', '.join(map(text, value))}]"
        if not isinstance(value, transform.ParamOperandAttr):
            return printer.attribute_text(value)
        if value.index.value not in unused:
            raise ir.Undecided("the syntax of an option without its operand")
        return printer.operand_text(unused.pop(value.index.value))

    items = () if options is None else options.items()
    entries = [f"{ir.StringAttr(key)} = {text(value)}" for key, value in items]
    if unused:
        raise ir.Undecided("the syntax of an operand without its option")
    printer.write(f"{{{', '.join(entries)}}}")
