"""C++'s integer arithmetic on Python's unbounded integers.

Each term has bounds, so a conversion shows in the code only where it can matter.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from tdgen.cpp import floats, logic
from tdgen.cpp.terms import (
    ATOM,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    DOUBLE,
    INT,
    INT64,
    PARTIAL,
    PRODUCT,
    SHIFT,
    SUM,
    UINT64,
    UNARY,
    UNSIGNED,
    CppType,
    Term,
    Untranslatable,
    call,
    combine,
    retyped,
)

NUMERIC = frozenset({"int", "enum", "bool", "float"})
# No sequence in memory is longer, and no type is wider.
MAX_COUNT = 2**28

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "|": (BIT_OR, operator.or_),
    "^": (BIT_XOR, operator.xor),
    "&": (BIT_AND, operator.and_),
    "<<": (SHIFT, operator.lshift),
    ">>": (SHIFT, operator.rshift),
    "+": (SUM, operator.add),
    "-": (SUM, operator.sub),
    "*": (PRODUCT, operator.mul),
    "/": (PRODUCT, _quotient),
    "%": (PRODUCT, lambda left, right: left - _quotient(left, right) * right),
}
_INTEGER = re.compile(
    r"(0x[\da-f]{1,16}|0b[01]{1,64}|0[0-7]{0,22}|[1-9]\d{0,19})([ul]*)"
)


class Wrapped(NamedTuple):
    """The form of a number that was cut down to the width of its type."""

    whole: Term


def limits(kind: CppType) -> tuple[int, int]:
    if kind.name == "bool":
        return 0, 1
    span = 1 << (kind.bits or 64)
    return (-span // 2, span // 2 - 1) if kind.signed else (0, span - 1)


def bounds_of(term: Term) -> tuple[int, int]:
    if term.code in ("True", "False"):
        return (1, 1) if term.code == "True" else (0, 0)
    return term.bounds or limits(term.kind)


def value_of(term: Term) -> int | None:
    """The value of an integer that is known at generation."""
    if term.kind.name not in NUMERIC or term.kind.name == "float" or term.effects:
        return None
    low, high = bounds_of(term)
    return low if low == high else None


def integer(value: int, kind: CppType = INT64) -> Term:
    low, high = limits(kind)
    value = (value - low) % (high - low + 1) + low
    code = f"0x{value:X}" if value > 1 << 20 else str(value)
    level = UNARY if value < 0 else ATOM
    return Term(code, kind, level, constant=True, bounds=(value, value))


def count(term: Term) -> Term:
    return term._replace(bounds=(0, MAX_COUNT))


def number(text: str) -> Term:
    text = text.lower().replace("'", "")
    if match := _INTEGER.fullmatch(text):
        digits, suffix = match.groups()
        is_octal = digits.isdigit() and digits.startswith("0")
        value = int(digits, 8 if is_octal else 0)
        for kind in INT, UNSIGNED, INT64, UINT64:
            is_allowed = ("u" not in suffix or not kind.signed) and (
                kind.bits == 64
                or ("l" not in suffix and (kind.signed or suffix or digits[0] == "0"))
            )
            if is_allowed and value <= limits(kind)[1]:
                return integer(value, kind)
        raise Untranslatable
    return floats.number(text)


def convert(term: Term, kind: CppType) -> Term:
    """The value that `term` has as an integer of that kind."""
    if term.kind.name == "unknown":
        return term._replace(kind=kind)
    if term.kind.name not in NUMERIC:
        raise Untranslatable
    if term.kind.name == "float":
        return _truncated(term, kind)
    (low, high), (least, most) = bounds_of(term), limits(kind)
    if least <= low and high <= most:
        form = term.form if isinstance(term.form, Wrapped) else None
        form = form if kind.bits == term.kind.bits else None
        return term._replace(kind=kind, bounds=(low, high), opposite="", form=form)
    if value_of(term) is not None:
        return integer(low, kind)
    if isinstance(term.form, Wrapped) and kind.bits <= term.kind.bits:
        return convert(term.form.whole, kind)
    return wrap(term, kind)._replace(form=Wrapped(term))


def wrap(term: Term, kind: CppType) -> Term:
    function = "ir.cpp.signed" if kind.signed else "ir.cpp.unsigned"
    return call(function, kind, term, integer(kind.bits))


def _truncated(term: Term, kind: CppType) -> Term:
    """A float as an integer, which is undefined if it does not fit."""
    least, most = limits(kind)
    if not isinstance(term.form, floats.KnownFloat):
        shape = integer(kind.bits), logic.boolean(kind.signed)
        return call("ir.cpp.truncate", kind, term, *shape, effects=PARTIAL)
    if not least - 1 < term.form.value < most + 1:
        raise Untranslatable
    return integer(int(term.form.value), kind)


def _promoted(term: Term) -> CppType:
    if term.kind.name == "unknown":
        return INT64
    if term.kind.name not in NUMERIC or term.kind.name == "float":
        raise Untranslatable
    if term.kind.bits < 32:
        return INT
    return CppType("int", bits=term.kind.bits, signed=term.kind.signed)


def _balanced(left: Term, right: Term) -> tuple[Term, Term]:
    """The usual arithmetic conversions."""
    kinds = _promoted(left), _promoted(right)
    kind = max(kinds, key=lambda kind: (kind.bits, not kind.signed))
    return convert(left, kind), convert(right, kind)


def common_kind(left: Term, right: Term) -> CppType:
    return _balanced(left, right)[0].kind


def _has_float(left: Term, right: Term) -> bool:
    names = {left.kind.name, right.kind.name}
    return "float" in names and names <= NUMERIC | {"unknown"}


def compare(left: Term, symbol: str, right: Term) -> Term:
    if _has_float(left, right):
        left, right = floats.balanced(left, right)
    else:
        left, right = _balanced(left, right)
        first, second = value_of(left), value_of(right)
        if first is not None and second is not None:
            return logic.boolean(COMPARISONS[symbol](first, second))
    return logic.compare(left, symbol, right)


def unary(symbol: str, term: Term) -> Term:
    if symbol == "-" and term.kind.name == "float":
        if isinstance(term.form, floats.KnownFloat):
            return floats.constant(-term.form.value, term.kind)
        return combine(f"-{term.at(ATOM)}", term.kind, (term,), UNARY)
    term = convert(term, _promoted(term))
    if symbol == "+":
        return term
    shift = 1 if symbol == "~" else 0
    if (value := value_of(term)) is not None:
        return integer(-value - shift, term.kind)
    low, high = bounds_of(term)
    # Python deprecates `~` on a bool, which is what a term of 0 or 1 may be.
    plus = "+" if shift and low >= 0 and high <= 1 else ""
    result = combine(f"{symbol}{plus}{term.at(ATOM)}", term.kind, (term,), UNARY)
    return _overflowed(result, -high - shift, -low - shift)


def binary(symbol: str, left: Term, right: Term) -> Term:
    level, function = _OPERATORS[symbol]
    if _has_float(left, right):
        return _float_binary(symbol, *floats.balanced(left, right))
    if symbol in ("<<", ">>"):
        return _shift(symbol, convert(left, _promoted(left)), right)
    if symbol in "|&^" and left.kind.name == right.kind.name == "enum":
        # The operators of a bit enum give the enum again.
        return _infix(left, symbol, right, level)
    left, right = _balanced(left, right)
    first, second = value_of(left), value_of(right)
    if symbol in "/%" and second == 0:
        raise Untranslatable
    if first is not None and second is not None:
        return integer(function(first, second), left.kind)
    (low, high), (least, most) = bounds_of(left), bounds_of(right)
    if symbol in "/%":
        if low < 0 or least <= 0:
            name = "ir.cpp.divide" if symbol == "/" else "ir.cpp.remainder"
            return call(
                name, left.kind, left, right, effects=PARTIAL * (second is None)
            )
        term = _infix(left, "//" if symbol == "/" else "%", right, level)
        return term._replace(bounds=(0, high))
    if symbol == "+" and second is not None and second < 0:
        term = _infix(left, "-", integer(-second, UINT64), level)
    else:
        term = _infix(left, symbol, right, level)
    if symbol in "|&^":
        return term
    if any(isinstance(each.form, Wrapped) for each in (left, right)):
        # Wrapping once, at the end, gives the same.
        left, right = (
            t.form.whole if isinstance(t.form, Wrapped) else t for t in (left, right)
        )
        (low, high), (least, most) = bounds_of(left), bounds_of(right)
        term = retyped(_infix(left, symbol, right, level), term.kind)
    corners = [function(a, b) for a in (low, high) for b in (least, most)]
    return _overflowed(term, min(corners), max(corners))


def _float_binary(symbol: str, left: Term, right: Term) -> Term:
    kind = floats.common_kind(left, right)
    if symbol == "/":
        exact = call("ir.cpp.divide_floats", DOUBLE, left, right)
    elif symbol in "+-*":
        exact = _infix(left, symbol, right, _OPERATORS[symbol][0])._replace(kind=DOUBLE)
    else:
        raise Untranslatable
    return floats.convert(exact, kind)


def _shift(symbol: str, left: Term, right: Term) -> Term:
    value, distance = value_of(left), value_of(right)
    if distance is None:
        width = integer(left.kind.bits)
        right = call("ir.cpp.shift_distance", INT, right, width, effects=PARTIAL)
    elif not 0 <= distance < left.kind.bits:
        raise Untranslatable
    elif value is not None:
        return integer(_OPERATORS[symbol][1](value, distance), left.kind)
    term = _infix(left, symbol, right, SHIFT)
    if symbol == ">>":
        return term
    low, high = (bound << (distance or left.kind.bits) for bound in bounds_of(left))
    return convert(term._replace(bounds=(min(low, 0), max(high, 0))), left.kind)


def _infix(left: Term, symbol: str, right: Term, level: int) -> Term:
    code = f"{left.at(level)} {symbol} {right.at(level + 1)}"
    return combine(code, left.kind, (left, right), level)


def _overflowed(term: Term, low: int, high: int) -> Term:
    """Unsigned arithmetic wraps; signed arithmetic is taken not to overflow."""
    if term.kind.signed:
        least, most = limits(term.kind)
        low, high = max(low, least), min(high, most)
    return convert(term._replace(bounds=(low, high)), term.kind)
