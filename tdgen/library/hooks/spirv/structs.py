"""Struct types. One that has a name and no members refers to the enclosing one of that name."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self
from weakref import WeakKeyDictionary

from generated import spirv
from tdgen import ir

from .types import _parse_case

_WHOLE = -1  # Stands for the index of a member in a decoration of the struct itself.
# For each file that is being read, the names of the structs that are still open, and
# the outlines of those that it has defined.
_SEEN: WeakKeyDictionary[object, dict[str, object]] = WeakKeyDictionary()


class StructType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::StructType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "struct"
    identifier = ir.Parameter("identifier", ir.kinds.String())
    is_reference = ir.Parameter("isReference", ir.kinds.Bool())
    element_types = ir.Parameter(
        "elementTypes", ir.kinds.Array(ir.kinds.Instance(ir.Type))
    )
    offsets = ir.Parameter("offsets", ir.kinds.Array(ir.kinds.Unsigned(32)))
    # Each has the index of its member, or -1; its kind; and its value, or None.
    decorations = ir.Parameter("decorations", ir.kinds.Array(ir.kinds.Anything()))

    def __new__(
        cls,
        element_types: Iterable[ir.Type],
        offsets: Iterable[int] = (),
        decorations: Iterable[
            tuple[int, spirv.Decoration | str, ir.Attribute | None]
        ] = (),
        *,
        identifier: str = "",
    ) -> Self:
        listed = [(i, spirv.Decoration.coerce(kind), v) for i, kind, v in decorations]
        listed.sort(key=lambda entry: entry[: 1 if identifier else 2])
        return cls.from_parameters(identifier, False, element_types, offsets, listed)

    @property
    def num_elements(self) -> int:
        return len(self.element_types)

    def get_element_type(self, index: int) -> ir.Type:
        """The member as it is written outside of this struct."""
        member = self.element_types[index]
        return _unfolded(member, self, ()) if self.identifier else member

    def verify(self) -> None:
        if self.offsets and len(self.offsets) != self.num_elements:
            raise ValueError("offset specification must be given for all members")

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        position = parser.position
        if (name := parser.parse_optional_keyword()) is None:
            return cls(*_parse_body(parser))
        seen = _SEEN.setdefault(parser, {})
        earlier = seen.get(name)
        if parser.accept(">"):
            if earlier != "open":
                fault = "recursive struct reference not nested in struct definition"
                raise parser.error(fault, position)
            return cls.from_parameters(name, True, (), (), ())
        parser.expect(",")
        if earlier == "open":
            raise parser.error(
                "identifier already used for an enclosing struct", position
            )
        seen[name] = "open"
        struct = cls(*_parse_body(parser), identifier=name)
        seen[name] = outline = _unfolded(struct, None, ())
        if earlier not in (None, outline):
            raise parser.error("identifier already used for another struct", position)
        return struct

    def print(self, printer: ir.AttributePrinter) -> None:
        if self.is_reference:
            printer.write(f"<{self.identifier}>")
            return
        notes: dict[int, list[Any]] = {
            i: [(n, None)] for i, n in enumerate(self.offsets)
        }
        for index, *decoration in self.decorations:
            notes.setdefault(index, []).append(decoration)

        def print_notes(index: int, lead: str, end: str) -> None:
            for place, (kind, value) in enumerate(notes.get(index, ())):
                printer.write(f"{', ' if place else lead}{kind}")
                if value is not None:
                    printer.write("=")
                    printer.print_attribute_without_type(value)
            printer.write(end if index in notes else "")

        printer.write(f"<{self.identifier}, (" if self.identifier else "<(")
        for index, member in enumerate(self.element_types):
            printer.write(", " if index else "")
            printer.print_type(member)
            print_notes(index, " [", "]")
        printer.write(")")
        print_notes(_WHOLE, ", ", "")
        printer.write(">")


def _parse_body(
    parser: ir.AttributeParser,
) -> tuple[list[ir.Type], list[int], list[Any]]:
    """`(type [offset, decoration, ...], ...), decoration, ...>`."""
    members: list[ir.Type] = []
    offsets: list[int] = []
    decorations: list[object] = []

    def parse_decoration(index: int) -> None:
        kind = _parse_case(parser, spirv.Decoration, "unknown attribute: '{}'")
        value = parser.parse_attribute() if parser.accept("=") else None
        decorations.append((index, kind, value))

    def parse_member() -> None:
        members.append(parser.parse_type())
        if not parser.accept("[") or parser.accept("]"):
            return
        if (offset := parser.parse_optional_integer()) is not None:
            offsets.append(offset)
        if offset is None or parser.accept(","):
            parser.parse_list(lambda: parse_decoration(len(members) - 1))
        parser.expect("]")

    parser.parse_list(parse_member, "(", ")")
    while members and parser.accept(","):
        parse_decoration(_WHOLE)
    parser.expect(">")
    return members, offsets, decorations


def _unfolded(part: Any, outer: StructType | None, enclosing: tuple[str, ...]) -> Any:
    """With `outer` in place of the references to it that nothing encloses.

    Without `outer`, all inner structs that have a name become references.
    """
    if isinstance(part, tuple):
        return tuple(_unfolded(each, outer, enclosing) for each in part)
    if getattr(part, "DIALECT", None) is not spirv.SPIRVDialect or isinstance(
        part, ir.Attribute
    ):
        return part
    if isinstance(part, StructType) and (name := part.identifier):
        if name in enclosing or (enclosing and outer is None):
            return StructType.from_parameters(name, True, (), (), ())
        part = outer if outer is not None and name == outer.identifier else part
        enclosing += (name,)
    values = (parameter.__get__(part) for parameter in part.PARAMETERS)
    return part.from_parameters(*(_unfolded(v, outer, enclosing) for v in values))
