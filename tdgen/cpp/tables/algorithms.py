"""The members of C++ containers, and the algorithms of LLVM and `std` over them."""

from __future__ import annotations

from collections.abc import Callable

from tdgen.cpp import (
    casts,
    class_tests,
    conversions,
    integers,
    logic,
    operators,
    ranges,
)
from tdgen.cpp.context import CallSite, Context, invoke
from tdgen.cpp.ranges import ForEach, element, is_empty, iterator, size
from tdgen.cpp.tables.overloads import MemberRule
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    INT64,
    PARTIAL,
    UNKNOWN,
    Items,
    Term,
    Untranslatable,
    call,
    combine,
    retyped,
    tuple_of,
)


def _slicer(name: str) -> MemberRule:
    return lambda items, site: call(
        f"ir.cpp.{name}",
        tuple_of(element(items)),
        items,
        *site.arguments,
        effects=PARTIAL,
    )


def _callback(site: CallSite, as_test: bool = True) -> ForEach:
    return lambda item, inner: invoke(site.arguments[0], [item], inner, as_test)


def _equals(site: CallSite) -> ForEach:
    return lambda item, inner: operators.equal(item, site.arguments[0], inner)


def _quantifier(word: str) -> MemberRule:
    return lambda items, site: ranges.quantify(
        word, items, _callback(site), site.context
    )


def _counter(test: Callable[[CallSite], ForEach]) -> MemberRule:
    return lambda items, site: integers.convert(
        size(ranges.filtered(items, test(site), site.context)), INT64
    )


def cast_each(items: Term, site: CallSite) -> Term:
    kind = site.template_kind()
    return ranges.mapped(
        items, lambda x, inner: casts.cast(x, kind, inner), site.context
    )


def of_class(items: Term, site: CallSite) -> Term:
    if not site.template:
        return items
    kind = site.template_kind()
    chosen = ranges.filtered(
        items, lambda x, c: class_tests.is_a(x, kind, c), site.context
    )
    return retyped(chosen, tuple_of(kind))


def _contains(items: Term, site: CallSite) -> Term:
    (wanted,), kind = site.arguments, element(items)
    if isinstance(items.form, Items):
        tests = (operators.equal(wanted, x, site.context) for x in items.form.terms)
        return logic.junction("or", tests)
    is_alike = (kind.name, kind.signed) == (wanted.kind.name, wanted.kind.signed)
    if is_alike and kind.name not in ("apint", "float"):
        return logic.compare(wanted, "in", items)
    return ranges.quantify("any", items, _equals(site), site.context)


def _has_items(symbol: str) -> MemberRule:
    return lambda items, site: integers.compare(size(items), symbol, *site.arguments)


def _neighbours(word: str, plain: Callable[[Term, Term, Context], Term]) -> MemberRule:
    """A test of each item together with the next."""

    def rule(items: Term, site: CallSite) -> Term:
        first, inner = site.context.fresh_variable(element(items))
        second, inner = inner.fresh_variable(element(items))
        if not site.arguments:
            test = plain(first, second, inner)
        elif word == "any":
            test = invoke(site.arguments[0], [first, second], inner, True)
        else:  # A range is sorted if no item comes before the one that it follows.
            test = logic.negate(invoke(site.arguments[0], [second, first], inner, True))
        loop = f"for {first.code}, {second.code} in ir.cpp.neighbours({items.code})"
        return combine(f"{word}({test.code} {loop})", BOOL, (items, test))

    return rule


def _all_equal(items: Term, site: CallSite) -> Term:
    if not isinstance(items.form, Items):
        return _neighbours("all", operators.equal)(items, site)
    pairs = zip(items.form.terms, items.form.terms[1:], strict=False)
    return logic.junction("and", (operators.equal(*p, site.context) for p in pairs))


def _search(finds: MemberRule) -> MemberRule:
    return lambda items, site: iterator(items, "found", finds(items, site))


def _equal(items: Term, site: CallSite) -> Term:
    return operators.equal(items, site.arguments[0], site.context)


def _folded(function: str) -> MemberRule:
    def rule(items: Term, site: CallSite) -> Term:
        kind = element(items)
        if kind.name != "int":
            raise Untranslatable
        total = call(function, kind, items)
        wraps = not kind.signed or kind.bits < 32
        return integers.wrap(total, kind) if wraps else total

    return rule


def _reversed(items: Term, site: CallSite) -> Term:
    whole = conversions.as_tuple(items, site.context)
    return combine(f"{whole.at(ATOM)}[::-1]", whole.kind, (whole,))


def types(items: Term, site: CallSite) -> Term:
    if element(items).name == "type":
        return items
    if element(items).name not in ("value", "unknown"):
        raise Untranslatable
    return conversions.types_of(items)


def back(items: Term, site: CallSite) -> Term:
    return call("ir.cpp.back", element(items), items, effects=PARTIAL)


def _copy(items: Term, site: CallSite) -> Term:
    return conversions.as_tuple(items, site.context)


def _copy_as(items: Term, site: CallSite) -> Term:
    kind = site.template_kind() if site.template else UNKNOWN
    return conversions.convert(_copy(items, site), tuple_of(kind), site.context)


ENDS: dict[str, MemberRule] = {
    "begin()": lambda items, _: iterator(items, "begin"),
    "end()": lambda items, _: iterator(items, "end"),
    "size()": lambda items, _: size(items),
    "empty()": lambda items, _: is_empty(items),
}
SEQUENCE: dict[str, MemberRule] = {
    **ENDS,
    "front()": lambda items, _: ranges.at(items, integers.integer(0)),
    "back()": back,
}
MEMBERS: dict[str, MemberRule] = {
    **SEQUENCE,
    "at(Index)": lambda items, site: ranges.at(items, *site.arguments),
    "equals(Range)": _equal,
    "slice(Index, Index?)": _slicer("part"),
    **{
        f"{name}(Index?)": _slicer(name)
        for name in ("drop_front", "drop_back", "take_front", "take_back")
    },
    "asArrayRef(); vec()": _copy,
    "getType(); getTypes()": types,
}

# Functions whose first argument is a range.
ALGORITHMS: dict[str, MemberRule] = {
    **ENDS,
    "all_of(Callable)": _quantifier("all"),
    "any_of(Callable)": _quantifier("any"),
    "none_of(Callable)": lambda items, site: logic.negate(
        _quantifier("any")(items, site)
    ),
    "is_contained(auto)": _contains,
    "find(auto)": _search(_contains),
    "find_if(Callable)": _search(_quantifier("any")),
    "adjacent_find(Callable?)": _search(_neighbours("any", operators.equal)),
    "count(auto)": _counter(_equals),
    "count_if(Callable)": _counter(_callback),
    "equal(Range)": _equal,
    "all_equal()": _all_equal,
    "is_splat()": lambda items, site: logic.conjunction(
        logic.negate(is_empty(items)), _all_equal(items, site)
    ),
    "is_sorted(Callable?)": _neighbours(
        "all", lambda a, b, _: logic.negate(integers.compare(a, ">", b))
    ),
    "map_range(Callable); map_to_vector(Callable); map_to_vector<N>(Callable)": (
        lambda items, site: ranges.mapped(items, _callback(site, False), site.context)
    ),
    "make_filter_range(Callable); filter_to_vector(Callable)": (
        lambda items, site: ranges.filtered(items, _callback(site), site.context)
    ),
    "to_vector(); to_vector<N>()": _copy,
    "to_vector_of<T>()": _copy_as,
    "range_size()": ENDS["size()"],
    "distance()": lambda items, _: integers.convert(size(items), INT64),
    "drop_begin(Index?)": _slicer("drop_front"),
    "drop_end(Index?)": _slicer("drop_back"),
    "reverse()": _reversed,
    "sum_of()": _folded("sum"),
    "product_of()": _folded("ir.cpp.product"),
    "hasSingleElement()": lambda items, _: integers.compare(
        size(items), "==", integers.integer(1)
    ),
    "hasNItems(unsigned)": _has_items("=="),
    "hasNItemsOrMore(unsigned)": _has_items(">="),
    "hasNItemsOrLess(unsigned)": _has_items("<="),
}
