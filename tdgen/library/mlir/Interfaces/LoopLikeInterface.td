// Ops that run their regions many times.

#ifndef MLIR_INTERFACES_LOOPLIKEINTERFACE
#define MLIR_INTERFACES_LOOPLIKEINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

let verifyWithRegions = 1 in
def LoopLikeOpInterface
    : _CoreOpInterface<"LoopLikeOpInterface", "detail::verifyLoopLikeOpInterface"> {
  let methods = [
    _May<"bool", "isDefinedOutsideOfLoop", (ins "Value":$value)>,
    _Must<"SmallVector<Region *>", "getLoopRegions">,
    _May<"void", "moveOutOfLoop", (ins "Operation *":$op)>,
    _May<"LogicalResult", "promoteIfSingleIteration", (ins "RewriterBase &":$rewriter)>,
    _May<"std::optional<SmallVector<Value>>", "getLoopInductionVars">,
    _May<"std::optional<SmallVector<OpFoldResult>>", "getLoopLowerBounds">,
    _May<"std::optional<SmallVector<OpFoldResult>>", "getLoopSteps">,
    _May<"std::optional<SmallVector<OpFoldResult>>", "getLoopUpperBounds">,
    _May<"MutableArrayRef<OpOperand>", "getInitsMutable">,
    _May<"Block::BlockArgListType", "getRegionIterArgs">,
    _May<"std::optional<MutableArrayRef<OpOperand>>", "getYieldedValuesMutable">,
    _May<"std::optional<ResultRange>", "getLoopResults">,
    _May<"FailureOr<LoopLikeOpInterface>", "replaceWithAdditionalYields",
        (ins "RewriterBase &":$rewriter, "ValueRange":$newInitOperands,
             "bool":$replaceInitOperandUsesInLoop, "const NewYieldValuesFn &":$newYieldValuesFn)>,
    _May<"std::optional<APInt>", "getStaticTripCount">,
  ];
}

def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

#endif // MLIR_INTERFACES_LOOPLIKEINTERFACE
