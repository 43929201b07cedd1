// Ops that gather the results of parallel iterations.

#ifndef MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE
#define MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def InParallelOpInterface
    : _CoreOpInterface<"InParallelOpInterface", "verifyInParallelOpInterface"> {
  let methods = [
    _Gets<"OpResult", "getParentResult", (ins "int64_t":$idx)>,
    _Gets<"iterator_range<Block::iterator>", "getYieldingOps">,
  ];
}

def ParallelCombiningOpInterface : _CoreOpInterface<"ParallelCombiningOpInterface"> {
  let methods = [
    _Must<"MutableOperandRange", "getUpdatedDestinations">,
    _Must<"Operation *", "getIteratingParent">,
  ];
}

#endif // MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE
