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

defvar _memrefResult = _ResultType<"MemRef", "">.result;
defvar _bufferType = _TypeOf<"MemRef", "MemRef", "getMemref", "the buffer">.result;
defvar _viewsSource = _ViewOf<"getSource">.result;

// Making and freeing

// `lists` are the parameters for the operands, and `passed` is what the op gets for them.
class _Allocates<dag lists, string passed> : OpBuilder<
    !con((ins "MemRefType":$memrefType), lists, (ins CArg<"IntegerAttr", "nullptr">:$alignment)),
    "build($_builder, $_state, Type(memrefType), " # passed # ", alignment);">;

class _Allocation<string mnemonic, string words, Resource pool, list<Trait> traits = []>
    : _MemRefOp<mnemonic, words, [AttrSizedOperandSegments, _aligned, _namesResults] # traits>,
      _Verifies, _Canonicalizes {
  let arguments = (ins _Indices:$dynamicSizes, _Indices:$symbolOperands, _Alignment:$alignment);
  let results = (outs Res<AnyMemRef, "", [MemAlloc<pool, 0, FullEffect>]>:$memref);
  let assemblyFormat =
      "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
  let builders = [
    _Allocates<(ins), "ValueRange(), ValueRange()">,
    _Allocates<(ins "ValueRange":$dynamicSizes), "dynamicSizes, ValueRange()">,
    _Allocates<(ins "ValueRange":$dynamicSizes, "ValueRange":$symbolOperands),
               "dynamicSizes, symbolOperands">,
  ];
  let extraClassDeclaration = _memrefResult;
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
  let builders = [OpBuilder<
      (ins "MemRefType":$resultType, "Value":$source, CArg<"Value", "nullptr">:$dynamicResultSize),
      "build($_builder, $_state, resultType, source, dynamicResultSize, IntegerAttr());">];
  let extraClassDeclaration = _memrefResult;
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
    [HasParent<"AllocaScopeOp">, Pure, ReturnLike, Terminator]>, _MayBeBare {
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
  let extraClassDeclaration =
      _Getter<"bool", "isExternal", "!getInitialValueAttr()", "Whether it is defined elsewhere.">.result
      # _Getter<"bool", "isUninitialized", "isa_and_present<UnitAttr>(getInitialValueAttr())",
                "Whether it is defined here, but with no contents.">.result;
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

// `first` are the parameters before the buffer, and `passed` their names with a comma after each.
class _Accesses<dag first = (ins), string passed = ""> : OpBuilder<
    !con(first, (ins "Value":$memref, "ValueRange":$indices, CArg<"bool", "false">:$nontemporal,
                     CArg<"llvm::MaybeAlign", "{}">:$alignment)), [{
  IntegerAttr bytes;
  if (alignment)
    bytes = $_builder.getI64IntegerAttr(alignment->value());
  build($_builder, $_state, }] # passed # "memref, indices, nontemporal, bytes);">;
defvar _accessMembers = _bufferType
    # _Getter<"Value", "getMemRef", "getMemref()", "The buffer.">.result
    # "void setMemRef(Value value) { getMemrefMutable().set(value); }\n";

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
                     _At<AnyMemRef, [MemRead]>.place>, Results<(outs AnyType:$result)> {
  let builders = [_Accesses<>, _Accesses<(ins "Type":$resultType), "resultType, ">,
                  _Accesses<(ins "TypeRange":$resultTypes), "resultTypes, ">];
  let extraClassDeclaration = _accessMembers;
}
def MemRef_StoreOp : _Access<
    "store", "Writes an element",
    _MemRefElement<"value", "type of 'value' matches element type of 'memref'">,
    !con((ins AnyType:$value), _At<AnyMemRef, [MemWrite]>.place), "$value `,` "> {
  let builders = [
    _Accesses<(ins "Value":$valueToStore), "valueToStore, ">,
    OpBuilder<(ins "Value":$valueToStore, "Value":$memref),
              "$_state.addOperands({valueToStore, memref});">,
  ];
  let extraClassDeclaration = _accessMembers
      # _Getter<"Value", "getValueToStore", "getValue()", "What is written.">.result;
}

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
  let extraClassDeclaration = _bufferType;
}

// These have effects, though not through the interface.
class _DmaOp<string mnemonic, string words, code members>
    : _MemRefOp<mnemonic, words>, _Verifies, _Folds {
  let extraClassDeclaration = members #
      "void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects);";
}


class _RankOf<string role> : _Getter<
    "unsigned", "get" # role # "MemRefRank",
    "cast<MemRefType>(get" # role # "MemRef().getType()).getRank()", "The rank of that buffer.">;
// A buffer at the operand `place`, with an index for each of its dimensions after it.
class _DmaBuffer<string role, string place> : StrFunc<
    _Getter<"Value", "get" # role # "MemRef", "getOperand(" # place # ")",
        "One of its buffers.">.result
    # _RankOf<role>.result
    # _Getter<"ValueRange", "get" # role # "Indices",
              "getOperands().slice(" # place # " + 1, get" # role # "MemRefRank())",
              "The place in that buffer.">.result>;
class _SpaceOf<string role> : _Getter<
    "unsigned", "get" # role # "MemorySpace",
    "cast<MemRefType>(get" # role # "MemRef().getType()).getMemorySpaceAsInt()",
    "The memory space of that buffer.">;
// The place of an operand that follows both buffers and their indices.
class _AfterBoth<int count> : StrFunc<"getSrcMemRefRank() + getDstMemRefRank() + " # !add(count, 2)>;
defvar _dmaStartMembers = _DmaBuffer<"Src", "0">.result
    # _DmaBuffer<"Dst", "getSrcMemRefRank() + 1">.result
    # _DmaBuffer<"Tag", _AfterBoth<1>.result>.result
    # _SpaceOf<"Src">.result # _SpaceOf<"Dst">.result
    # _Getter<"Value", "getNumElements", "getOperand(" # _AfterBoth<0>.result # ")",
              "How many elements are copied.">.result
    # _Getter<"bool", "isStrided",
              "getNumOperands() != getTagMemRefRank() + " # _AfterBoth<2>.result,
              "Whether the last two operands give a stride.">.result
    # _Getter<"Value", "getStride", "isStrided() ? getOperands().drop_back().back() : nullptr",
              "The distance between two runs of elements.">.result
    # _Getter<"Value", "getNumElementsPerStride", "isStrided() ? getOperands().back() : nullptr",
              "The length of each run.">.result;

def MemRef_DmaStartOp
    : _DmaOp<"dma_start", "Starts a copy that goes on in the background", _dmaStartMembers>,
        _OwnSyntax {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def MemRef_DmaWaitOp : _DmaOp<"dma_wait", "Waits for the end of a copy",
                              _RankOf<"Tag">.result> {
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
  let extraClassDeclaration = _bufferType;
}

def GenericAtomicRMWOp : _MemRefOp<
    "generic_atomic_rmw", "Replaces an element by what a region makes of it, in one step",
    [SingleBlockImplicitTerminator<"AtomicYieldOp">,
     _MemRefElement<"result", "result type matches element type of memref">]>,
    _OwnSyntax, _Verifies {
  let arguments = _atomicPlace;
  let results = (outs _Atomic:$result);
  let regions = (region AnyRegion:$atomic_body);
  let extraClassDeclaration = _bufferType
      # _Getter<"Region &", "body", "getAtomicBody()", "What computes the new value.">.result
      # _Getter<"Value", "getCurrentValue", "body().getArgument(0)", "The old value.">.result;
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
  let extraClassDeclaration = _viewsSource;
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
  let extraClassDeclaration = _memrefResult # _ViewOf<"getMemref">.result;
}

def DistinctObjectsOp : _MemRefOp<"distinct_objects", "Promises that buffers do not overlap", [
    Pure, DistinctObjectsTrait, _Writes<InferTypeOpInterface>]>, _Verifies {
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
}

def MemRef_CastOp : _ViewOp<"cast", "A view whose type tells more, or less", [
    _Writes<CastOpInterface>, MemRefsNormalizable, SameOperandsAndResultShape]>,
    _CastOf<_Buffer>, _Folds {
  let extraClassDeclaration = _viewsSource;
}

def MemRef_MemorySpaceCastOp : _MemRefOp<"memory_space_cast", "A view from another memory space", [
    _Writes<CastOpInterface>, _namesResults, MemorySpaceCastOpInterface, MemRefsNormalizable, Pure,
    SameOperandsAndResultElementType, SameOperandsAndResultShape, ViewLikeOpInterface]>,
    _CastOf<_Buffer>, _Folds {
  let extraClassDeclaration = _viewsSource;
}

def SubViewOp : _ViewOp<"subview", "A view of a slice", [
    _Writes<InferStridedMetadataOpInterface>, AttrSizedOperandSegments,
    OffsetSizeAndStrideOpInterface]>, _SliceOf<AnyMemRef> {
  let extraClassDeclaration = !strconcat(
      _SourceType<"MemRef">.result, _memrefResult, _dynamicSizes,
      _SliceMembers<1, _Thrice<"getSourceType()">.result>.result);
}

def MemRef_ReinterpretCastOp : _ViewOp<
    "reinterpret_cast", "A view with a new offset, sizes and strides",
    [AttrSizedOperandSegments, MemRefsNormalizable, OffsetSizeAndStrideOpInterface]>,
    _SliceOf<_Buffer> {
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$source `to` `offset` `` `:`" # _Mixed<"offsets">.result
                       # " `` `,` `sizes` `` `:`" # _Mixed<"sizes">.result
                       # " `` `,` `strides` `` `:`" # _Mixed<"strides">.result
                       # _FromTo<"$source", "$result">.result;
  let extraClassDeclaration = !strconcat(
      _memrefResult, _viewsSource, _dynamicSizes,
      _Getter<"unsigned", "getResultRank", "getType().getRank()", "The rank of the view.">.result,
      _SliceMembers<1, "1, getResultRank(), getResultRank()">.result);
}

def MemRef_CollapseShapeOp : _ViewOp<"collapse_shape", "A view with dimensions merged">,
                             _RegroupingOf<AnyStridedMemRef> {
  let builders = [_collapses];
  let extraClassDeclaration = _RegroupingMembers<"MemRef">.result # _ViewOf<"getSrc">.result;
}
def MemRef_ExpandShapeOp
    : _ViewOp<"expand_shape", "A view with dimensions split", [_reifiesShapes]>,
      _ExpansionOf<AnyStridedMemRef> {
  let extraClassDeclaration = _RegroupingMembers<"MemRef">.result # _ViewOf<"getSrc">.result
      # _Getter<"SmallVector<OpFoldResult>", "getMixedOutputShape",
                "getMixedValues(getStaticOutputShape(), getOutputShape(), getContext())",
                "Each size of the result, as a number or a value.">.result;
}

def MemRef_ReshapeOp : _ViewOp<"reshape", "A view in the shape that a buffer holds">, _Verifies {
  let arguments = (ins _Buffer:$source,
      Arg<MemRefRankOf<[AnySignlessInteger, Index], [1]>, "", [MemRead]>:$shape);
  let results = (outs _Buffer:$result);
  let assemblyFormat = "$source `(` $shape `)`" # _AsFunction<>.result;
  let builders = [_Reshapes<"MemRef">];
  let extraClassDeclaration = !strconcat(_memrefResult, _viewsSource);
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
  let extraClassDeclaration = !strconcat(_memrefResult, _dynamicSizes);
}

#endif // MEMREF_OPS
