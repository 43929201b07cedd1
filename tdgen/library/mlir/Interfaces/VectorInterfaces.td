// Ops on vectors that can be unrolled, or that move them to and from memory.

#ifndef MLIR_INTERFACES_VECTORINTERFACES
#define MLIR_INTERFACES_VECTORINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def VectorUnrollOpInterface : _CoreOpInterface<"VectorUnrollOpInterface"> {
  let methods = [_May<"std::optional<SmallVector<int64_t, 4>>", "getShapeForUnroll">];
}

def VectorTransferOpInterface : _CoreOpInterface<"VectorTransferOpInterface"> {
  let methods = [
    _Must<"StringRef", "getInBoundsAttrName">,
    _Must<"StringRef", "getPermutationMapAttrName">,
    _Must<"ArrayAttr", "getInBounds">,
    _Must<"Value", "getBase">,
    _Must<"Value", "getVector">,
    _Must<"VectorType", "getVectorType">,
    _Must<"OperandRange", "getIndices">,
    _Must<"AffineMap", "getPermutationMap">,
    _Must<"Value", "getMask">,
  ];
}

#endif // MLIR_INTERFACES_VECTORINTERFACES
