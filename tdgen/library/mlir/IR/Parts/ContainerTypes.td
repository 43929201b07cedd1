// Tensors, memrefs and tuples, and what all containers share.

#ifndef TDGEN_CONTAINER_TYPES
#define TDGEN_CONTAINER_TYPES

foreach kind = ["Shaped", "Tensor", "RankedTensor", "UnrankedTensor", "MemRef",
                "UnrankedMemRef", "BaseMemRef", "Tuple"] in
  def "Is" # kind # "TypePred" : _IsBuiltin<kind # "Type">;
def IsTensorOrMemRefTypePred : Or<[IsTensorTypePred, IsMemRefTypePred]>;
def HasValueSemanticsPred : CPred<"$_self.hasTrait<::mlir::ValueSemantics>()">;

// These cast, so they belong after a test of the type's kind.
def HasRankPred : _As<"ShapedType", ".hasRank()">;
def HasStaticShapePred : _As<"ShapedType", ".hasStaticShape()">;
def HasStridesPred : _As<"MemRefType", ".isStrided()">;
class _ShapeHas<Pred guard, string getter, list<int> choices>
    : And<[guard, Or<!foreach(n, choices, _As<"ShapedType", "." # getter # "() == " # n>)>]>;
class HasAnyRankOfPred<list<int> ranks> : _ShapeHas<HasRankPred, "getRank", ranks>;
class HasRankGreaterOrEqualPred<int rank>
    : And<[HasRankPred, _As<"ShapedType", ".getRank() >= " # rank>]>;

class ContainerType<Type etype, Pred containerPred, code elementTypeCall, string descr,
                    string cppType = "::mlir::Type">
    : Type<?, !interleave([descr, "of", etype.summary, "values"], " "), cppType> {
  // The lambda fetches the element type once, however often the predicate names it.
  let predicate = And<[containerPred,
                       Concat<"[](::mlir::Type element) { return ",
                              _About<"element", etype.predicate>, "; }(" # elementTypeCall # ")">]>;
}

class ShapedContainerType<list<Type> allowedTypes, Pred containerPred, string descr,
                          string cppType = "::mlir::Type">
    : ContainerType<AnyTypeOf<allowedTypes>, containerPred,
                    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()", descr, cppType>;

// A builtin container whose kind is tested before `more`.
class _Shaped<string kind, list<Type> elements, string words, list<Pred> more = []>
    : ShapedContainerType<elements, And<!listconcat([_IsBuiltin<kind # "Type">], more)>,
                          words, "::mlir::" # kind # "Type">;
class _Ranks<list<int> ranks> : StrFunc<!interleave(ranks, "D/") # "D ">;

def AnyShaped : _Shaped<"Shaped", [AnyType], "shaped">;
class TensorOrMemRef<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsTensorOrMemRefTypePred, "Tensor or MemRef",
                          "::mlir::ShapedType">;

// Tensors

class TensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "tensor">
    : _Shaped<"Tensor", allowedTypes, summary, preds>;
class RankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                     string summary = "ranked tensor">
    : _Shaped<"RankedTensor", allowedTypes, summary, preds>;
class UnrankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                       string summary = "unranked tensor">
    : _Shaped<"UnrankedTensor", allowedTypes, summary, preds>;
class Non0RankedTensorOf<list<Type> allowedTypes>
    : TensorOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.tensor">;
class StaticShapeTensorOf<list<Type> allowedTypes>
    : RankedTensorOf<allowedTypes, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> allowedTypes, list<int> ranks>
    : RankedTensorOf<allowedTypes, [HasAnyRankOfPred<ranks>], _Ranks<ranks>.result # "tensor">;
class _TensorOfRank<int rank, list<Type> elements> : TensorRankOf<elements, [rank]>;
class 0DTensorOf<list<Type> allowedTypes> : _TensorOfRank<0, allowedTypes>;
class 1DTensorOf<list<Type> allowedTypes> : _TensorOfRank<1, allowedTypes>;
class 2DTensorOf<list<Type> allowedTypes> : _TensorOfRank<2, allowedTypes>;
class 3DTensorOf<list<Type> allowedTypes> : _TensorOfRank<3, allowedTypes>;
class 4DTensorOf<list<Type> allowedTypes> : _TensorOfRank<4, allowedTypes>;

def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor
    : AnyTypeOf<[AnyUnrankedTensor, AnyNon0RankedTensor], "non-0-ranked or unranked tensor",
                "::mlir::TensorType">;

// Memrefs

class MemRefOf<list<Type> allowedTypes> : _Shaped<"MemRef", allowedTypes, "memref">;
class UnrankedMemRefOf<list<Type> allowedTypes>
    : _Shaped<"UnrankedMemRef", allowedTypes, "unranked.memref">;
class RankedOrUnrankedMemRefOf<list<Type> allowedTypes, list<Pred> preds = [],
                               string summary = "ranked or unranked memref">
    : _Shaped<"BaseMemRef", allowedTypes, summary, preds>;

class _MemRefThat<list<Type> elements, Pred pred, string adjective>
    : ConfinedType<MemRefOf<elements>, [pred], adjective # MemRefOf<elements>.summary>;
class Non0RankedMemRefOf<list<Type> allowedTypes>
    : _MemRefThat<allowedTypes, HasRankGreaterOrEqualPred<1>, "non-0-ranked.">;
class StaticShapeMemRefOf<list<Type> allowedTypes>
    : _MemRefThat<allowedTypes, HasStaticShapePred, "statically shaped ">;
class StridedMemRefOf<list<Type> allowedTypes>
    : _MemRefThat<allowedTypes, HasStridesPred, "strided ">;
class MemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : _MemRefThat<allowedTypes, HasAnyRankOfPred<ranks>, _Ranks<ranks>.result>;
// In spite of the name, MLIR does not look at the strides here.
class StridedMemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : MemRefRankOf<allowedTypes, ranks>;

def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;
class AnyStridedMemRefOfRank<int rank>
    : AllOfType<[AnyStridedMemRef, MemRefRankOf<[AnyType], [rank]>],
                AnyStridedMemRef.summary # " of rank " # rank>;

// F32Tensor, I8MemRef and their kin.
foreach element = ["I1", "I8", "I16", "I32", "I64", "BF16", "F16", "F32", "F64"] in {
  def element # "Tensor" : TensorOf<[!cast<Type>(element)]>;
  def element # "MemRef" : MemRefOf<[!cast<Type>(element)]>;
}
def IndexTensor : TensorOf<[Index]>;

// Tuples

def AnyTuple : _BuiltinType<"TupleType", "tuple">;

class MixedContainerType<Type etype, Pred containerPred, code elementTypesCall, string descr>
    : Type<?, descr # " with any combination of " # etype.summary # " values"> {
  let predicate =
      And<[containerPred, _Each<elementTypesCall, "::mlir::Type", "t", etype.predicate>]>;
  Type elementType = etype;
  code getElementTypesCall = elementTypesCall;
}

defvar _asTuple = "::llvm::cast<::mlir::TupleType>($_self)";
class _Tuple<string words, string members, list<Type> choices>
    : MixedContainerType<AnyTypeOf<choices>, IsTupleTypePred, members, words>;
class TupleOf<list<Type> allowedTypes> : _Tuple<"tuple", _asTuple # ".getTypes()", allowedTypes>;
class NestedTupleOf<list<Type> allowedTypes>
    : _Tuple<"nested tuple", !strconcat("getFlattenedTypes(", _asTuple, ")"), allowedTypes>;

// A scalar, or a vector or tensor of it

class ValueSemanticsContainerOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, HasValueSemanticsPred, "container with value semantics">;
class TypeOrValueSemanticsContainer<Type allowedType, string name>
    : AnyTypeOf<[allowedType, ValueSemanticsContainerOf<[allowedType]>], name>;

def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike
    : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def SignlessIntegerOrFloatLike
    : AnyTypeOf<[SignlessIntegerLike, FloatLike], "signless-integer-like or floating-point-like">;
def SignlessIntegerOrIndexOrFloatLike
    : AnyTypeOf<[SignlessIntegerOrIndexLike, FloatLike],
                "signless-integer-or-index-like or floating-point-like">;

#endif // TDGEN_CONTAINER_TYPES
