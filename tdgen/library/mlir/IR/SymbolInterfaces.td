// Ops that define, hold or use symbols.

#ifndef MLIR_IR_SYMBOLINTERFACES
#define MLIR_IR_SYMBOLINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def SymbolTable : NativeOpTrait<"SymbolTable">;
def Symbol : _CoreOpInterface<"SymbolOpInterface", "detail::verifySymbol"> {
  let extraClassOf = _inCpp;
  let methods = [
    _Gets<"StringAttr", "getNameAttr">,
    _May<"void", "setName", (ins "StringAttr":$name)>,
    _May<"SymbolTable::Visibility", "getVisibility">,
    _May<"bool", "isNested">,
    _May<"bool", "isPrivate">,
    _May<"bool", "isPublic">,
    _May<"void", "setVisibility", (ins "SymbolTable::Visibility":$vis)>,
    _May<"void", "setNested">,
    _May<"void", "setPrivate">,
    _May<"void", "setPublic">,
    _May<"std::optional<SymbolTable::UseRange>", "getSymbolUses", (ins "Operation *":$from)>,
    _May<"bool", "symbolKnownUseEmpty", (ins "Operation *":$from)>,
    _May<"LogicalResult", "replaceAllSymbolUses",
        (ins "StringAttr":$newSymbol, "Operation *":$from)>,
    _May<"bool", "isOptionalSymbol">,
    _May<"bool", "canDiscardOnUseEmpty">,
    _May<"bool", "isDeclaration">,
  ];
}

def SymbolUserOpInterface : _CoreOpInterface<"SymbolUserOpInterface"> {
  let methods = [
    _Must<"LogicalResult", "verifySymbolUses", (ins "SymbolTableCollection &":$symbolTable)>,
  ];
}

def SymbolUserAttrInterface : _CoreAttrInterface<"SymbolUserAttrInterface"> {
  let methods = [
    _Must<"LogicalResult", "verifySymbolUses",
        (ins "Operation *":$op, "SymbolTableCollection &":$symbolTable)>,
  ];
}

#endif // MLIR_IR_SYMBOLINTERFACES
