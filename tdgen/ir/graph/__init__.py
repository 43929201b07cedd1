"""The structure of the IR: values, ops, blocks and regions."""

from .block import Block
from .dialect import Dialect, DialectSet, DialectSource
from .effects import Effect, MemoryEffect
from .insertion import InsertionPoint
from .operation import FoldResult, Operation, ValueLike, ValuesLike
from .region import Region
from .symbols import SymbolTable, SymbolTables, lookup_symbol, nearest_symbol_table
from .trait import Trait
from .unregistered import UnregisteredOp
from .value import BlockArgument, OpResult, Use, Value, as_value, as_values

__all__ = [
    "Block",
    "BlockArgument",
    "Dialect",
    "DialectSet",
    "DialectSource",
    "Effect",
    "FoldResult",
    "InsertionPoint",
    "MemoryEffect",
    "OpResult",
    "Operation",
    "Region",
    "SymbolTable",
    "SymbolTables",
    "Trait",
    "UnregisteredOp",
    "Use",
    "Value",
    "ValueLike",
    "ValuesLike",
    "as_value",
    "as_values",
    "lookup_symbol",
    "nearest_symbol_table",
]
