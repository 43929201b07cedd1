"""`repr` of ops, values, blocks and regions, and `str` of the last two."""

from __future__ import annotations

from contextlib import suppress

from ...data.spelling import symbol_name
from ...graph import Block, BlockArgument, Operation, Region, Value, raw, symbols
from ...stack import bulk_work
from .names_in_use import names_for, outermost
from .printer import Printer, is_valid
from .value_names import Holder, ValueNames

_WIDTH = 200
_ELEMENTS = 8


def summarize(node: Holder | Value) -> str:
    """One line that says which it is."""
    if isinstance(node, Value):
        owner = node.owner
        if raw.is_erased(owner):
            return f"<erased value: {_cut(str(node.type))}>"
        kind = "argument" if isinstance(node, BlockArgument) else "result"
        title = _title(owner) if isinstance(owner, Operation) else _block_title(owner)
        return f"<{value_name(node)}: {_cut(str(node.type))}, {kind} #{node.index} of {title}>"
    if isinstance(node, Region):
        place = (
            "" if node.parent is None else f" #{node.index} of {_title(node.parent)}"
        )
        return f"<region{place}, {_count(len(node), 'block')}>"
    if isinstance(node, Block):
        if raw.is_erased(node):
            return "<erased block>"
        return f"<block {_block_title(node)}, {_count(len(node.operations), 'op')}>"
    return f"<{op_line(node)}>"


def value_name(value: Value) -> str:
    return _names_at(value.owner).values[value]


def op_line(op: Operation, generic: bool = False) -> str:
    """The op's text without its regions and large constants, cut to fit a line."""
    if raw.is_erased(op):
        return f"erased '{op.name}' op"
    with bulk_work:
        # To verify an op with regions would take time in all that it holds.
        if not generic and (op.regions or is_valid(op)):
            with suppress(Exception):  # Invalid IR may trip its syntax up.
                return _line(op, False)
        return _line(op, True)


def _line(op: Operation, generic: bool) -> str:
    names = _names_at(op)
    printer = Printer(names, generic=generic, local_scope=True, skip_regions=True)
    printer.large_elements_limit, printer.width = _ELEMENTS, _WIDTH
    try:
        printer.print_operation(op)
    finally:
        printer.restore_names()
    return _cut(" ".join(part.strip() for part in printer.finish().split("\n")))


def holder_text(holder: Block | Region) -> str:
    """`str`, in generic form if an op in it is invalid."""
    blocks = [holder] if isinstance(holder, Block) else list(holder)
    with bulk_work:
        generic = not all(is_valid(op) for block in blocks for op in block)
        names = names_for(holder, generic, outermost(holder))
        printer = Printer(names, generic=generic, local_scope=True)
        try:
            if isinstance(holder, Block):
                printer.print_block(holder)
            else:
                printer.print_region(holder, empty_block=True)
        finally:
            printer.restore_names()
        return printer.finish().removeprefix("\n")


def _names_at(holder: Operation | Block) -> ValueNames:
    """The names as in the text of all that is around it."""
    return names_for(holder, False, outermost(holder))


def _block_title(block: Block) -> str:
    label, parent = _names_at(block).block(block), block.parent_op
    return label if parent is None else f"{label} in {_title(parent)}"


def _title(op: Operation) -> str:
    name = symbols.symbol_name(op)
    return f"'{op.name}'" + ("" if name is None else f" {symbol_name(name)}")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _cut(text: str) -> str:
    return text if len(text) <= _WIDTH else text[:_WIDTH] + "..."
