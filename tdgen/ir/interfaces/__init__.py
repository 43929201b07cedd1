"""Op interfaces: mixins that give ops shared methods and checks."""

from .base import OpInterface
from .calls import ArgAndResultAttrsOpInterface, CallableOpInterface, CallOpInterface
from .casts import CastOpInterface
from .destinations import DestinationStyleOpInterface
from .functions import FunctionOpInterface
from .inference import InferTypeOpInterface
from .loops import LoopLikeOpInterface
from .parallel import InParallelOpInterface, ParallelCombiningOpInterface
from .region_branches import (
    RegionBranchOpInterface,
    RegionBranchTerminatorOpInterface,
    RegionSuccessor,
)
from .symbol import SymbolOpInterface, SymbolUserOpInterface

__all__ = [
    "ArgAndResultAttrsOpInterface",
    "CallOpInterface",
    "CallableOpInterface",
    "CastOpInterface",
    "DestinationStyleOpInterface",
    "FunctionOpInterface",
    "InParallelOpInterface",
    "InferTypeOpInterface",
    "LoopLikeOpInterface",
    "OpInterface",
    "ParallelCombiningOpInterface",
    "RegionBranchOpInterface",
    "RegionBranchTerminatorOpInterface",
    "RegionSuccessor",
    "SymbolOpInterface",
    "SymbolUserOpInterface",
]
