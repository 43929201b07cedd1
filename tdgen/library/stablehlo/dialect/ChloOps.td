// The `chlo` dialect: ops that frameworks emit, and that expand to StableHLO.

#ifndef STABLEHLO_DIALECT_CHLO_OPS
#define STABLEHLO_DIALECT_CHLO_OPS

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "stablehlo/dialect/Base.td"

def CHLO_Dialect : Dialect {
  let name = "chlo";
  let summary = "Special functions and implicit broadcasts, above StableHLO";
  let cppNamespace = "::mlir::chlo";
}

defm CHLO_ : _HloCommonEnums<CHLO_Dialect>;
def CHLO_PrecisionConfigAttr : _HloPrecisions<CHLO_PrecisionAttr>;

def CHLO_RaggedDotDimensionNumbers : _HloAttr<CHLO_Dialect, "RaggedDotDimensionNumbers",
    "ragged_dot", "The role of each axis in a ragged product",
    _HloDimLists<_hloDotDims # ["lhsRaggedDimensions", "rhsGroupDimensions"]>.parts>, _HloOwnSyntax;

def CHLO_Broadcasting : NativeOpTrait<"Broadcasting"> { let cppNamespace = "::mlir::chlo::OpTrait"; }

class _ChloOp<string mnemonic, string words, list<Trait> traits, dag takes,
              dag gives = (outs HLO_AnyTensor)>
    : _HloOp<CHLO_Dialect, mnemonic, words, [Pure] # traits, takes, gives>;

def CHLO_ConstantOp : _ChloOp<"constant", "A tensor that is written out", [ConstantLike, _hloInfers],
    (ins ElementsAttr:$value), (outs HLO_StaticShapeTensor:$output)>, _HloFolds {
  let assemblyFormat = "attr-dict $value";
}

// Functions of one tensor.

class _ChloUnary<string mnemonic, string words, Type from = HLO_AnyFpOrComplexTensor,
                 Type to = from, Trait types = HLO_CompatibleOperandsAndResultType>
    : _ChloOp<mnemonic, words, [types, Elementwise, SameOperandsAndResultShape],
              (ins from:$operand), (outs to:$result)> {
  let assemblyFormat = "$operand attr-dict `:` type($operand) `->` type($result)";
}
foreach name = ["Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cosh", "Sinh", "Tan"] in
  def "CHLO_" # name # "Op" : _ChloUnary<!tolower(name), !tolower(name) # "(x)">;
def CHLO_SquareOp : _ChloUnary<"square", "x * x">;
def CHLO_ConjOp : _ChloUnary<"conj", "The complex conjugate">;
def CHLO_BesselI1eOp : _ChloUnary<"bessel_i1e", "exp(-|x|) times Bessel's I1(x)">;
def CHLO_AsinAcosKernelOp : _ChloUnary<"_asin_acos_kernel",
    "The step that the complex asin and acos share", HLO_AnyComplexTensor>;
def CHLO_ErfOp : _ChloUnary<"erf", "The error function", HLO_AnyFpTensor>;
def CHLO_ErfcOp : _ChloUnary<"erfc", "1 - erf(x)", HLO_AnyFpTensor>;
def CHLO_ErfInvOp : _ChloUnary<"erf_inv", "The inverse of erf", HLO_AnyFpTensor>;
def CHLO_LgammaOp : _ChloUnary<"lgamma", "log |gamma(x)|", HLO_AnyFpTensor>;
def CHLO_DigammaOp : _ChloUnary<"digamma", "The derivative of lgamma", HLO_AnyFpTensor>;

class _ChloTest<string mnemonic, string what>
    : _ChloUnary<mnemonic, "Whether a float is " # what, HLO_AnyFpTensor, HLO_AnyPredTensor,
                 _hloInfers>;
def CHLO_IsInfOp : _ChloTest<"is_inf", "infinite">;
def CHLO_IsPosInfOp : _ChloTest<"is_pos_inf", "+inf">;
def CHLO_IsNegInfOp : _ChloTest<"is_neg_inf", "-inf">;

// Functions of two tensors of one shape.

class _ChloBinary<string mnemonic, string words, string a, string b, Type type = HLO_AnyFpTensor,
                  list<Trait> traits = []>
    : _ChloOp<mnemonic, words, traits # [HLO_CompatibleOperandsAndResultType],
              !dag(ins, [type, type], [a, b]), (outs type:$result)> {
  let assemblyFormat = "$" # a # " `,` $" # b # " attr-dict `:` type($" # a # ") `,` type($" # b
      # ") `->` type(results)";
}
def CHLO_NextAfterOp : _ChloBinary<"next_after", "The float next to x, towards y", "x", "y">;
def CHLO_PolygammaOp : _ChloBinary<"polygamma", "The nth derivative of digamma", "n", "x">;
def CHLO_ZetaOp : _ChloBinary<"zeta", "The sum of (k + q) ** -x over all k", "x", "q">;
def CHLO_MulhiOp : _ChloBinary<"mulhi", "The upper half of the full product", "lhs", "rhs",
                               HLO_IntTensor, [Commutative]>;

// Ops that first broadcast their operands.

defvar _chloBroadcasts = [HLO_BroadcastingElementwise, CHLO_Broadcasting, _hloInfers];
class _ChloBroadcast<string stem, list<Trait> traits = [SameOperandsAndResultElementType],
                     Type from = HLO_AnyTensor, Type to = HLO_AnyTensor, dag more = (ins)>
    : _ChloOp<"broadcast_" # stem, "`" # stem # "` of broadcast operands", traits # _chloBroadcasts,
              !con((ins from:$lhs, from:$rhs, _hloMaybeDims:$broadcast_dimensions), more),
              (outs to)> {
  let assemblyFormat =
      "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type(results)";
}
foreach pair = [["Add", "add"], ["Max", "maximum"], ["Min", "minimum"]] in
  def "CHLO_Broadcast" # pair[0] # "Op"
      : _ChloBroadcast<pair[1], [Commutative, HLO_CompatibleOperandsAndResultElementType]>;
foreach pair = [["Sub", "subtract"], ["Div", "divide"], ["Rem", "remainder"], ["Pow", "power"],
                ["Atan2", "atan2"], ["NextAfter", "next_after"], ["Polygamma", "polygamma"],
                ["ShiftLeft", "shift_left"], ["ShiftRightArithmetic", "shift_right_arithmetic"],
                ["ShiftRightLogical", "shift_right_logical"]] in
  def "CHLO_Broadcast" # pair[0] # "Op" : _ChloBroadcast<pair[1]>;
foreach name = ["And", "Or", "Xor"] in
  def "CHLO_Broadcast" # name # "Op"
      : _ChloBroadcast<!tolower(name), [Commutative], HLO_AnyPredOrIntTensor>;
def CHLO_BroadcastMulOp
    : _ChloBroadcast<"multiply", [Commutative, SameOperandsAndResultElementType]>;
def CHLO_BroadcastZetaOp : _ChloBroadcast<"zeta", from = HLO_AnyFpTensor, to = HLO_AnyFpTensor>;
def CHLO_BroadcastComplexOp : _ChloBroadcast<"complex", [], HLO_AnyFpTensor, HLO_AnyComplexTensor>;
def CHLO_BroadcastCompareOp : _ChloBroadcast<"compare", [], HLO_AnyTensor, HLO_AnyPredTensor,
    (ins CHLO_ComparisonDirectionAttr:$comparison_direction,
         OptionalAttr<CHLO_ComparisonTypeAttr>:$compare_type)>;
def CHLO_BroadcastSelectOp : _ChloOp<"broadcast_select", "`select` of broadcast operands",
    _chloBroadcasts, (ins HLO_PredTensor:$pred, HLO_AnyTensor:$on_true, HLO_AnyTensor:$on_false)> {
  let assemblyFormat = "$pred `,` $on_true `,` $on_false attr-dict `:` "
      # "`(` type($pred) `,` type($on_true) `,` type($on_false) `)` `->` type(results)";
}
def CHLO_ConstantLikeOp : _ChloOp<"constant_like", "One number in the shape of a tensor",
    [SameOperandsAndResultShape] # _chloBroadcasts,
    (ins TypedAttrInterface:$value, HLO_AnyTensor:$operand)>, _HloFolds, _HloVerifies;

// Ops along axes.

def CHLO_TopKOp : _ChloOp<"top_k", "The k greatest entries of each row, and where they are",
    [_hloInfers],
    (ins HLO_AnyTensor:$operand, I64Attr:$k, DefaultValuedOptionalAttr<BoolAttr, "true">:$is_stable),
    (outs HLO_AnyTensor:$values, HLO_AnyTensor:$indices)> {
  let assemblyFormat = "`(` $operand `,` `k` `=` $k (`,` `is_stable` `=` $is_stable^)? `)` "
      # "attr-dict `:` type($operand) `->` `(` type($values) `,` type($indices) `)`";
}
def CHLO_RaggedDotOp : _ChloOp<"ragged_dot", "A product with one axis cut into uneven groups", [],
    (ins HLO_AnyTensor:$lhs, HLO_AnyTensor:$rhs, HLO_IntTensor:$group_sizes,
         CHLO_RaggedDotDimensionNumbers:$ragged_dot_dimension_numbers,
         OptionalAttr<CHLO_PrecisionConfigAttr>:$precision_config), (outs HLO_AnyTensor:$result)>,
    _HloVerifies;

defvar _chloTensors = Variadic<HLO_AnyTensor>;
def CHLO_ScanOp : _HloOp<CHLO_Dialect, "scan", "Carries values along an axis, and stacks outputs",
    [AttrSizedOperandSegments, AttrSizedResultSegments, _hloInfers, IsolatedFromAbove,
     OpAsmOpInterface, RecursiveMemoryEffects],
    (ins _chloTensors:$inputs, _chloTensors:$inits, _hloAxis:$dimension,
         OptionalAttr<_hloAxis>:$scan_dim_size, _hloFlag:$is_reverse,
         OptionalAttr<BoolAttr>:$is_associative),
    (outs _chloTensors:$outputs, _chloTensors:$carries)>, _HloOwnSyntax, _HloVerifies {
  let regions = (region SizedRegion<1>:$body);
}

#endif // STABLEHLO_DIALECT_CHLO_OPS
