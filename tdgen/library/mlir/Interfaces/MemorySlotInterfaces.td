// Ops and types that let memory be split up, or become SSA values.

#ifndef MLIR_INTERFACES_MEMORYSLOTINTERFACES
#define MLIR_INTERFACES_MEMORYSLOTINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def PromotableAllocationOpInterface : _CoreOpInterface<"PromotableAllocationOpInterface"> {
  let methods = [
    _Must<"SmallVector<MemorySlot>", "getPromotableSlots">,
    _Must<"Value", "getDefaultValue", (ins "const MemorySlot &":$slot, "OpBuilder &":$builder)>,
    _Must<"void", "handleBlockArgument",
        (ins "const MemorySlot &":$slot, "BlockArgument":$argument, "OpBuilder &":$builder)>,
    _Must<"std::optional<PromotableAllocationOpInterface>", "handlePromotionComplete",
        (ins "const MemorySlot &":$slot, "Value":$defaultValue, "OpBuilder &":$builder)>,
  ];
}

def PromotableMemOpInterface : _CoreOpInterface<"PromotableMemOpInterface"> {
  let methods = [
    _Must<"bool", "loadsFrom", (ins "const MemorySlot &":$slot)>,
    _Must<"bool", "storesTo", (ins "const MemorySlot &":$slot)>,
    _Must<"Value", "getStored",
        (ins "const MemorySlot &":$slot, "OpBuilder &":$builder, "Value":$reachingDef,
             "const DataLayout &":$dataLayout)>,
    _Must<"bool", "canUsesBeRemoved",
        (ins "const MemorySlot &":$slot, "const SmallPtrSetImpl<OpOperand *> &":$blockingUses,
             "SmallVectorImpl<OpOperand *> &":$newBlockingUses, "const DataLayout &":$datalayout)>,
    _Must<"DeletionKind", "removeBlockingUses",
        (ins "const MemorySlot &":$slot, "const SmallPtrSetImpl<OpOperand *> &":$blockingUses,
             "OpBuilder &":$builder, "Value":$reachingDefinition,
             "const DataLayout &":$dataLayout)>,
  ];
}

def PromotableOpInterface : _CoreOpInterface<"PromotableOpInterface"> {
  let methods = [
    _Must<"bool", "canUsesBeRemoved",
        (ins "const SmallPtrSetImpl<OpOperand *> &":$blockingUses,
             "SmallVectorImpl<OpOperand *> &":$newBlockingUses, "const DataLayout &":$datalayout)>,
    _Must<"DeletionKind", "removeBlockingUses",
        (ins "const SmallPtrSetImpl<OpOperand *> &":$blockingUses, "OpBuilder &":$builder)>,
    _May<"bool", "requiresReplacedValues">,
    _May<"void", "visitReplacedValues",
        (ins "ArrayRef<std::pair<Operation *, Value>>":$mutatedDefs, "OpBuilder &":$builder)>,
  ];
}

def DestructurableAllocationOpInterface : _CoreOpInterface<"DestructurableAllocationOpInterface"> {
  let methods = [
    _Must<"SmallVector<DestructurableMemorySlot>", "getDestructurableSlots">,
    _Must<"DenseMap<Attribute, MemorySlot>", "destructure",
        (ins "const DestructurableMemorySlot &":$slot,
             "const SmallPtrSetImpl<Attribute> &":$usedIndices, "OpBuilder &":$builder,
             "SmallVectorImpl<DestructurableAllocationOpInterface> &":$newAllocators)>,
    _Must<"std::optional<DestructurableAllocationOpInterface>", "handleDestructuringComplete",
        (ins "const DestructurableMemorySlot &":$slot, "OpBuilder &":$builder)>,
  ];
}

def SafeMemorySlotAccessOpInterface : _CoreOpInterface<"SafeMemorySlotAccessOpInterface"> {
  let methods = [
    _Must<"LogicalResult", "ensureOnlySafeAccesses",
        (ins "const MemorySlot &":$slot, "SmallVectorImpl<MemorySlot> &":$mustBeSafelyUsed,
             "const DataLayout &":$dataLayout)>,
  ];
}

def DestructurableAccessorOpInterface : _CoreOpInterface<"DestructurableAccessorOpInterface"> {
  let methods = [
    _Must<"bool", "canRewire",
        (ins "const DestructurableMemorySlot &":$slot, "SmallPtrSetImpl<Attribute> &":$usedIndices,
             "SmallVectorImpl<MemorySlot> &":$mustBeSafelyUsed, "const DataLayout &":$dataLayout)>,
    _Must<"DeletionKind", "rewire",
        (ins "const DestructurableMemorySlot &":$slot,
             "DenseMap<Attribute, MemorySlot> &":$subslots, "OpBuilder &":$builder,
             "const DataLayout &":$dataLayout)>,
  ];
}

def DestructurableTypeInterface : _CoreTypeInterface<"DestructurableTypeInterface"> {
  let methods = [
    _Must<"std::optional<DenseMap<Attribute, Type>>", "getSubelementIndexMap">,
    _Must<"Type", "getTypeAtIndex", (ins "Attribute":$index)>,
  ];
}

// After MLIR 22.
def PromotableRegionOpInterface : _CoreOpInterface<"PromotableRegionOpInterface">;

#endif // MLIR_INTERFACES_MEMORYSLOTINTERFACES
