// Ops that allocate, and know how to free or copy what they gave.

#ifndef ALLOCATION_OP_INTERFACE
#define ALLOCATION_OP_INTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def AllocationOpInterface : _CoreOpInterface<"AllocationOpInterface"> {
  let cppNamespace = "::mlir::bufferization";
  let methods = [
    _StaticMay<"std::optional<Operation *>", "buildDealloc",
        (ins "OpBuilder &":$builder, "Value":$alloc)>,
    _StaticMay<"std::optional<Value>", "buildClone", (ins "OpBuilder &":$builder, "Value":$alloc)>,
    _StaticMay<"HoistingKind", "getHoistingKind">,
    _StaticMay<"std::optional<Operation *>", "buildPromotedAlloc",
        (ins "OpBuilder &":$builder, "Value":$alloc)>,
  ];
}

#endif // ALLOCATION_OP_INTERFACE
