"""What gather and scatter both ask of their dimension numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tdgen import ir
from tdgen.library.support.hlo_axes import verify_below, verify_disjoint
from tdgen.library.support.hlo_types import agree
from tdgen.library.support.shapes import joined


class _Indexing(NamedTuple):
    """The names that one of the two ops has for its lists, and its turns of phrase."""

    window: str  # The axes of the boxes, in the tensor that holds them all.
    dropped: str  # The operand's axes that a box lacks.
    batching: str  # The operand's axes that go in step with the indices.
    indexed: str  # The operand's axes that an index vector addresses.
    indices: str  # The name of that operand.
    expects: str
    got: str
    stop: str

    def verify_list(
        self, op: ir.Operation, numbers: Any, name: str, *rules: str
    ) -> None:
        axes = list(getattr(numbers, name))
        holds = {
            "be sorted": axes == sorted(axes),
            "not repeat": len({*axes}) == len(axes),
        }
        for rule in rules:
            if not holds[rule]:
                raise op.plain_error(
                    f"{self.expects} {name} to {rule}{self.got} got: "
                    f"[{joined(axes)}]{self.stop}"
                )

    def verify_range(
        self, op: ir.Operation, numbers: Any, name: str, rank: int, owner: str
    ) -> None:
        axes = getattr(numbers, name)
        verify_below(op, f"each element of {name}", axes, rank, f"rank-of('{owner}')")

    def verify_vector_axis(self, op: ir.Operation, numbers: Any, rank: int) -> None:
        axis, limit = [numbers.index_vector_dim], f"rank-of('{self.indices}')"
        verify_below(op, "index_vector_dim", axis, rank, limit, inclusive=True)

    def verify_batching(
        self,
        op: ir.Operation,
        numbers: Any,
        operand: Sequence[int],
        indices: Sequence[int],
    ) -> None:
        """Checks the operand's axes that a box lacks, given the two shapes."""
        verify_disjoint(op, numbers, self.dropped, self.batching)
        for name in self.dropped, self.batching:
            self.verify_list(op, numbers, name, "be sorted")
            self.verify_range(op, numbers, name, len(operand), "operand")
        partner = f"{self.indices}_batching_dims"
        self.verify_list(op, numbers, partner, "not repeat")
        self.verify_range(op, numbers, partner, len(indices), self.indices)
        own, theirs = getattr(numbers, self.batching), getattr(numbers, partner)
        if numbers.index_vector_dim in theirs:
            raise op.plain_error(
                f"expects {partner} not to include index_vector_dim "
                f"{numbers.index_vector_dim}{self.stop}"
            )
        if len(own) != len(theirs):
            raise op.plain_error(
                f"{self.batching} and {partner} should have the same size{self.stop}"
            )
        for index, (a, b) in enumerate(zip(own, theirs, strict=True)):
            if not agree(operand[a], indices[b]):
                raise op.plain_error(
                    f"{self.batching}[{index}] and {partner}[{index}] must have "
                    f"compatible sizes, but got {operand[a]} and {indices[b]}{self.stop}"
                )

    def verify_indexed(self, op: ir.Operation, numbers: Any, rank: int) -> None:
        verify_disjoint(op, numbers, self.indexed, self.batching)
        self.verify_range(op, numbers, self.indexed, rank, "operand")


_GATHER = _Indexing(
    "offset_dims",
    "collapsed_slice_dims",
    "operand_batching_dims",
    "start_index_map",
    "start_indices",
    expects="expects",
    got=",",
    stop="",
)
_SCATTER = _Indexing(
    "update_window_dims",
    "inserted_window_dims",
    "input_batching_dims",
    "scatter_dims_to_operand_dims",
    "scatter_indices",
    expects="Expects",
    got=";",
    stop=".",
)
