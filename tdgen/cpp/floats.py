"""C++'s `float` and `double` on Python's floats, which are doubles."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from tdgen import ir
from tdgen.cpp.terms import (
    ATOM,
    DOUBLE,
    SINGLE,
    UNARY,
    CppType,
    Term,
    Untranslatable,
    call,
    retyped,
)

_LITERAL = re.compile(
    r"((?:\d{1,40}\.\d{0,80}|\.\d{1,80}|\d{1,40}(?=e))(?:e[-+]?\d{1,3})?)(f?)"
)


class KnownFloat(NamedTuple):
    """The form of a number whose value is known at generation."""

    value: float


class Stored(NamedTuple):
    """The form of an `APFloat`, which has the precision of its attribute."""

    attribute: Term


def constant(value: float, kind: CppType) -> Term:
    value = ir.cpp.single(value) if kind == SINGLE else float(value)
    code = re.sub("inf|nan", r"math.\g<0>", repr(value))
    level = UNARY if math.copysign(1, value) < 0 else ATOM
    return Term(code, kind, level, constant=True, form=KnownFloat(value))


def number(text: str) -> Term:
    match = _LITERAL.fullmatch(text)
    if match is None:
        raise Untranslatable
    if not match[2]:
        return constant(float(text), DOUBLE)
    # Going through a double would round twice.
    mantissa, _, exponent = match[1].partition("e")
    whole, _, fraction = mantissa.partition(".")
    power = int(exponent or 0) - len(fraction)
    ratio = int(whole + fraction) * 10 ** max(power, 0), 10 ** max(-power, 0)
    bits = ir.f32.FORMAT.from_ratio(False, *ratio)
    return constant(ir.f32.FORMAT.to_float(bits), SINGLE)


def convert(term: Term, kind: CppType) -> Term:
    """The number as a `float` or a `double`."""
    is_float = term.kind.name == "float"
    if isinstance(term.form, KnownFloat):
        return constant(term.form.value, kind)
    if not is_float and term.bounds and term.constant and len({*term.bounds}) == 1:
        return constant(term.bounds[0], kind)
    if kind == SINGLE and term.kind != SINGLE:
        return call("ir.cpp.single", kind, term)
    return retyped(term, kind) if is_float else call("float", kind, term)


def common_kind(left: Term, right: Term) -> CppType:
    kinds = {
        term.kind for term in (left, right) if term.kind.name in ("float", "unknown")
    }
    return SINGLE if kinds == {SINGLE} else DOUBLE


def balanced(left: Term, right: Term) -> tuple[Term, Term]:
    """The usual arithmetic conversions, but for those that cannot round."""
    kind = common_kind(left, right)
    exact = 2 ** (24 if kind == SINGLE else 53)

    def operand(term: Term) -> Term:
        low, high = term.bounds or (0, 2**term.kind.bits)
        is_kept = term.kind.name in ("float", "unknown") or max(-low, high) <= exact
        return term if is_kept else convert(term, kind)

    return operand(left), operand(right)
