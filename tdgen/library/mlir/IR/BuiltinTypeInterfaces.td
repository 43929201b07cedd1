// Interfaces that let a dialect's type stand where builtin ones do.

#ifndef MLIR_IR_BUILTINTYPEINTERFACES_TD_
#define MLIR_IR_BUILTINTYPEINTERFACES_TD_

include "mlir/IR/Parts/CoreInterfaces.td"

def ShapedTypeInterface : _CoreTypeInterface<"ShapedType"> {
  let methods = [
    _Must<"ShapedType", "cloneWith",
        (ins "std::optional<ArrayRef<int64_t>>":$shape, "Type":$elementType)>,
    _Must<"Type", "getElementType">,
    _Must<"bool", "hasRank">,
    _Must<"ArrayRef<int64_t>", "getShape">,
  ];
}

def PtrLikeTypeInterface : _CoreTypeInterface<"PtrLikeTypeInterface"> {
  let methods = [
    _Must<"Attribute", "getMemorySpace">,
    _Must<"Type", "getElementType">,
    _Must<"bool", "hasPtrMetadata">,
    _Must<"FailureOr<PtrLikeTypeInterface>", "clonePtrWith",
        (ins "Attribute":$memorySpace, "std::optional<Type>":$elementType)>,
  ];
}

def MemRefElementTypeInterface : _CoreTypeInterface<"MemRefElementTypeInterface">;

def VectorElementTypeInterface : _CoreTypeInterface<"VectorElementTypeInterface">;

def FloatTypeInterface : _CoreTypeInterface<"FloatType", [VectorElementTypeInterface]> {
  let methods = [
    _Must<"const fltSemantics &", "getFloatSemantics">,
    _May<"FloatType", "scaleElementBitwidth", (ins "unsigned":$scale)>,
  ];
}

// After MLIR 22.
def DenseElementTypeInterface : _CoreTypeInterface<"DenseElementType">;

#endif // MLIR_IR_BUILTINTYPEINTERFACES_TD_
