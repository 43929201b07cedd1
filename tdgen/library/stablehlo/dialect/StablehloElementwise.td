// The ops of `stablehlo` that work on each element by itself.

#ifndef STABLEHLO_ELEMENTWISE
#define STABLEHLO_ELEMENTWISE

include "stablehlo/dialect/StablehloAttrs.td"

defvar _shloOneType = HLO_CompatibleOperandsAndResultType;
defvar _shloReal = HLO_FpOrQuantizedIntTensor;
defvar _shloInexact = HLO_FpComplexOrQuantizedIntTensor;
defvar _shloNumbers = HLO_IntFpOrComplexOrQuantizedIntTensor;
defvar _shloSigned = RankedTensorOf<[HLO_SInt, HLO_Float, HLO_Complex, HLO_QuantizedInt]>;

class _ShloUnary<string mnemonic, string words, Type from, Type to = from,
                 list<Trait> traits = [_shloOneType], dag more = (ins)>
    : _ShloPure<mnemonic, words, traits # [Elementwise, SameOperandsAndResultShape],
                !con((ins from:$operand), more), (outs to:$result)>,
      _ShloShort<"$operand", ["operand", "result"]>;

def StableHLO_CeilOp : _ShloUnary<"ceil", "Rounds up", _shloReal>;
def StableHLO_FloorOp : _ShloUnary<"floor", "Rounds down", _shloReal>;
def StableHLO_RoundOp : _ShloUnary<"round_nearest_afz", "Rounds, with ties away from 0", _shloReal>;
def StableHLO_RoundNearestEvenOp
    : _ShloUnary<"round_nearest_even", "Rounds, with ties to even", _shloReal>;
def StableHLO_NegOp : _ShloUnary<"negate", "-x", _shloNumbers>;
def StableHLO_SignOp : _ShloUnary<"sign", "x / |x|, or 0", _shloSigned>;
def StableHLO_NotOp : _ShloUnary<"not", "Flips every bit", HLO_PredOrIntTensor>;
def StableHLO_PopulationCountOp : _ShloUnary<"popcnt", "Counts the set bits", HLO_IntTensor>;
def StableHLO_ClzOp
    : _ShloUnary<"count_leading_zeros", "Counts the bits above the top set one", HLO_IntTensor>;

class _ShloFunction<string mnemonic, string words>
    : _ShloUnary<mnemonic, words, _shloInexact, more = (ins DefaultValuedOptionalAttr<
          StableHLO_ResultAccuracyAttr, "ResultAccuracyMode::DEFAULT">:$result_accuracy)>;

def StableHLO_SqrtOp : _ShloFunction<"sqrt", "The square root">;
def StableHLO_RsqrtOp : _ShloFunction<"rsqrt", "1 / sqrt(x)">;
def StableHLO_CbrtOp : _ShloFunction<"cbrt", "The cube root">;
def StableHLO_ExpOp : _ShloFunction<"exponential", "exp(x)">;
def StableHLO_Expm1Op : _ShloFunction<"exponential_minus_one", "exp(x) - 1">;
def StableHLO_LogOp : _ShloFunction<"log", "The natural logarithm">;
def StableHLO_Log1pOp : _ShloFunction<"log_plus_one", "log(1 + x)">;
def StableHLO_LogisticOp : _ShloFunction<"logistic", "1 / (1 + exp(-x))">;
def StableHLO_SineOp : _ShloFunction<"sine", "sin(x)">;
def StableHLO_CosineOp : _ShloFunction<"cosine", "cos(x)">;
def StableHLO_TanOp : _ShloFunction<"tan", "tan(x)">;
def StableHLO_TanhOp : _ShloFunction<"tanh", "tanh(x)">;

class _ShloBinary<string mnemonic, string words, Type from, list<Trait> traits = [_shloOneType],
                  Type to = from>
    : _ShloPure<mnemonic, words, traits # [SameOperandsAndResultShape, Elementwise],
                (ins from:$lhs, from:$rhs), (outs to:$result)>,
      _ShloShort<"$lhs `,` $rhs", ["lhs", "rhs", "result"]>;
class _ShloCommutes<string mnemonic, string words, Type from = HLO_Tensor>
    : _ShloBinary<mnemonic, words, from, [HLO_Commutative, _shloOneType], HLO_Tensor>;

def StableHLO_AddOp : _ShloBinary<"add", "The sum, or the logical or", _shloAnyTensor,
                                  [HLO_Commutative, _hloInfers]>, _HloVerifies;
def StableHLO_MulOp : _ShloCommutes<"multiply", "The product, or the logical and">;
def StableHLO_MaxOp : _ShloCommutes<"maximum", "The greater of two">;
def StableHLO_MinOp : _ShloCommutes<"minimum", "The lesser of two">;
foreach name = ["And", "Or", "Xor"] in
  def "StableHLO_" # name # "Op"
      : _ShloCommutes<!tolower(name), "Bitwise " # !tolower(name), HLO_PredOrIntTensor>;
def StableHLO_SubtractOp : _ShloBinary<"subtract", "The difference", _shloNumbers>;
def StableHLO_DivOp : _ShloBinary<"divide", "The quotient; that of integers truncates", _shloNumbers>;
def StableHLO_RemOp : _ShloBinary<"remainder", "The remainder, signed like `lhs`", _shloNumbers>;
def StableHLO_PowOp : _ShloBinary<"power", "`lhs` to the power of `rhs`", _shloNumbers>;
def StableHLO_Atan2Op : _ShloBinary<"atan2", "The angle of the point (rhs, lhs)", _shloInexact>;
def StableHLO_ShiftLeftOp : _ShloBinary<"shift_left", "Shifts bits up", HLO_IntTensor>;
def StableHLO_ShiftRightArithmeticOp
    : _ShloBinary<"shift_right_arithmetic", "Shifts bits down, keeping the sign", HLO_IntTensor>;
def StableHLO_ShiftRightLogicalOp
    : _ShloBinary<"shift_right_logical", "Shifts bits down, filling with zeros", HLO_IntTensor>;

// Ops that change the element type.

def StableHLO_AbsOp : _ShloUnary<"abs", "The magnitude", _shloSigned,
    RankedTensorOf<[HLO_SInt, HLO_Float, HLO_QuantizedInt]>, [_hloInfers]>;
def StableHLO_RealOp
    : _ShloUnary<"real", "The real part", HLO_FpOrComplexTensor, HLO_FpTensor, [_hloInfers]>;
def StableHLO_ImagOp
    : _ShloUnary<"imag", "The imaginary part", HLO_FpOrComplexTensor, HLO_FpTensor, [_hloInfers]>;
def StableHLO_ComplexOp : _ShloPure<"complex", "Joins real and imaginary parts",
    [SameOperandsElementType, SameOperandsAndResultShape, _hloInfers, Elementwise],
    (ins HLO_Fp32Or64Tensor:$lhs, HLO_Fp32Or64Tensor:$rhs), (outs HLO_ComplexTensor:$result)>,
    _ShloShort<"operands", ["lhs", "rhs", "result"], "ComplexOpType">;
def StableHLO_ConvertOp : _ShloPure<"convert", "Converts to another element type",
    [SameOperandsAndResultShape, Elementwise], (ins HLO_NonQuantizedTensor:$operand),
    (outs HLO_NonQuantizedTensor:$result)>, _ShloShort<"$operand", ["operand", "result"]>;
def StableHLO_UniformQuantizeOp : _ShloUnary<"uniform_quantize", "Converts to a quantized type",
    HLO_FloatOrQuantizedIntOrPerAxisQuantizedIntTensor,
    HLO_QuantizedIntOrPerAxisQuantizedIntTensor, []>, _HloVerifies;
def StableHLO_UniformDequantizeOp : _ShloUnary<"uniform_dequantize",
    "The floats that quantized values stand for", HLO_QuantizedIntOrPerAxisQuantizedIntTensor,
    HLO_FpTensor, [_hloInfers]>;
def StableHLO_ReducePrecisionOp : _ShloPure<"reduce_precision",
    "Rounds as a narrower float would", [Elementwise, _shloOneType],
    (ins _shloReal:$operand, ConfinedAttr<I32Attr, [IntPositive]>:$exponent_bits,
         ConfinedAttr<I32Attr, [IntNonNegative]>:$mantissa_bits), (outs _shloReal:$output)>,
    _ShloShort<"$operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits)",
               ["operand", "output"]>;

// Tests and choices.

def StableHLO_IsFiniteOp : _ShloPure<"is_finite", "Whether a float is neither infinite nor NaN",
    [_hloInfers, Elementwise, SameOperandsAndResultShape], (ins _shloReal:$x),
    (outs HLO_PredTensor:$y)>, _ShloTyped;
def StableHLO_CompareOp : _ShloPure<"compare", "Tests a relation",
    [Elementwise, HLO_CompatibleOperandsElementType, SameOperandsAndResultShape, _hloInfers],
    (ins HLO_Tensor:$lhs, HLO_Tensor:$rhs, StableHLO_ComparisonDirectionAttr:$comparison_direction,
         OptionalAttr<StableHLO_ComparisonTypeAttr>:$compare_type), (outs HLO_PredTensor)>,
    _ShloTyped<"$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)?">;
def StableHLO_SelectOp : _ShloPure<"select", "Takes each element from one of two tensors",
    [HLO_BroadcastingElementwise, _hloInfers],
    (ins HLO_PredTensor:$pred, HLO_Tensor:$on_true, HLO_Tensor:$on_false),
    (outs HLO_Tensor:$result)>,
    _ShloShort<"operands", ["pred", "on_true", "on_false", "result"], "SelectOpType">;
def StableHLO_ClampOp : _ShloPure<"clamp", "Keeps elements within limits",
    [_shloSameElements, HLO_BroadcastingElementwise, _hloInfers],
    (ins HLO_Tensor:$min, HLO_Tensor:$operand, HLO_Tensor:$max), (outs HLO_Tensor:$result)>,
    _ShloShort<"$min `,` $operand `,` $max", ["min", "operand", "max", "result"]>;

#endif // STABLEHLO_ELEMENTWISE
