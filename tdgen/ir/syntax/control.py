"""Regions, successors and the clauses of an `oilist` in declarative syntax."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..builders import FunctionT
from ..declarations.layout import Layout, layout_of
from ..declarations.terminators import implied_terminator
from ..errors import Undecided
from ..graph import raw
from ..graph.block import Block
from ..graph.operation import Operation
from ..graph.region import Region

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.parsing.unresolved import RegionArgument
    from ..text.printing.printer import Printer


def repeatable(parse: FunctionT) -> FunctionT:
    """Says that an op's `parse` makes the same op of the same text, and does no more.

    It is then not called for a line that repeats another but for its values' names.
    """
    # It names the function, since `functools.wraps` would copy it to a wrapper.
    vars(parse)["repeatable"] = parse
    return parse


def region(
    parser: Parser, cls: type[Operation], arguments: Sequence[RegionArgument] = ()
) -> Region:
    """A region, with the block and the terminator that the op's traits imply."""
    return _completed(parser, cls, parser.parse_region(arguments))


def optional_region(parser: Parser, cls: type[Operation]) -> Region:
    """Like `region`, but without blocks if the text has none."""
    found = parser.parse_optional_region()
    return _completed(parser, cls, found) if found else Region()


def regions(parser: Parser, cls: type[Operation]) -> list[Region]:
    if not parser.peek("{"):
        return []
    return parser.parse_list(lambda: region(parser, cls))


def _implies_block(layout: Layout) -> bool:
    return bool(layout.implicit_terminator) or "SingleBlock" in layout.trait_names


def _completed(parser: Parser, cls: type[Operation], region: Region) -> Region:
    layout = layout_of(cls)
    terminator = layout.implicit_terminator
    if not raw.blocks_of(region) and _implies_block(layout):
        region.add_block()
    if "SingleBlockImplicitTerminator" in layout.trait_names:
        blocks = raw.blocks_of(region)
        last = blocks[-1].last_op if blocks else None
        if last is None or not last.LAYOUT.is_terminator:
            location = parser.location(parser.op_position)
            if terminator:
                blocks[-1].append(implied_terminator(terminator(), location))
            elif last is None or last.LAYOUT.registered:
                raise Undecided("the terminator that the region leaves out")
    return region


def print_regions(printer: Printer, *regions: Region, optional: bool = False) -> None:
    """Regions, without an implicit terminator that has nothing to say.

    One that is `optional` reads back by `optional_region`.
    """
    for index, region in enumerate(regions):
        if index:
            printer.write(", ")
        assert region.parent is not None
        layout = layout_of(type(region.parent))
        last = region.entry.last_op if region else None
        implied = layout.implicit_terminator is not None
        if implied and last is not None:
            implied = not (last.attributes or last.operands or last.results)
        if len(region.blocks) <= 1 and (last is None or implied and not last.prev_op):
            gets_block = _implies_block(layout) and not optional
            if bool(region) != gets_block and not (region and region.entry.arguments):
                raise Undecided("the syntax of a region whose text is `{}`")
        printer.print_region(region, terminators=not implied)


def successors(parser: Parser) -> list[Block]:
    return parser.parse_list(parser.parse_successor) if parser.peek("^") else []


def clauses(parser: Parser, *literals: str, separator: str = "") -> Iterator[str]:
    """The literal that starts each clause of an `oilist`, once it has been read."""
    seen: set[str] = set()
    marks = [literal for literal in literals if not literal[0].isidentifier()]
    accept = parser.accept_keyword if separator[:1].isidentifier() else parser.accept
    while True:
        is_parted = bool(seen and separator) and accept(separator)
        position = parser.position
        literal = parser.parse_optional_keyword(literals)
        literal = literal or next(filter(parser.accept, marks), None)
        if literal is None:
            if is_parted:
                raise parser.error("expected oilist clause after separator")
            return
        if seen and separator and not is_parted:
            message = f"expected '{separator}' between oilist clauses"
            raise parser.error(message, position)
        if literal in seen:
            raise parser.error(
                f"`{literal}` clause can appear at most once in the expansion of the "
                "oilist directive",
                parser.op_position,
            )
        seen.add(literal)
        yield literal


class Separator:
    """Writes its text between the clauses of an `oilist`: before all but the first."""

    def __init__(self, printer: Printer, text: str) -> None:
        self._printer = printer
        self._text = text
        self.is_due = False

    def write(self) -> None:
        if self.is_due:
            self._printer.write(self._text)
        self.is_due = True
