// After MLIR 22: types that can store a quantized value.

#ifndef MLIR_IR_QUANTSTORAGETYPEINTERFACE
#define MLIR_IR_QUANTSTORAGETYPEINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def QuantStorageTypeInterface : _CoreTypeInterface<"QuantStorageTypeInterface"> {
  let methods = [
    _Must<"bool", "shouldDefaultToSigned">,
    _Must<"unsigned", "getStorageWidth">,
    _Must<"int64_t", "getDefaultMinimum", (ins "bool":$isSigned)>,
    _Must<"int64_t", "getDefaultMaximum", (ins "bool":$isSigned)>,
    _Must<"std::string", "getStorageTypeName", (ins "bool":$isSigned)>,
    _Must<"bool", "isPacked">,
    _Must<"unsigned", "getLogicalBitWidth">,
    _Must<"unsigned", "getElementsPerByte">,
    _Must<"std::optional<unsigned>", "getPreferredAlignmentBytes">,
  ];
}

#endif // MLIR_IR_QUANTSTORAGETYPEINTERFACE
