// The fast-math flags, as the ops of `arith`, `math` and `complex` carry them.

#ifndef TDGEN_FAST_MATH
#define TDGEN_FAST_MATH

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Dialect/Arith/IR/ArithOpsInterfaces.td"
include "mlir/Dialect/Parts/CoreOps.td"

defvar _fastMath = _Writes<ArithFastMathInterface>;
defvar _fastMathFlags =
    (ins DefaultValuedAttr<Arith_FastMathAttr, "::mlir::arith::FastMathFlags::none">:$fastmath);
defvar _optionalFastMathFlags = (ins OptionalAttr<Arith_FastMathAttr>:$fastmath);
class _FastMathFormat : StrFunc<" (`fastmath` `` $fastmath^)?">;

// A mixin for an op that is written as its operands, the flags and the type of `typed`.
class _WithFastMath<dag operands, string typed = "result"> {
  dag arguments = !con(operands, _fastMathFlags);
  string assemblyFormat =
      _Listed<operands>.result # _FastMathFormat<>.result # " attr-dict `:` type($" # typed # ")";
}

#endif // TDGEN_FAST_MATH
