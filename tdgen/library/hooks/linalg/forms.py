"""The loops and indexing maps of a named op, from one line in the style of einsum.

In `"mnk: mk kn mn"` each letter is a loop, and each word has the subscripts of an
operand, or `-` for a scalar. The loops that the last lacks are reductions. In the
first operand, `h` stands for `h * stride + H * dilation` if `H` is a loop too.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from generated import linalg
from tdgen import ir

from .implied import _Attributes, _Named
from .indexing import _map_array
from .structured import _iterators


@cache
def _subscripts(form: str) -> tuple[str, list[str]]:
    loops, operands = form.partition(";")[0].split(": ")
    return loops, [word.strip("-") for word in operands.split()]


@cache
def _iterators_of(form: str) -> tuple[linalg.IteratorType, ...]:
    loops, operands = _subscripts(form)
    return tuple(_iterators(len(loops), map(loops.index, operands[-1])))


@lru_cache(maxsize=256)
def _maps_of(
    form: str,
    strides: tuple[int, ...] = (1, 1, 1),
    dilations: tuple[int, ...] = (1, 1, 1),
) -> ir.ArrayAttr:
    loops, operands = _subscripts(form)
    dims = {loop: ir.AffineExpr.dim(number) for number, loop in enumerate(loops)}
    results = [[dims[loop] for loop in word] for word in operands]
    steps = zip(strides, dilations, strict=True)
    for place, loop in enumerate(operands[0]):
        if loop.upper() in loops:
            stride, dilation = next(steps)
            results[0][place] = dims[loop] * stride + dims[loop.upper()] * dilation
    return _map_array(ir.AffineMap(len(loops), 0, each).simplify() for each in results)


class _Formed(_Named):
    @ir.self_contained
    def get_iterator_types_array(self) -> Sequence[linalg.IteratorType]:
        return _iterators_of(self.FORM)

    @classmethod
    def _input_count(cls, attributes: _Attributes) -> int:
        return len(_subscripts(cls.FORM)[1]) - 1
