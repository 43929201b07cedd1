"""The structure of the IR: values, ops, blocks and regions.

The four refer to each other, and are best read in that order. Their private members
are shared within this package; the layers above use `raw` where they need more.
"""

from .block import Block
from .effects import Effect
from .insertion import InsertionPoint
from .operation import FoldResult, MemoryEffect, Operation, ValueLike, ValuesLike
from .region import Region
from .symbols import SymbolTable, SymbolTables, lookup_symbol, nearest_symbol_table
from .value import BlockArgument, OpResult, Use, Value, as_value, as_values

__all__ = [
    "Block",
    "BlockArgument",
    "Effect",
    "FoldResult",
    "InsertionPoint",
    "MemoryEffect",
    "OpResult",
    "Operation",
    "Region",
    "SymbolTable",
    "SymbolTables",
    "Use",
    "Value",
    "ValueLike",
    "ValuesLike",
    "as_value",
    "as_values",
    "lookup_symbol",
    "nearest_symbol_table",
]
