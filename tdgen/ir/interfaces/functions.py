"""The interface of functions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..data import ArrayAttr, DictionaryAttr, Type
from ..errors import AccessError
from ..graph import Block, BlockArgument, raw
from ..verification.report import attempt, known_dialect
from .base import interface_check
from .calls import CallableOpInterface
from .symbol import SymbolOpInterface


class FunctionOpInterface(SymbolOpInterface, CallableOpInterface):
    """A callable symbol whose only region is its body, or empty if it is external."""

    CPP_NAME = "FunctionOpInterface"
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ("verify_type", "verify_body")

    @property
    def is_external(self) -> bool:
        return not self.regions[0].blocks

    @property
    def entry_block(self) -> Block:
        if self.is_external:
            raise raw.malformed(self, "has no body; add_entry_block() gives it one")
        return self.regions[0].entry

    @property
    def arguments(self) -> Sequence[BlockArgument]:
        """The arguments of the entry block."""
        return self.entry_block.arguments

    def add_entry_block(self) -> Block:
        """Give the function a body, with the arguments of its type."""
        if not self.is_external:
            raise AccessError(f"'{self.name}' op already has a body", self.location)
        return self.regions[0].add_block(self.get_argument_types())

    def verify_type(self) -> None:
        """Check the function's type, before all else."""

    def verify_body(self) -> None:
        """Check the body against the function's type."""
        if self.is_external:
            return
        types = self.get_argument_types()
        if len(self.arguments) != len(types):
            raise self.op_error(
                f"entry block must have {len(types)} arguments to match function "
                "signature"
            )
        for argument, type in zip(self.arguments, types, strict=True):
            if argument.type is not type:
                raise self.op_error(
                    f"type of entry block argument #{argument.index}"
                    f"('{argument.type}') must match the type of the corresponding "
                    f"argument in function signature('{type}')"
                )

    @interface_check
    def verify_interface(op: FunctionOpInterface) -> None:
        attempt(op, op.verify_type)
        attempt(op, _verify_dictionaries, op, "argument", "arg_attrs")
        attempt(op, _verify_dictionaries, op, "result", "res_attrs")
        if len(op.regions) != 1:
            raise op.op_error("expects one region")
        op.verify_body()


def _verify_dictionaries(op: FunctionOpInterface, kind: str, stored_as: str) -> None:
    """Check the attributes of all arguments or of all results."""
    dictionaries = op.attributes.get(stored_as)
    if not isinstance(dictionaries, ArrayAttr):
        return
    types: Sequence[Type] = getattr(op, f"get_{kind}_types")()
    if len(dictionaries) != len(types):
        raise op.op_error(
            f"expects {kind} attribute array to have the same number of elements as "
            f"the number of function {kind}s, got {len(dictionaries)}, "
            f"but expected {len(types)}"
        )
    for index, dictionary in enumerate(dictionaries):
        if not isinstance(dictionary, DictionaryAttr):
            raise op.op_error(
                f"expects {kind} attribute dictionary to be a DictionaryAttr, "
                f"but got `{dictionary}`"
            )
        for name, value in dictionary.items():
            prefix, dot, _ = name.partition(".")
            if not dot:
                raise op.op_error(f"{kind}s may only have dialect attributes")
            if dialect := known_dialect(prefix):
                check = getattr(dialect, f"verify_{kind}_attribute")
                attempt(op, check, op, index, name, value)
