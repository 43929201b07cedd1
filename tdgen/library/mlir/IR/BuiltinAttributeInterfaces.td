// Interfaces that let a dialect's attribute stand where builtin ones do.

#ifndef MLIR_IR_BUILTINATTRIBUTEINTERFACES_TD_
#define MLIR_IR_BUILTINATTRIBUTEINTERFACES_TD_

include "mlir/IR/Parts/CoreInterfaces.td"

def TypedAttrInterface : _CoreAttrInterface<"TypedAttr"> {
  let methods = [_Must<"Type", "getType">];
}

def ElementsAttrInterface : _CoreAttrInterface<"ElementsAttr", [TypedAttrInterface]> {
  // C++ helpers, which an implementation may put among its members.
  string ElementsAttrInterfaceAccessors = "";
  let methods = [
    _May<"FailureOr<detail::ElementsAttrIndexer>", "getValuesImpl", (ins "TypeID":$elementID)>,
    _May<"bool", "isSplat">,
    _May<"ShapedType", "getShapedType">,
  ];
}

def BlobAttrInterface : _CoreAttrInterface<"BlobAttr"> {
  let methods = [_Must<"ArrayRef<char>", "getData">];
}

def MemRefLayoutAttrInterface : _CoreAttrInterface<"MemRefLayoutAttrInterface"> {
  let methods = [
    _Must<"AffineMap", "getAffineMap">,
    _May<"bool", "isIdentity">,
    _May<"LogicalResult", "verifyLayout",
        (ins "ArrayRef<int64_t>":$shape, "function_ref<InFlightDiagnostic()>":$emitError)>,
    _May<"LogicalResult", "getStridesAndOffset",
        (ins "ArrayRef<int64_t>":$shape, "SmallVectorImpl<int64_t> &":$strides,
             "int64_t &":$offset)>,
  ];
}

#endif // MLIR_IR_BUILTINATTRIBUTEINTERFACES_TD_
