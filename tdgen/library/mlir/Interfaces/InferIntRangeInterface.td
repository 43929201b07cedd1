// Ops that can bound their integer results.

#ifndef MLIR_INTERFACES_INFERINTRANGEINTERFACE
#define MLIR_INTERFACES_INFERINTRANGEINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def InferIntRangeInterface : _CoreOpInterface<"InferIntRangeInterface"> {
  let methods = [
    _May<"void", "inferResultRanges",
        (ins "ArrayRef<ConstantIntRanges>":$argRanges, "SetIntRangeFn":$setResultRanges)>,
    _May<"void", "inferResultRangesFromOptional",
        (ins "ArrayRef<IntegerValueRange>":$argRanges, "SetIntLatticeFn":$setResultRanges)>,
  ];
}

#endif // MLIR_INTERFACES_INFERINTRANGEINTERFACE
