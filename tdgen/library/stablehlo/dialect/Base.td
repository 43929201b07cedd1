// The type constraints and traits that StableHLO and CHLO share.

#ifndef STABLEHLO_DIALECT_BASE
#define STABLEHLO_DIALECT_BASE

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Dialect/Quant/IR/QuantBase.td"

// Element types.

class _HloAsks<string hook> : CPred<"hlo::" # hook # "($_self)">;

defvar _hloWidths = [2, 4, 8, 16, 32, 64];
def HLO_Pred : TypeAlias<I1, "bool">;
def HLO_SInt : SignlessIntOfWidths<_hloWidths>;
def HLO_UInt : UnsignedIntOfWidths<_hloWidths>;
def HLO_Int : AnyTypeOf<[HLO_SInt, HLO_UInt], !interleave(_hloWidths, "/") # "-bit integer">;
def HLO_Float : Type<_HloAsks<"isHloFloat">, "4/6/8/16/32/64-bit float">;
def HLO_Float32Or64 : AnyTypeOf<[F32, F64], "32/64-bit float">;
def HLO_Complex : Complex<HLO_Float32Or64>;
def HLO_QuantizedInt : Type<_HloAsks<"isQuantizedPerTensor">, "per-tensor integer quantized">;
def HLO_PerAxisQuantizedInt : Type<_HloAsks<"isQuantizedPerAxis">, "per-axis integer quantized">;
def HLO_DimensionValue : AnyTypeOf<[Index, HLO_Int]>;

defvar _hloPlain = [HLO_Float, HLO_Pred, HLO_Int, HLO_Complex];
defvar _hloElements = _hloPlain # [HLO_QuantizedInt];
defvar _hloAllElements = _hloElements # [HLO_PerAxisQuantizedInt];

// Ranked tensors. Messages list the element types in this order.

def IsValidQuantizedDimension : _HloAsks<"isValidQuantizedDimension">;
class _HloWithAxis<list<Type> elements, list<Pred> more = [], string words = "ranked tensor">
    : RankedTensorOf<elements, [IsValidQuantizedDimension] # more, words>;

def HLO_Tensor : RankedTensorOf<_hloElements>;
def HLO_NonQuantizedTensor : RankedTensorOf<_hloPlain>;
def HLO_TensorOrPerAxisQuantizedTensor : _HloWithAxis<_hloAllElements>;
def HLO_PerAxisQuantizedIntTensor : _HloWithAxis<[HLO_PerAxisQuantizedInt]>;
def HLO_QuantizedIntOrPerAxisQuantizedIntTensor
    : _HloWithAxis<[HLO_QuantizedInt, HLO_PerAxisQuantizedInt]>;
def HLO_FloatOrQuantizedIntOrPerAxisQuantizedIntTensor
    : _HloWithAxis<[HLO_Float, HLO_QuantizedInt, HLO_PerAxisQuantizedInt]>;

class _HloTensor<string name, list<Type> elements> {
  string stem = name;
  list<Type> types = elements;
}
foreach each = [
    _HloTensor<"Pred", [HLO_Pred]>,
    _HloTensor<"Int", [HLO_Int]>,
    _HloTensor<"Fp", [HLO_Float]>,
    _HloTensor<"Complex", [HLO_Complex]>,
    _HloTensor<"PredOrInt", [HLO_Pred, HLO_Int]>,
    _HloTensor<"FpOrComplex", [HLO_Float, HLO_Complex]>] in {
  def "HLO_" # each.stem # "Tensor" : RankedTensorOf<each.types>;
  def "HLO_Any" # each.stem # "Tensor" : TensorOf<each.types>;
}
foreach each = [
    _HloTensor<"Fp32Or64", [HLO_Float32Or64]>,
    _HloTensor<"IntOrFp", [HLO_Int, HLO_Float]>,
    _HloTensor<"PredIntOrFp", [HLO_Pred, HLO_Int, HLO_Float]>,
    _HloTensor<"QuantizedInt", [HLO_QuantizedInt]>,
    _HloTensor<"FpOrQuantizedInt", [HLO_Float, HLO_QuantizedInt]>,
    _HloTensor<"FpComplexOrQuantizedInt", [HLO_Float, HLO_Complex, HLO_QuantizedInt]>,
    _HloTensor<"IntFpOrComplexOrQuantizedInt",
               [HLO_Int, HLO_Float, HLO_Complex, HLO_QuantizedInt]>] in
  def "HLO_" # each.stem # "Tensor" : RankedTensorOf<each.types>;

def HLO_AnyTensor : TensorOf<_hloAllElements, [IsValidQuantizedDimension]>;
def I32RankedTensor : RankedTensorOf<[I32]>;
def UI32RankedTensor : RankedTensorOf<[UI32]>;

// Tensors of which more is known.

def HLO_ScalarTensor : 0DTensorOf<_hloElements>;
def HLO_ScalarIntTensor : 0DTensorOf<[HLO_Int]>;
def HLO_DimensionTensor : 1DTensorOf<[HLO_DimensionValue]>;

class _HloStaticOfRank<int rank, Type element, string noun>
    : RankedTensorOf<[element], [HasStaticShapePred, HasAnyRankOfPred<[rank]>],
                     "statically shaped " # rank # "-dimensional " # noun>;
def HLO_StaticDimensionTensor : _HloStaticOfRank<1, HLO_DimensionValue, "tensor">;
foreach rank = [1, 2] in
  def "HLO_Static" # rank # "DIntTensor" : _HloStaticOfRank<rank, HLO_Int, "integer tensor">;

def HLO_StaticShapeTensor : StaticShapeTensorOf<_hloElements>;
def HLO_StaticShapeIntOrFpTensor : StaticShapeTensorOf<[HLO_Int, HLO_Float]>;
def HLO_StaticShapeIntFpComplexOrQuantizedTensor
    : StaticShapeTensorOf<[HLO_Int, HLO_Float, HLO_Complex, HLO_QuantizedInt]>;
def HLO_StaticShapeTensorOrPerAxisQuantizedTensor
    : _HloWithAxis<_hloAllElements, [HasStaticShapePred], "statically shaped tensor">;
def HLO_StaticShapeTensorPerAxisQuantizedTensorOrBoundedTensor : _HloWithAxis<
    _hloAllElements, [Or<[HasStaticShapePred, _HloAsks<"hasSingleBoundedDimension">]>],
    "statically shaped or single bounded dimension tensor">;

// Values that need not be tensors.

class _HloOwnType<string name>
    : Type<CPred<"isa<::mlir::stablehlo::" # name # "Type>($_self)">, !tolower(name)>;
def HLO_Token : _HloOwnType<"Token">;
def HLO_Future : _HloOwnType<"Future">;
def HLO_Buffer : MemRefOf<_hloElements>;
def HLO_Tuple : NestedTupleOf<[HLO_Tensor, HLO_Buffer, HLO_PerAxisQuantizedIntTensor, HLO_Token]>;

defvar _hloValues = [HLO_Tensor, HLO_PerAxisQuantizedIntTensor, HLO_Token];
def HLO_TensorOrToken : AnyTypeOf<[HLO_Tensor, HLO_Token]>;
def HLO_TensorOrPerAxisQuantizedTensorOrToken : AnyTypeOf<_hloValues>;
def HLO_TensorOrPerAxisQuantizedTensorOrTokenOrBuffer : AnyTypeOf<_hloValues # [HLO_Buffer]>;
def HLO_TensorOrPerAxisQuantizedTensorOrTokenOrTuple : AnyTypeOf<_hloValues # [HLO_Tuple]>;
def HLO_TensorOrPerAxisQuantizedTensorOrTokenOrTupleOrBuffer
    : AnyTypeOf<_hloValues # [HLO_Tuple, HLO_Buffer]>;
def HLO_StaticShapeTensorOrPerAxisQuantizedTensorOrToken
    : AnyTypeOf<[HLO_StaticShapeTensor, HLO_StaticShapeTensorOrPerAxisQuantizedTensor, HLO_Token]>;

defvar _hloForeign = [HLO_AnyTensor, HLO_Buffer, HLO_Token];
def HLO_CustomCallValue : AnyTypeOf<_hloForeign # [NestedTupleOf<_hloForeign>, HLO_Future]>;

// Traits, whose checks are hooks.

class HLO_NativeOpTrait<string name> : NativeOpTrait<name> {
  let cppNamespace = "::mlir::hlo::OpTrait";
}
foreach name = ["BroadcastingElementwise", "CompatibleOperandsAndResultElementType",
                "CompatibleOperandsElementType", "PairwiseSameOperandAndResultElementType",
                "PairwiseSameOperandAndResultType"] in
  def "HLO_" # name : HLO_NativeOpTrait<name>;
def HLO_Commutative : HLO_NativeOpTrait<"IsCommutative">;

defvar _hloInfers = DeclareOpInterfaceMethods<InferTypeOpInterface>;
def HLO_CompatibleOperandsAndResultType
    : TraitList<[_hloInfers, HLO_NativeOpTrait<"CompatibleOperandsAndResultType">]>;

def HLO_BoundedAttrInterface : AttrInterface<"BoundedAttrInterface"> {
  let cppNamespace = "::mlir::hlo";
}

// Pieces of ops and attributes.

class _HloOp<Dialect dialect, string mnemonic, string words, list<Trait> traits, dag takes,
             dag gives> : Op<dialect, mnemonic, traits> {
  let summary = words;
  let arguments = takes;
  let results = gives;
}
class _HloVerifies { bit hasVerifier = 1; }
class _HloFolds { bit hasFolder = 1; }
class _HloOwnSyntax { bit hasCustomAssemblyFormat = 1; }

class _HloAttr<Dialect dialect, string name, string word, string words, dag parts,
               list<Trait> traits = []> : AttrDef<dialect, name, traits> {
  let mnemonic = word;
  let summary = words;
  let parameters = parts;
}
defvar _hloDims = ArrayRefParameter<"int64_t">;
class _HloDimLists<list<string> names> {
  dag parts = !dag(ins, !listsplat(_hloDims, !size(names)), names);
}
defvar _hloDotDims = ["lhsBatchingDimensions", "rhsBatchingDimensions",
                      "lhsContractingDimensions", "rhsContractingDimensions"];

class _HloEnum<Dialect dialect, string name, string words, list<string> cases, int first = 0>
    : I32EnumAttr<name, words,
                  !foreach(i, !range(cases), I32EnumAttrCase<cases[i], !add(i, first)>)> {
  let cppNamespace = dialect.cppNamespace;
}

class _HloBareEnum<Dialect dialect, string name, string words, list<string> cases, int first = 0>
    : _HloEnum<dialect, name, words, cases, first> {
  let genSpecializedAttr = 0;
}
class _HloEnumAttr<Dialect dialect, string name, string word, string words, list<string> cases,
                   int first = 0>
    : EnumAttr<dialect, _HloBareEnum<dialect, name, words, cases, first>, word>;

// Each of the two dialects has its own copy of these.
multiclass _HloCommonEnums<Dialect dialect> {
  def PrecisionAttr : _HloEnumAttr<dialect, "Precision", "precision", "How exactly to multiply",
      ["DEFAULT", "HIGH", "HIGHEST"]>;
  def ComparisonDirectionAttr : _HloEnumAttr<dialect, "ComparisonDirection",
      "comparison_direction", "The relation to test", ["EQ", "NE", "GE", "GT", "LE", "LT"]>;
  def ComparisonTypeAttr : _HloEnumAttr<dialect, "ComparisonType", "comparison_type",
      "The order by which to compare", ["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"]>;
}
class _HloPrecisions<Attr each> : TypedArrayAttrBase<each, "Precision Config attribute">;

defvar _hloAxis = ConfinedAttr<I64Attr, [IntNonNegative]>;
defvar _hloCount = ConfinedAttr<I64Attr, [IntPositive]>;
defvar _hloMaybeDims = OptionalAttr<DenseI64ArrayAttr>;
defvar _hloFlag = DefaultValuedOptionalAttr<BoolAttr, "false">;

#endif // STABLEHLO_DIALECT_BASE
