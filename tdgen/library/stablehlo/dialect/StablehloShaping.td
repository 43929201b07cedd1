// The ops of `stablehlo` that make tensors, and that move their elements about.

#ifndef STABLEHLO_SHAPING
#define STABLEHLO_SHAPING

include "stablehlo/dialect/StablehloAttrs.td"

defvar _shloNamed = (outs HLO_Tensor:$result);
defvar _shloSizes = HLO_StaticDimensionTensor;
defvar _shloFixed = (outs HLO_StaticShapeTensorPerAxisQuantizedTensorOrBoundedTensor);
class _ShloSameLength<list<string> lists>
    : AllMatchSameOperatorTrait<lists, "$_self.size()", "size">;

def StableHLO_ConstantOp : _ShloOp<"constant", "A tensor that is written out",
    [ConstantLike, Pure, _hloInfers,
     DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>],
    (ins ElementsAttr:$value), (outs HLO_StaticShapeTensorOrPerAxisQuantizedTensor:$output)>,
    _HloOwnSyntax, _HloFolds;

let hasVerifier = 1 in {
def StableHLO_IotaOp : _ShloPure<"iota", "Counts from 0 along an axis", [],
    (ins _hloAxis:$iota_dimension), (outs HLO_StaticShapeIntFpComplexOrQuantizedTensor:$output)> {
  let assemblyFormat = "`dim` `=` $iota_dimension attr-dict `:` type($output)";
}
def StableHLO_DynamicIotaOp : _ShloPure<"dynamic_iota", "`iota` in a computed shape", [],
    (ins _shloSizes:$output_shape, _hloAxis:$iota_dimension), _shloNamed>,
    _ShloTyped<"$output_shape" # _ShloKey<"dim", "iota_dimension">.text>;

def StableHLO_ReshapeOp : _ShloPure<"reshape", "The same elements in another shape",
    [_shloSameElements], (ins _shloAnyTensor:$operand), _shloFixed>, _ShloTyped;
def StableHLO_DynamicReshapeOp : _ShloPure<"dynamic_reshape", "`reshape` to a computed shape", [],
    (ins _shloAnyTensor:$operand, _shloSizes:$output_shape), (outs _shloAnyTensor:$result)>,
    _ShloTyped;
def StableHLO_BitcastConvertOp : _ShloPure<"bitcast_convert",
    "The same bits as another element type", [], (ins _shloAnyTensor:$operand),
    (outs _shloAnyTensor)>, _ShloTyped;

defvar dims = _ShloKey<"dims", "broadcast_dimensions">.text;
def StableHLO_BroadcastInDimOp : _ShloPure<"broadcast_in_dim",
    "Repeats a tensor to fill a larger shape", [_shloSameElements],
    (ins _shloAnyTensor:$operand, DenseI64ArrayAttr:$broadcast_dimensions), _shloFixed>,
    _ShloTyped<"$operand" # dims>;
def StableHLO_DynamicBroadcastInDimOp : _ShloPure<"dynamic_broadcast_in_dim",
    "`broadcast_in_dim` to a computed shape", [],
    (ins _shloAnyTensor:$operand, _shloSizes:$output_dimensions,
         DenseI64ArrayAttr:$broadcast_dimensions, _hloMaybeDims:$known_expanding_dimensions,
         _hloMaybeDims:$known_nonexpanding_dimensions), (outs _shloAnyTensor)>,
    _ShloTyped<"$operand `,` $output_dimensions" # dims>;

def StableHLO_TransposeOp : _ShloPure<"transpose", "Reorders the axes",
    [_shloSameElements, _hloInfers], (ins _shloAnyTensor:$operand, DenseI64ArrayAttr:$permutation),
    (outs _shloAnyTensor:$result)>, _ShloTyped<"$operand" # _ShloKey<"dims", "permutation">.text>;
def StableHLO_ReverseOp : _ShloPure<"reverse", "Mirrors along some axes",
    [SameOperandsAndResultElementType, _hloInfers],
    (ins HLO_Tensor:$operand, DenseI64ArrayAttr:$dimensions), _shloNamed>,
    _ShloShort<"$operand" # _ShloKey<"dims", "dimensions">.text, ["operand", "result"]>;
}

def StableHLO_BroadcastOp : _ShloPure<"broadcast", "Repeats a tensor along new leading axes",
    [SameOperandsAndResultElementType, _hloInfers],
    (ins HLO_Tensor:$operand, DenseI64ArrayAttr:$broadcast_sizes), (outs _shloAnyTensor)>,
    _ShloTyped<"$operand" # _ShloKey<"sizes", "broadcast_sizes">.text>;
def StableHLO_ConcatenateOp : _ShloPure<"concatenate", "Joins tensors along an axis",
    [SameOperandsAndResultElementType, _hloInfers], (ins _shloTensors:$inputs, _hloAxis:$dimension)>,
    _ShloTyped<"custom<VariadicOperandWithAttribute>($inputs) `dim` `=` $dimension">;

def StableHLO_GetDimensionSizeOp : _ShloPure<"get_dimension_size", "The size of an axis",
    [_hloInfers], (ins _shloAnyTensor:$operand, _hloAxis:$dimension), (outs I32RankedTensor)>,
    _ShloTyped<"$operand" # _ShloKey<"dim", "dimension">.text>;
def StableHLO_SetDimensionSizeOp : _ShloPure<"set_dimension_size",
    "Gives an axis a computed size, bounded by its old one", [_hloInfers],
    (ins HLO_Tensor:$operand, I32RankedTensor:$size, _hloAxis:$dimension)>,
    _ShloTyped<"$operand `,` $size" # _ShloKey<"dim", "dimension">.text>;

// Padding and slices.

class _ShloLists<Constraint kind, list<string> names> {
  dag parts = !dag(ins, !listsplat(kind, !size(names)), names);
}
defvar _shloPads = ["edge_padding_low", "edge_padding_high", "interior_padding"];
defvar _shloPadded = (ins HLO_Tensor:$operand, HLO_ScalarTensor:$padding_value);
defvar _shloRanges = ["start_indices", "limit_indices", "strides"];
defvar _shloKeepsElements = AllElementTypesMatch<["operand", "result"]>;

def StableHLO_PadOp : _ShloPure<"pad", "Puts a value around and between the elements",
    [SameOperandsAndResultElementType, _ShloSameLength<_shloPads>, _hloInfers],
    !con(_shloPadded, _ShloLists<DenseI64ArrayAttr, _shloPads>.parts)>,
    _ShloTyped<"$operand `,` $padding_value" # _ShloKey<"low", _shloPads[0]>.text
               # _ShloKey<"high", _shloPads[1]>.text # _ShloKey<"interior", _shloPads[2]>.text>;
def StableHLO_DynamicPadOp : _ShloPure<"dynamic_pad", "`pad` by computed amounts",
    [AllElementTypesMatch<["operand", "padding_value", "result"]>, AllTypesMatch<_shloPads>,
     AllRanksMatch<["operand", "result"]>],
    !con(_shloPadded, _ShloLists<_shloSizes, _shloPads>.parts), _shloNamed>,
    _ShloTyped, _HloVerifies;

def StableHLO_SliceOp : _ShloPure<"slice", "A range of each axis",
    [SameOperandsAndResultElementType, _ShloSameLength<_shloRanges>, _hloInfers],
    !con((ins HLO_Tensor:$operand), _ShloLists<DenseI64ArrayAttr, _shloRanges>.parts)>,
    _ShloTyped<"$operand custom<SliceRanges>($start_indices, $limit_indices, $strides)">;
def StableHLO_RealDynamicSliceOp : _ShloPure<"real_dynamic_slice", "`slice` with computed ranges",
    [_shloKeepsElements, AllTypesMatch<_shloRanges>],
    !con((ins HLO_Tensor:$operand), _ShloLists<HLO_DimensionTensor, _shloRanges>.parts),
    _shloNamed>, _ShloTyped, _HloVerifies;
def StableHLO_DynamicSliceOp : _ShloPure<"dynamic_slice", "A box of fixed size at a computed place",
    [_shloKeepsElements, _hloInfers],
    (ins HLO_Tensor:$operand, Variadic<HLO_ScalarIntTensor>:$start_indices,
         DenseI64ArrayAttr:$slice_sizes), _shloNamed>,
    _ShloTyped<"$operand `,` custom<VariadicOperandWithAttribute>($start_indices) "
               # "`sizes` `=` $slice_sizes">;
def StableHLO_DynamicUpdateSliceOp : _ShloPure<"dynamic_update_slice",
    "A copy with a box replaced at a computed place",
    [AllElementTypesMatch<["operand", "update", "result"]>, _hloInfers],
    (ins HLO_Tensor:$operand, HLO_Tensor:$update, Variadic<HLO_ScalarIntTensor>:$start_indices),
    _shloNamed>, _ShloTyped;

// Indexing.

defvar _shloIndexed = (ins HLO_Tensor:$operand, HLO_IntTensor:$start_indices);
def StableHLO_GatherOp : _ShloPure<"gather", "Collects boxes from the places that a tensor lists",
    [_hloInfers, _shloKeepsElements],
    !con(_shloIndexed, (ins StableHLO_GatherDimensionNumbers:$dimension_numbers,
                            DenseI64ArrayAttr:$slice_sizes, _hloFlag:$indices_are_sorted)),
    _shloNamed>;
def StableHLO_DynamicGatherOp : _ShloPure<"dynamic_gather", "`gather` with computed sizes",
    [_hloInfers],
    !con(_shloIndexed, (ins HLO_Static1DIntTensor:$slice_sizes,
                            StableHLO_GatherDimensionNumbers:$dimension_numbers,
                            _hloFlag:$indices_are_sorted))>;
def StableHLO_ScatterOp : _ShloOp<"scatter", "Merges boxes into the places that a tensor lists",
    [RecursiveMemoryEffects, SameVariadicOperandSize, _hloInfers],
    (ins _shloTensors:$inputs, RankedTensorOf<[AnyInteger, Index]>:$scatter_indices,
         _shloTensors:$updates, StableHLO_ScatterDimensionNumbers:$scatter_dimension_numbers,
         _hloFlag:$indices_are_sorted, _hloFlag:$unique_indices), (outs _shloTensors)>,
    _HloVerifies {
  let regions = (region SizedRegion<1>:$update_computation);
}
def StableHLO_TorchIndexSelectOp : _ShloPure<"torch_index_select", "Picks entries of one axis", [],
    (ins HLO_Tensor:$operand, HLO_Tensor:$index, I64Attr:$dim, I64Attr:$batch_dims)>;

#endif // STABLEHLO_SHAPING
