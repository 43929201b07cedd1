// Ops that can bound the offsets, sizes and strides of their results.

#ifndef MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE
#define MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def InferStridedMetadataOpInterface : _CoreOpInterface<"InferStridedMetadataOpInterface"> {
  let methods = [
    _Must<"void", "inferStridedMetadataRanges",
        (ins "ArrayRef<StridedMetadataRange>":$operands, "GetIntRangeFn":$getIntRange,
             "SetStridedMetadataRangeFn":$setMetadata, "int32_t":$indexBitwidth)>,
  ];
}

#endif // MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE
