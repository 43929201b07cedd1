"""Only ops that say so may produce or consume the builtin `token`."""

from __future__ import annotations

from ..data import TokenType
from ..errors import VerifyError
from ..graph import BlockArgument, Operation

TOKEN = TokenType()


def verify_tokens(op: Operation) -> None:
    if TOKEN not in op.result_types and TOKEN not in op.operand_types:
        return
    for values, what, trait in (
        (op.results, "produces token result", "TokenProducerTrait"),
        (op.operands, "consumes token operand", "TokenConsumerTrait"),
    ):
        for index, value in enumerate(values):
            if value.type is TOKEN and not _may_have(op, trait):
                raise op.op_error(f"{what} #{index} but does not have the {trait}")


def verify_token_argument(op: Operation, argument: BlockArgument) -> None:
    """`op` holds the block of the argument, which is a token."""
    block, index = argument.owner, argument.index
    if block.parent is not None and block is not block.parent.entry:
        raise VerifyError(
            f"token block argument #{index} is only allowed in a region entry block",
            argument.location,
            op=op,
        )
    if not _may_have(op, "TokenProducerTrait"):
        raise VerifyError(
            f"token entry block argument #{index} requires the parent operation to "
            "have the TokenProducerTrait",
            argument.location,
            op=op,
        )


def _may_have(op: Operation, trait: str) -> bool:
    return trait in op.LAYOUT.trait_names or not op.LAYOUT.registered
