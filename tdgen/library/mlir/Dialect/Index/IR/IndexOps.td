// The ops of `index`.

#ifndef INDEX_OPS
#define INDEX_OPS

include "mlir/Dialect/Index/IR/IndexEnums.td"
include "mlir/Dialect/Parts/CoreOps.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"

class IndexOp<string mnemonic, list<Trait> traits = []>
    : Op<IndexDialect, mnemonic, [_Writes<InferIntRangeInterface, ["inferResultRanges"]>] # traits>;
class _IndexOp<string mnemonic, string words, list<Trait> traits, Type type = Index>
    : IndexOp<mnemonic, traits> {
  let summary = words;
  let results = (outs type:$result);
}

class _IndexBinaryOp<string mnemonic, string words, list<Trait> traits = [Pure]>
    : _IndexOp<mnemonic, words, traits>, _Folds {
  let arguments = (ins Index:$lhs, Index:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}
class _IndexCommutativeOp<string mnemonic, string words>
    : _IndexBinaryOp<mnemonic, words, [Commutative, Pure]>, _Canonicalizes;
// Dividing by zero is undefined, so these may not run where they otherwise would not.
class _IndexDivision<string mnemonic, string words>
    : _IndexBinaryOp<mnemonic, words, [NoMemoryEffect]>;

def Index_AddOp : _IndexCommutativeOp<"add", "Adds indices">;
def Index_SubOp : _IndexBinaryOp<"sub", "Subtracts indices">;
def Index_MulOp : _IndexCommutativeOp<"mul", "Multiplies indices">;
def Index_DivSOp : _IndexDivision<"divs", "Divides signed indices, toward zero">;
def Index_DivUOp : _IndexDivision<"divu", "Divides unsigned indices, toward zero">;
def Index_CeilDivSOp : _IndexDivision<"ceildivs", "Divides signed indices, upward">;
def Index_CeilDivUOp : _IndexDivision<"ceildivu", "Divides unsigned indices, upward">;
def Index_FloorDivSOp : _IndexDivision<"floordivs", "Divides signed indices, downward">;
def Index_RemSOp : _IndexDivision<"rems", "The remainder of a signed division">;
def Index_RemUOp : _IndexDivision<"remu", "The remainder of an unsigned division">;
def Index_MaxSOp : _IndexCommutativeOp<"maxs", "The larger signed index">;
def Index_MaxUOp : _IndexCommutativeOp<"maxu", "The larger unsigned index">;
def Index_MinSOp : _IndexCommutativeOp<"mins", "The smaller signed index">;
def Index_MinUOp : _IndexCommutativeOp<"minu", "The smaller unsigned index">;
def Index_ShlOp : _IndexBinaryOp<"shl", "Shifts left">;
def Index_ShrSOp : _IndexBinaryOp<"shrs", "Shifts right, filling with the sign">;
def Index_ShrUOp : _IndexBinaryOp<"shru", "Shifts right, filling with zeros">;
def Index_AndOp : _IndexCommutativeOp<"and", "The bits set in both">;
def Index_OrOp : _IndexCommutativeOp<"or", "The bits set in either">;
def Index_XOrOp : _IndexCommutativeOp<"xor", "The bits set in just one">;

class _IndexCast<string mnemonic, string sign>
    : IndexOp<mnemonic, [Pure, _Writes<CastOpInterface>]>, _Folds {
  defvar either = AnyTypeOf<[AnyInteger, Index]>;
  let summary = "Casts between an index and " # sign # " integer";
  let arguments = (ins either:$input);
  let results = (outs either:$output);
  let assemblyFormat = "$input" # _FromTo<"$input", "$output">.result;
}
def Index_CastSOp : _IndexCast<"casts", "a signed">;
def Index_CastUOp : _IndexCast<"castu", "an unsigned">;

def Index_CmpOp : _IndexOp<"cmp", "Compares indices", [Pure], I1>, _Folds, _Canonicalizes {
  let arguments = (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs);
  let assemblyFormat = "`` $pred `(` $lhs `,` $rhs `)` attr-dict";
}

def Index_SizeOfOp : _IndexOp<"sizeof", "How many bits an index has on the target", [Pure]> {
  let assemblyFormat = "attr-dict";
}

class _IndexConstant<string mnemonic, string words, Attr attr, Type type>
    : _IndexOp<mnemonic, words, [ConstantLike, Pure, _namesResults], type>, _Folds {
  let arguments = (ins attr:$value);
  let assemblyFormat = "attr-dict $value";
}
def Index_ConstantOp : _IndexConstant<"constant", "Gives an index", IndexAttr, Index>;
def Index_BoolConstantOp : _IndexConstant<"bool.constant", "Gives true or false", BoolAttr, I1>;

#endif // INDEX_OPS
