// What a dialect tells the inliner.

#ifndef MLIR_INTERFACES_DIALECTINLINERINTERFACE
#define MLIR_INTERFACES_DIALECTINLINERINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def DialectInlinerInterface : DialectInterface<"DialectInlinerInterface"> {
  let cppNamespace = "::mlir";
  let methods = [
    _Gets<"bool", "isLegalToInline",
        (ins "Operation *":$call, "Operation *":$callable, "bool":$wouldBeCloned)>,
    _Gets<"bool", "isLegalToInline",
        (ins "Region *":$dest, "Region *":$src, "bool":$wouldBeCloned,
             "IRMapping &":$valueMapping)>,
    _Gets<"bool", "isLegalToInline",
        (ins "Operation *":$op, "Region *":$dest, "bool":$wouldBeCloned,
             "IRMapping &":$valueMapping)>,
    _Gets<"bool", "shouldAnalyzeRecursively", (ins "Operation *":$op)>,
    _Gets<"void", "handleTerminator", (ins "Operation *":$op, "Block *":$newDest)>,
    _Gets<"void", "handleTerminator", (ins "Operation *":$op, "ValueRange":$valuesToReplace)>,
    _Gets<"Operation *", "materializeCallConversion",
        (ins "OpBuilder &":$builder, "Value":$input, "Type":$resultType,
             "Location":$conversionLoc)>,
    _Gets<"Value", "handleArgument",
        (ins "OpBuilder &":$builder, "Operation *":$call, "Operation *":$callable,
             "Value":$argument, "DictionaryAttr":$argumentAttrs)>,
    _Gets<"Value", "handleResult",
        (ins "OpBuilder &":$builder, "Operation *":$call, "Operation *":$callable, "Value":$result,
             "DictionaryAttr":$resultAttrs)>,
    _Must<"void", "processInlinedCallBlocks",
        (ins "Operation *":$call, "iterator_range<Region::iterator>":$inlinedBlocks)>,
    _Gets<"bool", "allowSingleBlockOptimization",
        (ins "iterator_range<Region::iterator>":$inlinedBlocks)>,
  ];
}

#endif // MLIR_INTERFACES_DIALECTINLINERINTERFACE
