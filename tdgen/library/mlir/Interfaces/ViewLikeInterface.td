// Ops whose result is a view of a buffer, or of a slice of it.

#ifndef MLIR_INTERFACES_VIEWLIKEINTERFACE
#define MLIR_INTERFACES_VIEWLIKEINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def ViewLikeOpInterface : _CoreOpInterface<"ViewLikeOpInterface"> {
  let methods = [
    _Must<"Value", "getViewSource">,
    _May<"Value", "getViewDest">,
  ];
}

def OffsetSizeAndStrideOpInterface
    : _CoreOpInterface<"OffsetSizeAndStrideOpInterface", "detail::verifyOffsetSizeAndStrideOp"> {
  let methods = [
    _StaticMust<"unsigned", "getOffsetSizeAndStrideStartOperandIndex">,
    _Must<"std::array<unsigned, 3>", "getArrayAttrMaxRanks">,
    _May<"OperandRange", "getOffsets">,
    _May<"OperandRange", "getSizes">,
    _May<"OperandRange", "getStrides">,
    _May<"ArrayRef<int64_t>", "getStaticOffsets">,
    _May<"ArrayRef<int64_t>", "getStaticSizes">,
    _May<"ArrayRef<int64_t>", "getStaticStrides">,
    _May<"SmallVector<OpFoldResult>", "getMixedOffsets">,
    _May<"SmallVector<OpFoldResult>", "getMixedSizes">,
    _May<"SmallVector<OpFoldResult>", "getMixedStrides">,
    _May<"bool", "isDynamicOffset", (ins "unsigned":$idx)>,
    _May<"bool", "isDynamicSize", (ins "unsigned":$idx)>,
    _May<"bool", "isDynamicStride", (ins "unsigned":$idx)>,
    _May<"int64_t", "getStaticOffset", (ins "unsigned":$idx)>,
    _May<"int64_t", "getStaticSize", (ins "unsigned":$idx)>,
    _May<"int64_t", "getStaticStride", (ins "unsigned":$idx)>,
    _May<"unsigned", "getIndexOfDynamicOffset", (ins "unsigned":$idx)>,
    _May<"unsigned", "getIndexOfDynamicSize", (ins "unsigned":$idx)>,
    _May<"unsigned", "getIndexOfDynamicStride", (ins "unsigned":$idx)>,
    _May<"Value", "getDynamicOffset", (ins "unsigned":$idx)>,
    _May<"Value", "getDynamicSize", (ins "unsigned":$idx)>,
    _May<"Value", "getDynamicStride", (ins "unsigned":$idx)>,
    _May<"bool", "isSameAs",
        (ins "OffsetSizeAndStrideOpInterface":$other,
             "function_ref<bool(OpFoldResult, OpFoldResult)>":$cmp)>,
    _May<"bool", "hasUnitStride">,
    _May<"bool", "hasZeroOffset">,
  ];
}

def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

#endif // MLIR_INTERFACES_VIEWLIKEINTERFACE
