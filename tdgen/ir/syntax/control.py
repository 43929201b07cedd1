"""Regions, successors and the clauses of an `oilist` in declarative syntax."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..declarations.layout import layout_of
from ..declarations.terminators import implied_terminator
from ..errors import Undecided
from ..graph.block import Block
from ..graph.operation import Operation
from ..graph.region import Region

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.parsing.unresolved import RegionArgument
    from ..text.printing.printer import Printer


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


def _completed(parser: Parser, cls: type[Operation], region: Region) -> Region:
    layout = layout_of(cls)
    terminator = layout.implicit_terminator
    if not region and (terminator or "SingleBlock" in layout.trait_names):
        region.add_block()
    if "SingleBlockImplicitTerminator" in layout.trait_names:
        last = region.blocks[-1].last_op if region else None
        if last is None or not last.LAYOUT.is_terminator:
            location = parser.location(parser.op_position)
            if terminator:
                region.blocks[-1].append(implied_terminator(terminator(), location))
            elif last is None or last.LAYOUT.registered:
                raise Undecided("the terminator that the region leaves out")
    return region


def print_regions(printer: Printer, *regions: Region) -> None:
    """Regions, without an implicit terminator that has nothing to say."""
    for index, region in enumerate(regions):
        if index:
            printer.write(", ")
        last = region.entry.last_op if region else None
        owner = region.parent
        implied = owner is not None and owner.LAYOUT.implicit_terminator is not None
        if implied and last is not None:
            implied = not (last.attributes or last.operands or last.results)
        printer.print_region(region, terminators=not implied)


def successors(parser: Parser) -> list[Block]:
    return parser.parse_list(parser.parse_successor) if parser.peek("^") else []


def clauses(parser: Parser, *literals: str) -> Iterator[str]:
    """The literal that starts each clause of an `oilist`, once it has been read."""
    seen = set()
    marks = [literal for literal in literals if not literal[0].isidentifier()]
    while True:
        literal = parser.parse_optional_keyword(literals)
        literal = literal or next(filter(parser.accept, marks), None)
        if literal is None:
            return
        if literal in seen:
            raise parser.error(
                f"`{literal}` clause can appear at most once in the expansion of the "
                "oilist directive",
                parser.op_position,
            )
        seen.add(literal)
        yield literal
