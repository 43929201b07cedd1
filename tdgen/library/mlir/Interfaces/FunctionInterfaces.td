// Ops that define a function: a symbol with a signature and one region.

#ifndef MLIR_INTERFACES_FUNCTIONINTERFACES_TD_
#define MLIR_INTERFACES_FUNCTIONINTERFACES_TD_

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface : _CoreOpInterface<
    "FunctionOpInterface", "function_interface_impl::verifyTrait", [Symbol, CallableOpInterface]> {
  let methods = [
    _Must<"Type", "getFunctionType">,
    _Must<"void", "setFunctionTypeAttr", (ins "TypeAttr":$type)>,
    _May<"Type", "cloneTypeWith", (ins "TypeRange":$inputs, "TypeRange":$results)>,
    _May<"LogicalResult", "verifyBody">,
    _May<"LogicalResult", "verifyType">,
  ];
}

#endif // MLIR_INTERFACES_FUNCTIONINTERFACES_TD_
