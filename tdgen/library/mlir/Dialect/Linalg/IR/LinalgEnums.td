// The enums of `linalg`.

#ifndef LINALG_ENUMS
#define LINALG_ENUMS

include "mlir/IR/EnumAttr.td"

// The cases count up from `first`.
class _LinalgEnum<list<string> names, int first = 0>
    : I32EnumAttr<NAME, "", !foreach(i, !range(names), I32EnumAttrCase<names[i], !add(first, i)>)> {
  let cppNamespace = "::mlir::linalg";
  let genSpecializedAttr = 0;
}

defvar _unaryFunctions = ["exp", "log", "abs", "ceil", "floor", "negf", "reciprocal", "round",
                          "sqrt", "rsqrt", "square", "tanh", "erf"];
defvar _binaryFunctions = ["add", "sub", "mul", "div", "div_unsigned", "max_signed", "min_signed",
                           "max_unsigned", "min_unsigned", "powf"];

def UnaryFn : _LinalgEnum<_unaryFunctions>;
def BinaryFn : _LinalgEnum<_binaryFunctions>;
def TernaryFn : _LinalgEnum<["select"]>;
def TypeFn : _LinalgEnum<["cast_signed", "cast_unsigned"]>;
def ElementwiseKind : _LinalgEnum<!listconcat(_unaryFunctions, _binaryFunctions, ["select"])>;
def ElementwiseArityGroup : _LinalgEnum<["Unary", "Binary", "Ternary"], 1>;
def WinogradConv2DFmr : _LinalgEnum<["F_2_3", "F_4_3", "F_2_5"]> { let genSpecializedAttr = 1; }

// Where each arity ends among the cases of ElementwiseKind.
def ElementwiseCaseLimits : _LinalgEnum<[]> {
  let enumerants = [I32EnumAttrCase<"LastUnary", 13>, I32EnumAttrCase<"LastBinary", 23>,
                    I32EnumAttrCase<"LastTernary", 24>];
}

#endif // LINALG_ENUMS
