// Casts between memory spaces, and the ops that can take them in.

#ifndef MLIR_INTERFACES_MEMOPINTERFACES_TD
#define MLIR_INTERFACES_MEMOPINTERFACES_TD

include "mlir/IR/Parts/CoreInterfaces.td"

def MemorySpaceCastConsumerOpInterface : _CoreOpInterface<"MemorySpaceCastConsumerOpInterface"> {
  let methods = [
    _Must<"FailureOr<std::optional<SmallVector<Value>>>", "bubbleDownCasts",
        (ins "OpBuilder &":$builder)>,
  ];
}

def MemorySpaceCastOpInterface
    : _CoreOpInterface<"MemorySpaceCastOpInterface", "detail::verifyMemorySpaceCastOpInterface"> {
  let methods = [
    _Must<"TypedValue<PtrLikeTypeInterface>", "getSourcePtr">,
    _Must<"TypedValue<PtrLikeTypeInterface>", "getTargetPtr">,
    _Must<"bool", "isValidMemorySpaceCast",
        (ins "PtrLikeTypeInterface":$tgt, "PtrLikeTypeInterface":$src)>,
    _Must<"MemorySpaceCastOpInterface", "cloneMemorySpaceCastOp",
        (ins "OpBuilder &":$builder, "PtrLikeTypeInterface":$tgt,
             "TypedValue<PtrLikeTypeInterface>":$src)>,
    _Must<"bool", "isSourcePromotable">,
  ];
}

#endif // MLIR_INTERFACES_MEMOPINTERFACES_TD
