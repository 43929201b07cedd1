// Transform ops that only look at IR.

#ifndef MLIR_DIALECT_TRANSFORM_MATCHINTERFACES
#define MLIR_DIALECT_TRANSFORM_MATCHINTERFACES

include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"

def MatchOpInterface : _CoreOpInterface<"MatchOpInterface", "", [TransformOpInterface]> {
  let cppNamespace = "::mlir::transform";
}

// An op puts `extraDeclaration` among its members, and writes that method.
class _Matcher<string method, string subject> : _TransformTrait<NAME> {
  string extraDeclaration = "DiagnosedSilenceableFailure " # method # "(" # subject
                            # ", TransformResults &results, TransformState &state);";
}
def AtMostOneOpMatcher : _Matcher<"matchOperation", "std::optional<Operation *> maybeCurrent">;
def SingleOpMatcher : _Matcher<"matchOperation", "Operation *current">;
def SingleValueMatcher : _Matcher<"matchValue", "Value current">;

#endif // MLIR_DIALECT_TRANSFORM_MATCHINTERFACES
