// The `memref` dialect.

#ifndef MEMREF_BASE
#define MEMREF_BASE

include "mlir/IR/OpBase.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let summary = "Buffers: making, viewing, reading and writing them";
  let cppNamespace = "::mlir::memref";
  let hasConstantMaterializer = 1;
}

#endif // MEMREF_BASE
