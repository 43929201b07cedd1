// After MLIR 22: ops that can tell what divides their integer results.

#ifndef MLIR_INTERFACES_INFERINTDIVISIBILITYOPINTERFACE
#define MLIR_INTERFACES_INFERINTDIVISIBILITYOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def InferIntDivisibilityOpInterface : _CoreOpInterface<"InferIntDivisibilityOpInterface"> {
  let methods = [
    _Must<"void", "inferResultDivisibility",
        (ins "ArrayRef<IntegerDivisibility>":$argDivs, "SetIntDivisibilityFn":$setResultDivs)>,
  ];
}

#endif // MLIR_INTERFACES_INFERINTDIVISIBILITYOPINTERFACE
