"""The op interfaces that the runtime has, for the generator to choose from."""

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
)
from .shaped import (
    MemorySpaceCastOpInterface,
    OffsetSizeAndStrideOpInterface,
    ShapedDimOpInterface,
)
from .symbol import SymbolOpInterface, SymbolUserOpInterface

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
