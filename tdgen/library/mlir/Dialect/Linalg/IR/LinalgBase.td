// The `linalg` dialect and its attributes, for those that build on it.

#ifndef LINALG_BASE
#define LINALG_BASE

include "mlir/Dialect/Linalg/IR/LinalgEnums.td"
include "mlir/Dialect/Utils/StructuredOpsUtils.td"

def Linalg_Dialect : Dialect {
  let name = "linalg";
  let summary = "Loop nests over tensors and buffers, each as one op";
  let cppNamespace = "::mlir::linalg";
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
}

let assemblyFormat = "`<` $value `>`" in {
  def UnaryFnAttr : EnumAttr<Linalg_Dialect, UnaryFn, "unary_fn">;
  def BinaryFnAttr : EnumAttr<Linalg_Dialect, BinaryFn, "binary_fn">;
  def TernaryFnAttr : EnumAttr<Linalg_Dialect, TernaryFn, "ternary_fn">;
  def TypeFnAttr : EnumAttr<Linalg_Dialect, TypeFn, "type_fn">;
  def ElementwiseKindAttr : EnumAttr<Linalg_Dialect, ElementwiseKind, "elementwise_kind">;
  def IteratorTypeEnum : EnumAttr<Linalg_Dialect, IteratorType, "iterator_type">;
}
def IteratorTypeArrayAttr
    : TypedArrayAttrBase<IteratorTypeEnum, "Iterator type should be an enum.">;

#endif // LINALG_BASE
