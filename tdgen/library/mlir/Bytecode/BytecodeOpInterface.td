// Ops that read and write their own properties in bytecode.

#ifndef MLIR_BYTECODE_BYTECODEOPINTERFACES
#define MLIR_BYTECODE_BYTECODEOPINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def BytecodeOpInterface : _CoreOpInterface<"BytecodeOpInterface"> {
  let methods = [
    _StaticMust<"LogicalResult", "readProperties",
        (ins "DialectBytecodeReader &":$reader, "OperationState &":$state)>,
    _Must<"void", "writeProperties", (ins "DialectBytecodeWriter &":$writer)>,
  ];
}

#endif // MLIR_BYTECODE_BYTECODEOPINTERFACES
