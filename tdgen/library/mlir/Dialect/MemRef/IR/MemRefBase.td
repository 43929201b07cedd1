// The `memref` dialect.

#ifndef MEMREF_BASE
#define MEMREF_BASE

include "mlir/Dialect/Parts/CoreOps.td"

def MemRef_Dialect : _CoreDialect<"memref", "Buffers: making, viewing, reading and writing them"> {
  let hasConstantMaterializer = 1;
}

#endif // MEMREF_BASE
