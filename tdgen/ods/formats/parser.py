"""The parser of an `assemblyFormat`, for ops, types and attributes.

It knows the grammar alone. Which element may stand where, and what a variable names,
is for the caller to check; `Format.error` gives such a fault its place.
"""

from __future__ import annotations

import re

from tdgen.diagnostics import InputError, Note, Place, did_you_mean
from tdgen.ods.formats.syntax import (
    AttrDict,
    Clause,
    Custom,
    Element,
    EnumValue,
    Format,
    FunctionalType,
    Literal,
    OIList,
    Operands,
    OptionalGroup,
    Params,
    PropDict,
    Qualified,
    Ref,
    Regions,
    Results,
    String,
    Struct,
    Successors,
    TypeOf,
    Variable,
    Whitespace,
    Wrapper,
)

MAX_DEPTH = 16


def parse_format(text: str, place: Place | None) -> Format:
    """Reads a format. `place` is on the line of the `.td` where its text starts."""
    return Format(text, place, _FormatParser(Format(text, place)).parse())


_TOKEN = re.compile(
    r"""`[^`]*` | \$[A-Za-z_]\w* | "(?:[^"\\]|\\.)*" | [A-Za-z_][\w-]* | [^\s\0]""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)
_LEXICAL_FAULTS = {
    "`": "unexpected end of file in literal",
    '"': "unexpected end of file in string",
    "$": "expected variable name",
}
_KEYWORD = re.compile(r"[A-Za-z_][\w$.]*", re.ASCII)
_PUNCTUATION = "_:,=<>()[]{}?+-*"
_WHITESPACE = {"": "", " ": " ", "\\n": "\n"}
_PLAIN: dict[str, type[Element]] = {
    "attr-dict": AttrDict,
    "prop-dict": PropDict,
    "operands": Operands,
    "results": Results,
    "regions": Regions,
    "successors": Successors,
    "params": Params,
}
_WRAPPERS: dict[str, type[Wrapper]] = {
    "type": TypeOf,
    "qualified": Qualified,
    "enum": EnumValue,
    "ref": Ref,
}
_OTHER = ("attr-dict-with-keyword", "functional-type", "struct", "custom", "oilist")


class _FormatParser:
    def __init__(self, source: Format) -> None:
        self.source = source
        tokens = [(m.group(), m.start()) for m in _TOKEN.finditer(source.text)]
        self.tokens = iter([*tokens, ("", len(source.text.rstrip()))])
        self.token, self.offset = next(self.tokens)
        self.depth = 0

    def parse(self) -> tuple[Element, ...]:
        return self.elements_until("")

    def advance(self) -> str:
        token = self.token
        self.token, self.offset = next(self.tokens, ("", self.offset))
        return token

    def accept(self, token: str) -> bool:
        return self.token == token and bool(self.advance())

    def expect(self, token: str, purpose: str) -> None:
        if not self.accept(token):
            raise self.fault(f"expected '{token}' {purpose}")

    def fault(self, message: str, *notes: Note) -> InputError:
        return self.source.error(message, self.offset, *notes)

    def elements_until(self, *ends: str) -> tuple[Element, ...]:
        elements = []
        while self.token not in ends:
            elements.append(self.element())
        return tuple(elements)

    def element(self) -> Element:
        token, offset = self.token, self.offset
        if token in _LEXICAL_FAULTS:
            raise self.fault(_LEXICAL_FAULTS[token])
        if token.startswith("`"):
            return self.literal()
        if token.startswith("$"):
            return Variable(self.advance()[1:], offset=offset)
        if token.startswith('"'):
            code = re.sub(r'\\([\\"])', r"\1", self.advance()[1:-1])
            return String(code, offset=offset)
        if self.depth == MAX_DEPTH:
            raise self.fault(f"format is nested more than {MAX_DEPTH} levels deep")
        self.depth += 1
        element = self.group() if token == "(" else self.directive()
        self.depth -= 1
        return element

    def literal(self) -> Literal | Whitespace:
        text, offset = self.token[1:-1], self.offset
        if text in _WHITESPACE:
            self.advance()
            return Whitespace(_WHITESPACE[text], offset=offset)
        if not (_KEYWORD.fullmatch(text) or text in ("->", "...", *_PUNCTUATION)):
            if len(text) == 1:
                why = f"single character literal must be a letter or one of '{_PUNCTUATION}'"
            elif _KEYWORD.match(text):
                why = (
                    "keywords should contain only alphanum, '_', '$', or '.' characters"
                )
            else:
                why = "valid keyword starts with a letter or '_'"
            raise self.fault(f"expected valid literal but got '{text}': {why}")
        self.advance()
        return Literal(text, offset=offset)

    def directive(self) -> Element:
        name, offset = self.token, self.offset
        known = (*_PLAIN, *_WRAPPERS, *_OTHER)
        if name not in known:
            raise self.fault(
                "expected directive, literal, variable, or optional group",
                *did_you_mean(name, known),
            )
        self.advance()
        if name in _PLAIN:
            return _PLAIN[name](offset=offset)
        if name == "attr-dict-with-keyword":
            return AttrDict(with_keyword=True, offset=offset)
        if name == "custom":
            return self.custom(offset)
        separator = self.separator() if name == "oilist" else None
        self.expect("(", "before argument list")
        element: Element
        if name == "oilist":
            element = OIList(self.clauses(), separator, offset=offset)
        elif name == "struct":
            element = Struct(self.arguments(), offset=offset)
        elif name == "functional-type":
            inputs = self.element()
            self.expect(",", "after inputs argument")
            element = FunctionalType(inputs, self.element(), offset=offset)
        else:
            element = _WRAPPERS[name](self.element(), offset=offset)
        self.expect(")", "after argument list")
        return element

    def arguments(self) -> tuple[Element, ...]:
        arguments = [self.element()]
        while self.accept(","):
            arguments.append(self.element())
        return tuple(arguments)

    def custom(self, offset: int) -> Custom:
        self.expect("<", "before custom directive name")
        if not (self.token.isascii() and self.token.isidentifier()):
            raise self.fault("expected custom directive name identifier")
        name = self.advance()
        self.expect(">", "after custom directive name")
        self.expect("(", "before custom directive parameters")
        arguments = self.arguments()
        self.expect(")", "after custom directive parameters")
        return Custom(name, arguments, offset=offset)

    def separator(self) -> Literal | None:
        if not self.accept("<"):
            return None
        separator = self.required_literal("as the separator of an oilist")
        self.expect(">", "after oilist separator")
        return separator

    def required_literal(self, purpose: str) -> Literal:
        offset = self.offset
        literal = self.element() if self.token.startswith("`") else None
        if not isinstance(literal, Literal):
            raise self.source.error(f"expected literal {purpose}", offset)
        return literal

    def clauses(self) -> tuple[Clause, ...]:
        clauses: list[Clause] = []
        while not clauses or self.accept("|"):
            keyword = self.required_literal("to start a clause")
            elements = self.elements_until("|", ")")
            clauses.append(Clause(keyword, elements, offset=keyword.offset))
        return tuple(clauses)

    def group(self) -> OptionalGroup:
        offset = self.offset
        self.advance()
        anchors: list[Element] = []
        then = self.branch(anchors)
        inverted = not anchors
        otherwise: tuple[Element, ...] = ()
        if self.accept(":"):
            self.expect("(", "to start else branch of optional group")
            otherwise = self.branch(anchors)
        self.expect("?", "after optional group")
        if not anchors:
            raise self.source.error("optional group has no anchor element", offset)
        if all(isinstance(element, Whitespace) for element in then):
            raise self.source.error("optional group has no parsable element", offset)
        return OptionalGroup(then, otherwise, anchors[0], inverted, offset=offset)

    def branch(self, anchors: list[Element]) -> tuple[Element, ...]:
        elements: list[Element] = []
        while not (elements and self.accept(")")):
            elements.append(self.element())
            if self.token == "^":
                if anchors:
                    raise self.fault(
                        "only one element can be marked as the anchor of an "
                        "optional group"
                    )
                anchors.append(elements[-1])
                self.advance()
        return tuple(elements)
