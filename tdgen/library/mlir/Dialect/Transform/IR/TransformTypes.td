// The types of `transform`: handles to ops and values, and parameters.

#ifndef MLIR_DIALECT_TRANSFORM_IR_TRANSFORMTYPES
#define MLIR_DIALECT_TRANSFORM_IR_TRANSFORMTYPES

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"

class _TransformType<string name, string short, TypeInterface kind = TransformParamTypeInterface>
    : TypeDef<Transform_Dialect, name, [DeclareTypeInterfaceMethods<kind>]> {
  let mnemonic = short;
  let assemblyFormat = "";
}

def Transform_AnyValue : _TransformType<"AnyValue", "any_value", TransformValueHandleTypeInterface>;
def Transform_AnyOpType : _TransformType<"AnyOp", "any_op", TransformHandleTypeInterface>;
def Transform_OperationType : _TransformType<"Operation", "op", TransformHandleTypeInterface> {
  let parameters = (ins StringRefParameter<>:$operation_name);
  let assemblyFormat = "`<` $operation_name `>`";
}

def Transform_AnyParamType : _TransformType<"AnyParam", "any_param">;
def Transform_AffineMapParamType : _TransformType<"AffineMapParam", "affine_map">;
def Transform_TypeParamType : _TransformType<"TypeParam", "type">;
def Transform_ParamType : _TransformType<"Param", "param"> {
  let parameters = (ins "::mlir::Type":$type);
  let assemblyFormat = "`<` $type `>`";
  let genVerifyDecl = 1;
}

class Transform_ConcreteOpType<string opname> : ConfinedType<
    Transform_OperationType,
    [_As<"transform::OperationType", ".getOperationName() == " # _Quoted<opname>.result>],
    "Transform IR handle to " # opname # " operations">;

def TransformAnyHandle : TypeAlias<Transform_AnyHandleType, "transform operation or value handle">;
def TransformAnyParamTypeOrAnyHandle
    : AnyTypeOf<[TransformHandleTypeInterface, TransformParamTypeInterface],
                "transform any param type or any handle type">;

#endif // MLIR_DIALECT_TRANSFORM_IR_TRANSFORMTYPES
