// Graph regions, in which a value may be used before it is defined.

#ifndef MLIR_IR_REGIONKINDINTERFACE
#define MLIR_IR_REGIONKINDINTERFACE

include "mlir/IR/Parts/CoreInterfaces.td"

def RegionKindInterface : _CoreOpInterface<"RegionKindInterface"> {
  let methods = [
    _StaticMust<"RegionKind", "getRegionKind", (ins "unsigned":$index)>,
    _StaticGets<"bool", "hasSSADominance", (ins "unsigned":$index)>,
  ];
}

def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator
    : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;

#endif // MLIR_IR_REGIONKINDINTERFACE
