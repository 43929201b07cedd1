// The `index` dialect.

#ifndef INDEX_DIALECT
#define INDEX_DIALECT

include "mlir/IR/OpBase.td"

def IndexDialect : Dialect {
  let name = "index";
  let summary = "Arithmetic on indices, whose width the target sets";
  let cppNamespace = "::mlir::index";
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

#endif // INDEX_DIALECT
