"""The heads of loops: what Python's `for` goes through, and under which names."""

from __future__ import annotations

from typing import NamedTuple

from tdgen.cpp import conversions, integers, ranges
from tdgen.cpp.bodies import usage
from tdgen.cpp.bodies.frame import Frame
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import unqualified
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import SUM, UINT64, Term, Untranslatable, call, combine, range_of

_ONE = tree.Number("1")


class Head(NamedTuple):
    target: str
    items: Term
    context: Context  # inside the loop


def range_head(loop: tree.RangeFor, frame: Frame, context: Context) -> Head:
    if set(loop.names) & usage.assigned(loop.body):
        raise Untranslatable
    items, slots = _items(loop, context)
    if len(slots) != len(loop.names):
        raise Untranslatable
    names = []
    for name, slot in zip(loop.names, slots, strict=True):
        variable, context = frame.add(name, slot, context)
        names.append(variable.code)
        if len(slots) == 1:  # The conversion, if there is one, stands at each use.
            kind = context.kind_of(loop.type)
            context = context.bind(name, conversions.convert(variable, kind, context))
    return Head(", ".join(names), items, context)


def _items(loop: tree.RangeFor, context: Context) -> tuple[Term, list[Term]]:
    """What the loop goes through, and the kinds of the parts of an item."""
    function, nodes = "", [loop.items]
    match loop.items:
        case tree.Call(tree.Name(path, ()), arguments) if len(loop.names) > 1:
            function, nodes = unqualified(path), [*arguments]
    wholes = [conversions.as_range(context.value(node), context) for node in nodes]
    slots = [Term("", ranges.element(whole)) for whole in wholes]
    if not function:
        return wholes[0], slots
    if function == "enumerate" and len(wholes) == 1:
        index = integers.count(Term("", UINT64))
        return call("enumerate", wholes[0].kind, *wholes), [index, *slots]
    if function not in ("zip", "zip_equal"):
        raise Untranslatable
    codes = ", ".join(whole.code for whole in wholes)
    code = (
        f"zip({codes}, strict=False)"
        if function == "zip"
        else f"ir.cpp.zip_equal({codes})"
    )
    return combine(code, wholes[0].kind, wholes), slots


def counter_of(loop: tree.Loop) -> tree.Declare | None:
    """The variable of a loop that counts by one to a limit that its body leaves alone."""
    match loop:
        case tree.Loop(
            tree.Declarations((tree.Declare(_, name, start) as counter, *others)),
            tree.Binary(symbol, tree.Name(tested), limit),
            tree.Assign(tree.Name(stepped), step, by),
            body,
        ) if (
            start and name == tested == stepped and by == _ONE
        ):
            fixed = {name} | usage.mentioned(limit)
            is_free = not any(
                name in usage.mentioned(each) for each in (limit, *others)
            )
            if is_free and not fixed & usage.assigned(body):
                if f"{step}{symbol}" in ("+<", "+<=", "+!=", "->", "->="):
                    return counter
    return None


def counted_head(
    counter: tree.Declare, test: tree.Binary, frame: Frame, context: Context
) -> Head | None:
    """None if a `range` could count otherwise than C++, as where it wraps."""
    kind = context.kind_of(counter.type)
    start = conversions.convert(context.value(counter.initializer), kind, context)
    limit = conversions.present(context.value(test.right), context)
    if not start.kind.name == limit.kind.name == "int":
        return None
    common = integers.common_kind(start, limit)
    limit = integers.convert(limit, common)
    (low, high), (least, most) = integers.bounds_of(start), integers.bounds_of(limit)
    floor, ceiling = integers.limits(start.kind)
    goes_up, reach = test.operator[0] != ">", test.operator in ("<=", ">=")
    if (low < 0 and not common.signed) or (test.operator == "!=" and high > least):
        return None
    may_wrap = most + reach > ceiling if goes_up else least - reach < floor
    if may_wrap and (not start.kind.signed or start.kind.bits < 32):
        return None
    end = limit
    if reach and (value := integers.value_of(limit)) is not None:
        end = Term(str(value + (1 if goes_up else -1)), common)
    elif reach:
        end = limit._replace(code=f"{limit.at(SUM)} {'+' if goes_up else '-'} 1")
    steps = [start, end, integers.integer(-1)][
        start.code == "0" and goes_up : 3 - goes_up
    ]
    bounds = (low, most - 1 + reach) if goes_up else (least + 1 - reach, high)
    bounds = max(bounds[0], floor), min(max(bounds[1], bounds[0] + 1), ceiling)
    variable, inner = frame.add(
        counter.name, Term("", start.kind, bounds=bounds), context
    )
    return Head(variable.code, call("range", range_of(start.kind), *steps), inner)
