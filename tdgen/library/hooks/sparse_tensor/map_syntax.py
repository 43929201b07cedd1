"""Reads the map of an encoding: `[s]{l0, l1}(i = l0, j : slice) -> (l0 = i : dense)`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from generated import sparse_tensor
from tdgen import ir

from .levels import LevelType, _parse_level_type


def _ordinal(number: int) -> str:
    return {1: "1st", 2: "2nd"}.get(number, f"{number}th")


class _MapReader:
    """Reads on construction."""

    def __init__(self, parser: ir.AttributeParser) -> None:
        self.parser = parser
        self.symbols: dict[str, ir.AffineExpr] = {}
        self.declared: dict[str, ir.AffineExpr] = {}  # the levels that have names
        self.dims: dict[str, ir.AffineExpr] = {}
        self.inverses: list[ir.AffineExpr] = []
        self.results: list[ir.AffineExpr] = []
        if parser.peek("["):
            parser.parse_list(
                lambda: self._bind(self.symbols, ir.AffineExpr.symbol),
                *("[", "]", " in symbol binding list"),
            )
        if parser.peek("{"):
            parser.parse_list(
                lambda: self._bind(self.declared, ir.AffineExpr.dim),
                *("{", "}", " in level declaration list"),
            )
        self.slices = parser.parse_list(
            self._dimension, "(", ")", " in dimension-specifier list"
        )
        parser.expect("->")
        self.levels = parser.parse_list(
            self._level, "(", ")", " in level-specifier list"
        )
        if self.declared and len(self.declared) != len(self.levels):
            raise parser.error(
                "Level-rank mismatch between forward-declarations and specifiers. "
                f"Declared {len(self.declared)} level-variables; but got "
                f"{len(self.levels)} level-specifiers."
            )

    def parameters(self) -> dict[str, Any]:
        symbols = len(self.symbols)
        found: dict[str, Any] = {
            "lvl_types": self.levels,
            "dim_to_lvl": ir.AffineMap(len(self.dims), symbols, self.results),
            "lvl_to_dim": None,
            "dim_slices": (),
        }
        if self.inverses:
            found["lvl_to_dim"] = ir.AffineMap(len(self.levels), symbols, self.inverses)
        if any(self.slices):
            whole = sparse_tensor.SparseTensorDimSliceAttr(0, -1, 1)
            found["dim_slices"] = [each or whole for each in self.slices]
        return found

    def _name(self) -> str:
        name = self.parser.parse_optional_keyword()
        if name is None:
            raise self.parser.error("expected bare identifier")
        return name

    def _bind(
        self, names: dict[str, ir.AffineExpr], make: Callable[[int], ir.AffineExpr]
    ) -> None:
        position, name = self.parser.position, self._name()
        if name in self.symbols or name in self.declared or name in self.dims:
            raise self.parser.error(f"redefinition of identifier '{name}'", position)
        names[name] = make(len(names))

    def _dimension(self) -> ir.Attribute | None:
        parser = self.parser
        self._bind(self.dims, ir.AffineExpr.dim)
        if parser.accept("="):
            self.inverses.append(parser.parse_affine_expr(self.symbols | self.declared))
        if not parser.accept(":"):
            return None
        position, slice = parser.position, parser.parse_attribute()
        if not isinstance(slice, sparse_tensor.SparseTensorDimSliceAttr):
            raise parser.error("expected SparseTensorDimSliceAttr", position)
        return slice

    def _level(self) -> LevelType:
        parser = self.parser
        if self.declared:
            position, name = parser.position, self._name()
            if name not in self.declared:
                raise parser.error(f"use of undeclared identifier '{name}'", position)
            if (place := self.declared[name].value) != len(self.results):
                raise parser.error(
                    f"Level-variable ordering mismatch. The variable '{name}' was "
                    f"forward-declared as the {_ordinal(place)} level; but is bound "
                    f"by the {_ordinal(len(self.results))} specification.",
                    position,
                )
            parser.expect("=")
        self.results.append(parser.parse_affine_expr(self.symbols | self.dims))
        parser.expect(":")
        return _parse_level_type(parser)
