// Names that the printer gives to values, blocks, types and attributes.

#ifndef MLIR_OPASMINTERFACE
#define MLIR_OPASMINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def OpAsmOpInterface : _CoreOpInterface<"OpAsmOpInterface"> {
  let methods = [
    _May<"void", "getAsmResultNames", (ins "OpAsmSetValueNameFn":$setNameFn)>,
    _May<"void", "getAsmBlockArgumentNames",
        (ins "Region &":$region, "OpAsmSetValueNameFn":$setNameFn)>,
    _May<"void", "getAsmBlockNames", (ins "OpAsmSetBlockNameFn":$setNameFn)>,
    _StaticMay<"StringRef", "getDefaultDialect">,
  ];
}

def OpAsmTypeInterface : _CoreTypeInterface<"OpAsmTypeInterface"> {
  let methods = [
    _May<"void", "getAsmName", (ins "OpAsmSetNameFn":$setNameFn)>,
    _May<"OpAsmAliasResult", "getAlias", (ins "raw_ostream &":$os)>,
  ];
}

def OpAsmAttrInterface : _CoreAttrInterface<"OpAsmAttrInterface"> {
  let methods = [_May<"OpAsmAliasResult", "getAlias", (ins "raw_ostream &":$os)>];
}

class ResourceHandleParameter<string handleType, string desc = "">
    : AttrOrTypeParameter<handleType, desc> {
  let printer = "$_printer.printResourceHandle($_self)";
  let parser = _Of<"$_parser.parseResourceHandle", handleType>.result # "()";
}

#endif // MLIR_OPASMINTERFACE
