// Ops whose work can be cut into tiles.

#ifndef MLIR_TILINGINTERFACE
#define MLIR_TILINGINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def TilingInterface : _CoreOpInterface<"TilingInterface"> {
  let methods = [
    _May<"SmallVector<utils::IteratorType>", "getLoopIteratorTypes">,
    _May<"SmallVector<Range>", "getIterationDomain", (ins "OpBuilder &":$b)>,
    _May<"FailureOr<TilingResult>", "getTiledImplementation",
        (ins "OpBuilder &":$b, "ArrayRef<OpFoldResult>":$offsets, "ArrayRef<OpFoldResult>":$sizes)>,
    _May<"LogicalResult", "getResultTilePosition",
        (ins "OpBuilder &":$b, "unsigned":$resultNumber, "ArrayRef<OpFoldResult>":$offsets,
             "ArrayRef<OpFoldResult>":$sizes, "SmallVector<OpFoldResult> &":$resultOffsets,
             "SmallVector<OpFoldResult> &":$resultSizes)>,
    _May<"FailureOr<TilingResult>", "generateResultTileValue",
        (ins "OpBuilder &":$b, "unsigned":$resultNumber, "ArrayRef<OpFoldResult>":$offsets,
             "ArrayRef<OpFoldResult>":$sizes)>,
    _May<"FailureOr<TilingResult>", "getTiledImplementationFromOperandTiles",
        (ins "OpBuilder &":$b, "ArrayRef<unsigned>":$operandNumbers,
             "ArrayRef<SmallVector<OpFoldResult>>":$allOffsets,
             "ArrayRef<SmallVector<OpFoldResult>>":$allSizes)>,
    _May<"LogicalResult", "getIterationDomainTileFromOperandTiles",
        (ins "OpBuilder &":$b, "ArrayRef<unsigned>":$operandNumbers,
             "ArrayRef<SmallVector<OpFoldResult>>":$allOffsets,
             "ArrayRef<SmallVector<OpFoldResult>>":$allSizes,
             "SmallVectorImpl<OpFoldResult> &":$iterDomainOffsets,
             "SmallVectorImpl<OpFoldResult> &":$iterDomainSizes)>,
    _May<"LogicalResult", "getIterationDomainTileFromResultTile",
        (ins "OpBuilder &":$b, "unsigned":$resultNumber, "ArrayRef<OpFoldResult>":$offsets,
             "ArrayRef<OpFoldResult>":$sizes, "SmallVectorImpl<OpFoldResult> &":$iterDomainOffsets,
             "SmallVectorImpl<OpFoldResult> &":$iterDomainSizes)>,
    _May<"LogicalResult", "generateScalarImplementation",
        (ins "OpBuilder &":$b, "Location":$loc, "ValueRange":$ivs)>,
    _May<"bool", "isOpFusableWithConsumerSlice",
        (ins "unsigned":$resultNumber, "ArrayRef<OpFoldResult>":$offsets,
             "ArrayRef<OpFoldResult>":$sizes)>,
    _May<"bool", "isOpFusableWithProducerSlices",
        (ins "ArrayRef<unsigned>":$operandNumbers,
             "ArrayRef<SmallVector<OpFoldResult>>":$allOffsets,
             "ArrayRef<SmallVector<OpFoldResult>>":$allSizes)>,
  ];
}

def PartialReductionOpInterface
    : _CoreOpInterface<"PartialReductionOpInterface", "", [TilingInterface]> {
  let methods = [
    _May<"FailureOr<SmallVector<Value>>", "generateInitialTensorForPartialReduction",
        (ins "OpBuilder &":$b, "Location":$loc, "ArrayRef<OpFoldResult>":$tileSizes,
             "const SetVector<unsigned> &":$reductionDims)>,
    _May<"FailureOr<TilingResult>", "tileToPartialReduction",
        (ins "OpBuilder &":$b, "Location":$loc, "ReductionTilingStrategy":$tilingStrategy,
             "ValueRange":$init, "ArrayRef<OpFoldResult>":$offsets, "ArrayRef<OpFoldResult>":$sizes,
             "const SetVector<unsigned> &":$reductionDims,
             "ArrayRef<OpFoldResult>":$splitReductionIvs)>,
    _May<"FailureOr<MergeResult>", "mergeReductions",
        (ins "OpBuilder &":$b, "Location":$loc, "ValueRange":$partialReduce,
             "const SetVector<unsigned> &":$reductionDims)>,
    _May<"LogicalResult", "getPartialResultTilePosition",
        (ins "OpBuilder &":$b, "unsigned":$resultNumber, "ReductionTilingStrategy":$tilingStrategy,
             "ArrayRef<OpFoldResult>":$offsets, "ArrayRef<OpFoldResult>":$sizes,
             "const SetVector<unsigned> &":$reductionDims,
             "ArrayRef<OpFoldResult>":$splitReductionIvs,
             "SmallVector<OpFoldResult> &":$resultOffsets,
             "SmallVector<OpFoldResult> &":$resultSizes)>,
  ];
}

#endif // MLIR_TILINGINTERFACE
