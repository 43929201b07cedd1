// The kinds of loop in a structured op.

#ifndef STRUCTURED_OPS_UTILS
#define STRUCTURED_OPS_UTILS

include "mlir/IR/OpBase.td"

def IteratorType : I32EnumAttr<"IteratorType", "Iterator type",
                               [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]> {
  let cppNamespace = "::mlir::utils";
  let genSpecializedAttr = 0;
}

#endif // STRUCTURED_OPS_UTILS
