"""Chooses among the overloads of a method, by the kinds of the arguments."""

from __future__ import annotations

import inspect
import numbers
import types
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from .data import Attribute, Type, to_attribute
from .graph import Block, Operation, Value
from .typedefs import IntEnum, IntFlag

# A cost, and the argument as the overload wants it; or None if it does not fit.
Fit = tuple[int, Any] | None
Matcher = Callable[[Any], Fit]

# More than the distance to any base class.
_CONVERTED = 100


class Overloads:
    def __init__(self, functions: Sequence[Callable[..., Any]]) -> None:
        self._all = [_Overload(function) for function in functions]

    def call(
        self, owner: Any, arguments: Sequence[Any], keywords: Mapping[str, Any]
    ) -> Any:
        fits = [fit for each in self._all if (fit := each.fit(arguments, keywords))]
        best = fits
        if len(fits) > 1:  # As in C++, one must fit each argument at least as well.
            best = [a for a in fits if all(a is b or a.beats(b) for b in fits)]
        if len(best) == 1:
            return best[0].function(owner, *best[0].arguments, **best[0].keywords)
        given = [
            *map(_kind, arguments),
            *(f"{k}={_kind(v)}" for k, v in keywords.items()),
        ]
        name = self._all[0].function.__qualname__
        listed = [fit.function for fit in fits] or [each.function for each in self._all]
        problem = "several signatures that take" if fits else "no signature that takes"
        raise TypeError(
            f"{name} has {problem} ({', '.join(given)}):"
            + "".join(f"\n  {_shown(function)}" for function in listed)
        )


class _Call(typing.NamedTuple):
    function: Callable[..., Any]
    arguments: list[Any]
    keywords: dict[str, Any]
    costs: list[int]

    def beats(self, other: _Call) -> bool:
        pairs = zip(self.costs, other.costs, strict=True)
        return self.costs != other.costs and all(a <= b for a, b in pairs)


class _Overload:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        hints = typing.get_type_hints(function)
        _, *parameters = inspect.signature(function).parameters.values()
        self._matchers = {p.name: _matcher(hints[p.name]) for p in parameters}
        self._positional = [p.name for p in parameters if p.kind != p.KEYWORD_ONLY]
        self._required = sum(p.default is p.empty for p in parameters)

    def fit(
        self, arguments: Sequence[Any], keywords: Mapping[str, Any]
    ) -> _Call | None:
        count = len(arguments)
        names = [*self._positional[:count], *keywords]
        if len(set(names)) != count + len(keywords):
            return None
        if not all(
            name in keywords for name in self._positional[count : self._required]
        ):
            return None
        costs, values = [], []
        for name, value in zip(names, (*arguments, *keywords.values()), strict=True):
            fit = self._matchers[name](value) if name in self._matchers else None
            if fit is None:
                return None
            costs.append(fit[0])
            values.append(fit[1])
        named = dict(zip(keywords, values[count:], strict=True))
        return _Call(self.function, values[:count], named, costs)


def _matcher(hint: Any) -> Matcher:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return _either(parts)
    if origin is list:  # The method fills it.
        return lambda value: (0, value) if isinstance(value, list) else None
    if origin is Mapping:
        return _attributes
    if origin:
        return _sequence(_matcher(parts[0]), parts[0] in (Value, Type, Block))
    if hint in (Any, object):
        return lambda value: (3 * _CONVERTED, value)
    return lambda value: _instance(value, hint)


def _either(parts: Sequence[Any]) -> Matcher:
    matchers = list(map(_matcher, parts))

    def match(value: Any) -> Fit:
        fits = filter(None, (matcher(value) for matcher in matchers))
        best = min(fits, key=lambda fit: fit[0], default=None)
        return best and (best[0] + (len(matchers) > 2), best[1])

    return match


def _attributes(value: Any) -> Fit:
    if not isinstance(value, Mapping):
        return None
    return 0, {name: to_attribute(entry) for name, entry in value.items()}


def _sequence(item: Matcher, takes_one: bool) -> Matcher:
    def match(value: Any) -> Fit:
        if takes_one and isinstance(value, Operation | Value | Type | Block):
            items = value.results if isinstance(value, Operation) else (value,)
            cost = _CONVERTED
        elif isinstance(value, str | Attribute | Type | Mapping) or not _is_collection(
            value
        ):
            return None
        else:
            items, cost = value, 0
        fits = [fit for each in items if (fit := item(each))]
        if len(fits) != len(items):
            return None
        return cost + max((f[0] for f in fits), default=0), tuple(f[1] for f in fits)

    return match


def _is_collection(value: object) -> bool:
    """An iterator is none, since trying one overload would use it up."""
    return isinstance(value, Iterable) and hasattr(value, "__len__")


def _instance(value: Any, cls: type) -> Fit:
    kind = type(value)
    if cls in kind.__mro__:
        return kind.__mro__.index(cls), value
    if cls is Value and isinstance(value, Operation) and len(value.results) == 1:
        return _CONVERTED, value.results[0]
    if issubclass(cls, IntEnum | IntFlag) and isinstance(value, str):
        try:
            return _CONVERTED, cls.coerce(value)
        except ValueError:
            return None
    if cls is int and isinstance(value, numbers.Integral):
        return 1, int(value)
    if cls is float and isinstance(value, numbers.Real):
        return _CONVERTED, float(value)
    return (1, value) if isinstance(value, cls) else None


def _kind(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(dict.fromkeys(map(_kind, value)))}]"
    return "Value" if isinstance(value, Value) else type(value).__name__


def _shown(function: Callable[..., Any]) -> str:
    _, *parameters = inspect.signature(function).parameters.values()
    own = (str(p).replace("'", "") for p in parameters if p.kind != p.KEYWORD_ONLY)
    return f"{function.__name__}({', '.join(own)})"
