// Ops that carry the flags of `arith`.

#ifndef ARITH_OPS_INTERFACES
#define ARITH_OPS_INTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def ArithFastMathInterface : _CoreOpInterface<"ArithFastMathInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _May<"FastMathFlagsAttr", "getFastMathFlagsAttr">,
    _StaticMay<"StringRef", "getFastMathAttrName">,
  ];
}

def ArithIntegerOverflowFlagsInterface : _CoreOpInterface<"ArithIntegerOverflowFlagsInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _May<"IntegerOverflowFlagsAttr", "getOverflowAttr">,
    _May<"bool", "hasNoUnsignedWrap">,
    _May<"bool", "hasNoSignedWrap">,
    _StaticMay<"StringRef", "getIntegerOverflowAttrName">,
  ];
}

def ArithRoundingModeInterface : _CoreOpInterface<"ArithRoundingModeInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _May<"RoundingModeAttr", "getRoundingModeAttr">,
    _StaticMay<"StringRef", "getRoundingModeAttrName">,
  ];
}

#endif // ARITH_OPS_INTERFACES
