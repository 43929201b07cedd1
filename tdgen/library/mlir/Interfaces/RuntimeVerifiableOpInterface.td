// Ops that can emit checks for when the program runs.

#ifndef MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE
#define MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def RuntimeVerifiableOpInterface : _CoreOpInterface<"RuntimeVerifiableOpInterface"> {
  let methods = [
    _Must<"void", "generateRuntimeVerification",
        (ins "OpBuilder &":$builder, "Location":$loc,
             "function_ref<std::string(Operation *, StringRef)>":$generateErrorMessage)>,
  ];
}

#endif // MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE
