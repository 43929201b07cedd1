// The `quant` dialect, whose types are hooks, and constraints on those types.

#ifndef QUANT_BASE
#define QUANT_BASE

include "mlir/IR/OpBase.td"

def Quant_Dialect : Dialect {
  let name = "quant";
  let summary = "Real numbers stored as scaled integers";
  let cppNamespace = "::mlir::quant";
  let useDefaultTypePrinterParser = 1;
}

def quant_QuantizedType : Type<_IsA<"mlir::quant::QuantizedType">, "quantized type">;
def quant_ScalarType : AnyTypeOf<[AnySignlessInteger, AnyFloat, quant_QuantizedType],
                                 "signless integer, float, or quantized scalar">;
def quant_IntegerOrQuantizedType
    : AnyTypeOf<[AnySignlessInteger, quant_QuantizedType], "signless integer or quantized type">;

class quant_ScalarOrTensorOf<Type etype>
    : AnyTypeOf<[etype, TensorOf<[etype]>], "scalar or tensor of " # etype.summary>;
def quant_FloatScalarOrTensor : quant_ScalarOrTensorOf<AnyFloat>;
def quant_IntegerScalarOrTensor : quant_ScalarOrTensorOf<AnySignlessInteger>;
def quant_QuantizedScalarOrTensor : quant_ScalarOrTensorOf<quant_QuantizedType>;
def quant_IntegerOrQuantizedScalarOrTensor : quant_ScalarOrTensorOf<quant_IntegerOrQuantizedType>;

class _Converts<Type from, Type to = from> : _TypesAre<["input", "result"], [from, to]>;

def quant_SameScalarOrTensorShape : PredOpTrait<
    "input and result are both scalars or both tensors with matching shape",
    Or<[_Converts<quant_ScalarType>, _Converts<AnyUnrankedTensor>,
        And<[_Converts<AnyRankedTensor>, AllShapesMatch<["input", "result"]>.predicate]>]>>;
def quant_IntegerAndQuantizedCombination : PredOpTrait<
    "input must be integer and result must be quantized, or vice versa",
    Or<[_Converts<quant_QuantizedScalarOrTensor, quant_IntegerScalarOrTensor>,
        _Converts<quant_IntegerScalarOrTensor, quant_QuantizedScalarOrTensor>]>>;

#endif // QUANT_BASE
