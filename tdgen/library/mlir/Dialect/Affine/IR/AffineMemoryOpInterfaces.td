// Ops that read or write memory at places given by an affine map.

#ifndef AFFINEMEMORYOPINTERFACES
#define AFFINEMEMORYOPINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def AffineReadOpInterface : _CoreOpInterface<"AffineReadOpInterface"> {
  let cppNamespace = "::mlir::affine";
  let methods = [
    _May<"Value", "getMemRef">,
    _May<"MemRefType", "getMemRefType">,
    _May<"Operation::operand_range", "getMapOperands">,
    _May<"AffineMap", "getAffineMap">,
    _May<"Value", "getValue">,
  ];
}

def AffineWriteOpInterface : _CoreOpInterface<"AffineWriteOpInterface"> {
  let cppNamespace = "::mlir::affine";
  let methods = [
    _May<"Value", "getMemRef">,
    _May<"MemRefType", "getMemRefType">,
    _May<"Operation::operand_range", "getMapOperands">,
    _May<"AffineMap", "getAffineMap">,
    _May<"Value", "getValueToStore">,
  ];
}

def AffineMapAccessInterface : _CoreOpInterface<"AffineMapAccessInterface"> {
  let cppNamespace = "::mlir::affine";
  let methods = [_May<"NamedAttribute", "getAffineMapAttrForMemRef", (ins "Value":$memref)>];
}

#endif // AFFINEMEMORYOPINTERFACES
