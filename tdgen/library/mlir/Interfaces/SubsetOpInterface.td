// Ops that read or write a part of a tensor.

#ifndef SUBSET_OP_INTERFACE
#define SUBSET_OP_INTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def SubsetOpInterface : _CoreOpInterface<"SubsetOpInterface", "detail::verifySubsetOpInterface"> {
  let methods = [
    _May<"bool", "operatesOnEquivalentSubset",
        (ins "SubsetOpInterface":$candidate, "function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _May<"bool", "operatesOnDisjointSubset",
        (ins "SubsetOpInterface":$candidate, "function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _May<"FailureOr<HyperrectangularSlice>", "getAccessedHyperrectangularSlice">,
  ];
}

def SubsetExtractionOpInterface : _CoreOpInterface<
    "SubsetExtractionOpInterface", "detail::verifySubsetExtractionOpInterface",
    [SubsetOpInterface]> {
  let methods = [_Must<"OpOperand &", "getSourceOperand">];
}

def SubsetInsertionOpInterface
    : _CoreOpInterface<"SubsetInsertionOpInterface", "", [SubsetOpInterface]> {
  let methods = [
    _Must<"OpOperand &", "getSourceOperand">,
    _May<"OpOperand &", "getDestinationOperand">,
    _May<"OpResult", "getUpdatedDestination">,
    _May<"bool", "isEquivalentSubset",
        (ins "Value":$candidate, "function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _Must<"Value", "buildSubsetExtraction", (ins "OpBuilder &":$builder, "Location":$loc)>,
    _Must<"SmallVector<Value>", "getValuesNeededToBuildSubsetExtraction">,
  ];
}

#endif // SUBSET_OP_INTERFACE
