"""`matchPattern`, and those of MLIR's matchers that bind nothing."""

from __future__ import annotations

from tdgen.cpp import conversions
from tdgen.cpp.context import CallSite
from tdgen.cpp.tables.overloads import FunctionRule
from tdgen.cpp.terms import BOOL, CppType, Term, Untranslatable, call, literal
from tdgen.ods.names import snake_case

_MATCHER = CppType("matcher")
_NAMES = """Zero NonZero One AnyZeroFloat PosZeroFloat NegZeroFloat OneFloat PosInfFloat
    NegInfFloat Constant""".split()


def _matcher(name: str) -> FunctionRule:
    return lambda site: literal(f"ir.rules.m_{snake_case(name)}", _MATCHER)


def _match_pattern(site: CallSite) -> Term:
    subject, matcher = site.arguments
    if subject.kind.name not in ("value", "op", "attribute", "unknown"):
        raise Untranslatable
    if matcher.kind.name not in ("matcher", "unknown"):  # A hook may make one.
        raise Untranslatable
    if subject.kind.name != "attribute":  # A null attribute just does not match.
        subject = conversions.present(subject, site.context)
    return call("ir.rules.match_pattern", BOOL, subject, matcher)


MATCHERS: dict[str, FunctionRule] = {
    "matchPattern(auto, auto)": _match_pattern,
    **{f"m_{name}()": _matcher(name) for name in _NAMES},
}
