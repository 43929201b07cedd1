// Structured ops, and the kinds of them that transformations look for.

#ifndef LINALG_IR_LINALGINTERFACES
#define LINALG_IR_LINALGINTERFACES

include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/IndexingMapOpInterface.td"

def LinalgContractionOpInterface
    : _CoreOpInterface<"ContractionOpInterface", "detail::verifyContractionInterface"> {
  let cppNamespace = "::mlir::linalg";
  let verifyWithRegions = 1;
  let methods = [
    _Gets<"Value", "lhs">,
    _Gets<"Value", "rhs">,
    _Gets<"bool", "isRowMajorMatmul">,
    _Gets<"bool", "isColumnMajorMatmul">,
    _Gets<"bool", "isRowMajorBatchMatmul">,
    _Gets<"bool", "isVecmat">,
    _Gets<"bool", "isBatchVecmat">,
    _Gets<"bool", "isMatvec">,
    _Gets<"bool", "isBatchMatvec">,
  ];
}

def LinalgConvolutionOpInterface
    : _CoreOpInterface<"ConvolutionOpInterface", "detail::verifyConvolutionInterface"> {
  let cppNamespace = "::mlir::linalg";
  let methods = [
    _May<"Value", "image">,
    _May<"Value", "filter">,
  ];
}

def LinalgFillOpInterface : _CoreOpInterface<"FillOpInterface", "detail::verifyFillInterface"> {
  let cppNamespace = "::mlir::linalg";
  let methods = [
    _May<"Value", "value">,
    _May<"Value", "output">,
    _May<"Value", "result">,
  ];
}

def LinalgStructuredInterface : _CoreOpInterface<
    "LinalgOp", "detail::verifyStructuredOpInterface",
    [DestinationStyleOpInterface, IndexingMapOpInterface]> {
  let cppNamespace = "::mlir::linalg";
  let verifyWithRegions = 1;
  let methods = [
    _May<"unsigned", "getNumParallelLoops">,
    _May<"bool", "isAllParallelLoops">,
    _May<"void", "getParallelDims", (ins "SmallVectorImpl<unsigned> &":$res)>,
    _May<"unsigned", "getNumReductionLoops">,
    _May<"void", "getReductionDims", (ins "SmallVectorImpl<unsigned> &":$res)>,
    _May<"unsigned", "getNumLoops">,
    _May<"bool", "hasSingleReductionLoop">,
    _May<"bool", "payloadUsesValueFromOperand", (ins "OpOperand *":$opOperand)>,
    _May<"bool", "isSingleInputOutput">,
    _May<"bool", "isInitTensor", (ins "OpOperand *":$opOperand)>,
    _May<"int64_t", "getRank", (ins "OpOperand *":$opOperand)>,
    _May<"Block::BlockArgListType", "getRegionInputArgs">,
    _May<"Block::BlockArgListType", "getRegionOutputArgs">,
    _May<"BlockArgument", "getMatchingBlockArgument", (ins "OpOperand *":$opOperand)>,
    _May<"OpOperand *", "getMatchingOpOperand", (ins "BlockArgument":$blockArgument)>,
    _May<"AffineMap", "getIndexingMapMatchingResult", (ins "OpResult":$result)>,
    _May<"OpOperand *", "getMatchingYieldValue", (ins "OpOperand *":$opOperand)>,
    _May<"Block *", "getBlock">,
    _May<"SmallVector<utils::IteratorType>", "getIteratorTypesArray">,
    _May<"bool", "hasDynamicIndexingMaps">,
    _May<"LogicalResult", "verifyIndexingMapRequiredAttributes">,
    _May<"bool", "hasDynamicShape">,
    _May<"std::string", "getLibraryCallName">,
    _Must<"bool", "hasIndexSemantics">,
    _May<"SmallVector<OpOperand *>", "getOpOperandsMatchingBBargs">,
    _May<"LogicalResult", "mapIterationSpaceDimToOperandDim",
        (ins "unsigned":$dimPos, "Value &":$operand, "unsigned &":$operandDimPos)>,
    _May<"void", "mapIterationSpaceDimToAllOperandDims",
        (ins "unsigned":$dimPos, "SmallVectorImpl<std::pair<Value, unsigned>> &":$operandDimPairs)>,
    _May<"bool", "hasUserDefinedMaps">,
    _May<"bool", "canOpOperandsBeDropped", (ins "ArrayRef<OpOperand *>":$droppedOperands)>,
    _May<"ArrayRef<int64_t>", "getShape", (ins "OpOperand *":$opOperand)>,
    _StaticGets<"std::function<void(ImplicitLocOpBuilder &, Block &, ArrayRef<NamedAttribute>, "
                "function_ref<InFlightDiagnostic()>)>", "getRegionBuilder">,
    _Gets<"bool", "hasOnlyProjectedPermutations">,
  ];
}

def AggregatedOpInterface : _CoreOpInterface<"AggregatedOpInterface"> {
  let cppNamespace = "::mlir::linalg";
  let methods = [
    _May<"FailureOr<SmallVector<Value>>", "decomposeOperation", (ins "OpBuilder &":$b)>,
  ];
}

#endif // LINALG_IR_LINALGINTERFACES
