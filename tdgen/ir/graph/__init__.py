"""The structure of the IR: values, ops, blocks and regions.

The four refer to each other, and are best read in that order. Their private members
are shared within this package; the layers above use `raw` where they need more.
"""

from .block import Block
from .comparison import Difference, first_difference
from .effects import Effect
from .insertion import InsertionPoint
from .listener import Listener
from .operation import FoldResult, MemoryEffect, Operation, ValueLike, ValuesLike
from .region import Region
from .symbol_uses import SymbolUse, rename_symbol, symbol_references, symbol_uses
from .symbols import SymbolTable, SymbolTables, lookup_symbol, nearest_symbol_table
from .value import BlockArgument, OpResult, Use, Value, as_value, as_values

__all__ = [
    "Block",
    "BlockArgument",
    "Difference",
    "Effect",
    "FoldResult",
    "InsertionPoint",
    "Listener",
    "MemoryEffect",
    "OpResult",
    "Operation",
    "Region",
    "SymbolTable",
    "SymbolTables",
    "SymbolUse",
    "Use",
    "Value",
    "ValueLike",
    "ValuesLike",
    "as_value",
    "as_values",
    "first_difference",
    "lookup_symbol",
    "nearest_symbol_table",
    "rename_symbol",
    "symbol_references",
    "symbol_uses",
]
