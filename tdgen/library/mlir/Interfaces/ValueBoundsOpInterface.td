// Ops that can bound their indices and dimensions.

#ifndef VALUEBOUNDSOPINTERFACE
#define VALUEBOUNDSOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def ValueBoundsOpInterface : _CoreOpInterface<"ValueBoundsOpInterface"> {
  let methods = [
    _May<"void", "populateBoundsForIndexValue",
        (ins "Value":$value, "ValueBoundsConstraintSet &":$cstr)>,
    _May<"void", "populateBoundsForShapedValueDim",
        (ins "Value":$value, "int64_t":$dim, "ValueBoundsConstraintSet &":$cstr)>,
  ];
}

#endif // VALUEBOUNDSOPINTERFACE
