// The ops of `memref`.

#ifndef MEMREF_OPS
#define MEMREF_OPS

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/MemRef/IR/MemRefBase.td"
include "mlir/Dialect/Parts/ShapedOps.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/AlignmentAttrInterface.td"
include "mlir/Interfaces/InferStridedMetadataInterface.td"
include "mlir/Interfaces/MemOpInterfaces.td"
include "mlir/Interfaces/MemorySlotInterfaces.td"

class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;
class _MemRefOp<string mnemonic, string words, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits> {
  let summary = words;
}

def MemRefTypeAttr : TypeAttrBase<"::mlir::MemRefType", "memref type attribute"> {
  let constBuilderCall = "::mlir::TypeAttr::get($0)";
}

defvar _Buffer = AnyRankedOrUnrankedMemRef;
defvar _Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;
defvar _aligned = _Writes<AlignmentAttrOpInterface>;
defvar _takesInCasts = _Writes<MemorySpaceCastConsumerOpInterface>;

// Making and freeing

class _Allocation<string mnemonic, string words, Resource pool, list<Trait> traits = []>
    : _MemRefOp<mnemonic, words, [AttrSizedOperandSegments, _aligned, _namesResults] # traits>,
      _Verifies, _Canonicalizes {
  let arguments = (ins _Indices:$dynamicSizes, _Indices:$symbolOperands, _Alignment:$alignment);
  let results = (outs Res<AnyMemRef, "", [MemAlloc<pool, 0, FullEffect>]>:$memref);
  let assemblyFormat =
      "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
}
def MemRef_AllocOp : _Allocation<"alloc", "A new buffer on the heap", DefaultResource>;
def MemRef_AllocaOp : _Allocation<
    "alloca", "A new buffer on the stack", AutomaticAllocationScopeResource,
    [_Writes<PromotableAllocationOpInterface>, _Writes<DestructurableAllocationOpInterface>]>;

def MemRef_ReallocOp : _MemRefOp<"realloc", "Moves a buffer into one of another size", [_aligned]>,
                       _Verifies, _Canonicalizes {
  defvar row = MemRefRankOf<[AnyType], [1]>;
  let arguments = (ins Arg<row, "", [MemFreeAt<0, FullEffect>]>:$source,
                       Optional<Index>:$dynamicResultSize, _Alignment:$alignment);
  let results = (outs Res<row, "", [MemAllocAt<1, FullEffect>]>);
  let assemblyFormat =
      "$source (`(` $dynamicResultSize^ `)`)?" # _FromTo<"$source", "results">.result;
}

def MemRef_DeallocOp : _MemRefOp<"dealloc", "Frees a buffer", [MemRefsNormalizable]>, _Folds {
  let arguments = (ins Arg<_Buffer, "", [MemFreeAt<0, FullEffect>]>:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

def MemRef_AllocaScopeOp : _MemRefOp<
    "alloca_scope", "Runs a region, and then frees what it put on the stack",
    [AutomaticAllocationScope, _Writes<RegionBranchOpInterface>,
     SingleBlockImplicitTerminator<"AllocaScopeReturnOp">, RecursiveMemoryEffects,
     NoRegionArguments]>, _OwnSyntax, _Canonicalizes {
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
}

def MemRef_AllocaScopeReturnOp : _MemRefOp<
    "alloca_scope.return", "Gives the results of an `alloca_scope`",
    [HasParent<"AllocaScopeOp">, Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict " # _IfAny<"results">.result;
}

def MemRef_GlobalOp
    : _MemRefOp<"global", "Defines or declares a named buffer", [Symbol, _aligned]>, _Verifies {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                       MemRefTypeAttr:$type, OptionalAttr<AnyAttr>:$initial_value,
                       UnitAttr:$constant, _Alignment:$alignment);
  let assemblyFormat = "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` "
                       "custom<GlobalMemrefOpTypeAndInitialValue>($type, $initial_value) attr-dict";
}

def MemRef_GetGlobalOp : _MemRefOp<"get_global", "Gives a named buffer as a value",
                                   [Pure, _Writes<SymbolUserOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

// Reading and writing

class _At<Type buffer, list<MemoryEffect> effects> {
  dag place = (ins Arg<buffer, "", effects>:$memref, _Indices:$indices);
}
class _MemRefElement<string name, string words> : _ElementOfA<"MemRef", "memref", name, words>;

class _Access<string mnemonic, string words, Trait typed, dag operands, string lead = "">
    : _MemRefOp<mnemonic, words, [typed, MemRefsNormalizable, _aligned, _takesInCasts,
                                  _Writes<PromotableMemOpInterface>,
                                  _Writes<DestructurableAccessorOpInterface>]>, _Verifies, _Folds {
  let arguments = !con(operands, (ins DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal,
                                      _Alignment:$alignment));
  let assemblyFormat = lead # "$memref `[` $indices `]` attr-dict `:` type($memref)";
}
def LoadOp : _Access<"load", "Reads an element",
                     _MemRefElement<"result", "result type matches element type of 'memref'">,
                     _At<AnyMemRef, [MemRead]>.place>, Results<(outs AnyType:$result)>;
def MemRef_StoreOp : _Access<
    "store", "Writes an element",
    _MemRefElement<"value", "type of 'value' matches element type of 'memref'">,
    !con((ins AnyType:$value), _At<AnyMemRef, [MemWrite]>.place), "$value `,` ">;

def CopyOp : _MemRefOp<"copy", "Writes all elements of one buffer into another",
                       [SameOperandsElementType, SameOperandsShape]>, _Folds, _Canonicalizes {
  let arguments = (ins Arg<_Buffer, "", [MemReadAt<0, FullEffect>]>:$source,
                       Arg<_Buffer, "", [MemWriteAt<0, FullEffect>]>:$target);
  let assemblyFormat = "$source `,` $target" # _FromTo<"$source", "$target">.result;
}

def MemRef_PrefetchOp : _MemRefOp<"prefetch", "Asks for an element to be brought into a cache">,
                        _OwnSyntax, _Verifies, _Folds {
  let arguments = !con(_At<AnyMemRef, [MemWrite]>.place, (ins BoolAttr:$isWrite,
      ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint,
      BoolAttr:$isDataCache));
}

// These have effects, though not through the interface.
class _DmaOp<string mnemonic, string words> : _MemRefOp<mnemonic, words>, _Verifies, _Folds {
  let extraClassDeclaration =
      "void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects);";
}

def MemRef_DmaStartOp
    : _DmaOp<"dma_start", "Starts a copy that goes on in the background">, _OwnSyntax {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def MemRef_DmaWaitOp : _DmaOp<"dma_wait", "Waits for the end of a copy"> {
  let arguments = (ins AnyMemRef:$tagMemRef, _Indices:$tagIndices, Index:$numElements);
  let assemblyFormat =
      "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)";
}

// Atomic updates

defvar _Atomic = AnyTypeOf<[AnySignlessInteger, AnyFloat]>;
defvar _atomicPlace = _At<MemRefOf<[AnySignlessInteger, AnyFloat]>, [MemRead, MemWrite]>.place;

def AtomicRMWOp : _MemRefOp<"atomic_rmw", "Combines an element with a value, in one step", [
    _takesInCasts, AllTypesMatch<["value", "result"]>,
    _MemRefElement<"value", "value type matches element type of memref">]>, _Verifies, _Folds {
  let arguments = !con((ins AtomicRMWKindAttr:$kind, _Atomic:$value), _atomicPlace);
  let results = (outs _Atomic:$result);
  let assemblyFormat = "$kind $value `,` $memref `[` $indices `]` attr-dict "
                       "`:` `(` type($value) `,` type($memref) `)` `->` type($result)";
}

def GenericAtomicRMWOp : _MemRefOp<
    "generic_atomic_rmw", "Replaces an element by what a region makes of it, in one step",
    [SingleBlockImplicitTerminator<"AtomicYieldOp">,
     _MemRefElement<"result", "result type matches element type of memref">]>,
    _OwnSyntax, _Verifies {
  let arguments = _atomicPlace;
  let results = (outs _Atomic:$result);
  let regions = (region AnyRegion:$atomic_body);
}

def AtomicYieldOp : _MemRefOp<"atomic_yield", "Gives the new value of the element", [
    HasParent<"GenericAtomicRMWOp">, Pure, Terminator, ReturnLike]>, _Verifies {
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
}

// Asking about a buffer

def MemRef_DimOp : _MemRefOp<"dim", "The size of a dimension",
                             _givesDimension # [MemRefsNormalizable]>,
                   _DimensionOf<AnyNon0RankedOrUnrankedMemRef>;

def MemRef_RankOp : _MemRefOp<"rank", "The number of dimensions", [Pure]>, _Folds {
  let arguments = (ins _Buffer:$memref);
  let results = (outs Index);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

class _Extraction<string mnemonic, string words, Type type, list<Trait> traits = []>
    : _MemRefOp<mnemonic, words, [_namesResults, Pure, SameVariadicResultSize] # traits> {
  let arguments = (ins type:$source);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
}
def MemRef_ExtractAlignedPointerAsIndexOp
    : _Extraction<"extract_aligned_pointer_as_index", "The address of the data", _Buffer>,
      Results<(outs Index:$aligned_pointer)>;
def MemRef_ExtractStridedMetadataOp : _Extraction<
    "extract_strided_metadata", "The base, the offset, the sizes and the strides", AnyStridedMemRef,
    [ViewLikeOpInterface, InferTypeOpAdaptor]>, _Folds {
  let results = (outs AnyStridedMemRefOfRank<0>:$base_buffer, Index:$offset, _Indices:$sizes,
                      _Indices:$strides);
}

// The same memory, seen another way

class _ViewOp<string mnemonic, string words, list<Trait> traits = []>
    : _MemRefOp<mnemonic, words,
                traits # [_namesResults, _takesInCasts, Pure, ViewLikeOpInterface]>;

def AssumeAlignmentOp : _ViewOp<"assume_alignment", "Promises that a buffer is aligned", [
    SameOperandsAndResultType, _Writes<ReifyRankedShapedTypeOpInterface, ["reifyDimOfResult"]>]>,
    _Verifies, _Folds {
  let arguments = (ins AnyMemRef:$memref, ConfinedAttr<I32Attr, [IntPositive]>:$alignment);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref `,` $alignment attr-dict `:` type($memref)";
}

def DistinctObjectsOp : _MemRefOp<"distinct_objects", "Promises that buffers do not overlap", [
    Pure, DistinctObjectsTrait, _Writes<InferTypeOpInterface>]>, _Verifies {
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
}

def MemRef_CastOp : _ViewOp<"cast", "A view whose type tells more, or less", [
    _Writes<CastOpInterface>, MemRefsNormalizable, SameOperandsAndResultShape]>,
    _CastOf<_Buffer>, _Folds;

def MemRef_MemorySpaceCastOp : _MemRefOp<"memory_space_cast", "A view from another memory space", [
    _Writes<CastOpInterface>, _namesResults, MemorySpaceCastOpInterface, MemRefsNormalizable, Pure,
    SameOperandsAndResultElementType, SameOperandsAndResultShape, ViewLikeOpInterface]>,
    _CastOf<_Buffer>, _Folds;

def SubViewOp : _ViewOp<"subview", "A view of a slice", [
    _Writes<InferStridedMetadataOpInterface>, AttrSizedOperandSegments,
    OffsetSizeAndStrideOpInterface]>, _SliceOf<AnyMemRef>;

def MemRef_ReinterpretCastOp : _ViewOp<
    "reinterpret_cast", "A view with a new offset, sizes and strides",
    [AttrSizedOperandSegments, MemRefsNormalizable, OffsetSizeAndStrideOpInterface]>,
    _SliceOf<_Buffer> {
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$source `to` `offset` `` `:`" # _Mixed<"offsets">.result
                       # " `` `,` `sizes` `` `:`" # _Mixed<"sizes">.result
                       # " `` `,` `strides` `` `:`" # _Mixed<"strides">.result
                       # _FromTo<"$source", "$result">.result;
}

def MemRef_CollapseShapeOp : _ViewOp<"collapse_shape", "A view with dimensions merged">,
                             _RegroupingOf<AnyStridedMemRef>;
def MemRef_ExpandShapeOp
    : _ViewOp<"expand_shape", "A view with dimensions split", [_reifiesShapes]>,
      _ExpansionOf<AnyStridedMemRef>;

def MemRef_ReshapeOp : _ViewOp<"reshape", "A view in the shape that a buffer holds">, _Verifies {
  let arguments = (ins _Buffer:$source,
      Arg<MemRefRankOf<[AnySignlessInteger, Index], [1]>, "", [MemRead]>:$shape);
  let results = (outs _Buffer:$result);
  let assemblyFormat = "$source `(` $shape `)`" # _AsFunction<>.result;
}

def MemRef_TransposeOp : _MemRefOp<"transpose", "A view with the dimensions in another order", [
    _namesResults, _takesInCasts, Pure]>, _OwnSyntax, _Verifies, _Folds {
  let arguments = (ins AnyStridedMemRef:$in, AffineMapAttr:$permutation);
  let results = (outs AnyStridedMemRef);
}

def MemRef_ViewOp : _ViewOp<"view", "A view of bytes as elements of another type">,
                    _Verifies, _Folds, _Canonicalizes {
  let arguments = (ins MemRefRankOf<[I8], [1]>:$source, Index:$byte_shift, _Indices:$sizes);
  let results = (outs AnyMemRef);
  let assemblyFormat =
      "$source `[` $byte_shift `]` `` `[` $sizes `]`" # _FromTo<"$source", "results">.result;
}

#endif // MEMREF_OPS
