"""The interface of loops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..graph import Value
from ..verification.marks import self_contained, self_contained_if
from ..verification.opaque import same_value
from .base import OpInterface, interface_check


class LoopLikeOpInterface(OpInterface):
    """A loop. One that carries values between iterations says where they are."""

    CPP_NAME = "LoopLikeOpInterface"
    OVERRIDABLE: ClassVar[tuple[str, ...]] = (
        "get_inits",
        "get_region_iter_args",
        "get_yielded_values",
        "get_loop_results",
    )

    @self_contained
    def get_inits(self) -> Sequence[Value]:
        """The operands that the first iteration starts from."""
        return ()

    @self_contained
    def get_region_iter_args(self) -> Sequence[Value]:
        """The block arguments that hold the carried values."""
        return ()

    @self_contained
    def get_yielded_values(self) -> Sequence[Value]:
        """What an iteration hands to the next."""
        return ()

    @self_contained
    def get_loop_results(self) -> Sequence[Value] | None:
        """The results, if they are the carried values of the last iteration."""
        return None

    @interface_check
    @self_contained_if(*OVERRIDABLE)
    def verify_interface_regions(op: LoopLikeOpInterface) -> None:
        inits, arguments = op.get_inits(), op.get_region_iter_args()
        _verify_count(op, "inits and region iter_args", inits, arguments)
        yielded = op.get_yielded_values()
        if yielded:
            _verify_count(op, "region iter_args and yielded values", arguments, yielded)
        results = op.get_loop_results()
        if results is not None:
            _verify_count(op, "loop results and region iter_args", results, arguments)
        for index, argument in enumerate(arguments):
            _verify_type(op, index, "init", "region iter_arg", inits[index], argument)
            if yielded:
                pair = argument, yielded[index]
                _verify_type(op, index, "region iter_arg", "yielded value", *pair)
        for pair in zip(arguments, results or (), strict=False):
            # MLIR's message has the index 0 here, whichever result is at fault.
            _verify_type(op, 0, "region iter_arg", "loop result", *pair)


def _verify_count(
    op: OpInterface, what: str, first: Sequence[Value], second: Sequence[Value]
) -> None:
    if len(first) != len(second):
        raise op.op_error(f"different number of {what}: {len(first)} != {len(second)}")


def _verify_type(
    op: OpInterface, index: int, one: str, other: str, first: Value, second: Value
) -> None:
    if not same_value(first.type, second.type):
        raise op.op_error(
            f"{index}-th {one} and {index}-th {other} have different type: "
            f"'{first.type}' != '{second.type}'"
        )
