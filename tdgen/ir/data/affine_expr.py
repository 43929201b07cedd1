"""Affine expressions, simplified as they are built in the way that MLIR does it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import gcd
from typing import Any, Self
from weakref import WeakValueDictionary

from ..limits import MAX_NESTING
from .base import require_int

CONSTANT, DIM, SYMBOL = "constant", "d", "s"
ADD, MUL, MOD, FLOOR_DIV, CEIL_DIV = "+", "*", "mod", "floordiv", "ceildiv"

_INSTANCES: WeakValueDictionary[Any, Any] = WeakValueDictionary()


class AffineExpr:
    """Build with `dim`, `symbol`, `constant`, `+ - * // %` and `ceil_div`.

    `kind` is "constant", "d" or "s", with the number or position in `value`, or an
    operator as it is spelt, with `lhs` and `rhs`.
    """

    __slots__ = (
        "kind",
        "value",
        "lhs",
        "rhs",
        "is_symbolic",
        "largest_divisor",
        "_depth",
        "__weakref__",
    )
    kind: str
    value: int
    lhs: AffineExpr
    rhs: AffineExpr
    is_symbolic: bool  # whether it is free of dimensions
    largest_divisor: int
    _depth: int

    @staticmethod
    def constant(value: int) -> AffineExpr:
        if not _fits(require_int(value, "value")):
            raise ValueError("constant too large for index")
        return _leaf(CONSTANT, int(value))

    @staticmethod
    def dim(position: int) -> AffineExpr:
        return _leaf(DIM, _position(position))

    @staticmethod
    def symbol(position: int) -> AffineExpr:
        return _leaf(SYMBOL, _position(position))

    @property
    def is_constant(self) -> bool:
        return self.kind == CONSTANT

    @property
    def is_dim(self) -> bool:
        return self.kind == DIM

    @property
    def is_symbol(self) -> bool:
        return self.kind == SYMBOL

    @property
    def is_binary(self) -> bool:
        return self._depth > 1

    def walk(self) -> Iterator[AffineExpr]:
        """This expression and all inside it."""
        stack: list[AffineExpr] = [self]
        while stack:
            expr = stack.pop()
            yield expr
            if expr.is_binary:
                stack += (expr.rhs, expr.lhs)

    def replace(
        self, dims: Sequence[AffineExpr | int], symbols: Sequence[AffineExpr | int] = ()
    ) -> AffineExpr:
        """Puts expressions in the place of the first dimensions and symbols."""
        if self.is_binary:
            lhs, rhs = self.lhs.replace(dims, symbols), self.rhs.replace(dims, symbols)
            return combine(self.kind, lhs, rhs)
        given = dims if self.is_dim else symbols if self.is_symbol else ()
        return as_expr(given[self.value]) if 0 <= self.value < len(given) else self

    def require_affine(self) -> None:
        """Raises `ValueError` if a dimension is a divisor, or multiplies another."""
        for part in self.walk():
            if part.is_binary and part.kind != ADD and not part.rhs.is_symbolic:
                raise ValueError(f"'{part}' is not affine")

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return combine(ADD, self, as_expr(other))

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return combine(MUL, self, as_expr(other))

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -as_expr(other)

    def __rsub__(self, other: int) -> AffineExpr:
        return -self + other

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return combine(FLOOR_DIV, self, as_expr(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return combine(MOD, self, as_expr(other))

    def ceil_div(self, other: AffineExpr | int) -> AffineExpr:
        return combine(CEIL_DIV, self, as_expr(other))

    def text(
        self, name: Callable[[AffineExpr], str] | None = None, tight: bool = False
    ) -> str:
        """The text; `name` spells dimensions and symbols, for maps over SSA values."""
        if self.is_constant:
            return str(self.value)
        if not self.is_binary:
            return name(self) if name else f"{self.kind}{self.value}"
        lhs, rhs = self.lhs, self.rhs
        if self.kind == MUL and _value(rhs) == -1:
            text = "-" + lhs.text(name, True)
        elif self.kind != ADD:
            text = f"{lhs.text(name, True)} {self.kind} {rhs.text(name, True)}"
        else:
            text = lhs.text(name)
            term, factor = _factored(rhs)
            if factor == -1:
                text += " - " + term.text(name, term.kind == ADD)
            elif factor < -1:
                text += f" - {term.text(name, True)} * {_wrap(-factor)}"
            elif rhs.is_constant and rhs.value < 0:
                text += f" - {_wrap(-rhs.value)}"
            else:
                text += " + " + rhs.text(name)
        return f"({text})" if tight else text

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"AffineExpr({self})"

    def __reduce__(self) -> tuple[Any, ...]:
        if self.is_binary:
            return _binary, (self.kind, self.lhs, self.rhs)
        return _leaf, (self.kind, self.value)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("AffineExpr is immutable")


def as_expr(value: AffineExpr | int) -> AffineExpr:
    return value if isinstance(value, AffineExpr) else AffineExpr.constant(value)


def combine(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`lhs kind rhs`, simplified."""
    if kind in (ADD, MUL):
        if simpler := (_simplify_sum if kind == ADD else _simplify_product)(lhs, rhs):
            return simpler
        names = (DIM, SYMBOL)
        if lhs.kind in names and rhs.kind in names:
            if (rhs.kind, rhs.value) < (lhs.kind, lhs.value):
                lhs, rhs = rhs, lhs
    elif divisor := _value(rhs):
        if kind == MOD:
            simpler = _simplify_remainder(lhs, divisor)
        else:
            simpler = _simplify_quotient(kind, lhs, divisor)
        if simpler:
            return simpler
    return _binary(kind, lhs, rhs)


def _simplify_sum(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
    if lhs.is_constant and rhs.is_constant:
        return _folded(lhs.value + rhs.value)
    # Dimensions come first, then symbols, then the constant.
    if lhs.is_constant or (lhs.is_symbolic and not rhs.is_symbolic):
        return rhs + lhs
    if _value(rhs) == 0:
        return lhs
    ends_in_constant = lhs.kind == ADD and lhs.rhs.is_constant
    if ends_in_constant and rhs.is_constant:
        return lhs.lhs + _wrap(lhs.rhs.value + rhs.value)
    (left, left_factor), (right, right_factor) = _factored(lhs), _factored(rhs)
    if left is right:
        return left * _wrap(left_factor + right_factor)
    if ends_in_constant:
        return lhs.lhs + rhs + lhs.rhs
    return _as_remainder(lhs, rhs) if rhs.is_binary else None


def _as_remainder(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
    """Finds `e mod q` in `e - (e floordiv q) * q`."""
    if rhs.kind != MUL:
        return None
    if _value(rhs.rhs) == -1 and rhs.lhs.kind == MUL:
        quotient, divisor = rhs.lhs.lhs, rhs.lhs.rhs
        if quotient.kind == FLOOR_DIV and (quotient.lhs, quotient.rhs) == (
            lhs,
            divisor,
        ):
            return lhs % divisor
    quotient = rhs.lhs
    if quotient.kind != FLOOR_DIV:
        return None
    if quotient.lhs is lhs and (_value(quotient.rhs) or 0) > 0:
        if quotient.rhs is -rhs.rhs:
            return lhs % quotient.rhs
    if lhs.kind == ADD and (tail := _simplify_sum(lhs.rhs, rhs)):
        return lhs.lhs + tail
    return None


def _simplify_product(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
    if lhs.is_constant and rhs.is_constant:
        return _folded(lhs.value * rhs.value)
    if not lhs.is_symbolic and not rhs.is_symbolic:
        return None
    if lhs.is_constant or not rhs.is_symbolic:
        return rhs * lhs
    if _value(rhs) in (0, 1):
        return lhs if rhs.value else rhs
    if lhs.kind == MUL and lhs.rhs.is_constant:
        if rhs.is_constant:
            return lhs.lhs * _wrap(lhs.rhs.value * rhs.value)
        return lhs.lhs * rhs * lhs.rhs
    return None


def _simplify_quotient(kind: str, lhs: AffineExpr, divisor: int) -> AffineExpr | None:
    if lhs.is_constant:
        rounds_up = kind == CEIL_DIV and lhs.value % divisor != 0
        return _folded(lhs.value // divisor + rounds_up)
    if divisor == 1:
        return lhs
    term, factor = _factored(lhs)
    if term is not lhs and factor % divisor == 0:
        return term * _wrap(factor // divisor)
    if kind == FLOOR_DIV and lhs.kind == ADD:
        if not (
            lhs.lhs.largest_divisor % divisor and lhs.rhs.largest_divisor % divisor
        ):
            return lhs.lhs // divisor + lhs.rhs // divisor
    return None


def _simplify_remainder(lhs: AffineExpr, divisor: int) -> AffineExpr | None:
    if divisor < 1:
        return None
    if lhs.is_constant:
        return _folded(lhs.value % divisor)
    if lhs.largest_divisor % divisor == 0:
        return _folded(0)
    if lhs.kind == ADD:
        if lhs.lhs.largest_divisor % divisor == 0:
            return lhs.rhs % divisor
        if lhs.rhs.largest_divisor % divisor == 0:
            return lhs.lhs % divisor
    if lhs.kind == MOD and (inner := _value(lhs.rhs) or 0) > 0 and inner % divisor == 0:
        return lhs.lhs % divisor
    return None


def _value(expr: AffineExpr) -> int | None:
    return expr.value if expr.kind == CONSTANT else None


def _factored(expr: AffineExpr) -> tuple[AffineExpr, int]:
    if expr.kind == MUL and expr.rhs.is_constant:
        return expr.lhs, expr.rhs.value
    return expr, 1


def _fits(value: int) -> bool:
    return -(2**63) <= value < 2**63


def _wrap(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


def _folded(value: int) -> AffineExpr | None:
    return _leaf(CONSTANT, value) if _fits(value) else None


def _position(position: int) -> int:
    if require_int(position, "position") < 0:
        raise ValueError("a position cannot be negative")
    return int(position)


def _leaf(kind: str, value: int) -> AffineExpr:
    return _INSTANCES.get((kind, value)) or _create(
        (kind, value),
        value=value,
        is_symbolic=kind != DIM,
        largest_divisor=abs(value) if kind == CONSTANT else 1,
        _depth=1,
    )


def _binary(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    depth = max(lhs._depth, rhs._depth) + 1
    if depth > MAX_NESTING:
        raise ValueError(f"an affine expression nests more than {MAX_NESTING} deep")
    if kind == MUL:
        divisor = _wrap(lhs.largest_divisor * rhs.largest_divisor)
    elif kind in (ADD, MOD):
        divisor = gcd(lhs.largest_divisor, rhs.largest_divisor)
    elif _value(rhs) and lhs.largest_divisor % rhs.value == 0:
        divisor = abs(lhs.largest_divisor // rhs.value)
    else:
        divisor = 1
    return _INSTANCES.get((kind, lhs, rhs)) or _create(
        (kind, lhs, rhs),
        lhs=lhs,
        rhs=rhs,
        is_symbolic=lhs.is_symbolic and rhs.is_symbolic,
        largest_divisor=divisor,
        _depth=depth,
    )


def _create(key: tuple[Any, ...], **fields: object) -> AffineExpr:
    expr = AffineExpr()
    for name, value in {"kind": key[0], **fields}.items():
        object.__setattr__(expr, name, value)
    interned: AffineExpr = _INSTANCES.setdefault(key, expr)
    return interned
