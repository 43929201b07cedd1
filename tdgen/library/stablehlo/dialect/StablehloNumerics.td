// The ops of `stablehlo` that combine many elements.

#ifndef STABLEHLO_NUMERICS
#define STABLEHLO_NUMERICS

include "stablehlo/dialect/StablehloAttrs.td"

defvar _shloPrecisions = OptionalAttr<StableHLO_PrecisionConfigAttr>;
defvar _shloFactors = (ins HLO_Tensor:$lhs, _shloAnyTensor:$rhs);
defvar _shloPadding = (ins OptionalAttr<I64ElementsAttr>:$padding);

// Products.

let hasVerifier = 1 in {
def StableHLO_DotOp : _ShloPure<"dot", "The product of vectors or matrices", [],
    !con(_shloFactors, (ins _shloPrecisions:$precision_config)), (outs _shloAnyTensor)>,
    _ShloTyped<"$lhs `,` $rhs `` custom<PrecisionConfig>($precision_config)">;
def StableHLO_DotGeneralOp : _ShloPure<"dot_general", "A batched product over any axes", [],
    !con(_shloFactors, (ins StableHLO_DotDimensionNumbers:$dot_dimension_numbers,
                            _shloPrecisions:$precision_config,
                            OptionalAttr<StableHLO_DotAlgorithm>:$algorithm)),
    (outs _shloAnyTensor)>,
    _ShloTyped<"$lhs `,` $rhs `,` custom<DotDimensionNumbers>($dot_dimension_numbers) `` "
               # "custom<PrecisionConfigAndAlgorithm>($precision_config, $algorithm)">;

defvar strides = (ins _hloMaybeDims:$window_strides);
defvar rest = (ins _hloMaybeDims:$lhs_dilation, _hloMaybeDims:$rhs_dilation,
                   OptionalAttr<DenseBoolArrayAttr>:$window_reversal,
                   StableHLO_ConvDimensionNumbers:$dimension_numbers,
                   _hloCount:$feature_group_count, _hloCount:$batch_group_count,
                   _shloPrecisions:$precision_config);
def StableHLO_ConvolutionOp : _ShloPure<"convolution", "Slides a kernel over an input", [],
    !con(_shloFactors, strides, _shloPadding, rest), (outs _shloAnyTensor)>,
    _ShloTyped<"`(` operands `)` `dim_numbers` `=` "
        # "custom<ConvolutionDimensions>($dimension_numbers) `,` `window` `=` `{` "
        # "custom<WindowAttributes>($window_strides, $padding, $lhs_dilation, $rhs_dilation, "
        # "$window_reversal) `}`">;
def StableHLO_DynamicConvOp : _ShloPure<"dynamic_conv", "`convolution` with computed padding", [],
    !con((ins HLO_Tensor:$lhs, HLO_Tensor:$rhs, HLO_Static2DIntTensor:$padding), strides, rest)>;
}

defvar _shloFormula = _ShloKey<"config", "einsum_config">.text;
def StableHLO_EinsumOp : _ShloPure<"einsum", "A product in Einstein's notation", [],
    (ins HLO_Tensor:$lhs, HLO_Tensor:$rhs, StrAttr:$einsum_config)>,
    _ShloTyped<!strconcat("$lhs `,` $rhs", _shloFormula)>;
def StableHLO_UnaryEinsumOp : _ShloPure<"unary_einsum", "`einsum` of one tensor", [],
    (ins HLO_Tensor:$operand, StrAttr:$einsum_config)>, _ShloTyped<!strconcat("$operand", _shloFormula)>;

// Ops that apply a region to elements.

class _ShloApplies<string mnemonic, string words, list<Trait> traits, dag takes,
                   list<string> bodies, dag gives = (outs _shloTensors)>
    : _ShloOp<mnemonic, words, [RecursiveMemoryEffects, _hloInfers] # traits, takes, gives> {
  let regions = !dag(region, !listsplat(SizedRegion<1>, !size(bodies)), bodies);
}
defvar _shloReduced = (ins _shloTensors:$inputs, _shloTensors:$init_values);

def StableHLO_MapOp : _ShloApplies<"map", "Applies a region at each index",
    [SameOperandsAndResultShape, _shloReturns],
    (ins _shloTensors:$inputs, DenseI64ArrayAttr:$dimensions), ["computation"], (outs HLO_Tensor)>;

let hasVerifier = 1 in {
def StableHLO_ReduceOp : _ShloApplies<"reduce", "Folds some axes away",
    [SameVariadicOperandSize, _shloReturns],
    !con(_shloReduced, (ins DenseI64ArrayAttr:$dimensions)), ["body"]>, _HloOwnSyntax;
def StableHLO_ReduceWindowOp : _ShloApplies<"reduce_window", "Folds each place of a sliding window",
    [SameVariadicOperandSize, _shloReturns],
    !con(_shloReduced, (ins DenseI64ArrayAttr:$window_dimensions, _hloMaybeDims:$window_strides,
                            _hloMaybeDims:$base_dilations, _hloMaybeDims:$window_dilations),
         _shloPadding), ["body"]>;
def StableHLO_SelectAndScatterOp : _ShloApplies<"select_and_scatter",
    "Merges a value into one chosen element of each window", [],
    !con((ins HLO_Tensor:$operand, HLO_Tensor:$source, HLO_Tensor:$init_value,
              _hloMaybeDims:$window_dimensions, _hloMaybeDims:$window_strides), _shloPadding),
    ["select", "scatter"], (outs HLO_Tensor)>;
def StableHLO_SortOp : _ShloApplies<"sort", "Sorts tensors together along an axis",
    [SameOperandsAndResultShape],
    (ins _shloTensors:$inputs, DefaultValuedOptionalAttr<I64Attr, "-1">:$dimension,
         _hloFlag:$is_stable), ["comparator"]>;
}

// Batch normalization.

defvar _shloBatch = HLO_FpOrQuantizedIntTensor;
defvar _shloFeatures = 1DTensorOf<[HLO_Float, HLO_QuantizedInt]>;
class _ShloNorm<string stage, string words, dag takes, dag gives>
    : _ShloPure<"batch_norm_" # stage, words, [_shloSameElements, _hloInfers],
                !con((ins _shloBatch:$operand, _shloFeatures:$scale), takes,
                     (ins F32Attr:$epsilon, _hloAxis:$feature_index)), gives>;

def StableHLO_BatchNormInferenceOp : _ShloNorm<"inference", "Normalizes by given statistics",
    (ins _shloFeatures:$offset, _shloFeatures:$mean, _shloFeatures:$variance),
    (outs _shloBatch:$result)>;
def StableHLO_BatchNormTrainingOp : _ShloNorm<"training", "Normalizes by the batch's statistics",
    (ins _shloFeatures:$offset),
    (outs _shloBatch:$output, _shloFeatures:$batch_mean, _shloFeatures:$batch_var)>;
def StableHLO_BatchNormGradOp : _ShloNorm<"grad", "The gradients of `batch_norm_training`",
    (ins _shloFeatures:$mean, _shloFeatures:$variance, _shloBatch:$grad_output),
    (outs _shloBatch:$grad_operand, _shloFeatures:$grad_scale, _shloFeatures:$grad_offset)>;

// Linear algebra and signals.

def StableHLO_CholeskyOp : _ShloPure<"cholesky", "The triangular factor of each matrix",
    [_shloSameElements, _hloInfers], (ins HLO_FpComplexOrQuantizedIntTensor:$a, _hloFlag:$lower),
    (outs HLO_FpComplexOrQuantizedIntTensor:$result)>,
    _ShloShort<"$a (`,` `lower` `=` $lower^)?", ["a", "result"]>;
def StableHLO_TriangularSolveOp : _ShloPure<"triangular_solve",
    "Solves a x = b, or x a = b, for a triangular matrix", [_shloSameElements, _hloInfers],
    (ins HLO_FpOrComplexTensor:$a, HLO_FpOrComplexTensor:$b, BoolAttr:$left_side, BoolAttr:$lower,
         BoolAttr:$unit_diagonal, StableHLO_TransposeAttr:$transpose_a),
    (outs HLO_FpOrComplexTensor)>;
def StableHLO_FftOp : _ShloPure<"fft", "The Fourier transform of the last axes", [_hloInfers],
    (ins HLO_FpOrComplexTensor:$operand, StableHLO_FftTypeAttr:$fft_type,
         DenseI64ArrayAttr:$fft_length), (outs HLO_FpOrComplexTensor)>,
    _ShloTyped<"$operand" # _ShloKey<"type", "fft_type">.text
               # _ShloKey<"length", "fft_length">.text>;

// Random numbers.

defvar _shloMoment = 0DTensorOf<[HLO_Pred, HLO_Int, HLO_Float]>;
def StableHLO_RngOp : _ShloOp<"rng", "Random numbers from a hidden state",
    [_hloInfers, AllElementTypesMatch<["a", "b", "result"]>],
    (ins _shloMoment:$a, _shloMoment:$b, HLO_StaticDimensionTensor:$shape,
         StableHLO_RngDistributionAttr:$rng_distribution), (outs HLO_PredIntOrFpTensor:$result)>,
    _ShloTyped<"$a `,` $b `,` $shape" # _ShloKey<"distribution", "rng_distribution">.text>;
def StableHLO_RngBitGeneratorOp : _ShloPure<"rng_bit_generator",
    "Random bits from a given state, and the next state", [],
    (ins StableHLO_RngAlgorithmAttr:$rng_algorithm, HLO_IntOrFpTensor:$initial_state),
    (outs HLO_IntOrFpTensor:$output_state, HLO_StaticShapeIntOrFpTensor:$output)>,
    _ShloTyped<"$initial_state" # _ShloKey<"algorithm", "rng_algorithm">.text>, _HloVerifies;

#endif // STABLEHLO_NUMERICS
