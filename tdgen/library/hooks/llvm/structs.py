"""Struct types: literal or named, packed, opaque and recursive.

MLIR's named structs are mutable, and can so contain themselves. Here a struct is a tree
like its text, in which a name without a body refers to the enclosing struct of that name.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Self
from weakref import WeakKeyDictionary

from generated import llvm
from tdgen import ir

from .types import parse_pretty_llvm_type, print_pretty_llvm_type, refuse_unsized_types

_LITERAL, _DEFINED, _OPAQUE, _REFERENCE = "literal", "defined", "opaque", "reference"
# For each file that is being read, its structs by name; None while one is still open.
_NAMED: WeakKeyDictionary[object, dict[str, Any]] = WeakKeyDictionary()
# The text of their bodies, which a file spells out at each mention.
_BODIES: WeakKeyDictionary[object, dict[str, str]] = WeakKeyDictionary()


class LLVMStructType(llvm.LLVMStructType):
    SHAPE = "name body"

    packed = ir.Parameter("packed", ir.kinds.Bool(), False)
    form = ir.Parameter("form", ir.kinds.String(), "literal")

    def __new__(
        cls,
        body: Iterable[ir.Type] = (),
        *,
        name: str | None = None,
        packed: bool = False,
    ) -> Self:
        form = _LITERAL if name is None else _DEFINED
        return cls.from_parameters(name or "", body, packed, form)

    @classmethod
    def get_opaque(cls, name: str) -> Self:
        """A named struct whose body is not known."""
        return cls.from_parameters(name, (), False, _OPAQUE)

    def is_packed(self) -> bool:
        return self.packed

    def is_identified(self) -> bool:
        return self.form != _LITERAL

    def is_opaque(self) -> bool:
        return self.form == _OPAQUE

    @property
    def members(self) -> tuple[ir.Type, ...]:
        """Like `body`, but a member that refers to this struct can stand alone."""
        if not _has_reference(self):
            return self.body
        definitions = dict(_definitions(self))
        return tuple(_unfolded(type, definitions, ()) for type in self.body)

    def verify(self) -> None:
        refuse_unsized_types(self.body, "LLVM structure element")

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        name = parser.parse_optional_string()
        if name is None:
            if parser.peek_keyword() == "opaque":
                raise parser.error("only identified structs can be opaque")
            packed, _, body = _parse_body(parser)
            return cls(body, packed=packed)
        named, position = _NAMED.setdefault(parser, {}), parser.position
        is_open = named.get(name, cls) is None
        if parser.accept(">"):
            if not is_open:
                message = "struct without a body only allowed in a recursive struct"
                raise parser.error(message, position)
            return cls.from_parameters(name, (), False, _REFERENCE)
        parser.expect(",")
        earlier, position = named.get(name), parser.position
        if parser.accept_keyword("opaque"):
            parser.expect(">")
            struct = cls.get_opaque(name)
            if is_open or named.setdefault(name, struct) is not struct:
                raise parser.error("redeclaring defined struct as opaque", position)
            return struct
        if is_open:
            raise parser.error("identifier already used for an enclosing struct")
        bodies = _BODIES.setdefault(parser, {})
        if earlier is not None:
            if name in bodies and parser.text.startswith(bodies[name], position):
                parser.advance(position + len(bodies[name]))
                return earlier  # type: ignore[no-any-return]
            bodies.clear()  # One of them may hold this struct.
        named[name], start = None, position
        packed, position, body = _parse_body(parser)
        struct = named[name] = cls(body, name=name, packed=packed)
        if earlier is not None and _outline(earlier) != _outline(struct):
            message = "identified type already used with a different body"
            raise parser.error(message, position)
        if not _has_reference(struct):
            bodies[name] = parser.text[start : parser.position]
        return struct

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write("<")
        if self.is_identified():
            printer.print_string(self.name)
            if self.form != _DEFINED:
                printer.write(", opaque>" if self.is_opaque() else ">")
                return
            printer.write(", ")
        printer.write("packed (" if self.packed else "(")
        printer.print_list(self.body, lambda t: print_pretty_llvm_type(printer, t))
        printer.write(")>")


def _parse_body(parser: ir.AttributeParser) -> tuple[bool, int, list[ir.Type]]:
    """Whether it is packed, where its members start, and those."""
    packed = parser.accept_keyword("packed")
    parser.expect("(")
    position, body = parser.position, []
    if not parser.accept(")"):
        body = parser.parse_list(lambda: parse_pretty_llvm_type(parser))
        parser.expect(")")
    parser.expect(">")
    return packed, position, body


def _inner(type: ir.Type) -> list[ir.Type]:
    return [child for child in type.children() if isinstance(child, ir.Type)]


@lru_cache(maxsize=4096)
def _has_reference(type: ir.Type) -> bool:
    if isinstance(type, llvm.LLVMStructType) and _form(type) == _REFERENCE:
        return True
    return any(map(_has_reference, _inner(type)))


def _form(type: Any) -> str:
    return str(type.form) if isinstance(type, LLVMStructType) else _LITERAL


def _definitions(type: Any) -> Iterator[tuple[str, ir.Type]]:
    if _form(type) == _DEFINED:
        yield type.name, type
    for inner in filter(_has_reference, _inner(type)):
        yield from _definitions(inner)


def _unfolded(
    type: Any, definitions: Mapping[str, ir.Type], enclosing: tuple[str, ...]
) -> ir.Type:
    """The type with a reference for each enclosing struct, and all others in full."""
    if _form(type) in (_DEFINED, _REFERENCE):
        if type.name in enclosing:
            return LLVMStructType.from_parameters(type.name, (), False, _REFERENCE)
        type, enclosing = definitions.get(type.name, type), (*enclosing, type.name)
    if not (_has_reference(type) and isinstance(type, ir.DeclaredType)):
        return type  # type: ignore[no-any-return]

    def unfold(part: object) -> object:
        if isinstance(part, tuple):
            return tuple(map(unfold, part))
        is_type = isinstance(part, ir.Type)
        return _unfolded(part, definitions, enclosing) if is_type else part

    return type.from_parameters(*(unfold(p.__get__(type)) for p in type.PARAMETERS))


def _outline(struct: LLVMStructType) -> object:
    """What is the same in all spellings of a struct, whichever others enclose it."""
    if not _has_reference(struct):
        return struct
    return struct.packed, [_shallow(type) for type in struct.body]


def _shallow(type: Any) -> object:
    if _form(type) != _LITERAL:
        return type.name
    if not _has_reference(type):
        return type
    sizes = getattr(type, "num_elements", None), getattr(type, "packed", None)
    return type.__class__, sizes, [_shallow(inner) for inner in _inner(type)]
