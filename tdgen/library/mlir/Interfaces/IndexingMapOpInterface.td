// Ops that index each operand through an affine map.

#ifndef MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE
#define MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def IndexingMapOpInterface : _CoreOpInterface<"IndexingMapOpInterface"> {
  let methods = [
    _Must<"ArrayAttr", "getIndexingMaps">,
    _May<"SmallVector<AffineMap>", "getIndexingMapsArray">,
    _May<"AffineMap", "getMatchingIndexingMap", (ins "OpOperand *":$opOperand)>,
    _May<"AffineMap", "getLoopsToShapesMap">,
    _May<"AffineMap", "getShapesToLoopsMap">,
    _May<"SmallVector<int64_t>", "getStaticOperandShape", (ins "OpOperand *":$opOperand)>,
    _May<"SmallVector<int64_t>", "getStaticLoopRanges">,
  ];
}

#endif // MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE
