"""Op traits, named as in C++. An op class lists its own in `TRAITS`, in ODS order."""

from __future__ import annotations

from collections.abc import Callable

from ..declarations import Trait
from ..graph import Operation
from . import structure, type_rules
from .declared import (
    HasAncestor,
    HasParent,
    Hooked,
    Markers,
    MemoryEffects,
    Predicate,
    Unchecked,
    Verified,
)
from .structure import Checked, SingleBlockImplicitTerminator

# The classes. The ready traits below are public too.
__all__ = [
    "HasAncestor",
    "HasParent",
    "Hooked",
    "Markers",
    "MemoryEffects",
    "Predicate",
    "SingleBlockImplicitTerminator",
    "Trait",
    "Unchecked",
    "Verified",
]

# Every C++ trait that the runtime verifies, or knows to verify nothing.
NATIVE: dict[str, Trait] = {}


def _marker(name: str) -> Trait:
    return NATIVE.setdefault(name, Trait(name))


def _checked(
    name: str,
    check: Callable[[Operation], None],
    structural: bool = False,
    types_only: bool = True,
) -> Trait:
    trait = Checked(name, check, structural=structural, types_only=types_only)
    return NATIVE.setdefault(name, trait)


# Structure
IsTerminator = _checked("IsTerminator", structure.is_terminator, types_only=False)
SingleBlock = _checked(
    "SingleBlock", structure.single_block, structural=True, types_only=False
)
NoRegionArguments = _checked(
    "NoRegionArguments",
    structure.no_region_arguments,
    structural=True,
    types_only=False,
)
HasParallelRegion = _checked("HasParallelRegion", structure.one_region)
AttrSizedOperandSegments = _checked(
    "AttrSizedOperandSegments", structure.operand_segments, structural=True
)
AttrSizedResultSegments = _checked(
    "AttrSizedResultSegments", structure.result_segments, structural=True
)
# For terminators written in 2019, when ODS could not declare successors.
UndeclaredSuccessors = Checked(
    "UndeclaredSuccessors", structure.undeclared_successors, types_only=True
)

# Types
SameTypeOperands = _checked("SameTypeOperands", type_rules.same_type_operands)
SameOperandsShape = _checked("SameOperandsShape", type_rules.same_operands_shape)
SameOperandsElementType = _checked(
    "SameOperandsElementType", type_rules.same_operands_element_type
)
SameOperandsAndResultType = _checked("SameOperandsAndResultType", type_rules.same_type)
SameOperandsAndResultShape = _checked(
    "SameOperandsAndResultShape", type_rules.same_shape
)
SameOperandsAndResultElementType = _checked(
    "SameOperandsAndResultElementType", type_rules.same_element_type
)
SameOperandsAndResultRank = _checked("SameOperandsAndResultRank", type_rules.same_rank)
ResultsAreBoolLike = _checked("ResultsAreBoolLike", type_rules.bool_results)
ResultsAreFloatLike = _checked("ResultsAreFloatLike", type_rules.float_results)
ResultsAreSignlessIntegerLike = _checked(
    "ResultsAreSignlessIntegerLike", type_rules.integer_results
)
OperandsAreFloatLike = _checked("OperandsAreFloatLike", type_rules.float_operands)
OperandsAreSignlessIntegerLike = _checked(
    "OperandsAreSignlessIntegerLike", type_rules.integer_operands
)
Elementwise = _checked("Elementwise", type_rules.elementwise)
ResultsBroadcastableShape = _checked(
    "ResultsBroadcastableShape", type_rules.broadcastable
)
InferredResultTypes = type_rules.InferredTypes()
# The same, where no result has the type of an attribute.
ResultTypesFromOperands = type_rules.InferredTypes(types_only=True)

# The verifier's own walk acts on these.
IsIsolatedFromAbove = _marker("IsIsolatedFromAbove")
SymbolTable = _marker("SymbolTable")
NoTerminator = _marker("NoTerminator")
HasOnlyGraphRegion = _marker("HasOnlyGraphRegion")
TokenConsumerTrait = _marker("TokenConsumerTrait")
TokenProducerTrait = _marker("TokenProducerTrait")
RegionKindInterface = _marker("RegionKindInterface")

# Rewriting acts on these.
ConstantLike = _marker("ConstantLike")
IsCommutative = _marker("IsCommutative")
IsIdempotent = _marker("IsIdempotent")
IsInvolution = _marker("IsInvolution")
HasRecursiveMemoryEffects = _marker("HasRecursiveMemoryEffects")

# The op has effects that only C++ knows, whatever others it states.
UnknownEffects = Markers("UnknownEffects MemoryEffectOpInterface")

# These only inform.
AffineScope = _marker("AffineScope")
AlwaysSpeculatableImplTrait = _marker("AlwaysSpeculatableImplTrait")
AutomaticAllocationScope = _marker("AutomaticAllocationScope")
DistinctObjectsTrait = _marker("DistinctObjectsTrait")
InferShapedTypeOpAdaptor = _marker("InferShapedTypeOpAdaptor")
InferTensorType = _marker("InferTensorType")
InferTypeOpAdaptor = _marker("InferTypeOpAdaptor")
MemRefsNormalizable = _marker("MemRefsNormalizable")
RecursivelySpeculatableImplTrait = _marker("RecursivelySpeculatableImplTrait")
ReturnLike = _marker("ReturnLike")
SameVariadicOperandSize = _marker("SameVariadicOperandSize")
SameVariadicResultSize = _marker("SameVariadicResultSize")
Scalarizable = _marker("Scalarizable")
SymbolName = _marker("SymbolName")
SymbolVisibility = _marker("SymbolVisibility")
Tensorizable = _marker("Tensorizable")
Vectorizable = _marker("Vectorizable")

# The names of earlier MLIR versions.
HasNoSideEffect = NATIVE["HasNoSideEffect"] = MemoryEffects()
HasRecursiveSideEffects = NATIVE["HasRecursiveSideEffects"] = HasRecursiveMemoryEffects
BroadcastableTwoOperandsOneResult = ResultsBroadcastableShape
NATIVE["BroadcastableTwoOperandsOneResult"] = ResultsBroadcastableShape
