// Ops with attributes that are computed and not stored.

#ifndef MLIR_DERIVEDATTRIBUTEOPINTERFACE
#define MLIR_DERIVEDATTRIBUTEOPINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def DerivedAttributeOpInterface : _CoreOpInterface<"DerivedAttributeOpInterface"> {
  let methods = [
    _StaticMust<"bool", "isDerivedAttribute", (ins "StringRef":$name)>,
    _Must<"DictionaryAttr", "materializeDerivedAttributes">,
  ];
}

#endif // MLIR_DERIVEDATTRIBUTEOPINTERFACE
