// The ops of `quant`.

#ifndef QUANT_OPS
#define QUANT_OPS

include "mlir/Dialect/Quant/IR/QuantBase.td"
include "mlir/Dialect/Parts/CoreOps.td"

class quant_Op<string mnemonic, list<Trait> traits> : Op<Quant_Dialect, mnemonic, traits>;

class _QuantCast<string mnemonic, string words, Type from, Type to, list<Trait> traits = []>
    : quant_Op<mnemonic, [Pure, quant_SameScalarOrTensorShape] # traits>, _Verifies, _Folds {
  let summary = words;
  let arguments = (ins from:$input);
  let results = (outs to:$result);
  let assemblyFormat = "$input" # _FromTo<"$input", "$result">.result;
}

def quant_QuantizeCastOp : _QuantCast<"qcast", "A float as a quantized value",
                                      quant_FloatScalarOrTensor, quant_QuantizedScalarOrTensor>;
def quant_DequantizeCastOp : _QuantCast<"dcast", "A quantized value as a float",
                                        quant_QuantizedScalarOrTensor, quant_FloatScalarOrTensor>;
def quant_StorageCastOp : _QuantCast<
    "scast", "Casts between a quantized value and the integer that stores it",
    quant_IntegerOrQuantizedScalarOrTensor, quant_IntegerOrQuantizedScalarOrTensor,
    [quant_IntegerAndQuantizedCombination]>;

#endif // QUANT_OPS
