// Sizes and alignments of types, and the attributes that describe a target.

#ifndef MLIR_DATALAYOUTINTERFACES
#define MLIR_DATALAYOUTINTERFACES

include "mlir/IR/Parts/CoreInterfaces.td"

def DLTIQueryInterface : _CoreAttrInterface<"DLTIQueryInterface"> {
  let methods = [_Must<"FailureOr<Attribute>", "query", (ins "DataLayoutEntryKey":$key)>];
}

def DataLayoutEntryInterface : _CoreAttrInterface<"DataLayoutEntryInterface"> {
  let methods = [
    _Must<"DataLayoutEntryKey", "getKey">,
    _Must<"Attribute", "getValue">,
    _May<"LogicalResult", "verifyEntry", (ins "Location":$loc)>,
  ];
}

def DataLayoutSpecInterface : _CoreAttrInterface<"DataLayoutSpecInterface", [DLTIQueryInterface]> {
  let methods = [
    _Must<"DataLayoutSpecInterface", "combineWith",
        (ins "ArrayRef<DataLayoutSpecInterface>":$specs)>,
    _Must<"DataLayoutEntryListRef", "getEntries">,
    _Must<"StringAttr", "getEndiannessIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getDefaultMemorySpaceIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getAllocaMemorySpaceIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getProgramMemorySpaceIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getGlobalMemorySpaceIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getManglingModeIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getStackAlignmentIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getFunctionPointerAlignmentIdentifier", (ins "MLIRContext *":$context)>,
    _Must<"StringAttr", "getLegalIntWidthsIdentifier", (ins "MLIRContext *":$context)>,
    _May<"DataLayoutEntryList", "getSpecForType", (ins "TypeID":$type)>,
    _May<"DataLayoutEntryInterface", "getSpecForIdentifier", (ins "StringAttr":$identifier)>,
    _May<"LogicalResult", "verifySpec", (ins "Location":$loc)>,
  ];
}

def TargetDeviceSpecInterface
    : _CoreAttrInterface<"TargetDeviceSpecInterface", [DLTIQueryInterface]> {
  let methods = [
    _Must<"DataLayoutEntryListRef", "getEntries">,
    _May<"DataLayoutEntryInterface", "getSpecForIdentifier", (ins "StringAttr":$identifier)>,
    _May<"LogicalResult", "verifyEntry", (ins "Location":$loc)>,
  ];
}

def TargetSystemSpecInterface
    : _CoreAttrInterface<"TargetSystemSpecInterface", [DLTIQueryInterface]> {
  let methods = [
    _Must<"ArrayRef<DataLayoutEntryInterface>", "getEntries">,
    _Must<"std::optional<TargetDeviceSpecInterface>", "getDeviceSpecForDeviceID",
        (ins "StringAttr":$deviceID)>,
    _May<"LogicalResult", "verifySpec", (ins "Location":$loc)>,
  ];
}

def DataLayoutOpInterface
    : _CoreOpInterface<"DataLayoutOpInterface", "detail::verifyDataLayoutOp"> {
  let dependentTraits = [IsolatedFromAbove];
  let methods = [
    _Must<"DataLayoutSpecInterface", "getDataLayoutSpec">,
    _Must<"TargetSystemSpecInterface", "getTargetSystemSpec">,
    _StaticMay<"TypeSize", "getTypeSize",
        (ins "Type":$type, "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _StaticMay<"TypeSize", "getTypeSizeInBits",
        (ins "Type":$type, "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _StaticMay<"uint64_t", "getTypeABIAlignment",
        (ins "Type":$type, "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _StaticMay<"uint64_t", "getTypePreferredAlignment",
        (ins "Type":$type, "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _StaticMay<"std::optional<uint64_t>", "getIndexBitwidth",
        (ins "Type":$type, "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _StaticMay<"Attribute", "getEndianness", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getDefaultMemorySpace", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getAllocaMemorySpace", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getManglingMode", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getProgramMemorySpace", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getGlobalMemorySpace", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"uint64_t", "getStackAlignment", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getFunctionPointerAlignment", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"Attribute", "getLegalIntWidths", (ins "DataLayoutEntryInterface":$entry)>,
    _StaticMay<"std::optional<Attribute>", "getDevicePropertyValue",
        (ins "DataLayoutEntryInterface":$entry)>,
  ];
}

def DataLayoutTypeInterface : _CoreTypeInterface<"DataLayoutTypeInterface"> {
  let methods = [
    _May<"TypeSize", "getTypeSize",
        (ins "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _Must<"TypeSize", "getTypeSizeInBits",
        (ins "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _Must<"uint64_t", "getABIAlignment",
        (ins "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _May<"uint64_t", "getPreferredAlignment",
        (ins "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _May<"std::optional<uint64_t>", "getIndexBitwidth",
        (ins "const DataLayout &":$dataLayout, "DataLayoutEntryListRef":$params)>,
    _May<"bool", "areCompatible",
        (ins "DataLayoutEntryListRef":$oldLayout, "DataLayoutEntryListRef":$newLayout,
             "DataLayoutSpecInterface":$newSpec,
             "const DataLayoutIdentifiedEntryMap &":$identified)>,
    _May<"LogicalResult", "verifyEntries",
        (ins "DataLayoutEntryListRef":$entries, "Location":$loc)>,
  ];
}

#endif // MLIR_DATALAYOUTINTERFACES
