// Ops on tensors that can be turned into ops on buffers.

#ifndef BUFFERIZABLE_OP_INTERFACE
#define BUFFERIZABLE_OP_INTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def BufferizableOpInterface : _CoreOpInterface<"BufferizableOpInterface"> {
  let cppNamespace = "::mlir::bufferization";
  let methods = [
    _May<"bool", "bufferizesToAllocation", (ins "Value":$value)>,
    _May<"bool", "bufferizesToMemoryRead",
        (ins "OpOperand &":$opOperand, "const bufferization::AnalysisState &":$state)>,
    _May<"bool", "bufferizesToMemoryWrite",
        (ins "OpOperand &":$opOperand, "const bufferization::AnalysisState &":$state)>,
    _May<"bool", "bufferizesToElementwiseAccess",
        (ins "const bufferization::AnalysisState &":$state, "ArrayRef<OpOperand *>":$opOperands)>,
    _May<"bool", "resultBufferizesToMemoryWrite",
        (ins "OpResult":$opResult, "const bufferization::AnalysisState &":$state)>,
    _May<"bool", "mustBufferizeInPlace",
        (ins "OpOperand &":$opOperand, "const bufferization::AnalysisState &":$state)>,
    _May<"bufferization::AliasingValueList", "getAliasingValues",
        (ins "OpOperand &":$opOperand, "const bufferization::AnalysisState &":$state)>,
    _May<"bufferization::AliasingOpOperandList", "getAliasingOpOperands",
        (ins "Value":$value, "const bufferization::AnalysisState &":$state)>,
    _May<"LogicalResult", "resolveConflicts",
        (ins "RewriterBase &":$rewriter, "const bufferization::AnalysisState &":$analysisState,
             "const bufferization::BufferizationState &":$bufferizationState)>,
    _May<"LogicalResult", "bufferize",
        (ins "RewriterBase &":$rewriter, "const bufferization::BufferizationOptions &":$options,
             "bufferization::BufferizationState &":$state)>,
    _May<"bool", "isWritable", (ins "Value":$value, "const bufferization::AnalysisState &":$state)>,
    _May<"bool", "isNotConflicting",
        (ins "OpOperand *":$uRead, "OpOperand *":$uWrite,
             "const bufferization::AnalysisState &":$state)>,
    _May<"LogicalResult", "verifyAnalysis", (ins "const bufferization::AnalysisState &":$state)>,
    _May<"FailureOr<bufferization::BufferLikeType>", "getBufferType",
        (ins "Value":$value, "const bufferization::BufferizationOptions &":$options,
             "const bufferization::BufferizationState &":$state,
             "SmallVector<Value> &":$invocationStack)>,
    _May<"bool", "isRepetitiveRegion", (ins "unsigned":$index)>,
    _May<"bool", "isParallelRegion", (ins "unsigned":$index)>,
    _May<"bool", "hasTensorSemantics">,
    _StaticMay<"bool", "supportsUnstructuredControlFlow">,
  ];
}

#endif // BUFFERIZABLE_OP_INTERFACE
