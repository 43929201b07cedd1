"""A term is a Python expression with what is known about its C++ original."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tdgen.ods.catalog import Entry
from tdgen.ods.model import Interface
from tdgen.pysource.literals import quote

MAX_CODE_LENGTH = 50_000

# Python's levels of precedence.
CONDITIONAL, OR, AND, NOT, COMPARISON = range(5)
BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(5, 13)

# The reasons for which a term may raise `Undecided`.
PARTIAL = 1  # C++ leaves it undefined for some values, so a guard must stay before it
HOOKED = 2  # it runs a hook, which seldom gives up
UNSURE = 4  # it is expected to give up
# Not such a reason: it changes the IR or a list, so only a statement can hold it.
CHANGES = 8


class Gap(NamedTuple):
    """C++ that has no translation, and the signature of the hook that would be one."""

    cpp: str
    hook: str = ""


class Untranslatable(Exception):
    def __init__(self, cpp: str = "", hook: str = "") -> None:
        super().__init__(cpp)
        self.gap = Gap(cpp, hook)


class CppType(NamedTuple):
    """A C++ type, as far as it matters.

    `name` is one of: type, attribute, op, value, region, block, bool, int, enum, float,
    string, range, apint (whose code is an IntegerAttr), affine_map, type_id, context,
    builder, shape_builder, function, class, iterator, properties, dialect (whose code
    is its name), fold_result (an index, an attribute or a value), callee, use, pair,
    named_attributes, state, new_properties (those of a state), null, void, unknown.
    """

    name: str
    cls: str = ""  # the class in the runtime, or `tuple` or `list` for such a range
    element: CppType | None = None
    bits: int = 0
    signed: bool = False
    entry: Entry | None = None  # what the catalog knows of the class
    interface: Interface | None = None
    foreign: str = ""  # the C++ name of a class that is not in the runtime or catalog
    optional: bool = False  # wrapped in `std::optional`
    second: CppType | None = None  # of a pair, whose first is the `element`


TYPE = CppType("type")
ATTRIBUTE = CppType("attribute")
OP = CppType("op")
VALUE = CppType("value")
REGION = CppType("region")
BLOCK = CppType("block")
BOOL = CppType("bool")
INT = CppType("int", bits=32, signed=True)
INT64 = CppType("int", bits=64, signed=True)
UNSIGNED = CppType("int", bits=32)
UINT64 = CppType("int", bits=64)
SINGLE = CppType("float", bits=32)
DOUBLE = CppType("float", bits=64)
APFLOAT = CppType("float")
STRING = CppType("string")
APINT = CppType("apint")
AFFINE_MAP = CppType("affine_map")
SIGNEDNESS_KIND = CppType("type_id", "Signedness")
USE = CppType("use")
FOLD_RESULT = CppType("fold_result")
NAMED_ATTRIBUTES = CppType("named_attributes")
VOID = CppType("void")
UNKNOWN = CppType("unknown")

# Kinds whose values are equal only if they are the same Python object.
HANDLES = frozenset({"type", "attribute", "op", "value", "region", "block", "type_id"})


def tuple_of(element: CppType) -> CppType:
    return CppType("range", "tuple", element)


def range_of(element: CppType) -> CppType:
    return CppType("range", "", element)


class Term(NamedTuple):
    code: str
    kind: CppType
    level: int = ATOM
    effects: int = 0
    gaps: tuple[Gap, ...] = ()
    nullable: bool = False
    constant: bool = False  # it depends on nothing that is being verified
    bounds: tuple[int, int] | None = None  # of an integer, both included
    opposite: str = ""  # of a comparison: the code of its negation
    form: Any = None  # its structure, where later steps make use of that

    def at(self, level: int) -> str:
        """The code, fit to stand where an expression of that level is expected."""
        return self.code if self.level >= level else f"({self.code})"


class Items(NamedTuple):
    """The form of a braced list."""

    terms: tuple[Term, ...]


NULL = Term("None", CppType("null"), nullable=True, constant=True)
CONTEXT = Term("", CppType("context"), constant=True)
BUILDER = Term("", CppType("builder"), constant=True)


def combine(
    code: str, kind: CppType, parts: Sequence[Term], level: int = ATOM, effects: int = 0
) -> Term:
    """A term whose code evaluates the parts."""
    if len(code) > MAX_CODE_LENGTH:
        raise Untranslatable
    gaps: tuple[Gap, ...] = ()
    constant = True
    for part in parts:
        if not part.code:  # A lambda, a context and their like have no Python value.
            raise Untranslatable
        effects |= part.effects
        constant &= part.constant
        gaps += tuple(gap for gap in part.gaps if gap not in gaps) if part.gaps else ()
    return Term(code, kind, level, effects, gaps, constant=constant and not effects)


def call(function: str, kind: CppType, *arguments: Term, effects: int = 0) -> Term:
    code = f"{function}({', '.join(argument.code for argument in arguments)})"
    return combine(code, kind, arguments, ATOM, effects)


def attribute(owner: Term, path: str, kind: CppType, effects: int = 0) -> Term:
    code = owner.at(ATOM) if owner.kind.name != "int" else f"({owner.code})"
    return combine(f"{code}.{path}", kind, (owner,), ATOM, effects)


def method(owner: Term, name: str, kind: CppType, *arguments: Term) -> Term:
    code = f"{owner.at(ATOM)}.{name}({', '.join(term.code for term in arguments)})"
    return combine(code, kind, (owner, *arguments))


def literal(code: str, kind: CppType = UNKNOWN) -> Term:
    return Term(code, kind, constant=True)


def string(text: str) -> Term:
    return literal(quote(text), STRING)


def tuple_term(items: Sequence[Term], element: CppType | None = None) -> Term:
    codes = ", ".join(item.code for item in items)
    code = f"({codes},)" if len(items) == 1 else f"({codes})"
    kind = tuple_of(element or (items[0].kind if items else UNKNOWN))
    return combine(code, kind, items)._replace(form=Items(tuple(items)))


def retyped(term: Term, kind: CppType) -> Term:
    return term._replace(kind=kind)


def nullable(term: Term) -> Term:
    return term._replace(nullable=True)
