// The ops of `tensor`.

#ifndef TENSOR_OPS
#define TENSOR_OPS

include "mlir/Dialect/Parts/ShapedOps.td"
include "mlir/Dialect/Tensor/IR/TensorBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/TilingInterface.td"

class Tensor_Op<string mnemonic, list<Trait> traits = []> : Op<Tensor_Dialect, mnemonic, traits>;

// Most give a ranked tensor and do nothing else.
class _TensorOp<string mnemonic, string words, list<Trait> traits = [],
                list<Trait> usual = [_namesResults, Pure]> : Tensor_Op<mnemonic, usual # traits> {
  let summary = words;
  let results = (outs AnyRankedTensor:$result);
}

defvar _fillsByRegion = SingleBlockImplicitTerminator<"mlir::tensor::YieldOp">;

defvar _sourceType = _SourceType<"RankedTensor">.result;
defvar _resultType = _ResultType<"RankedTensor">.result;
defvar _tensorResult = _ResultType<"RankedTensor", "">.result;
defvar _destType = _TypeOf<"RankedTensor", "Dest", "getDest", "the destination">.result;

// Making tensors

def Tensor_EmptyOp : _TensorOp<"empty", "A tensor with a shape and no contents", [_reifiesShapes],
                               [Pure]>, _Verifies, _Canonicalizes {
  let arguments = (ins _Indices:$dynamicSizes);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let extraClassDeclaration = _tensorResult;
}

def Tensor_SplatOp : _TensorOp<"splat", "A tensor with one value everywhere", [
    _reifiesShapes,
    _ElementOfA<"Tensor", "aggregate", "input", "operand type matches element type of result">]>,
    _Verifies, _Folds {
  let arguments = (ins AnyType:$input, _Indices:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
}

defvar _asRanked = "::llvm::cast<RankedTensorType>($_self)";
def Tensor_FromElementsOp : _TensorOp<"from_elements", "A tensor of the given values", [
    TypesMatchWith<"operand types match result element type", "result", "elements",
                   !strconcat("SmallVector<Type>(", _asRanked, ".getNumElements(), ",
                              _asRanked, ".getElementType())")>]>, _Folds, _Canonicalizes {
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$elements attr-dict `:` type($result)";
}

def Tensor_GenerateOp : _TensorOp<"generate", "A tensor whose elements a region computes",
                                  [_reifiesShapes, _fillsByRegion],
                                  [_namesResults, RecursiveMemoryEffects]>,
                        _Verifies, _VerifiesRegions, _Canonicalizes {
  let arguments = (ins _Indices:$dynamicExtents);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
}

def Tensor_PadOp : _TensorOp<"pad", "A tensor with a border, whose elements a region computes",
                             [_reifiesShapes, AttrSizedOperandSegments, _fillsByRegion]>,
                   _Verifies, _VerifiesRegions, _Folds, _Canonicalizes {
  let arguments = (ins AnyRankedTensor:$source, _Indices:$low, _Indices:$high,
                       DenseI64ArrayAttr:$static_low, DenseI64ArrayAttr:$static_high,
                       UnitAttr:$nofold);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$source (`nofold` $nofold^)? `low` ``" # _Mixed<"low">.result
                       # " `high` ``" # _Mixed<"high">.result
                       # " $region" # _FromTo<"$source", "$result">.result;
  let extraClassDeclaration = !strconcat(_sourceType, _resultType);
}

def Tensor_YieldOp : Tensor_Op<"yield", [
    Pure, ReturnLike, Terminator,
    ParentOneOf<["::mlir::tensor::GenerateOp", "::mlir::tensor::PadOp"]>]>, _MayBeBare {
  let summary = "Gives the element that a region computed";
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Tensor_ConcatOp : _TensorOp<"concat", "Joins tensors along a dimension", [_reifiesShapes]>,
                      _Verifies, _Folds, _Canonicalizes {
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let assemblyFormat = "`dim` `(` $dim `)` $inputs" # _AsFunction<>.result;
  let extraClassDeclaration = _resultType
      # _Getter<"int64_t", "getRank", "getResultType().getRank()", "That of each tensor.">.result;
}

// Shapes and types

def Tensor_DimOp : _TensorOp<"dim", "The size of a dimension", _givesDimension, []>,
                   _DimensionOf<AnyNon0RankedOrUnrankedTensor>;

def Tensor_RankOp : _TensorOp<"rank", "The number of dimensions">, _Folds {
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
}

def Tensor_CastOp : _TensorOp<"cast", "The same tensor, with a type that tells more, or less",
                              [_Writes<CastOpInterface>]>, _CastOf<AnyTensor>, _Canonicalizes;
def Tensor_BitcastOp : _TensorOp<"bitcast", "The same bits as elements of another type",
                                 [_Writes<CastOpInterface>], [Pure]>,
    _CastOf<TensorOf<[AnySignlessInteger, AnyUnsignedInteger, AnySignedInteger, AnyFloat]>>,
    _Canonicalizes;

def Tensor_CollapseShapeOp
    : _TensorOp<"collapse_shape", "Merges dimensions">, _RegroupingOf<AnyTensor> {
  let builders = [_collapses];
  let extraClassDeclaration = _RegroupingMembers<"RankedTensor">.result;
}
def Tensor_ExpandShapeOp : _TensorOp<"expand_shape", "Splits dimensions">, _ExpansionOf<AnyTensor> {
  let extraClassDeclaration = _RegroupingMembers<"RankedTensor">.result;
}

def Tensor_ReshapeOp : _TensorOp<"reshape", "The same elements in the shape that a tensor holds">,
                       _Verifies, _Folds {
  let arguments = (ins AnyTensor:$source, TensorRankOf<[AnySignlessInteger, Index], [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)`" # _AsFunction<>.result;
  let builders = [_Reshapes<"Tensor">];
  let extraClassDeclaration = _ResultType<"Tensor">.result;
}

// Elements

def Tensor_ExtractOp : _TensorOp<"extract", "One element", [
    _ElementOfA<"Tensor", "tensor", "result", "result type matches element type of tensor">]>,
    _Verifies, _Folds, _Canonicalizes {
  let arguments = (ins AnyRankedTensor:$tensor, _Indices:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
}

class _LikeDest<string words> : TypesMatchWith<words, "dest", "result", "$_self">;

def Tensor_InsertOp : _TensorOp<"insert", "A copy with one element replaced", [
    DestinationStyleOpInterface, _LikeDest<"result type matches type of dest">,
    _ElementOfA<"Tensor", "dest", "scalar", "scalar type matches element type of dest">]>,
    _Verifies, _Folds {
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, _Indices:$indices);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
  let extraClassDeclaration = _Fills<"getDest">.result;
}

// Slices

def Tensor_ExtractSliceOp : _TensorOp<"extract_slice", "A slice", [
    _reifiesShapes, AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface]>,
    _SliceOf<AnyRankedTensor> {
  let extraClassDeclaration = !strconcat(
      _sourceType, _resultType, _tensorResult, _dynamicSizes,
      _SliceMembers<1, _Thrice<"getSourceType()">.result>.result);
}

defvar _sourceAndDest = (ins AnyRankedTensor:$source, AnyRankedTensor:$dest);
class _IntoSliceMembers<int first> : StrFunc<!strconcat(
    _sourceType, _destType, _SliceMembers<first, _Thrice<"getDestType()">.result>.result)>;
class _IntoSlice : _Verifies, _Canonicalizes {
  dag arguments = !con(_sourceAndDest, _slice);
  string assemblyFormat =
      "$source `into` $dest" # _SliceFormat<>.result # _FromTo<"$source", "$dest", "into">.result;
}

def Tensor_InsertSliceOp : _TensorOp<"insert_slice", "A copy with a slice replaced", [
    _reifiesShapes, AttrSizedOperandSegments, DestinationStyleOpInterface,
    OffsetSizeAndStrideOpInterface, _LikeDest<"expected result type to match dest type">]>,
    _IntoSlice, _Folds {
  let extraClassDeclaration = !strconcat(
      _IntoSliceMembers<2>.result, _resultType, _tensorResult, _dynamicSizes,
      _Fills<"getDest">.result);
}

def Tensor_ParallelInsertSliceOp : Tensor_Op<"parallel_insert_slice", [
    AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface,
    _Writes<ParallelCombiningOpInterface>]>, _IntoSlice {
  let summary = "Puts one iteration's slice into the result of a parallel loop";
  // MLIR counts only one operand before the offsets here.
  let extraClassDeclaration = _IntoSliceMembers<1>.result
      # _Getter<"Type", "yieldedType", "getDest().getType()",
          "The type of the shared result.">.result;
}

// Slices at the places that a tensor of indices lists.
class _Indirect<string verb, string words, dag tensors, string tensorsFormat, code more = "">
    : _TensorOp<verb, words>, _Verifies {
  defvar dims = verb # "_dims";
  let arguments = !con(tensors, (ins RankedTensorOf<[AnySignlessIntegerOrIndex]>:$indices),
                       !dag(ins, [DenseI64ArrayAttr], [dims]), (ins UnitAttr:$unique));
  let assemblyFormat = tensorsFormat # " `[` $indices `]` `" # dims # "` `(` $" # dims
                       # " `)` (`unique` $unique^)?" # _AsFunction<>.result;
  let extraClassDeclaration = !strconcat(
      _sourceType, _resultType, more,
      _TypeOf<"RankedTensor", "Indices", "getIndices", "the indices">.result);
}
def Tensor_GatherOp : _Indirect<"gather", "The slices at many places",
                                (ins AnyRankedTensor:$source), "$source">, _Folds;
def Tensor_ScatterOp : _Indirect<"scatter", "A copy with the slices at many places replaced",
                                 _sourceAndDest, "$source `into` $dest", _destType>;

#endif // TENSOR_OPS
