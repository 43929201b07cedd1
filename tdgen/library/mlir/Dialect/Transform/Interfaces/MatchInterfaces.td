// Transform ops that only look at IR.

#ifndef MLIR_DIALECT_TRANSFORM_MATCHINTERFACES
#define MLIR_DIALECT_TRANSFORM_MATCHINTERFACES

include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"

def MatchOpInterface : _CoreOpInterface<"MatchOpInterface", "", [TransformOpInterface]> {
  let cppNamespace = "::mlir::transform";
}

foreach name = ["AtMostOneOpMatcher", "SingleOpMatcher", "SingleValueMatcher"] in
  def name : _TransformTrait<name>;

#endif // MLIR_DIALECT_TRANSFORM_MATCHINTERFACES
