"""The base of all op traits."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..graph.operation import Operation


def short_cpp_name(name: str) -> str:
    """A C++ name without `::mlir::OpTrait::` or `::mlir::`."""
    return name.removeprefix("::").removeprefix("mlir::").removeprefix("OpTrait::")


class Trait:
    """A property of an op class. As it is, a marker; subclasses add checks."""

    name = ""
    # Structural traits are verified before the op's constraints.
    structural = False
    # Predicates are verified among them, after the constraints of the results.
    predicate_stage = False
    # Whether its checks look only at the types of the operands and results, so that
    # their verdicts can be remembered.
    types_only = False
    # The names of the traits that come with this one.
    implies: tuple[str, ...] = ()

    def __init__(self, name: str = "", *, structural: bool = False) -> None:
        self.name = short_cpp_name(name) or self.name or type(self).__name__
        if structural:
            self.structural = True

    def verify(self, op: Operation) -> None:
        """Raise `op.op_error(...)` on a fault. Nested ops are not verified yet."""

    def verify_regions(self, op: Operation) -> None:
        """Like `verify`, but runs once the nested ops are verified."""

    def check_for(self, method: str) -> Callable[[Operation], object] | None:
        """What does the work of `verify` or `verify_regions`; None if there is none."""
        is_own = getattr(type(self), method) is not getattr(Trait, method)
        return getattr(self, method) if is_own else None

    def __repr__(self) -> str:
        return f"<trait {self.name}>"
