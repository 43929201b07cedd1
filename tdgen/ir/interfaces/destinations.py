"""The interface of ops that are given the tensors or buffers to write into."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..data import BaseMemRefType, TensorType
from ..errors import Undecided
from ..graph import Value
from ..verification.marks import self_contained_if
from ..verification.opaque import same_value
from .base import OpInterface, interface_check


class DestinationStyleOpInterface(OpInterface):
    """An op with "init" operands, and a result of the same type for each tensor."""

    CPP_NAME = "DestinationStyleOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("get_dps_inits",)

    def get_dps_inits(self) -> Sequence[Value]:
        """The init operands, which stand next to each other."""
        raise Undecided(
            "the init operands of DestinationStyleOpInterface",
            "def get_dps_inits(self) -> Sequence[ir.Value]",
        )

    def get_dps_inputs(self) -> list[Value]:
        """The other operands."""
        operands, inits = list(self.operands), list(self.get_dps_inits())
        start = first_init(self, inits)
        return operands[:start] + operands[start + len(inits) :]

    @interface_check
    @self_contained_if("get_dps_inits")
    def verify_interface_regions(op: DestinationStyleOpInterface) -> None:
        inits = list(op.get_dps_inits())
        tensors = []
        for index, init in enumerate(inits):
            if isinstance(init.type, TensorType):
                tensors.append(index)
            elif not isinstance(init.type, BaseMemRefType):
                number = first_init(op, inits) + index
                raise op.op_error(
                    f"expected that operand #{number} is a tensor or a memref"
                )
        results, count = op.result_types, 0
        for type in results:
            count += isinstance(type, TensorType)
        if count != len(tensors):
            raise op.op_error(
                f"expected the number of tensor results ({count}) to be equal to the "
                f"number of output tensors ({len(tensors)})"
            )
        for index in tensors:
            type = inits[index].type
            if index < len(results) and same_value(type, results[index]):
                continue
            found = f"'{results[index]}'" if index < len(results) else "none"
            raise op.op_error(
                f"expected type of operand #{first_init(op, inits) + index} "
                f"('{type}') to match type of corresponding result ({found})"
            )


def first_init(op: OpInterface, inits: list[Value]) -> int:
    """Inputs come first, so values that are both count as inits in their last place."""
    operands = list(op.operands)
    for start in reversed(range(len(operands) - len(inits) + 1)):
        if operands[start : start + len(inits)] == inits:
            return start
    raise op.op_error("has inits that are no consecutive operands")
