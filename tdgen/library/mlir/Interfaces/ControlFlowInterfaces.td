// Ops that pass control, and values with it, to blocks or regions.

#ifndef MLIR_INTERFACES_CONTROLFLOWINTERFACES
#define MLIR_INTERFACES_CONTROLFLOWINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def BranchOpInterface
    : _CoreOpInterface<"BranchOpInterface", "detail::verifyBranchSuccessorOperands"> {
  let methods = [
    _Must<"SuccessorOperands", "getSuccessorOperands", (ins "unsigned":$index)>,
    _Gets<"std::optional<BlockArgument>", "getSuccessorBlockArgument",
        (ins "unsigned":$operandIndex)>,
    _May<"Block *", "getSuccessorForOperands", (ins "ArrayRef<Attribute>":$operands)>,
    _May<"bool", "areTypesCompatible", (ins "Type":$lhs, "Type":$rhs)>,
  ];
}

def WeightedBranchOpInterface
    : _CoreOpInterface<"WeightedBranchOpInterface", "detail::verifyBranchWeights"> {
  let methods = [
    _May<"ArrayRef<int32_t>", "getWeights">,
    _May<"void", "setWeights", (ins "ArrayRef<int32_t>":$weights)>,
  ];
}

def SelectLikeOpInterface : _CoreOpInterface<"SelectLikeOpInterface"> {
  let methods = [
    _Must<"Value", "getFalseValue">,
    _Must<"Value", "getTrueValue">,
    _Must<"Value", "getCondition">,
  ];
}

let verifyWithRegions = 1 in
def RegionBranchOpInterface
    : _CoreOpInterface<"RegionBranchOpInterface", "detail::verifyRegionBranchOpInterface"> {
  let methods = [
    _May<"OperandRange", "getEntrySuccessorOperands", (ins "RegionSuccessor":$successor)>,
    _May<"void", "getEntrySuccessorRegions",
        (ins "ArrayRef<Attribute>":$operands, "SmallVectorImpl<RegionSuccessor> &":$regions)>,
    _Must<"void", "getSuccessorRegions",
        (ins "RegionBranchPoint":$point, "SmallVectorImpl<RegionSuccessor> &":$regions)>,
    _May<"void", "getSuccessorRegions",
        (ins "Region &":$region, "SmallVectorImpl<RegionSuccessor> &":$regions)>,
    _May<"void", "getPredecessors",
        (ins "RegionSuccessor":$successor, "SmallVectorImpl<RegionBranchPoint> &":$predecessors)>,
    _May<"void", "getPredecessorValues",
        (ins "RegionSuccessor":$successor, "int":$index,
             "SmallVectorImpl<Value> &":$predecessorValues)>,
    _May<"void", "getRegionInvocationBounds",
        (ins "ArrayRef<Attribute>":$operands,
             "SmallVectorImpl<InvocationBounds> &":$invocationBounds)>,
    _May<"bool", "areTypesCompatible", (ins "Type":$lhs, "Type":$rhs)>,
  ];
}

def WeightedRegionBranchOpInterface
    : _CoreOpInterface<"WeightedRegionBranchOpInterface", "detail::verifyRegionBranchWeights"> {
  let methods = [
    _May<"ArrayRef<int32_t>", "getWeights">,
    _May<"void", "setWeights", (ins "ArrayRef<int32_t>":$weights)>,
  ];
}

// MLIR checks this one when it compiles the op, and nothing when it runs.
let verify = "return success();" in
def RegionBranchTerminatorOpInterface : _CoreOpInterface<"RegionBranchTerminatorOpInterface"> {
  let methods = [
    _Must<"MutableOperandRange", "getMutableSuccessorOperands", (ins "RegionSuccessor":$point)>,
    _May<"void", "getSuccessorRegions",
        (ins "ArrayRef<Attribute>":$operands, "SmallVectorImpl<RegionSuccessor> &":$regions)>,
  ];
}

// A terminator that hands all of its operands to the parent op.
def ReturnLike : TraitList<[DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface>,
                            NativeOpTrait<"ReturnLike">]>;

#endif // MLIR_INTERFACES_CONTROLFLOWINTERFACES
