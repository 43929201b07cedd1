// Ops that carry the flags of `arith`.

#ifndef ARITH_OPS_INTERFACES
#define ARITH_OPS_INTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

// Each op keeps its flags under the same name, so one default serves them all.
class _FlagsGetter<string type, string name, string attribute> : InterfaceMethod<
    "The flags, if the op has any.", type, name, (ins), "",
    "return $_op->getAttrOfType<" # type # ">(\"" # attribute # "\");">;
class _FlagsName<string name, string attribute> : StaticInterfaceMethod<
    "The name of their attribute.", "StringRef", name, (ins), "", "return \"" # attribute # "\";">;
class _HasOverflowFlag<string name, string flag> : InterfaceMethod<
    "Whether `" # flag # "` is set.", "bool", name, (ins), "",
    "return bitEnumContainsAll(getOverflowAttr().getValue(), IntegerOverflowFlags::" # flag # ");">;

def ArithFastMathInterface : _CoreOpInterface<"ArithFastMathInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _FlagsGetter<"FastMathFlagsAttr", "getFastMathFlagsAttr", "fastmath">,
    _FlagsName<"getFastMathAttrName", "fastmath">,
  ];
}

def ArithIntegerOverflowFlagsInterface : _CoreOpInterface<"ArithIntegerOverflowFlagsInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _FlagsGetter<"IntegerOverflowFlagsAttr", "getOverflowAttr", "overflowFlags">,
    _HasOverflowFlag<"hasNoUnsignedWrap", "nuw">,
    _HasOverflowFlag<"hasNoSignedWrap", "nsw">,
    _FlagsName<"getIntegerOverflowAttrName", "overflowFlags">,
  ];
}

def ArithRoundingModeInterface : _CoreOpInterface<"ArithRoundingModeInterface"> {
  let cppNamespace = "::mlir::arith";
  let methods = [
    _FlagsGetter<"RoundingModeAttr", "getRoundingModeAttr", "roundingmode">,
    _FlagsName<"getRoundingModeAttrName", "roundingmode">,
  ];
}

#endif // ARITH_OPS_INTERFACES
