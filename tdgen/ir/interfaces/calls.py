"""Interfaces of calls and of what they call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..data import (
    ArrayAttr,
    Attribute,
    DictionaryAttr,
    FunctionType,
    SymbolRefAttr,
    Type,
    TypeAttr,
)
from ..errors import Undecided
from ..graph import Region, Value
from .base import OpInterface


class ArgAndResultAttrsOpInterface(OpInterface):
    """An op with a dictionary per argument and result: `arg_attrs`, `res_attrs`."""

    CPP_NAME = "ArgAndResultAttrsOpInterface"

    def get_argument_attributes(self, index: int) -> Mapping[str, Attribute]:
        return _entry(self.attributes.get("arg_attrs"), index)

    def get_result_attributes(self, index: int) -> Mapping[str, Attribute]:
        return _entry(self.attributes.get("res_attrs"), index)


def _entry(dictionaries: Attribute | None, index: int) -> Mapping[str, Attribute]:
    if isinstance(dictionaries, ArrayAttr) and index < len(dictionaries):
        entry = dictionaries[index]
        if isinstance(entry, DictionaryAttr):
            return entry
    return {}


class CallOpInterface(ArgAndResultAttrsOpInterface):
    """A call. By default, of the symbol in its attribute `callee`."""

    CPP_NAME = "CallOpInterface"

    def get_callable_for_callee(self) -> SymbolRefAttr | Value:
        callee = self.attributes.get("callee")
        if isinstance(callee, SymbolRefAttr):
            return callee
        raise Undecided(
            f"what '{self.name}' calls",
            "def get_callable_for_callee(self) -> ir.SymbolRefAttr | ir.Value",
        )

    def get_arg_operands(self) -> Sequence[Value]:
        """The operands that become the callee's arguments."""
        callee = self.get_callable_for_callee()
        operands = list(self.operands)
        if isinstance(callee, Value):
            operands.remove(callee)
        return operands


class CallableOpInterface(ArgAndResultAttrsOpInterface):
    """What can be called. By default, its type is the attribute `function_type`."""

    CPP_NAME = "CallableOpInterface"

    def get_callable_region(self) -> Region | None:
        """The body, or None if it is defined elsewhere."""
        return self.regions[0] if self.regions and len(self.regions[0]) else None

    def get_argument_types(self) -> Sequence[Type]:
        return self._function_type("get_argument_types").inputs

    def get_result_types(self) -> Sequence[Type]:
        return self._function_type("get_result_types").results

    def _function_type(self, hook: str) -> FunctionType:
        stored = self.attributes.get("function_type")
        if isinstance(stored, TypeAttr) and isinstance(stored.value, FunctionType):
            return stored.value
        raise Undecided(
            f"the signature of '{self.name}'", f"def {hook}(self) -> Sequence[ir.Type]"
        )
