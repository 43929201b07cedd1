"""Poison as a constant."""

from __future__ import annotations

from collections.abc import Sequence

from generated import ub
from tdgen import ir


class UBDialect(ub.UBDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ub.PoisonAttr):
            return ub.PoisonOp(type, value=value, loc=loc)
        return None


class PoisonOp(ub.PoisonOp):
    SHAPE = "value? -> result"

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.value
