"""Arithmetic on values in Python, which builders turn into maps and their operands."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex, Union, cast

from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map

from .identifiers import _home, _Scope

__all__ = ["Condition", "Expr", "Index", "Indices"]

Index = Union["Expr", ir.ValueLike, SupportsIndex]
Indices = Index | Sequence[Index]


def _operator(
    combine: Callable[[Any, Any], ir.AffineExpr], reflected: bool = False
) -> Callable[[Expr, Index], Expr]:
    def method(self: Expr, other: Index) -> Expr:
        result = object.__new__(Expr)
        sides = (Expr(other), self) if reflected else (self, Expr(other))
        result.term = combine, *sides
        return result

    return method


class Expr:
    """An index value or an int, with `+ - * // %`, `ceil_div` and comparisons."""

    __slots__ = ("term",)
    term: ir.Value | int | tuple[Callable[[Any, Any], ir.AffineExpr], Expr, Expr]

    def __init__(self, index: Index) -> None:
        if isinstance(index, Expr):
            self.term = index.term
        elif hasattr(index, "__index__"):  # A protocol's `isinstance` is slow.
            self.term = operator.index(cast("SupportsIndex", index))
        else:
            self.term = _index_value(index)

    __add__, __radd__ = _operator(operator.add), _operator(operator.add, True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, True)
    __mod__, __rmod__ = _operator(operator.mod), _operator(operator.mod, True)
    __floordiv__ = _operator(operator.floordiv)
    __rfloordiv__ = _operator(operator.floordiv, True)
    ceil_div = _operator(ir.AffineExpr.ceil_div)

    def __neg__(self) -> Expr:
        return self * -1

    def __ge__(self, other: Index) -> Condition:
        return Condition(self - other)

    def __le__(self, other: Index) -> Condition:
        return Condition(other - self)

    def __gt__(self, other: Index) -> Condition:
        return Condition(self - other - 1)

    def __lt__(self, other: Index) -> Condition:
        return Condition(other - self - 1)

    def __eq__(self, other: Index) -> Condition:  # type: ignore[override]
        return Condition(self - other, is_equality=True)


class Condition:
    """`expr >= 0` or `expr == 0`, as comparing an `Expr` gives it."""

    __slots__ = ("expr", "is_equality")

    def __init__(self, expr: Expr, is_equality: bool = False) -> None:
        self.expr = expr
        self.is_equality = is_equality

    def __bool__(self) -> bool:
        raise TypeError(
            "an affine condition has no truth value: list conditions in place of "
            "'and' or 'a <= i < b', and use the 'else' block in place of '!='"
        )


def _index_value(given: ir.ValueLike) -> ir.Value:
    value = ir.as_value(given, "index")
    if value.type is not ir.index:
        raise TypeError(f"an affine operand must be 'index', not '{value.type}'")
    return value


def _listed(given: Any) -> list[Any]:
    is_many = isinstance(given, Iterable) and not isinstance(given, str | ir.Operation)
    return list(given) if is_many else [given]


def _scope_at(ip: ir.InsertionPoint | None) -> _Scope:
    ip = ip or ir.InsertionPoint.current()
    return _Scope(ip.block if isinstance(ip, ir.InsertionPoint) else None)


def _map_of(
    indices: Indices, ip: ir.InsertionPoint | None, name: str, strict: bool = True
) -> tuple[ir.AffineMap, list[ir.Value]]:
    """A value becomes a symbol if it can. With `strict`, any other is a dimension."""
    here = _scope_at(ip)
    dims: list[ir.Value] = []
    symbols: list[ir.Value] = []
    known: dict[ir.Value, ir.AffineExpr] = {}

    def identify(value: ir.Value) -> ir.AffineExpr:
        scope = here if here.region is not None else _Scope(_home(value))
        with suppress(ir.Undecided):
            if scope.has_symbol(value):
                symbols.append(value)
                return ir.AffineExpr.symbol(len(symbols) - 1)
            if strict and here.region is not None and not here.has_dim(value):
                raise ValueError(
                    f"'{name}' holds a value that is neither a valid affine "
                    "dimension nor a symbol here"
                )
        dims.append(value)
        return ir.AffineExpr.dim(len(dims) - 1)

    def convert(expr: Expr) -> ir.AffineExpr:
        term = expr.term
        if isinstance(term, int):
            return ir.AffineExpr.constant(term)
        if isinstance(term, tuple):
            return term[0](convert(term[1]), convert(term[2]))
        if term not in known:
            known[term] = identify(term)
        return known[term]

    results = [convert(Expr(index)) for index in _listed(indices)]
    for result in results:
        result.require_affine()
    return ir.AffineMap(len(dims), len(symbols), results), dims + symbols


def _inputs_of(
    space: ir.AffineMap | ir.IntegerSet,
    operands: Any,
    ip: ir.InsertionPoint | None,
    name: str,
    strict: bool = True,
) -> list[ir.Value]:
    """The operands for a map or a set that the caller has spelt out."""
    values = list(map(_index_value, ir.as_values(operands, name)))
    if len(values) != space.num_inputs:
        raise ValueError(
            f"'{name}' must be {space.num_inputs} values for '{space}', "
            f"not {len(values)}"
        )
    scope = _scope_at(ip)
    for number, value in enumerate(values):
        is_dim = number < space.num_dims
        with suppress(ir.Undecided):
            fits = scope.has_dim if is_dim else scope.has_symbol
            if scope.region is None or fits(value):
                continue
            if strict or scope.has_dim(value):
                kind = "dimension" if is_dim else "symbol"
                raise ValueError(f"'{name}' #{number} is no valid affine {kind} here")
    return values


def _applied(
    given: MapLike | Indices,
    operands: ir.ValuesLike | None,
    ip: ir.InsertionPoint | None,
    name: str,
    strict: bool = True,
) -> tuple[ir.AffineMap, list[ir.Value]]:
    """From expressions, or from a map and its operands."""
    if isinstance(given, ir.AffineMap | ir.AffineMapAttr) or callable(given):
        map = as_map(given, name)
        values = () if operands is None else operands
        return map, _inputs_of(map, values, ip, f"{name}_operands", strict)
    if operands is not None:
        raise TypeError(f"'{name}' must be an affine map, since it is given operands")
    return _map_of(given, ip, name, strict)
