"""Lists that mix integers and values, such as `[%i, 4]`.

An op stores one as its values, and an array with `ir.DYNAMIC` in their places.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from tdgen import ir

_INDEX_LIST_BRACKETS = {
    "Square": ("[", "]"),
    "Paren": ("(", ")"),
    "LessGreater": ("<", ">"),
    "Braces": ("{", "}"),
    "None": ("", ""),
}


def parse_dynamic_index_list(
    parser: ir.Parser, *options: object, outputs: str = "operand attribute"
) -> tuple[Any, ...]:
    """`custom<DynamicIndexList>($values, $integers, $scalable, type($values), ...)`.

    The scalable flags and the types may be left out. The last of the `options` may be
    the text of an `AsmParser::Delimiter`.
    """
    wanted = outputs.split()[2:]
    operands: list[ir.UnresolvedOperand] = []
    types: list[ir.Type] = []
    scalable: list[bool] = []

    def parse_entry() -> int:
        operand = parser.parse_optional_operand()
        scalable.append(parser.accept("["))
        if operand is None:
            integer = parse_i64(parser)
        else:
            integer = ir.DYNAMIC
            operands.append(operand)
            if "type" in wanted:
                parser.expect(":")
                types.append(parser.parse_type())
        if scalable[-1] and not parser.accept("]"):
            raise parser.error("expected SSA value or integer", parser.op_position)
        return integer

    left, right, is_optional = _index_list_delimiter(options)
    integers = []
    if not is_optional or parser.peek(left):
        integers = parser.parse_list(parse_entry, left, right, " in dynamic index list")
    rest = [types if w == "type" else ir.DenseBoolArrayAttr(scalable) for w in wanted]
    return operands, ir.DenseI64ArrayAttr(integers), *rest


def parse_i64(parser: ir.Parser) -> int:
    position = parser.position
    # MLIR takes `true` for one bit, and extends its sign.
    integer = -1 if parser.accept_keyword("true") else parser.parse_integer()
    if not ir.DYNAMIC <= integer < -ir.DYNAMIC:
        raise parser.error("integer value too large", position)
    return integer


def print_dynamic_index_list(
    printer: ir.Printer,
    op: ir.Operation,
    values: Sequence[ir.Value],
    integers: ir.Attribute | None,
    *options: object,
) -> None:
    numbers = integers.values if isinstance(integers, ir.DenseI64ArrayAttr) else ()
    if numbers.count(ir.DYNAMIC) != len(values):
        raise ir.Undecided("a place in the list for each value")
    texts = map(printer.operand_text, values)
    scalable: Sequence[bool] = ()
    for option in options:
        if isinstance(option, ir.DenseBoolArrayAttr):
            scalable = option.values
        elif option and isinstance(option, list | tuple):
            types = map(printer.type_text, option)
            texts = map("{} : {}".format, texts, types)
    entries = [next(texts) if n == ir.DYNAMIC else str(n) for n in numbers]
    for index in (index for index, flag in enumerate(scalable) if flag):
        # MLIR prints a scalable value as `[%x]`, and then refuses to read that.
        if index >= len(numbers) or numbers[index] == ir.DYNAMIC:
            raise ir.Undecided("a scalable entry that is no integer")
        entries[index] = f"[{entries[index]}]"
    left, right, _ = _index_list_delimiter(options)
    printer.write(f"{left}{', '.join(entries)}{right}")


def _index_list_delimiter(options: Sequence[object]) -> tuple[str, str, bool]:
    """The brackets, and whether the list may be absent."""
    last = options[-1] if options else None
    if not isinstance(last, str) or last in ("{}", "nullptr"):
        return "[", "]", False
    name = last.rpartition("::")[2].strip()
    brackets = _INDEX_LIST_BRACKETS.get(name.removeprefix("Optional"))
    if brackets is None:
        raise ir.Undecided(f"custom<DynamicIndexList> with `{last}`")
    return *brackets, name.startswith("Optional")


def split_index_list(
    entries: Iterable[int | ir.ValueLike], name: str
) -> tuple[list[ir.Value], list[int]]:
    """A builder's parameter `name` as the op stores it: its values and its array."""
    if isinstance(entries, str | ir.Operation) or not isinstance(entries, Iterable):
        kind = type(entries).__name__
        raise TypeError(f"'{name}' must be a sequence of ints and values, not {kind}")
    from numbers import Integral  # Slow to import, and only building needs it.

    values, integers = [], []
    for given in entries:
        entry = int(given) if isinstance(given, Integral) else given
        if not isinstance(entry, int):
            values.append(ir.as_value(entry, name))
            entry = ir.DYNAMIC
        elif not ir.DYNAMIC < entry < -ir.DYNAMIC:
            raise ValueError(
                f"'{name}' must hold 64-bit integers, and a value where it is dynamic"
            )
        integers.append(entry)
    return values, integers
