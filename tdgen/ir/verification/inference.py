"""Comparing an op's result types with those that it infers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..data import Type
from .opaque import same_value

if TYPE_CHECKING:
    from ..graph.operation import Operation


def same_types(first: Sequence[Type], second: Sequence[Type]) -> bool:
    return len(first) == len(second) and all(map(same_value, first, second))


def verify_inferred_types(op: Operation) -> None:
    inferred, actual = tuple(op.infer_result_types()), op.result_types
    compatible = getattr(op, "is_compatible_return_types", same_types)
    if inferred != actual and not compatible(inferred, actual):
        raise op.op_error(
            f"inferred type(s) {_quoted(inferred)} are incompatible with return "
            f"type(s) of operation {_quoted(actual)}"
        )


def _quoted(types: Sequence[Type]) -> str:
    return ", ".join(f"'{type}'" for type in types)
