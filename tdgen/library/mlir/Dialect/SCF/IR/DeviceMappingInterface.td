// Attributes that assign the iterations of a loop to processors.

#ifndef MLIR_DEVICEMAPPINGINTERFACE
#define MLIR_DEVICEMAPPINGINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def DeviceMappingAttrInterface : _CoreAttrInterface<"DeviceMappingAttrInterface"> {
  let methods = [
    _Must<"int64_t", "getMappingId">,
    _Must<"bool", "isLinearMapping">,
    _Must<"int64_t", "getRelativeIndex">,
  ];
}

def DeviceMaskingAttrInterface : _CoreAttrInterface<"DeviceMaskingAttrInterface"> {
  let methods = [
    _Must<"Value", "createLogicalLinearMappingId",
        (ins "OpBuilder &":$builder, "Value":$physicalLinearMappingId)>,
    _Must<"Value", "createIsActiveIdPredicate",
        (ins "OpBuilder &":$builder, "Value":$physicalLinearMappingId)>,
    _Must<"int64_t", "getMaxNumPhysicalIds">,
  ];
}

def DeviceMappingArrayAttr : TypedArrayAttrBase<
    AnyAttrOf<[DeviceMappingAttrInterface, DeviceMaskingAttrInterface]>,
    "Device Mapping array attribute">;

#endif // MLIR_DEVICEMAPPINGINTERFACE
