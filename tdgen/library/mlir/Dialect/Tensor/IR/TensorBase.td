// The `tensor` dialect.

#ifndef TENSOR_BASE
#define TENSOR_BASE

include "mlir/IR/OpBase.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let summary = "Tensors: making, slicing and reshaping them";
  let cppNamespace = "::mlir::tensor";
  let hasConstantMaterializer = 1;
  let hasCanonicalizer = 1;
}

#endif // TENSOR_BASE
