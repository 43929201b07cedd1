// Ops that transform other IR, and the types of their handles to it.

#ifndef MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_INTERFACES_TD
#define MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_INTERFACES_TD

include "mlir/IR/Parts/CoreInterfaces.td"

def TransformOpInterface
    : _CoreOpInterface<"TransformOpInterface", "detail::verifyTransformOpInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"DiagnosedSilenceableFailure", "apply",
        (ins "transform::TransformRewriter &":$rewriter,
             "transform::TransformResults &":$transformResults,
             "transform::TransformState &":$state)>,
    _May<"bool", "allowsRepeatedHandleOperands">,
  ];
}

def TransformHandleTypeInterface : _CoreTypeInterface<"TransformHandleTypeInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"DiagnosedSilenceableFailure", "checkPayload",
        (ins "Location":$loc, "ArrayRef<Operation *>":$payload)>,
  ];
}

def TransformParamTypeInterface : _CoreTypeInterface<"TransformParamTypeInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"DiagnosedSilenceableFailure", "checkPayload",
        (ins "Location":$loc, "ArrayRef<Attribute>":$payload)>,
  ];
}

def TransformValueHandleTypeInterface : _CoreTypeInterface<"TransformValueHandleTypeInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"DiagnosedSilenceableFailure", "checkPayload",
        (ins "Location":$loc, "ArrayRef<Value>":$payload)>,
  ];
}

def FindPayloadReplacementOpInterface : _CoreOpInterface<"FindPayloadReplacementOpInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [_Must<"SmallVector<Value>", "getNextOperands">];
}

def PatternDescriptorOpInterface : _CoreOpInterface<"PatternDescriptorOpInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"void", "populatePatterns", (ins "RewritePatternSet &":$patterns)>,
    _May<"void", "populatePatternsWithState",
        (ins "RewritePatternSet &":$patterns, "transform::TransformState &":$state)>,
  ];
}

def TypeConverterBuilderOpInterface : _CoreOpInterface<"TypeConverterBuilderOpInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _May<"std::unique_ptr<TypeConverter>", "getTypeConverter">,
    _StaticMay<"StringRef", "getTypeConverterType">,
    _May<"void", "populateTypeMaterializations", (ins "TypeConverter &":$converter)>,
  ];
}

def ConversionPatternDescriptorOpInterface
    : _CoreOpInterface<"ConversionPatternDescriptorOpInterface"> {
  let cppNamespace = "::mlir::transform";
  let methods = [
    _Must<"void", "populatePatterns",
        (ins "TypeConverter &":$typeConverter, "RewritePatternSet &":$patterns)>,
    _May<"void", "populateConversionTargetRules",
        (ins "const TypeConverter &":$typeConverter, "ConversionTarget &":$conversionTarget)>,
    _May<"std::unique_ptr<TypeConverter>", "getTypeConverter">,
    _May<"LogicalResult", "verifyTypeConverter", (ins "TypeConverterBuilderOpInterface":$builder)>,
  ];
}

def Transform_AnyHandleType : AnyTypeOf<
    [TransformHandleTypeInterface, TransformValueHandleTypeInterface], "any transform handle">;
def Transform_AnyHandleOrParamType : AnyTypeOf<
    [TransformParamTypeInterface, TransformHandleTypeInterface, TransformValueHandleTypeInterface],
    "any transform handle or parameter">;

class _TransformTrait<string name> : NativeOpTrait<name # "OpTrait"> {
  let cppNamespace = "::mlir::transform";
}
foreach name = ["FunctionalStyleTransform", "NavigationTransform", "ParamProducerTransform",
                "ReportTrackingListenerFailures", "TransformEach"] in
  def name # "OpTrait" : _TransformTrait<name>;

#endif // MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_INTERFACES_TD
