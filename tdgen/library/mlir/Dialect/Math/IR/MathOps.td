// The ops of `math`.

#ifndef MATH_OPS
#define MATH_OPS

include "mlir/Dialect/Math/IR/MathBase.td"
include "mlir/Dialect/Parts/FastMath.td"
include "mlir/Interfaces/VectorInterfaces.td"

class Math_Op<string mnemonic, list<Trait> traits = []>
    : Op<Math_Dialect, mnemonic,
         traits # [Pure, _Writes<VectorUnrollOpInterface>, ElementwiseMappable]>;
class _MathOp<string mnemonic, string words, list<Trait> traits> : Math_Op<mnemonic, traits> {
  let summary = words;
}

// Integers

class _IntegerFunction<string mnemonic, string words,
                       dag operands = (ins SignlessIntegerOrIndexLike:$operand)>
    : _MathOp<mnemonic, words, [SameOperandsAndResultType]>, _Folds {
  let arguments = operands;
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let assemblyFormat = _Listed<operands>.result # " attr-dict `:` type($result)";
}

def Math_AbsIOp : _IntegerFunction<"absi", "An integer without its sign">;
def Math_CountLeadingZerosOp : _IntegerFunction<"ctlz", "How many of the highest bits are zero">;
def Math_CountTrailingZerosOp : _IntegerFunction<"cttz", "How many of the lowest bits are zero">;
def Math_CtPopOp : _IntegerFunction<"ctpop", "How many bits are set">;
def Math_IPowIOp : _IntegerFunction<"ipowi", "An integer to the power of another",
    (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs)>;

// Floats

defvar _oneFloat = (ins FloatLike:$operand);
defvar _twoFloats = (ins FloatLike:$lhs, FloatLike:$rhs);

class _FloatFunction<string mnemonic, string words, dag operands = _oneFloat>
    : _MathOp<mnemonic, words, [SameOperandsAndResultType, _fastMath]>, _WithFastMath<operands> {
  let results = (outs FloatLike:$result);
}

let hasFolder = 1 in {
  def Math_AbsFOp : _FloatFunction<"absf", "A float without its sign">;
  def Math_CopySignOp : _FloatFunction<"copysign", "A float with the sign of another", _twoFloats>;

  def Math_CeilOp : _FloatFunction<"ceil", "Rounds upward">;
  def Math_FloorOp : _FloatFunction<"floor", "Rounds downward">;
  def Math_TruncOp : _FloatFunction<"trunc", "Rounds toward zero">;
  def Math_RoundOp : _FloatFunction<"round", "Rounds to the nearest, and halves away from zero">;
  def Math_RoundEvenOp : _FloatFunction<"roundeven", "Rounds to the nearest, and halves to even">;

  def Math_SqrtOp : _FloatFunction<"sqrt", "The square root">;
  def Math_PowFOp : _FloatFunction<"powf", "A float to the power of another", _twoFloats>;
  def Math_ExpOp : _FloatFunction<"exp", "e to the power of x">;
  def Math_Exp2Op : _FloatFunction<"exp2", "2 to the power of x">;
  def Math_ExpM1Op : _FloatFunction<"expm1", "exp(x) - 1, precise near zero">;
  def Math_LogOp : _FloatFunction<"log", "The natural logarithm">;
  def Math_Log2Op : _FloatFunction<"log2", "The logarithm to base 2">;
  def Math_Log10Op : _FloatFunction<"log10", "The logarithm to base 10">;
  def Math_Log1pOp : _FloatFunction<"log1p", "log(1 + x), precise near zero">;
  def Math_ErfOp : _FloatFunction<"erf", "The error function">;
  def Math_ErfcOp : _FloatFunction<"erfc", "1 - erf(x), precise for large x">;

  foreach row = [["Sin", "sine"], ["Cos", "cosine"], ["Tan", "tangent"]] in {
    defvar short = !tolower(row[0]);
    defvar long = row[1];
    def "Math_" # row[0] # "Op" : _FloatFunction<short, "The " # long>;
    def "Math_" # row[0] # "hOp" : _FloatFunction<short # "h", "The hyperbolic " # long>;
    def "Math_A" # short # "Op" : _FloatFunction<"a" # short, "The inverse " # long>;
    def "Math_A" # short # "hOp"
        : _FloatFunction<"a" # short # "h", "The inverse hyperbolic " # long>;
  }
  def Math_Atan2Op : _FloatFunction<"atan2", "The angle of the point (rhs, lhs)", _twoFloats>;
}

def Math_CbrtOp : _FloatFunction<"cbrt", "The cube root">;
def Math_RsqrtOp : _FloatFunction<"rsqrt", "1 / sqrt(x)">;
def Math_FmaOp : _FloatFunction<"fma", "a * b + c, rounded once",
                                (ins FloatLike:$a, FloatLike:$b, FloatLike:$c)>;

def Math_ClampFOp : _FloatFunction<"clampf", "The nearest float within bounds",
                                   (ins FloatLike:$value, FloatLike:$min, FloatLike:$max)> {
  let assemblyFormat = "$value `to` ` ` `[` $min `,` $max `]`" # _FastMathFormat<>.result
                       # " attr-dict `:` type($result)";
}

def Math_SincosOp : _MathOp<"sincos", "The sine and the cosine at once", [
    SameOperandsAndResultShape, _fastMath, AllTypesMatch<["operand", "sin", "cos"]>]>,
    _WithFastMath<_oneFloat, "operand"> {
  let results = (outs FloatLike:$sin, FloatLike:$cos);
}

def Math_FPowIOp : _MathOp<"fpowi", "A float to the power of an integer", [
    SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>, _fastMath]> {
  let arguments = !con((ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs), _fastMathFlags);
  let results = (outs FloatLike:$result);
  let assemblyFormat =
      "$lhs `,` $rhs" # _FastMathFormat<>.result # " attr-dict `:` type($lhs) `,` type($rhs)";
}

class _FloatTest<string mnemonic, string what>
    : _MathOp<mnemonic, "Whether a float is " # what, [_fastMath, _BoolsLike<"operand">]>, _Folds {
  let arguments = !con(_oneFloat, _fastMathFlags);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
}
def Math_IsFiniteOp : _FloatTest<"isfinite", "finite">;
def Math_IsInfOp : _FloatTest<"isinf", "infinite">;
def Math_IsNaNOp : _FloatTest<"isnan", "not a number">;
def Math_IsNormalOp : _FloatTest<"isnormal", "finite, and neither zero nor subnormal">;

#endif // MATH_OPS
