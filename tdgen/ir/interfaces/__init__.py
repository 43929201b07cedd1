"""Op interfaces: mixins that give ops shared methods and checks."""

from .base import OpInterface
from .branches import BranchOpInterface, WeightedBranchOpInterface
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
from .shaped import (
    MemorySpaceCastOpInterface,
    OffsetSizeAndStrideOpInterface,
    ShapedDimOpInterface,
)
from .symbol import SymbolOpInterface, SymbolUserOpInterface

__all__ = [
    "ArgAndResultAttrsOpInterface",
    "BranchOpInterface",
    "CallOpInterface",
    "CallableOpInterface",
    "CastOpInterface",
    "DestinationStyleOpInterface",
    "FunctionOpInterface",
    "InParallelOpInterface",
    "InferTypeOpInterface",
    "LoopLikeOpInterface",
    "MemorySpaceCastOpInterface",
    "OffsetSizeAndStrideOpInterface",
    "OpInterface",
    "ParallelCombiningOpInterface",
    "RegionBranchOpInterface",
    "RegionBranchTerminatorOpInterface",
    "RegionSuccessor",
    "ShapedDimOpInterface",
    "SymbolOpInterface",
    "SymbolUserOpInterface",
    "WeightedBranchOpInterface",
]

# The keys are C++ names without `mlir::`.
BY_CPP_NAME: dict[str, type[OpInterface]] = {
    interface.CPP_NAME: interface
    for interface in (
        ArgAndResultAttrsOpInterface,
        BranchOpInterface,
        CallOpInterface,
        CallableOpInterface,
        CastOpInterface,
        DestinationStyleOpInterface,
        FunctionOpInterface,
        InParallelOpInterface,
        InferTypeOpInterface,
        LoopLikeOpInterface,
        ParallelCombiningOpInterface,
        RegionBranchOpInterface,
        RegionBranchTerminatorOpInterface,
        MemorySpaceCastOpInterface,
        OffsetSizeAndStrideOpInterface,
        ShapedDimOpInterface,
        SymbolOpInterface,
        SymbolUserOpInterface,
        WeightedBranchOpInterface,
    )
}
