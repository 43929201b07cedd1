// Ops that compute their own result types.

#ifndef MLIR_INFERTYPEOPINTERFACE
#define MLIR_INFERTYPEOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

let verifyWithRegions = 1 in
def InferTypeOpInterface
    : _CoreOpInterface<"InferTypeOpInterface", "detail::verifyInferredResultTypes"> {
  let methods = [
    _StaticMust<"LogicalResult", "inferReturnTypes",
        (ins "MLIRContext *":$context, "std::optional<Location>":$location, "ValueRange":$operands,
             "DictionaryAttr":$attributes, "OpaqueProperties":$properties, "RegionRange":$regions,
             "SmallVectorImpl<Type> &":$inferredReturnTypes)>,
    _StaticMay<"LogicalResult", "refineReturnTypes",
        (ins "MLIRContext *":$context, "std::optional<Location>":$location, "ValueRange":$operands,
             "DictionaryAttr":$attributes, "OpaqueProperties":$properties, "RegionRange":$regions,
             "SmallVectorImpl<Type> &":$returnTypes)>,
    _StaticGets<"bool", "isCompatibleReturnTypes", (ins "TypeRange":$lhs, "TypeRange":$rhs)>,
  ];
}

def InferShapedTypeOpInterface : _CoreOpInterface<"InferShapedTypeOpInterface"> {
  let methods = [
    _StaticMay<"LogicalResult", "inferReturnTypeComponents",
        (ins "MLIRContext *":$context, "std::optional<Location>":$location,
             "ValueShapeRange":$operands, "DictionaryAttr":$attributes,
             "OpaqueProperties":$properties, "RegionRange":$regions,
             "SmallVectorImpl<ShapedTypeComponents> &":$inferredReturnShapes)>,
    _May<"LogicalResult", "reifyReturnTypeShapes",
        (ins "OpBuilder &":$builder, "ValueRange":$operands,
             "SmallVectorImpl<Value> &":$reifiedReturnShapes)>,
  ];
}

def ReifyRankedShapedTypeOpInterface : _CoreOpInterface<"ReifyRankedShapedTypeOpInterface"> {
  let methods = [
    _May<"LogicalResult", "reifyResultShapes",
        (ins "OpBuilder &":$builder, "ReifiedRankedShapedTypeDims &":$reifiedReturnShapes)>,
    _May<"FailureOr<SmallVector<OpFoldResult>>", "reifyShapeOfResult",
        (ins "OpBuilder &":$builder, "int":$resultIndex)>,
    _May<"FailureOr<OpFoldResult>", "reifyDimOfResult",
        (ins "OpBuilder &":$builder, "int":$resultIndex, "int":$dim)>,
  ];
}

def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

// The rest are bundles of the above. They differ in the C++ method that an op writes.
defvar _infersTypes = DeclareOpInterfaceMethods<InferTypeOpInterface>;

class InferTypeOpAdaptorBase<code additionalDecls = "">
    : TraitList<[_infersTypes, NativeOpTrait<"InferTypeOpAdaptor", [], additionalDecls>]>;
def InferTypeOpAdaptor : InferTypeOpAdaptorBase;
def InferTypeOpAdaptorWithIsCompatible : InferTypeOpAdaptorBase<
    "static bool isCompatibleReturnTypes(::mlir::TypeRange, ::mlir::TypeRange);">;

class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []>
    : TraitList<[DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>,
                 NativeOpTrait<"InferShapedTypeOpAdaptor">]>;
class InferTensorTypeBase<list<string> overridenMethods = []>
    : TraitList<[_infersTypes,
                 DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>,
                 NativeOpTrait<"InferTensorType">]>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []>
    : TraitList<[_infersTypes, InferShapedTypeOpAdaptorBase<overridenMethods>,
                 NativeOpTrait<"InferTensorType">]>;

foreach suffix = ["", "WithReify"] in {
  defvar methods = ["inferReturnTypeComponents"]
                   # !if(!empty(suffix), []<string>, ["reifyReturnTypeShapes"]);
  def "InferShapedTypeOpAdaptor" # suffix : InferShapedTypeOpAdaptorBase<methods>;
  def "InferTensorType" # suffix : InferTensorTypeBase<methods>;
  def "InferTensorTypeAdaptor" # suffix : InferTensorTypeAdaptorBase<methods>;
}

#endif // MLIR_INFERTYPEOPINTERFACE
