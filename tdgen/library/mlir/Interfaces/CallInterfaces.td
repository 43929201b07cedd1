// Ops that call, and ops that can be called.

#ifndef MLIR_INTERFACES_CALLINTERFACES
#define MLIR_INTERFACES_CALLINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def ArgAndResultAttrsOpInterface : _CoreOpInterface<"ArgAndResultAttrsOpInterface"> {
  let methods = [
    _Must<"ArrayAttr", "getArgAttrsAttr">,
    _Must<"ArrayAttr", "getResAttrsAttr">,
    _Must<"void", "setArgAttrsAttr", (ins "ArrayAttr":$attrs)>,
    _Must<"void", "setResAttrsAttr", (ins "ArrayAttr":$attrs)>,
    _Must<"Attribute", "removeArgAttrsAttr">,
    _Must<"Attribute", "removeResAttrsAttr">,
  ];
}

def CallOpInterface : _CoreOpInterface<"CallOpInterface", "", [ArgAndResultAttrsOpInterface]> {
  let methods = [
    _Must<"CallInterfaceCallable", "getCallableForCallee">,
    _Must<"void", "setCalleeFromCallable", (ins "CallInterfaceCallable":$callee)>,
    _Must<"Operation::operand_range", "getArgOperands">,
    _Must<"MutableOperandRange", "getArgOperandsMutable">,
    _May<"Operation *", "resolveCallableInTable", (ins "SymbolTableCollection *":$symbolTable)>,
    _May<"Operation *", "resolveCallable">,
  ];
}

def CallableOpInterface
    : _CoreOpInterface<"CallableOpInterface", "", [ArgAndResultAttrsOpInterface]> {
  let methods = [
    _Must<"Region *", "getCallableRegion">,
    _Must<"ArrayRef<Type>", "getArgumentTypes">,
    _Must<"ArrayRef<Type>", "getResultTypes">,
  ];
}

#endif // MLIR_INTERFACES_CALLINTERFACES
