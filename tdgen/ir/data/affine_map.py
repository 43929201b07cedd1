"""Affine maps, integer sets, strided layouts, and the attributes that hold them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Self

from .affine_expr import ADD, MUL, AffineExpr, as_expr
from .affine_sums import collect_terms
from .base import Attribute, Interned, as_sizes, require, require_int
from .printer import AttributePrinter
from .spelling import DYNAMIC, size_text

StridesAndOffset = tuple[tuple[int, ...], int]


class AffineSpace(Interned):
    """What maps and sets share: their dimensions and symbols."""

    __slots__ = ("num_dims", "num_symbols")
    num_dims: int
    num_symbols: int

    @property
    def num_inputs(self) -> int:
        return self.num_dims + self.num_symbols

    def _verify_positions(self, exprs: Iterable[AffineExpr]) -> None:
        if self.num_dims < 0 or self.num_symbols < 0:
            raise ValueError("the number of dimensions or symbols cannot be negative")
        for expr in exprs:
            for part in expr.walk():
                count = self.num_dims if part.is_dim else self.num_symbols
                if (part.is_dim or part.is_symbol) and part.value >= count:
                    raise ValueError(f"use of undeclared identifier '{part}'")

    def _inputs_text(self) -> str:
        dims = ", ".join([f"d{i}" for i in range(self.num_dims)])
        symbols = ", ".join([f"s{i}" for i in range(self.num_symbols)])
        return f"({dims})[{symbols}]" if symbols else f"({dims})"


class AffineMap(AffineSpace):
    __slots__ = ("results",)
    FIELDS = ("num_dims", "num_symbols", "results")
    results: tuple[AffineExpr, ...]

    def __new__(
        cls, num_dims: int, num_symbols: int, results: Iterable[AffineExpr | int]
    ) -> Self:
        return cls._intern(
            require_int(num_dims, "num_dims"),
            require_int(num_symbols, "num_symbols"),
            tuple(map(as_expr, results)),
        )

    @classmethod
    def from_function(cls, function: Callable[..., object]) -> Self:
        """The map of `lambda i, j, *, n: (i, j + n)`, where `n` is a symbol."""
        from inspect import signature  # Slow to import, and seldom needed.

        dims: list[AffineExpr] = []
        symbols: dict[str, AffineExpr] = {}
        for name, parameter in signature(function).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY:
                symbols[name] = AffineExpr.symbol(len(symbols))
            elif parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                raise TypeError("the function of a map must name each parameter")
            elif parameter.default is parameter.empty:
                dims.append(AffineExpr.dim(len(dims)))
        results: Any = function(*dims, **symbols)
        if not isinstance(results, Iterable):
            results = [results]
        map = cls(len(dims), len(symbols), results)
        for result in map.results:
            result.require_affine()
        return map

    @classmethod
    def identity(cls, rank: int) -> Self:
        return cls.permutation(range(rank))

    @classmethod
    def permutation(cls, positions: Iterable[int]) -> Self:
        results = [AffineExpr.dim(position) for position in positions]
        if len(set(results)) < len(results):
            raise ValueError("a permutation cannot repeat a position")
        return cls(len(results), 0, results)

    def _verify(self) -> None:
        self._verify_positions(self.results)

    @property
    def num_results(self) -> int:
        return len(self.results)

    @property
    def dim_positions(self) -> tuple[int, ...] | None:
        """The dimension that each result is, if all are plain dimensions."""
        dims = [result.value for result in self.results if result.is_dim]
        return tuple(dims) if len(dims) == len(self.results) else None

    @property
    def constant_results(self) -> tuple[int, ...] | None:
        if all(result.is_constant for result in self.results):
            return tuple(result.value for result in self.results)
        return None

    @property
    def is_identity(self) -> bool:
        return self.dim_positions == tuple(range(self.num_dims))

    @property
    def is_minor_identity(self) -> bool:
        last = range(self.num_dims - self.num_results, self.num_dims)
        return not self.num_symbols and self.dim_positions == tuple(last)

    @property
    def is_permutation(self) -> bool:
        return self.num_dims == self.num_results and self.is_projected_permutation

    @property
    def is_projected_permutation(self) -> bool:
        distinct = len(set(self.dim_positions or ()))
        return not self.num_symbols and distinct == self.num_results

    def compose(self, inner: AffineMap) -> AffineMap:
        """The map that applies `inner` first; its symbols follow this map's."""
        if inner.num_results != self.num_dims:
            raise ValueError(f"the results of '{inner}' do not fit '{self}'")
        count = self.num_symbols + inner.num_symbols
        shifted = [AffineExpr.symbol(i) for i in range(self.num_symbols, count)]
        dims = [result.replace((), shifted) for result in inner.results]
        return AffineMap(inner.num_dims, count, [r.replace(dims) for r in self.results])

    def simplify(self) -> AffineMap:
        """The same map, with the equal terms of each result added up."""
        results = map(collect_terms, self.results)
        return AffineMap(self.num_dims, self.num_symbols, results)

    def strides_and_offset(self) -> StridesAndOffset | None:
        """Reads a map with one result as `offset + d0 * stride0 + ...`."""
        if len(self.results) != 1:
            return None
        zero = as_expr(0)
        sums = [zero] * (self.num_dims + 1)
        terms = [(collect_terms(self.results[0]), as_expr(1))]
        while terms:
            expr, factor = terms.pop()
            if expr.kind == ADD:
                terms += ((expr.rhs, factor), (expr.lhs, factor))
            elif expr.kind == MUL and expr.rhs.is_symbolic:
                terms.append((expr.lhs, factor * expr.rhs))
            elif expr.is_binary:
                return None
            elif expr.is_dim:
                sums[expr.value] += factor
            else:
                sums[-1] += expr * factor
        totals = map(collect_terms, sums)
        *strides, offset = (e.value if e.is_constant else DYNAMIC for e in totals)
        return tuple(strides), offset

    def print(self, printer: AttributePrinter) -> None:
        results = ", ".join([result.text() for result in self.results])
        printer.write(f"{self._inputs_text()} -> ({results})")


class IntegerSet(AffineSpace):
    """Each constraint is `expr == 0` if its flag in `equalities` is set, else `>= 0`."""

    __slots__ = ("constraints", "equalities")
    FIELDS = ("num_dims", "num_symbols", "constraints", "equalities")
    constraints: tuple[AffineExpr, ...]
    equalities: tuple[bool, ...]

    def __new__(
        cls,
        num_dims: int,
        num_symbols: int,
        constraints: Iterable[AffineExpr | int],
        equalities: Iterable[bool],
    ) -> Self:
        exprs, flags = tuple(map(as_expr, constraints)), tuple(map(bool, equalities))
        if len(exprs) != len(flags):
            raise ValueError("each constraint needs one flag in 'equalities'")
        return cls._intern(
            require_int(num_dims, "num_dims"),
            require_int(num_symbols, "num_symbols"),
            exprs or (as_expr(0),),
            flags or (True,),
        )

    def _verify(self) -> None:
        self._verify_positions(self.constraints)

    def print(self, printer: AttributePrinter) -> None:
        constraints = ", ".join(
            f"{expr} {'==' if equal else '>='} 0"
            for expr, equal in zip(self.constraints, self.equalities, strict=True)
        )
        printer.write(f"{self._inputs_text()} : ({constraints})")


class AffineMapAttr(Attribute):
    __slots__ = FIELDS = ("value",)
    TRAITS = ("MemRefLayoutAttrInterface", "OpAsmAttrInterface")
    value: AffineMap

    def __new__(cls, map: AffineMap) -> Self:
        return cls._intern(require(map, AffineMap, "map"))

    @property
    def map(self) -> AffineMap:
        return self.value

    def alias(self) -> str | None:
        return "map"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"affine_map<{self.value}>")


class IntegerSetAttr(Attribute):
    __slots__ = FIELDS = ("value",)
    TRAITS = ("OpAsmAttrInterface",)
    value: IntegerSet

    def __new__(cls, set: IntegerSet) -> Self:
        return cls._intern(require(set, IntegerSet, "set"))

    @property
    def set(self) -> IntegerSet:
        return self.value

    def alias(self) -> str | None:
        return "set"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"affine_set<{self.value}>")


class StridedLayoutAttr(Attribute):
    __slots__ = FIELDS = ("offset", "strides")
    TRAITS = ("MemRefLayoutAttrInterface",)
    offset: int
    strides: tuple[int, ...]

    def __new__(cls, offset: int | None, strides: Iterable[int | None]) -> Self:
        return cls._intern(
            as_sizes([offset], "offset")[0], as_sizes(strides, "strides")
        )

    @property
    def map(self) -> AffineMap:
        """The same layout as a map, with a symbol for each dynamic number."""
        factors = []
        symbols = 0
        for number in (self.offset, *self.strides):
            dynamic = number == DYNAMIC
            factors.append(AffineExpr.symbol(symbols) if dynamic else as_expr(number))
            symbols += dynamic
        terms = [AffineExpr.dim(i) * factor for i, factor in enumerate(factors[1:])]
        return AffineMap(len(terms), symbols, [sum(terms, factors[0])])

    def print(self, printer: AttributePrinter) -> None:
        strides = ", ".join(map(size_text, self.strides))
        offset = f", offset: {size_text(self.offset)}" if self.offset else ""
        printer.write(f"strided<[{strides}]{offset}>")
