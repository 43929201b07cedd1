// The part of Shardy's `sdy` dialect that JAX emits.

#ifndef SDY_JAX_SUBSET
#define SDY_JAX_SUBSET

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sdy_Dialect : Dialect {
  let name = "sdy";
  let summary = "How tensors are split over a grid of devices";
  let cppNamespace = "::mlir::sdy";
  let hasOperationAttrVerify = 1;
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
}

class _SdyAttr<string name, string word, string words, dag parts> : AttrDef<Sdy_Dialect, name> {
  let mnemonic = word;
  let summary = words;
  let parameters = parts;
  let hasCustomAssemblyFormat = 1;
}
class _SdyList<string item> : OptionalArrayRefParameter<item>;

let genVerifyDecl = 1 in
def Sdy_Mesh : _SdyAttr<"Mesh", "mesh", "The axes of a grid of devices",
    (ins _SdyList<"StringRef">:$names, _SdyList<"int64_t">:$sizes, _SdyList<"int64_t">:$device_ids)>;
let genVerifyDecl = 1 in
def Sdy_AxisRef : _SdyAttr<"AxisRef", "axis_ref", "An axis of a mesh, or with two sizes a part of one",
    (ins StringRefParameter<>:$name, _SdyList<"int64_t">:$part)>;
def Sdy_DimensionSharding : _SdyAttr<"DimensionSharding", "dimension_sharding",
    "The axes that split one dimension",
    (ins _SdyList<"AxisRefAttr">:$axes, "bool":$is_closed,
         OptionalParameter<"std::optional<int64_t>">:$priority)>;
def Sdy_TensorSharding : _SdyAttr<"TensorSharding", "sharding", "How one tensor is split",
    (ins "Attribute":$mesh, _SdyList<"DimensionShardingAttr">:$dimensions,
         _SdyList<"AxisRefAttr">:$replicated, _SdyList<"AxisRefAttr">:$unreduced,
         StringRefParameter<"", [{""}]>:$reduction)>;
def Sdy_TensorShardingPerValue : _SdyAttr<"TensorShardingPerValue", "sharding_per_value",
    "How each of some tensors is split", (ins _SdyList<"TensorShardingAttr">:$shardings)>;
def Sdy_ManualAxes : _SdyAttr<"ManualAxes", "manual_axes", "Axes of a mesh, by name",
    (ins _SdyList<"StringRef">:$names)>;
def Sdy_TensorMapping : _SdyAttr<"TensorMapping", "tensor_mapping",
    "The factors of each dimension, such as `ij`", (ins _SdyList<"StringRef">:$dimensions)>;
def Sdy_OpShardingRule : _SdyAttr<"OpShardingRule", "op_sharding_rule",
    "Which dimensions of an op's values go together",
    (ins _SdyList<"TensorMappingAttr">:$operands, _SdyList<"TensorMappingAttr">:$results,
         _SdyList<"int64_t">:$sizes, _SdyList<"StringRef">:$reduction,
         _SdyList<"StringRef">:$need_replication, _SdyList<"StringRef">:$permutation,
         _SdyList<"StringRef">:$blocked_propagation,
         DefaultValuedParameter<"bool", "false">:$is_custom)>;

class _SdyOp<string mnemonic, string words, list<Trait> traits = []>
    : Op<Sdy_Dialect, mnemonic, traits> {
  let summary = words;
}
defvar _SdyUsesMesh = DeclareOpInterfaceMethods<SymbolUserOpInterface>;

def Sdy_MeshOp : _SdyOp<"mesh", "Names a grid of devices", [Symbol, HasParent<"ModuleOp">]> {
  let arguments = (ins SymbolNameAttr:$sym_name, Sdy_Mesh:$mesh);
  let assemblyFormat = "$sym_name `=` $mesh attr-dict";
}

class _SdySplits<string mnemonic, string words, list<Trait> traits = []>
    : _SdyOp<mnemonic, words, [SameOperandsAndResultType, _SdyUsesMesh] # traits> {
  let arguments = (ins AnyType:$input, Sdy_TensorSharding:$sharding);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$input $sharding attr-dict `:` type($result)";
}
def Sdy_ShardingConstraintOp : _SdySplits<"sharding_constraint", "Asks that a tensor be split so">;
def Sdy_ReshardOp : _SdySplits<"reshard", "Splits a tensor in another way", [Pure]>;

def Sdy_ShardingGroupOp : _SdyOp<"sharding_group", "Splits all tensors of a group alike"> {
  let arguments = (ins AnyRankedTensor:$input, I64Attr:$group_id);
  let assemblyFormat = "$input `group_id` `` `=` `` $group_id attr-dict `:` type($input)";
}

def Sdy_ManualComputationOp : _SdyOp<"manual_computation",
    "Runs a region on each device's own part of the tensors",
    [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"ReturnOp">, IsolatedFromAbove,
     _SdyUsesMesh]> {
  let arguments = (ins Variadic<AnyType>:$tensors, Sdy_TensorShardingPerValue:$in_shardings,
                       Sdy_TensorShardingPerValue:$out_shardings, Sdy_ManualAxes:$manual_axes);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let hasVerifier = 1;
  let hasCustomAssemblyFormat = 1;
}

def Sdy_ReturnOp : Op<Sdy_Dialect, "return", [Pure, Terminator]> {
  let summary = "Ends a region with its values";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

#endif // SDY_JAX_SUBSET
