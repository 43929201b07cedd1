// The `math` dialect.

#ifndef MATH_BASE
#define MATH_BASE

include "mlir/Dialect/Parts/CoreOps.td"

def Math_Dialect : _CoreDialect<"math", "Mathematical functions beyond arithmetic"> {
  let hasConstantMaterializer = 1;
}

#endif // MATH_BASE
