"""The workgroup and private buffers, which are the last arguments of a kernel."""

from __future__ import annotations

from collections.abc import Sequence

from generated import gpu
from tdgen import ir

_COUNT = "workgroup_attributions"
_SPACES = ("workgroup", "private")


def _workgroup_count(op: ir.Operation) -> int:
    count = op.attributes.get(_COUNT)
    # MLIR reads it as unsigned.
    return count.value % 2**32 if isinstance(count, ir.IntegerAttr) else 0


def _attributions(
    op: ir.Operation, first: int
) -> dict[str, Sequence[ir.BlockArgument]]:
    """By address space. `first` is the number of the other arguments."""
    arguments, middle = op.regions[0].entry.arguments, first + _workgroup_count(op)
    return {"workgroup": arguments[first:middle], "private": arguments[middle:]}


def _verify_attributions(op: ir.Operation, first: int) -> None:
    for name, buffers in _attributions(op, first).items():
        for buffer in buffers:
            if not isinstance(buffer.type, ir.MemRefType):
                raise op.op_error("expected memref type in attribution")
            space = buffer.type.memory_space
            if isinstance(space, gpu.AddressSpaceAttr) and space.value.spelling != name:
                raise op.op_error(f"expected memory space {name} in attribution")


def _parse_attributions(
    parser: ir.Parser, space: str, with_attributes: bool = False
) -> list[ir.RegionArgument]:
    if not parser.accept_keyword(space):
        return []
    return parser.parse_argument_list("(", ")", True, with_attributes)


def _print_attributions(
    printer: ir.Printer,
    space: str,
    buffers: Sequence[ir.BlockArgument],
    dictionaries: Sequence[ir.Attribute] = (),
) -> None:
    if len(dictionaries) > len(buffers):
        raise ir.Undecided("the attributes of a buffer that is not there")
    for index, buffer in enumerate(buffers):
        lead = ", " if index else f" {space}("
        ir.syntax.write(printer, lead, buffer, " : ", buffer.type)
        for entries in dictionaries[index : index + 1]:
            assert isinstance(entries, ir.DictionaryAttr)
            printer.print_attr_dict(dict(entries.items()))
    if buffers:
        printer.write(")")
