"""The syntax tree of an `assemblyFormat`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import field

from tdgen.diagnostics import InputError, Note, Place, error
from tdgen.frozen import frozen


@frozen
class Element:
    """`offset` is where the element starts in the text of the format."""

    offset: int = field(default=0, compare=False, repr=False, kw_only=True)

    @property
    def children(self) -> tuple[Element, ...]:
        return ()


@frozen
class Literal(Element):
    """A keyword or a punctuation mark, without its backticks."""

    text: str

    @property
    def is_keyword(self) -> bool:
        return self.text[0] == "_" or self.text[0].isalpha()


@frozen
class Whitespace(Element):
    """`text` is empty, a space or a real line break."""

    text: str


@frozen
class String(Element):
    """A quoted C++ expression, with its escapes undone."""

    code: str


@frozen
class Variable(Element):
    name: str


@frozen
class AttrDict(Element):
    with_keyword: bool = False


@frozen
class PropDict(Element):
    pass


@frozen
class Operands(Element):
    pass


@frozen
class Results(Element):
    pass


@frozen
class Regions(Element):
    pass


@frozen
class Successors(Element):
    pass


@frozen
class Params(Element):
    pass


@frozen
class Wrapper(Element):
    """A directive of one argument."""

    argument: Element

    @property
    def children(self) -> tuple[Element, ...]:
        return (self.argument,)


@frozen
class TypeOf(Wrapper):
    pass


@frozen
class Qualified(Wrapper):
    pass


@frozen
class EnumValue(Wrapper):
    """`enum($x)`: the case alone, whatever the syntax of its attribute."""


@frozen
class Ref(Wrapper):
    pass


@frozen
class FunctionalType(Element):
    inputs: Element
    results: Element

    @property
    def children(self) -> tuple[Element, ...]:
        return (self.inputs, self.results)


@frozen
class Struct(Element):
    arguments: tuple[Element, ...]

    @property
    def children(self) -> tuple[Element, ...]:
        return self.arguments


@frozen
class Custom(Element):
    name: str
    arguments: tuple[Element, ...]

    @property
    def children(self) -> tuple[Element, ...]:
        return self.arguments


@frozen
class Clause(Element):
    """One alternative of an `oilist`."""

    keyword: Literal
    elements: tuple[Element, ...]

    @property
    def children(self) -> tuple[Element, ...]:
        return (self.keyword, *self.elements)


@frozen
class OIList(Element):
    clauses: tuple[Clause, ...]
    separator: Literal | None = None

    @property
    def children(self) -> tuple[Element, ...]:
        return self.clauses


@frozen
class OptionalGroup(Element):
    """`anchor` is one of `then`, or of `otherwise` if the group is `inverted`."""

    then: tuple[Element, ...]
    otherwise: tuple[Element, ...]
    anchor: Element
    inverted: bool = False

    @property
    def children(self) -> tuple[Element, ...]:
        return (*self.then, *self.otherwise)

    @property
    def guard(self) -> Element:
        """The element whose presence in the text selects `then`."""
        return next(e for e in self.then if not isinstance(e, Whitespace))


@frozen
class Format:
    text: str
    place: Place | None
    elements: tuple[Element, ...] = ()

    def error(self, message: str, at: Element | int = 0, *notes: Note) -> InputError:
        """A fault at an element or an offset, for the caller to raise."""
        offset = at.offset if isinstance(at, Element) else at
        lines = self.text.split("\n")
        row = self.text.count("\n", 0, offset)
        column = offset - self.text.rfind("\n", 0, offset)
        start = self._start_in_source(lines[0].rstrip("\r"), len(lines) > 1)
        if self.place is None or start is None:
            inside = Place("assemblyFormat", row + 1, column, lines[row])
            return error(message, self.place, Note("in this format", inside), *notes)
        file, line = self.place.file, self.place.line
        if row == 0:
            place = Place(file, line, start + column, self.place.source_line)
        else:
            place = Place(file, line + row, column, lines[row].rstrip("\r"))
        return error(message, place, *notes)

    def _start_in_source(self, first_line: str, continues: bool) -> int | None:
        """Where the text starts in its source line; None if it was put together."""
        source = self.place.source_line.rstrip("\r") if self.place else ""
        if continues:
            opens = source.endswith("[{" + first_line)
            return len(source) - len(first_line) if opens else None
        for before, after in ('""', ("[{", "}]")):
            found = source.find(before + first_line + after)
            if found >= 0:
                return found + len(before)
        return None


def walk(elements: Iterable[Element]) -> Iterator[Element]:
    """The elements and all inside them, in the order of the text."""
    for element in elements:
        yield element
        yield from walk(element.children)
