// The `stablehlo` dialect, with its types and attributes.

#ifndef STABLEHLO_DIALECT_STABLEHLO_ATTRS
#define STABLEHLO_DIALECT_STABLEHLO_ATTRS

include "mlir/IR/TensorEncoding.td"
include "stablehlo/dialect/Base.td"

def StableHLO_Dialect : Dialect {
  let name = "stablehlo";
  let summary = "The portable tensor ops of machine-learning models";
  let cppNamespace = "::mlir::stablehlo";
}

def StableHLO_Token : TypeDef<StableHLO_Dialect, "Token"> {
  let mnemonic = "token";
  let summary = "Orders ops that have side effects";
}
def StableHLO_Future : TypeDef<StableHLO_Dialect, "Future"> {
  let mnemonic = "future";
  let summary = "Tensors that are still being computed";
  let parameters = (ins ArrayRefParameter<"::mlir::Type">:$types);
  let assemblyFormat = "`<` $types `>`";
  let genVerifyDecl = 1;
}

// Enums.

defm StableHLO_ : _HloCommonEnums<StableHLO_Dialect>;
def StableHLO_PrecisionConfigAttr : _HloPrecisions<StableHLO_PrecisionAttr>;
def StableHLO_FftTypeAttr : _HloEnumAttr<StableHLO_Dialect, "FftType",
    "fft_type", "Forward or inverse, of complex or real signals", ["FFT", "IFFT", "RFFT", "IRFFT"]>;
def StableHLO_TransposeAttr : _HloEnumAttr<StableHLO_Dialect, "Transpose",
    "transpose", "How to read the matrix of a triangular system",
    ["TRANSPOSE_INVALID", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]>;
def StableHLO_RngDistributionAttr : _HloEnumAttr<StableHLO_Dialect, "RngDistribution",
    "rng_distribution", "What to draw random numbers from", ["UNIFORM", "NORMAL"], 1>;
def StableHLO_RngAlgorithmAttr : _HloEnumAttr<StableHLO_Dialect, "RngAlgorithm",
    "rng_algorithm", "The generator of random bits", ["DEFAULT", "THREE_FRY", "PHILOX"]>;

def StableHLO_ResultAccuracyMode : _HloBareEnum<StableHLO_Dialect, "ResultAccuracyMode",
    "How an accuracy is asked for", ["DEFAULT", "HIGHEST", "TOLERANCE"]>;
let assemblyFormat = "`<` $value `>`" in
def StableHLO_ResultAccuracyModeAttr
    : EnumAttr<StableHLO_Dialect, StableHLO_ResultAccuracyMode, "result_accuracy_mode">;

def StableHLO_CustomCallApiVersionAttr : _HloEnum<
    StableHLO_Dialect, "CustomCallApiVersion", "Custom call API version",
    !foreach(version, ["UNSPECIFIED", "ORIGINAL", "STATUS_RETURNING", "STATUS_RETURNING_UNIFIED",
                       "TYPED_FFI"], "API_VERSION_" # version)>;

// Dimension numbers.

class _ShloAttr<string name, string word, string words, dag parts, list<Trait> traits = []>
    : _HloAttr<StableHLO_Dialect, name, word, words, parts, traits>;
class _ShloStruct<string name, string word, string words, dag parts, list<Trait> traits = []>
    : _ShloAttr<name, word, words, parts, traits> {
  let assemblyFormat = "`<` struct(params) `>`";
}
class _ShloIndexing<string name, string words, list<string> lists>
    : _ShloAttr<name # "DimensionNumbers", !tolower(name), words,
                !con(_HloDimLists<lists>.parts, (ins "int64_t":$indexVectorDim))>, _HloOwnSyntax;

def StableHLO_GatherDimensionNumbers : _ShloIndexing<"Gather", "The role of each axis in a gather",
    ["offsetDims", "collapsedSliceDims", "operandBatchingDims", "startIndicesBatchingDims",
     "startIndexMap"]>;
def StableHLO_ScatterDimensionNumbers
    : _ShloIndexing<"Scatter", "The role of each axis in a scatter",
    ["updateWindowDims", "insertedWindowDims", "inputBatchingDims", "scatterIndicesBatchingDims",
     "scatterDimsToOperandDims"]>;
def StableHLO_DotDimensionNumbers : _ShloAttr<"DotDimensionNumbers", "dot",
    "The axes that a product keeps in step, and those that it sums over",
    _HloDimLists<_hloDotDims>.parts>, _HloOwnSyntax;

class _ShloLayout<string whole, string first, string second> {
  dag parts = !con(
      !dag(ins, ["int64_t", "int64_t"], !foreach(axis, [first, second], whole # axis # "Dimension")),
      _HloDimLists<[whole # "SpatialDimensions"]>.parts);
}
def StableHLO_ConvDimensionNumbers : _ShloAttr<"ConvDimensionNumbers", "conv",
    "The layouts of a convolution's input, kernel and output",
    !con(_ShloLayout<"input", "Batch", "Feature">.parts,
         _ShloLayout<"kernel", "InputFeature", "OutputFeature">.parts,
         _ShloLayout<"output", "Batch", "Feature">.parts)>, _HloOwnSyntax;

// Numerics and shapes.

let genVerifyDecl = 1 in {
def StableHLO_DotAlgorithm : _ShloAttr<"DotAlgorithm", "dot_algorithm",
    "The number formats in which hardware is to carry out a product",
    (ins "Type":$lhsPrecisionType, "Type":$rhsPrecisionType, "Type":$accumulationType,
         "int64_t":$lhsComponentCount, "int64_t":$rhsComponentCount,
         "int64_t":$numPrimitiveOperations, "bool":$allowImpreciseAccumulation)> {
  defvar keys = ["lhs_precision_type", "rhs_precision_type", "accumulation_type",
                 "lhs_component_count", "rhs_component_count", "num_primitive_operations",
                 "allow_imprecise_accumulation"];
  let assemblyFormat = "`<` " # !interleave(
      !foreach(i, !range(keys), "`" # keys[i] # "` `=` $" # !getdagname(parameters, i)), " `,` ")
      # " `>`";
}

def StableHLO_ResultAccuracyAttr : _ShloAttr<"ResultAccuracy", "result_accuracy",
    "How far a function's result may be from the true value",
    (ins "APFloat":$atol, "APFloat":$rtol, "int64_t":$ulps,
         StableHLO_ResultAccuracyModeAttr:$mode)>, _HloOwnSyntax {
  let constBuilderCall = "ResultAccuracyAttr::get($_builder.getContext(), APFloat(0.0), "
      # "APFloat(0.0), 0, ResultAccuracyModeAttr::get($_builder.getContext(), $0))";
}
}

def StableHLO_TypeExtensions : _ShloAttr<"TypeExtensions", "type_extensions",
    "Upper bounds on the dynamic sizes of a tensor", (ins _hloDims:$bounds),
    [DeclareAttrInterfaceMethods<VerifiableTensorEncoding>, HLO_BoundedAttrInterface]>,
    _HloOwnSyntax;

// Custom calls.

def StableHLO_OutputOperandAlias : _ShloAttr<"OutputOperandAlias", "output_operand_alias",
    "A result that shares its memory with an operand",
    (ins _hloDims:$outputTupleIndices, "int64_t":$operandIndex, _hloDims:$operandTupleIndices)>,
    _HloOwnSyntax;

class _ShloIndexRow<string words>
    : Attr<And<[IndexElementsAttr.predicate,
                CPred<"cast<DenseIntElementsAttr>($_self).getType().getRank() == 1">]>, words> {
  let storageType = IndexElementsAttr.storageType;
  let returnType = IndexElementsAttr.returnType;
  let convertFromStorage = "$_self";
}
def StableHLO_ArrayOfLayoutAttr : TypedArrayAttrBase<_ShloIndexRow<"a layout">,
    "Array of layout (1D tensor of index type) attributes">;
def StableHLO_ArrayOfTilingAttr : TypedArrayAttrBase<
    TypedArrayAttrBase<_ShloIndexRow<"a tile">, "a tiling">, "Array of tiling attributes">;

// Communication.

def StableHLO_ChannelHandle : _ShloStruct<"ChannelHandle", "channel_handle",
    "The number and the kind of a channel", (ins "int64_t":$handle, "int64_t":$type)>;

def StableHLO_MeshAxis : _ShloStruct<"MeshAxis", "mesh_axis", "A named axis of a grid of devices",
    (ins StringRefParameter<>:$name, "int64_t":$size)>;
def StableHLO_Mesh : _ShloAttr<"Mesh", "mesh", "A grid of devices",
    (ins ArrayRefParameter<"stablehlo::MeshAxisAttr">:$axes,
         OptionalParameter<"DenseIntElementsAttr">:$device_ids)> {
  let assemblyFormat =
      "`<` `axes` `` `=` `` `[` $axes `]` (`,` `device_ids` `` `=` `` $device_ids^)? `>`";
}
def StableHLO_SubAxisInfo : _ShloAttr<"SubAxisInfo", "sub_axis_info", "One factor of an axis",
    (ins "int64_t":$pre_size, "int64_t":$size)> {
  let assemblyFormat = "`(` $pre_size `)` `` $size";
}
def StableHLO_AxisRef : _ShloStruct<"AxisRef", "axis_ref", "An axis of a mesh, or a factor of one",
    (ins StringRefParameter<>:$name, OptionalParameter<"SubAxisInfoAttr">:$sub_axis_info)>;

// Its summary is part of a message.
let genVerifyDecl = 1 in
def StableHLO_ReplicaGroupMeshAxes : _ShloStruct<"ReplicaGroupMeshAxes", "replica_group_mesh_axes",
    "mesh and axes based replica groups representation.",
    (ins "Attribute":$mesh, "ArrayAttr":$axes),
    [DeclareAttrInterfaceMethods<SymbolUserAttrInterface>]>;
def StableHLO_ReplicaGroups : AnyAttrOf<[I64ElementsAttr, StableHLO_ReplicaGroupMeshAxes]>;

// The bases of its ops.

class _ShloOp<string mnemonic, string words, list<Trait> traits, dag takes,
              dag gives = (outs HLO_Tensor)>
    : _HloOp<StableHLO_Dialect, mnemonic, words, traits, takes, gives>;
class _ShloPure<string mnemonic, string words, list<Trait> traits, dag takes,
                dag gives = (outs HLO_Tensor)>
    : _ShloOp<mnemonic, words, traits # [NoMemoryEffect], takes, gives>;

// A format that ends in the op's function type.
class _ShloTyped<string start = "operands"> {
  string assemblyFormat = start # " attr-dict `:` functional-type(operands, results)";
}
// A format that ends in a custom directive on the types of these parts.
class _ShloShort<string start, list<string> parts, string directive = "SameOperandsAndResultType"> {
  string assemblyFormat = start # " attr-dict `:` custom<" # directive # ">("
      # !interleave(!foreach(part, parts, "type($" # part # ")"), ", ") # ")";
}
// `, key = $part`
class _ShloKey<string key, string part> { string text = " `,` `" # key # "` `=` $" # part; }

defvar _shloTensors = Variadic<HLO_Tensor>;
defvar _shloReturns = SingleBlockImplicitTerminator<"ReturnOp">;
defvar _shloSameElements = HLO_CompatibleOperandsAndResultElementType;
defvar _shloAnyTensor = HLO_TensorOrPerAxisQuantizedTensor;

#endif // STABLEHLO_DIALECT_STABLEHLO_ATTRS
