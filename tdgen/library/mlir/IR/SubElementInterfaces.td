// Up to MLIR 16, types and attributes named these to be walked into. They check nothing.

#ifndef MLIR_IR_SUBELEMENTINTERFACES_TD_
#define MLIR_IR_SUBELEMENTINTERFACES_TD_

include "mlir/IR/Parts/CoreInterfaces.td"

def SubElementTypeInterface : _CoreTypeInterface<"SubElementTypeInterface">;
def SubElementAttrInterface : _CoreAttrInterface<"SubElementAttrInterface">;

#endif // MLIR_IR_SUBELEMENTINTERFACES_TD_
