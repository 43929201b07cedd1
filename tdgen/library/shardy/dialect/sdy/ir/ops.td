// The part of Shardy's `sdy` dialect that JAX emits. Its attributes are kept as text.

#ifndef SDY_OPS
#define SDY_OPS

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sdy_Dialect : Dialect {
  let name = "sdy";
  let summary = "How tensors are split over a grid of devices";
  let cppNamespace = "::mlir::sdy";
}

class _SdyAttr<string name, string word, string words> : AttrDef<Sdy_Dialect, name> {
  let mnemonic = word;
  let summary = words;
  let parameters = (ins StringRefParameter<>:$contents);
  let hasCustomAssemblyFormat = 1;
}
def Sdy_Mesh : _SdyAttr<"Mesh", "mesh", "The axes of a grid of devices">;
def Sdy_TensorSharding : _SdyAttr<"TensorSharding", "sharding", "How one tensor is split">;
def Sdy_TensorShardingPerValue
    : _SdyAttr<"TensorShardingPerValue", "sharding_per_value", "How each of some tensors is split">;
def Sdy_ManualAxes : _SdyAttr<"ManualAxes", "manual_axes", "Axes of a mesh, by name">;
def Sdy_OpShardingRule
    : _SdyAttr<"OpShardingRule", "op_sharding_rule", "Which axes of an op's values go together">;

// Shardy's verifiers have no hooks, so these ops are unchecked.
class _SdyOp<string mnemonic, string words, list<Trait> traits = []>
    : Op<Sdy_Dialect, mnemonic, traits> {
  let summary = words;
  let hasVerifier = 1;
}

def Sdy_MeshOp : _SdyOp<"mesh", "Names a grid of devices", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, Sdy_Mesh:$mesh);
  let assemblyFormat = "$sym_name `=` $mesh attr-dict";
}

class _SdySplits<string mnemonic, string words, list<Trait> traits = []>
    : _SdyOp<mnemonic, words, [SameOperandsAndResultType] # traits> {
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
    [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"ReturnOp">, IsolatedFromAbove]> {
  let arguments = (ins Variadic<AnyType>:$tensors, Sdy_TensorShardingPerValue:$in_shardings,
                       Sdy_TensorShardingPerValue:$out_shardings, Sdy_ManualAxes:$manual_axes);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}

def Sdy_ReturnOp : Op<Sdy_Dialect, "return", [Pure, Terminator]> {
  let summary = "Ends a region with its values";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict $results (`:` type($results)^)?";
}

#endif // SDY_OPS
