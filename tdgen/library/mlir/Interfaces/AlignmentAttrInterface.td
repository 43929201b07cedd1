// Ops that may state the alignment of the memory they touch.

#ifndef MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD
#define MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD

include "mlir/IR/Parts/CoreInterfaces.td"

def AlignmentAttrOpInterface : _CoreOpInterface<"AlignmentAttrOpInterface"> {
  let methods = [_Gets<"MaybeAlign", "getMaybeAlign">];
}

#endif // MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD
