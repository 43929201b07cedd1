"""What the index dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Sequence

from generated import index
from tdgen import ir


class ConstantOp(index.ConstantOp):
    SHAPE = "value -> result"

    def result_names(self) -> Sequence[str | None]:
        return (f"idx{self.value}",)


class BoolConstantOp(index.BoolConstantOp):
    SHAPE = "value -> result"

    def result_names(self) -> Sequence[str | None]:
        return ("true" if self.value else "false",)


class _CastOfIndex(ir.CastOpInterface):
    @classmethod
    def are_cast_compatible(
        cls, inputs: Sequence[ir.Type], outputs: Sequence[ir.Type]
    ) -> bool:
        return (inputs[0] is ir.index) != (outputs[0] is ir.index)


class CastSOp(index.CastSOp, _CastOfIndex):
    SHAPE = "input -> output"


class CastUOp(index.CastUOp, _CastOfIndex):
    SHAPE = "input -> output"
