// The ops of `complex`.

#ifndef COMPLEX_OPS
#define COMPLEX_OPS

include "mlir/Dialect/Complex/IR/ComplexBase.td"
include "mlir/Dialect/Parts/FastMath.td"

class Complex_Op<string mnemonic, list<Trait> traits = []> : Op<Complex_Dialect, mnemonic, traits>;
class _ComplexOp<string mnemonic, string words, list<Trait> traits> : Complex_Op<mnemonic, traits> {
  let summary = words;
}

defvar _Number = Complex<AnyFloat>;
defvar _twoNumbers = (ins _Number:$lhs, _Number:$rhs);
class _PartOfNumber<string name, string words>
    : _ElementOfA<"Complex", "complex", name, "complex element type matches " # words # " type">;

// Making numbers

def ConstantOp : _ComplexOp<"constant", "Gives a complex number",
                            [ConstantLike, Pure, _namesResults]>, _Verifies, _Folds {
  let arguments = (ins ArrayAttr:$value);
  let results = (outs AnyComplex:$complex);
  let assemblyFormat = "$value attr-dict `:` type($complex)";
}

def CreateOp : _ComplexOp<"create", "A complex number from its two parts", [
    Pure, AllTypesMatch<["real", "imaginary"]>, _PartOfNumber<"real", "real operand">,
    _PartOfNumber<"imaginary", "imaginary operand">]>, _Folds {
  let arguments = (ins AnyFloat:$real, AnyFloat:$imaginary);
  let results = (outs _Number:$complex);
  let assemblyFormat = "$real `,` $imaginary attr-dict `:` type($complex)";
}

def BitcastOp : _ComplexOp<"bitcast", "The same bits as a complex number, or as a scalar", [Pure]>,
                _Verifies, _Folds, _Canonicalizes {
  let arguments = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$operand" # _FromTo<"$operand", "$result">.result;
}

// From one number to a float

class _ComplexUnaryOp<string mnemonic, string words, Trait typed, dag result>
    : _ComplexOp<mnemonic, words, [typed, Pure, Elementwise, _fastMath]>,
      _WithFastMath<(ins _Number:$complex), "complex">, Results<result>;
class _ComplexMeasure<string mnemonic, string words, string name = "result">
    : _ComplexUnaryOp<mnemonic, words, _PartOfNumber<name, "result">,
                      !dag(outs, [AnyFloat], [name])>;

def AbsOp : _ComplexMeasure<"abs", "The distance from zero">;
def AngleOp : _ComplexMeasure<"angle", "The angle to the real axis">;
def ReOp : _ComplexMeasure<"re", "The real part", "real">, _Folds, _Canonicalizes;
def ImOp : _ComplexMeasure<"im", "The imaginary part", "imaginary">, _Folds, _Canonicalizes;

// From one number to another

class _ComplexFunction<string mnemonic, string words>
    : _ComplexUnaryOp<mnemonic, words, SameOperandsAndResultType, (outs _Number:$result)>;

def NegOp : _ComplexFunction<"neg", "Negates both parts">, _Folds;
def ConjOp : _ComplexFunction<"conj", "Negates the imaginary part">, _Folds;
def SignOp : _ComplexFunction<"sign", "z / abs(z)">;
def SqrtOp : _ComplexFunction<"sqrt", "The square root">;
def RsqrtOp : _ComplexFunction<"rsqrt", "1 / sqrt(z)">;
def ExpOp : _ComplexFunction<"exp", "e to the power of z">, _Folds;
def Expm1Op : _ComplexFunction<"expm1", "exp(z) - 1, precise near zero">;
def LogOp : _ComplexFunction<"log", "The natural logarithm">, _Folds;
def Log1pOp : _ComplexFunction<"log1p", "log(1 + z), precise near zero">;
def SinOp : _ComplexFunction<"sin", "The sine">;
def CosOp : _ComplexFunction<"cos", "The cosine">;
def TanOp : _ComplexFunction<"tan", "The tangent">;
def TanhOp : _ComplexFunction<"tanh", "The hyperbolic tangent">;

// From two operands

class _ComplexBinaryOp<string mnemonic, string words>
    : _ComplexOp<mnemonic, words, [Pure, SameOperandsAndResultType, Elementwise, _fastMath]>,
      _WithFastMath<_twoNumbers>, Results<(outs _Number:$result)>;

def AddOp : _ComplexBinaryOp<"add", "Adds complex numbers">, _Folds;
def SubOp : _ComplexBinaryOp<"sub", "Subtracts complex numbers">, _Folds;
def MulOp : _ComplexBinaryOp<"mul", "Multiplies complex numbers">, _Folds;
def DivOp : _ComplexBinaryOp<"div", "Divides complex numbers">, _Folds;
def PowOp : _ComplexBinaryOp<"pow", "A complex number to the power of another">;
def Atan2Op : _ComplexBinaryOp<"atan2", "The inverse tangent of lhs / rhs">;

def PowiOp : _ComplexOp<"powi", "A complex number to the power of an integer", [
    Pure, Elementwise, SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>, _fastMath]> {
  let arguments = !con((ins _Number:$lhs, AnySignlessInteger:$rhs), _optionalFastMathFlags);
  let results = (outs _Number:$result);
  let assemblyFormat =
      "$lhs `,` $rhs" # _FastMathFormat<>.result # " attr-dict `:` type($result) `,` type($rhs)";
}

class _ComplexComparison<string mnemonic, string words>
    : _ComplexOp<mnemonic, words, [Pure, AllTypesMatch<["lhs", "rhs"]>, Elementwise]> {
  let arguments = _twoNumbers;
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}
def EqualOp : _ComplexComparison<"eq", "Whether both parts are equal">;
def NotEqualOp : _ComplexComparison<"neq", "Whether either part differs">;

#endif // COMPLEX_OPS
