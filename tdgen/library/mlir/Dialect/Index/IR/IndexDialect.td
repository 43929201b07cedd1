// The `index` dialect.

#ifndef INDEX_DIALECT
#define INDEX_DIALECT

include "mlir/Dialect/Parts/CoreOps.td"

def IndexDialect : _CoreDialect<"index", "Arithmetic on indices, whose width the target sets"> {
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

#endif // INDEX_DIALECT
