// Ops that give one dimension of a shaped value.

#ifndef MLIR_INTERFACES_SHAPEDOPINTERFACES
#define MLIR_INTERFACES_SHAPEDOPINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def ShapedDimOpInterface : _CoreOpInterface<"ShapedDimOpInterface", "verifyShapedDimOpInterface"> {
  let methods = [
    _Must<"Value", "getShapedValue">,
    _Must<"OpFoldResult", "getDimension">,
  ];
}

#endif // MLIR_INTERFACES_SHAPEDOPINTERFACES
