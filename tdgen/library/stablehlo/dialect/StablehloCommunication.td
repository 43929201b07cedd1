// The ops of `stablehlo` by which processes talk to each other and to the host.

#ifndef STABLEHLO_COMMUNICATION
#define STABLEHLO_COMMUNICATION

include "stablehlo/dialect/StablehloAttrs.td"

class _ShloSource<string mnemonic, string words, dag gives>
    : _ShloPure<mnemonic, words, [_hloInfers], (ins), gives> {
  let assemblyFormat = "attr-dict `:` type(results)";
}
def StableHLO_ReplicaIdOp : _ShloSource<"replica_id", "This replica", (outs UI32RankedTensor)>;
def StableHLO_PartitionIdOp : _ShloSource<"partition_id", "This partition", (outs UI32RankedTensor)>;
def StableHLO_CreateTokenOp : _ShloSource<"create_token", "A new token", (outs HLO_Token:$output)>;
def StableHLO_AfterAllOp : _ShloPure<"after_all", "A token that follows all of its operands",
    [_hloInfers], (ins Variadic<HLO_Token>:$inputs), (outs HLO_Token:$result)> {
  let assemblyFormat = "$inputs attr-dict `:` "
      # "custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))";
}

// Transfers.

defvar _shloTransfers = MemoryEffects<[MemRead, MemWrite]>;
class _ShloSends<string mnemonic, string words, dag more>
    : _ShloOp<mnemonic, words, [_hloInfers, _shloTransfers],
              !con((ins Variadic<_shloAnyTensor>:$inputs, HLO_Token:$token), more),
              (outs HLO_Token)>;
class _ShloReceives<string mnemonic, string words, dag more>
    : _ShloOp<mnemonic, words, [_shloTransfers], !con((ins HLO_Token:$token), more),
              (outs Variadic<HLO_StaticShapeTensorOrPerAxisQuantizedTensorOrToken>)>, _HloVerifies;

defvar _shloConfig = DefaultValuedStrAttr<StrAttr, "">;
defvar _shloRoute = (ins StableHLO_ChannelHandle:$channel_handle, _hloFlag:$is_host_transfer,
                         OptionalAttr<I64ElementsAttr>:$source_target_pairs);
def StableHLO_SendOp : _ShloSends<"send", "Writes tensors to a channel", _shloRoute>;
def StableHLO_RecvOp : _ShloReceives<"recv", "Reads tensors from a channel", _shloRoute>;
def StableHLO_OutfeedOp
    : _ShloSends<"outfeed", "Queues tensors for the host", (ins _shloConfig:$outfeed_config)>;
def StableHLO_InfeedOp : _ShloReceives<"infeed", "Takes tensors that the host has queued",
    (ins _shloConfig:$infeed_config, OptionalAttr<ArrayAttr>:$layout)>;

// Collectives.

defvar _shloChannel = (ins OptionalAttr<StableHLO_ChannelHandle>:$channel_handle);
defvar _shloGlobal = (ins UnitAttr:$use_global_device_ids);
defvar _shloRooted = (ins UnitAttr:$has_dynamic_root);
defvar _shloShares = (ins _shloTensors:$operands);

class _ShloCollective<string mnemonic, string words, list<Trait> traits, dag takes, dag flags,
                      dag gives = (outs _shloTensors)>
    : _ShloOp<mnemonic, words, traits # [DeclareOpInterfaceMethods<SymbolUserOpInterface>],
              !con(takes, (ins StableHLO_ReplicaGroups:$replica_groups), _shloChannel, flags),
              gives>;

def StableHLO_AllToAllOp : _ShloCollective<"all_to_all",
    "Deals a part of each tensor to each process of a group",
    [HLO_PairwiseSameOperandAndResultElementType, _hloInfers],
    !con(_shloShares, (ins _hloAxis:$split_dimension, _hloAxis:$concat_dimension,
                           _hloCount:$split_count)), (ins)>;
def StableHLO_CrossReplicaSumOp : _ShloPure<"cross-replica-sum", "Sums over a group of replicas",
    [HLO_CompatibleOperandsAndResultType],
    (ins HLO_Tensor:$operand, I64ElementsAttr:$replica_groups)>;

let hasVerifier = 1 in {
def StableHLO_AllGatherOp : _ShloCollective<"all_gather", "Concatenates over a group of processes",
    [HLO_PairwiseSameOperandAndResultElementType],
    !con(_shloShares, (ins _hloAxis:$all_gather_dim)), _shloGlobal>;
def StableHLO_CollectiveBroadcastOp : _ShloCollective<"collective_broadcast",
    "Copies from one process to the rest of its group", [_hloInfers], _shloShares, _shloRooted>;
def StableHLO_CollectivePermuteOp : _ShloOp<"collective_permute",
    "Passes a tensor from each source to its target",
    [SameOperandsAndResultElementType, _hloInfers],
    !con((ins HLO_Tensor:$operand, I64ElementsAttr:$source_target_pairs), _shloChannel)>;

let regions = (region SizedRegion<1>:$computation) in {
def StableHLO_AllReduceOp : _ShloCollective<"all_reduce", "Folds over a group, for all of it",
    [_hloInfers, _shloReturns], _shloShares, _shloGlobal>;
def StableHLO_CollectiveReduceOp : _ShloCollective<"collective_reduce",
    "Folds over a group, for one process of it", [_hloInfers, _shloReturns], _shloShares,
    !con(_shloGlobal, _shloRooted)>;
def StableHLO_ReduceScatterOp : _ShloCollective<"reduce_scatter",
    "Folds over a group, and gives each process a part", [],
    (ins HLO_Tensor:$operand, _hloAxis:$scatter_dimension), _shloGlobal, (outs HLO_Tensor)>;
}
}

#endif // STABLEHLO_COMMUNICATION
