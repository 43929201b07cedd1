// The `builtin` dialect. Its classes are those of the runtime, so no module is made of it.

#ifndef BUILTIN_BASE
#define BUILTIN_BASE

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let summary = "The ops, types and attributes that every dialect can use";
  let name = "builtin";
  let cppNamespace = "::mlir";
}

#endif // BUILTIN_BASE
