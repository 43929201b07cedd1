// Ops that take one operand for each result, as the place to compute it in.

#ifndef MLIR_DESTINATIONSTYLEOPINTERFACE
#define MLIR_DESTINATIONSTYLEOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

let verifyWithRegions = 1 in
def DestinationStyleOpInterface
    : _CoreOpInterface<"DestinationStyleOpInterface", "detail::verifyDestinationStyleOpInterface"> {
  let methods = [_Must<"MutableOperandRange", "getDpsInitsMutable">];
}

#endif // MLIR_DESTINATIONSTYLEOPINTERFACE
