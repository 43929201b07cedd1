// Attributes that can check themselves as the encoding of a tensor.

#ifndef MLIR_IR_TENSORINTERFACES
#define MLIR_IR_TENSORINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def VerifiableTensorEncoding : _CoreAttrInterface<"VerifiableTensorEncoding"> {
  let methods = [
    _Must<"LogicalResult", "verifyEncoding",
        (ins "ArrayRef<int64_t>":$shape, "Type":$elementType,
             "function_ref<InFlightDiagnostic()>":$emitError)>,
  ];
}

#endif // MLIR_IR_TENSORINTERFACES
