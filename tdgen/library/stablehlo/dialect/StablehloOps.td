// All of `stablehlo`.

#ifndef STABLEHLO_DIALECT_STABLEHLO_OPS
#define STABLEHLO_DIALECT_STABLEHLO_OPS

include "stablehlo/dialect/StablehloElementwise.td"
include "stablehlo/dialect/StablehloShaping.td"
include "stablehlo/dialect/StablehloNumerics.td"
include "stablehlo/dialect/StablehloControl.td"
include "stablehlo/dialect/StablehloCommunication.td"

#endif // STABLEHLO_DIALECT_STABLEHLO_OPS
