// Ops that convert values from some types to others.

#ifndef MLIR_INTERFACES_CASTINTERFACES
#define MLIR_INTERFACES_CASTINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def CastOpInterface : _CoreOpInterface<"CastOpInterface", "impl::verifyCastInterfaceOp"> {
  let methods = [
    _StaticMust<"bool", "areCastCompatible", (ins "TypeRange":$inputs, "TypeRange":$outputs)>,
  ];
}

#endif // MLIR_INTERFACES_CASTINTERFACES
