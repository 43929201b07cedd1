"""The interfaces of ops that slice, measure or move tensors and memrefs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from ..data import DYNAMIC, index
from ..errors import Undecided
from ..graph import Value
from .base import OpInterface, interface_check


class OffsetSizeAndStrideOpInterface(OpInterface):
    """An op with `offsets`, `sizes` and `strides` that mix integers and values.

    Each of the three is a variadic operand, beside an array such as `static_sizes`
    with `DYNAMIC` in the places of the operands. Properties can stand in for them.
    """

    CPP_NAME = "OffsetSizeAndStrideOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_array_attr_max_ranks",)

    def get_array_attr_max_ranks(self) -> tuple[int, int, int]:
        """How many offsets, sizes and strides the op must have."""
        raise Undecided(
            "the number of offsets, sizes and strides",
            "def get_array_attr_max_ranks(self) -> tuple[int, int, int]",
        )

    def get_mixed_offsets(self) -> list[int | Value]:
        return _mixed(self, "offsets")

    def get_mixed_sizes(self) -> list[int | Value]:
        return _mixed(self, "sizes")

    def get_mixed_strides(self) -> list[int | Value]:
        return _mixed(self, "strides")

    @interface_check
    def verify_interface(op: OffsetSizeAndStrideOpInterface) -> None:
        sizes, strides = _integers(op, "sizes"), _integers(op, "strides")
        offsets = _integers(op, "offsets")
        ranks = op.get_array_attr_max_ranks()
        if not len(offsets) == ranks[0] == 1:
            _verify_same_rank(op, "offsets", offsets, "sizes", sizes)
        _verify_same_rank(op, "sizes", sizes, "strides", strides)
        lists = {"offset": offsets, "size": sizes, "stride": strides}
        for (name, integers), rank in zip(lists.items(), ranks, strict=True):
            if len(integers) != rank:
                raise op.plain_error(
                    f"expected {rank} {name} values, got {len(integers)}"
                )
        for name in ("offset", "size"):
            for number in lists[name]:
                if DYNAMIC < number < 0:
                    raise op.plain_error(
                        f"expected {name}s to be non-negative, but got {number}"
                    )


def _part(op: OpInterface, name: str, item: str) -> Sequence[Any]:
    if not hasattr(type(op), name):
        raise Undecided(
            f"the {name} of OffsetSizeAndStrideOpInterface",
            f"@property def {name}(self) -> Sequence[{item}]",
        )
    return getattr(op, name) or ()


def _integers(op: OpInterface, name: str) -> Sequence[int]:
    """The array of one list, which must have a place for each of its operands."""
    values, integers = _part(op, name, "ir.Value"), _part(op, f"static_{name}", "int")
    if len(values) != integers.count(DYNAMIC):
        raise op.plain_error(
            f"expected the number of '{name}' to match the number of dynamic entries "
            f"in 'static_{name}' ({len(values)} vs {integers.count(DYNAMIC)})"
        )
    return integers


def _mixed(op: OpInterface, name: str) -> list[int | Value]:
    values = iter(_part(op, name, "ir.Value"))
    return [next(values) if n == DYNAMIC else n for n in _integers(op, name)]


def _verify_same_rank(
    op: OpInterface, name: str, first: Sequence[int], other: str, second: Sequence[int]
) -> None:
    if len(first) != len(second):
        raise op.plain_error(
            f"expected mixed {name} rank to match mixed {other} rank ({len(first)} vs "
            f"{len(second)}) so the rank of the result type is well-formed."
        )


class ShapedDimOpInterface(OpInterface):
    """An op that gives the size of one dimension of a shaped value."""

    CPP_NAME = "ShapedDimOpInterface"

    @interface_check
    def verify_interface(op: ShapedDimOpInterface) -> None:
        if len(op.results) != 1:
            raise op.plain_error("expected single op result")
        if op.results[0].type is not index:
            raise op.plain_error("expect index result type")


class MemorySpaceCastOpInterface(OpInterface):
    """An op that gives a memref or a pointer in another memory space."""

    CPP_NAME = "MemorySpaceCastOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_source_ptr", "get_target_ptr")

    def get_source_ptr(self) -> Value:
        raise Undecided("the cast's source", "def get_source_ptr(self) -> ir.Value")

    def get_target_ptr(self) -> Value:
        raise Undecided("the cast's target", "def get_target_ptr(self) -> ir.Value")

    @interface_check
    def verify_interface(op: MemorySpaceCastOpInterface) -> None:
        source, target = op.get_source_ptr().type, op.get_target_ptr().type
        if source.unchecked or target.unchecked:
            if not all(t.has_trait("PtrLikeTypeInterface") for t in (source, target)):
                raise Undecided(f"whether '{source}' and '{target}' are pointers")
        if type(source) is not type(target):
            raise op.plain_error("expected source and target types of the same kind")
        if not source.has_trait("PtrLikeTypeInterface"):
            raise op.plain_error(
                "source type must implement `PtrLikeTypeInterface`, "
                f"but got: '{source}'"
            )
        if len(op.results) != 1:
            raise op.plain_error("memory space cast op must have exactly one result")
