// The `arith` dialect and its enums.

#ifndef ARITH_BASE
#define ARITH_BASE

include "mlir/IR/OpBase.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let summary = "Arithmetic on integers and floats";
  let cppNamespace = "::mlir::arith";
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

defvar _floatPredicates = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                           "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
defvar _integerPredicates = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
defvar _atomicKinds = ["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
                       "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"];

foreach i = !range(_atomicKinds) in
  def "ATOMIC_RMW_KIND_" # !toupper(_atomicKinds[i]) : I64EnumAttrCase<_atomicKinds[i], i>;

def Arith_RToNearestTiesToEven : I32EnumAttrCase<"to_nearest_even", 0>;
def Arith_RDownward : I32EnumAttrCase<"downward", 1>;
def Arith_RUpward : I32EnumAttrCase<"upward", 2>;
def Arith_RTowardZero : I32EnumAttrCase<"toward_zero", 3>;
def Arith_RToNearestTiesAwayFromZero : I32EnumAttrCase<"to_nearest_away", 4>;

def FASTMATH_NONE : I32BitEnumAttrCaseNone<"none">;
def FASTMATH_REASSOC : I32BitEnumAttrCaseBit<"reassoc", 0>;
def FASTMATH_NO_NANS : I32BitEnumAttrCaseBit<"nnan", 1>;
def FASTMATH_NO_INFS : I32BitEnumAttrCaseBit<"ninf", 2>;
def FASTMATH_NO_SIGNED_ZEROS : I32BitEnumAttrCaseBit<"nsz", 3>;
def FASTMATH_ALLOW_RECIP : I32BitEnumAttrCaseBit<"arcp", 4>;
def FASTMATH_ALLOW_CONTRACT : I32BitEnumAttrCaseBit<"contract", 5>;
def FASTMATH_APPROX_FUNC : I32BitEnumAttrCaseBit<"afn", 6>;
defvar _fastMathBits = [FASTMATH_REASSOC, FASTMATH_NO_NANS, FASTMATH_NO_INFS,
                        FASTMATH_NO_SIGNED_ZEROS, FASTMATH_ALLOW_RECIP, FASTMATH_ALLOW_CONTRACT,
                        FASTMATH_APPROX_FUNC];
def FASTMATH_FAST : I32BitEnumAttrCaseGroup<"fast", _fastMathBits>;

def Arith_IOFnone : I32BitEnumAttrCaseNone<"none">;
def Arith_IOFnsw : I32BitEnumAttrCaseBit<"nsw", 0>;
def Arith_IOFnuw : I32BitEnumAttrCaseBit<"nuw", 1>;

class _ArithFlags<string name, string words, list<BitEnumCaseBase> cases>
    : I32BitEnumAttr<name, words, cases> {
  let printBitEnumPrimaryGroups = 1;
  let genSpecializedAttr = 0;
}

let cppNamespace = Arith_Dialect.cppNamespace in {
  def Arith_CmpFPredicateAttr : I64EnumAttr<"CmpFPredicate", "", !listconcat(
      [I64EnumAttrCase<"AlwaysFalse", 0, "false">],
      !foreach(i, !range(_floatPredicates),
               I64EnumAttrCase<!toupper(_floatPredicates[i]), !add(i, 1), _floatPredicates[i]>),
      [I64EnumAttrCase<"AlwaysTrue", 15, "true">])>;
  def Arith_CmpIPredicateAttr : I64EnumAttr<"CmpIPredicate", "",
      !foreach(i, !range(_integerPredicates), I64EnumAttrCase<_integerPredicates[i], i>)>;
  def AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "",
      !foreach(kind, _atomicKinds, !cast<I64EnumAttrCase>("ATOMIC_RMW_KIND_" # !toupper(kind)))>;
  def Arith_RoundingModeAttr : I32EnumAttr<"RoundingMode", "Floating point rounding mode",
      [Arith_RToNearestTiesToEven, Arith_RDownward, Arith_RUpward, Arith_RTowardZero,
       Arith_RToNearestTiesAwayFromZero]>;
  def FastMathFlags : _ArithFlags<"FastMathFlags", "Floating point fast math flags",
      !listconcat([FASTMATH_NONE], _fastMathBits, [FASTMATH_FAST])> {
    let separator = ",";
  }
  def Arith_IntegerOverflowFlags : _ArithFlags<
      "IntegerOverflowFlags", "Integer overflow arith flags",
      [Arith_IOFnone, Arith_IOFnsw, Arith_IOFnuw]> {
    let separator = ", ";
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

#endif // ARITH_BASE
