// What the ops of `memref` and `tensor` share.

#ifndef TDGEN_SHAPED_OPS
#define TDGEN_SHAPED_OPS

include "mlir/Dialect/Parts/CoreOps.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/ShapedOpInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

defvar _Indices = Variadic<Index>;
defvar _reifiesShapes = _Writes<ReifyRankedShapedTypeOpInterface, ["reifyResultShapes"]>;

// A list of numbers, each of which is either in `static_<name>` or a value.
class _Mixed<string name>
    : StrFunc<" custom<DynamicIndexList>($" # name # ", $static_" # name # ")">;

defvar _slice = (ins _Indices:$offsets, _Indices:$sizes, _Indices:$strides,
                     DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes,
                     DenseI64ArrayAttr:$static_strides);
class _SliceFormat : StrFunc<
    " ``" # _Mixed<"offsets">.result # _Mixed<"sizes">.result # _Mixed<"strides">.result>;

// Mixins for the ops that both dialects have.

class _CastOf<Type type> {
  dag arguments = (ins type:$source);
  dag results = (outs type:$dest);
  string assemblyFormat = "$source" # _FromTo<"$source", "$dest">.result;
}

defvar _givesDimension = [_namesResults, ConditionallySpeculatable, NoMemoryEffect,
                          ShapedDimOpInterface,
                          _Writes<InferIntRangeInterface, ["inferResultRangesFromOptional"]>];
class _DimensionOf<Type type> : _Folds, _Canonicalizes {
  dag arguments = (ins type:$source, Index:$index);
  dag results = (outs Index:$result);
  string assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  code extraClassDeclaration =
      _Getter<"Value", "getShapedValue", "getSource()", "What is measured.">.result
      # _Getter<"OpFoldResult", "getDimension", "getIndex()", "Which of its dimensions.">.result;
}

// `first` operands stand before the offsets, and `ranks` is C++ for how long each list must be.
class _SliceMembers<int first, string ranks> : StrFunc<
    _Getter<"static unsigned", "getOffsetSizeAndStrideStartOperandIndex", !cast<string>(first),
            "How many operands stand before the offsets.">.result
    # "std::array<unsigned, 3> getArrayAttrMaxRanks() { return {" # ranks # "}; }\n">;
class _Thrice<string type>
    : StrFunc<!interleave(!listsplat("unsigned(" # type # ".getRank())", 3), ", ")>;
defvar _dynamicSizes =
    _Getter<"ValueRange", "getDynamicSizes", "getSizes()", "The sizes that are values.">.result;

class _SliceOf<Type type> : _Verifies, _Folds, _Canonicalizes {
  dag arguments = !con((ins type:$source), _slice);
  dag results = (outs type:$result);
  string assemblyFormat = "$source" # _SliceFormat<>.result # _FromTo<"$source", "$result">.result;
}

class _RegroupingMembers<string kind> : StrFunc<
    _TypeOf<kind, "Src", "getSrc", "the source">.result # _ResultType<kind>.result # [{
    /// For each dimension of the smaller rank, those of the larger rank that make it up.
    SmallVector<ReassociationIndices> getReassociationIndices() {
      return llvm::map_to_vector(getReassociation().getAsRange<ArrayAttr>(), [](ArrayAttr group) {
        return llvm::map_to_vector(group.getAsRange<IntegerAttr>(),
                                   [](IntegerAttr dimension) { return dimension.getInt(); });
      });
    }
    }]>;
defvar _collapses = OpBuilder<
    (ins "Type":$resultType, "Value":$src, "ArrayRef<ReassociationIndices>":$reassociation,
         CArg<"ArrayRef<NamedAttribute>", "{}">:$attrs), [{
  build($_builder, $_state, resultType, src,
        getReassociationIndicesAttribute($_builder, reassociation));
  $_state.addAttributes(attrs);
}]>;
class _Reshapes<string kind>
    : OpBuilder<!con(!dag(ins, [kind # "Type"], ["resultType"]), (ins "Value":$operand,
        "Value":$shape)),
                "$_state.addTypes(resultType); $_state.addOperands({operand, shape});">;

class _RegroupingOf<Type type, dag more = (ins), string moreFormat = "">
    : _Verifies, _Folds, _Canonicalizes {
  dag arguments = !con((ins type:$src, IndexListArrayAttr:$reassociation), more);
  dag results = (outs type:$result);
  string assemblyFormat =
      "$src $reassociation" # moreFormat # _FromTo<"$src", "$result", "into">.result;
}
class _ExpansionOf<Type type> : _RegroupingOf<
    type, (ins _Indices:$output_shape, DenseI64ArrayAttr:$static_output_shape),
    " `output_shape`" # _Mixed<"output_shape">.result>;

class _AsFunction : StrFunc<" attr-dict `:` functional-type(operands, results)">;

#endif // TDGEN_SHAPED_OPS
