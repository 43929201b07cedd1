"""Tokens, transfers to and from other devices and the host, and futures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import Infers

from .bodies import _Body, _build, _returned

_CHANNELS = {"DEVICE_TO_DEVICE": 1, "DEVICE_TO_HOST": 2, "HOST_TO_DEVICE": 3}
_STARTED = frozenset(
    f"stablehlo.{name}"
    for name in [
        "all_gather",
        "all_reduce",
        "all_to_all",
        "collective_broadcast",
        "collective_permute",
        "collective_reduce",
        "reduce_scatter",
        "slice",
        "dynamic_slice",
        "dynamic_update_slice",
    ]
)


class _GivesToken(Infers):
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (stablehlo.TokenType(),)


class CreateTokenOp(_GivesToken, stablehlo.CreateTokenOp):
    SHAPE = "-> output"


class AfterAllOp(_GivesToken, stablehlo.AfterAllOp):
    SHAPE = "inputs* -> result"


class OutfeedOp(_GivesToken, stablehlo.OutfeedOp):
    SHAPE = "inputs* token outfeed_config? -> _"


class _GivesId(Infers):
    def infer_result_types(self) -> Sequence[ir.Type]:
        return (ir.RankedTensorType((), ir.IntegerType(32, ir.Signedness.UNSIGNED)),)


class ReplicaIdOp(_GivesId, stablehlo.ReplicaIdOp):
    SHAPE = "-> _"


class PartitionIdOp(_GivesId, stablehlo.PartitionIdOp):
    SHAPE = "-> _"


def _verify_channel(op: Any, with_host: str) -> None:
    wanted = with_host if op.is_host_transfer else "DEVICE_TO_DEVICE"
    if op.channel_handle.type != _CHANNELS[wanted]:
        raise op.plain_error(
            f"channel_type should be {wanted} when is_host_transfer is "
            + str(op.is_host_transfer).lower()
        )


def _verify_received(op: ir.Operation, others_are: str) -> None:
    """Tensors, and then a token."""
    if not op.results:
        raise op.plain_error("result is expected to be at least of size 1, but got 0")
    *others, last = op.result_types
    for type in others:
        if not isinstance(type, ir.TensorType):
            raise op.plain_error(
                f"{others_are} expected to be of tensor type, but got '{type}'"
            )
    if not isinstance(last, stablehlo.TokenType):
        raise op.plain_error(
            "last element of result types is expected to be of token type, but got "
            f"'{last}'"
        )


class SendOp(Infers, stablehlo.SendOp):
    SHAPE = "inputs* token channel_handle is_host_transfer? source_target_pairs? -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        _verify_channel(self, "DEVICE_TO_HOST")
        return (stablehlo.TokenType(),)


class RecvOp(stablehlo.RecvOp):
    SHAPE = "token channel_handle is_host_transfer? source_target_pairs? -> _*"

    def verify_op(self) -> None:
        _verify_channel(self, "HOST_TO_DEVICE")
        _verify_received(self, "everything but the last element of result types is")


class InfeedOp(stablehlo.InfeedOp):
    SHAPE = "token infeed_config? layout? -> _*"

    def verify_op(self) -> None:
        _verify_received(
            self, "all elements of result types, except the last element, are"
        )
        layouts, count = self.layout, len(self.results) - 1
        if layouts is not None and len(layouts) != count:
            raise self.plain_error(
                f"layout-attribute size must be {count} (which is the number of "
                f"op-results - 1 (for token result)), but got {len(layouts)}"
            )
        for layout in layouts or ():
            if not isinstance(layout, ir.ArrayAttr):
                raise self.plain_error(
                    "layout-attribute expected to have elements of type array, but "
                    f"got {layout}"
                )
            for axis in layout:
                if not isinstance(axis, ir.IntegerAttr):
                    raise self.plain_error(
                        "layout-attribute's leaf elements are expected to be of type "
                        f"integer, but got {axis}"
                    )


class AsyncStartOp(Infers, stablehlo.AsyncStartOp):
    SHAPE = "operands* -> _ | body"

    def __init__(
        self,
        operands: ir.ValuesLike,
        body: _Body | None = None,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` builds one op from the operands. Without it, give `results`."""
        values = ir.as_values(operands, "operands")
        _build(
            self,
            loc,
            ip,
            [([value.type for value in values], body)],
            lambda returned: [stablehlo.FutureType(returned[0])],
            results=results,
            operands_=values,
        )

    def infer_result_types(self) -> Sequence[ir.Type]:
        block = self.body.entry
        ops, arguments = block.operations, block.arguments
        if len(ops) != 2:
            raise self.op_error(
                "region must contain exactly one operation and a return"
            )
        if ops[0].name not in _STARTED:
            raise self.op_error("region must contain a collective or slice operation")
        if len(self.operands) != len(arguments):
            raise self.op_error(
                f"number of operands ({len(self.operands)}) must match number of "
                f"region arguments ({len(arguments)})"
            )
        for index, type in enumerate(self.operand_types):
            if type is not arguments[index].type:
                raise self.op_error(
                    f"operand type '{type}' at index {index} must match region "
                    f"argument type '{arguments[index].type}'"
                )
        if len(returned := _returned(block)) != 1:
            raise self.op_error(
                f"region must return exactly one value, but got {len(returned)}"
            )
        if not isinstance(returned[0], ir.RankedTensorType):
            raise self.op_error(f"region must return a tensor, but got '{returned[0]}'")
        return (stablehlo.FutureType(returned),)


class AsyncDoneOp(Infers, stablehlo.AsyncDoneOp):
    SHAPE = "operand -> _"

    def infer_result_types(self) -> Sequence[ir.Type]:
        future = self.operand.type
        if not isinstance(future, stablehlo.FutureType):
            raise self.op_error("operand must be a future type")
        if len(future.types) != 1:
            raise self.op_error(
                "future must have exactly one type parameter, but got "
                f"{len(future.types)}"
            )
        return future.types
