// The `math` dialect.

#ifndef MATH_BASE
#define MATH_BASE

include "mlir/IR/OpBase.td"

def Math_Dialect : Dialect {
  let name = "math";
  let summary = "Mathematical functions beyond arithmetic";
  let cppNamespace = "::mlir::math";
  let hasConstantMaterializer = 1;
}

#endif // MATH_BASE
