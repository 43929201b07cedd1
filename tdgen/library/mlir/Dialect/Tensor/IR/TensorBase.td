// The `tensor` dialect.

#ifndef TENSOR_BASE
#define TENSOR_BASE

include "mlir/Dialect/Parts/CoreOps.td"

def Tensor_Dialect : _CoreDialect<"tensor", "Tensors: making, slicing and reshaping them"> {
  let hasConstantMaterializer = 1;
  let hasCanonicalizer = 1;
}

#endif // TENSOR_BASE
