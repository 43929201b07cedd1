// The record that names a dialect.

#ifndef DIALECTBASE_TD
#define DIALECTBASE_TD

include "mlir/IR/Utils.td"

class Dialect {
  string name = ?;
  string cppNamespace = name;
  string summary = ?;
  string description = ?;
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  bit usePropertiesForAttributes = 1;
  bit useDefaultTypePrinterParser = 0;
  bit useDefaultAttributePrinterParser = 0;
  bit isExtensible = 0;
  // Left unset, formats work as in MLIR 22. Any value asks for those of later versions.
  bit useStrictPropertiesInAssemblyFormat = ?;

  // Each of these announces code that is written by hand.
  bit hasOperationAttrVerify = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  bit hasConstantMaterializer = 0;
  bit hasCanonicalizer = 0;
  bit hasOperationInterfaceFallback = 0;
  bit hasNonDefaultDestructor = 0;
  code extraClassDeclaration = "";

  // Older files set these. They only ever shaped the C++.
  int emitAccessorPrefix = ?;
  int useFoldAPI = ?;
}

defvar kEmitAccessorPrefix_Raw = 0;
defvar kEmitAccessorPrefix_Prefixed = 1;
defvar kEmitAccessorPrefix_Both = 2;
defvar kEmitRawAttributesFolder = 0;
defvar kEmitFoldAdaptorFolder = 1;

#endif // DIALECTBASE_TD
