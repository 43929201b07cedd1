// The ops of `arith`.

#ifndef ARITH_OPS
#define ARITH_OPS

include "mlir/Dialect/Parts/FastMath.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/VectorInterfaces.td"

class Arith_Op<string mnemonic, list<Trait> traits = []>
    : Op<Arith_Dialect, mnemonic,
         traits # [_Writes<VectorUnrollOpInterface>, NoMemoryEffect, ElementwiseMappable]>;
class _ArithOp<string mnemonic, string words, list<Trait> traits> : Arith_Op<mnemonic, traits> {
  let summary = words;
}

defvar _Integers = SignlessIntegerOrIndexLike;
defvar _twoIntegers = (ins _Integers:$lhs, _Integers:$rhs);
defvar _boundsResults = _Writes<InferIntRangeInterface, ["inferResultRanges"]>;
defvar _overflows = _Writes<ArithIntegerOverflowFlagsInterface>;
defvar _overflowFlags = (ins DefaultValuedAttr<
    Arith_IntegerOverflowAttr, "::mlir::arith::IntegerOverflowFlags::none">:$overflowFlags);
defvar _overflowFormat = " (`overflow` `` $overflowFlags^)?";

def Arith_ConstantOp : Op<Arith_Dialect, "constant", [
    ConstantLike, Pure, _namesResults, AllTypesMatch<["value", "result"]>, _boundsResults]>,
    _Verifies, _Folds {
  let summary = "Gives a number, or a vector or tensor of numbers";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
}

// Integers

class _IntegerOp<string mnemonic, string words, list<Trait> traits, dag flags = (ins),
                 string flagsFormat = "">
    : _ArithOp<mnemonic, words, traits # [_boundsResults, SameOperandsAndResultType]>, _Folds {
  let arguments = !con(_twoIntegers, flags);
  let results = (outs _Integers:$result);
  let assemblyFormat = "$lhs `,` $rhs" # flagsFormat # " attr-dict `:` type($result)";
}
class _WrappingOp<string mnemonic, string words, list<Trait> traits = []>
    : _IntegerOp<mnemonic, words, traits # [Pure, _overflows], _overflowFlags, _overflowFormat>;
class _ExactOp<string mnemonic, string words, list<Trait> traits>
    : _IntegerOp<mnemonic, words, traits, (ins UnitAttr:$isExact), " (`exact` $isExact^)?">;

def Arith_AddIOp : _WrappingOp<"addi", "Adds integers", [Commutative]>, _Canonicalizes;
def Arith_SubIOp : _WrappingOp<"subi", "Subtracts integers">, _Canonicalizes;
def Arith_MulIOp
    : _WrappingOp<"muli", "Multiplies integers", [Commutative, _namesResults]>, _Canonicalizes;

defvar _mayTrap = [ConditionallySpeculatable];
def Arith_DivSIOp : _ExactOp<"divsi", "Divides signed integers, toward zero", _mayTrap>;
def Arith_DivUIOp : _ExactOp<"divui", "Divides unsigned integers, toward zero", _mayTrap>;
def Arith_CeilDivSIOp : _IntegerOp<"ceildivsi", "Divides signed integers, upward", _mayTrap>;
def Arith_CeilDivUIOp : _IntegerOp<"ceildivui", "Divides unsigned integers, upward", _mayTrap>;
def Arith_FloorDivSIOp : _IntegerOp<"floordivsi", "Divides signed integers, downward", [Pure]>;
def Arith_RemSIOp : _IntegerOp<"remsi", "The remainder of a signed division", [Pure]>;
def Arith_RemUIOp : _IntegerOp<"remui", "The remainder of an unsigned division", [Pure]>;

def Arith_MaxSIOp : _IntegerOp<"maxsi", "The larger signed integer", [Commutative, Pure]>;
def Arith_MaxUIOp : _IntegerOp<"maxui", "The larger unsigned integer", [Commutative, Pure]>;
def Arith_MinSIOp : _IntegerOp<"minsi", "The smaller signed integer", [Commutative, Pure]>;
def Arith_MinUIOp : _IntegerOp<"minui", "The smaller unsigned integer", [Commutative, Pure]>;

let hasCanonicalizer = 1 in {
  def Arith_AndIOp : _IntegerOp<"andi", "The bits set in both", [Commutative, Idempotent, Pure]>;
  def Arith_OrIOp : _IntegerOp<"ori", "The bits set in either", [Commutative, Idempotent, Pure]>;
  def Arith_XOrIOp : _IntegerOp<"xori", "The bits set in just one", [Commutative, Pure]>;
}
def Arith_ShLIOp : _WrappingOp<"shli", "Shifts left">;
def Arith_ShRSIOp : _ExactOp<"shrsi", "Shifts right, filling with the sign", [Pure]>;
def Arith_ShRUIOp : _ExactOp<"shrui", "Shifts right, filling with zeros", [Pure]>;

class _ExtendedOp<string mnemonic, string words, dag outputs, list<string> alike, string types>
    : _ArithOp<mnemonic, words, [Pure, Commutative, AllTypesMatch<["lhs", "rhs"] # alike>]>,
      _Folds, _Canonicalizes {
  let arguments = _twoIntegers;
  let results = outputs;
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` " # types;
}
class _WideProduct<string mnemonic, string sign>
    : _ExtendedOp<mnemonic, "Both halves of the product of " # sign # " integers",
                  (outs _Integers:$low, _Integers:$high), ["low", "high"], "type($lhs)">;

def Arith_AddUIExtendedOp : _ExtendedOp<"addui_extended", "An unsigned sum and its carry",
    (outs _Integers:$sum, BoolLike:$overflow), ["sum"], "type($sum) `,` type($overflow)"> {
  let builders = [OpBuilder<(ins "Value":$lhs, "Value":$rhs), [{
    $_state.addOperands({lhs, rhs});
    $_state.addTypes({lhs.getType(), getI1SameShape(lhs.getType())});
  }]>];
}
def Arith_MulSIExtendedOp : _WideProduct<"mulsi_extended", "signed">;
def Arith_MulUIExtendedOp : _WideProduct<"mului_extended", "unsigned">;

// Floats

class _FloatOp<string mnemonic, string words, list<Trait> traits = [],
               dag operands = (ins FloatLike:$lhs, FloatLike:$rhs)>
    : _ArithOp<mnemonic, words, [Pure, _fastMath] # traits # [SameOperandsAndResultType]>,
      _WithFastMath<operands>, _Folds {
  let results = (outs FloatLike:$result);
}

def Arith_NegFOp : _FloatOp<"negf", "Negates a float", [], (ins FloatLike:$operand)>;
def Arith_AddFOp : _FloatOp<"addf", "Adds floats", [Commutative]>;
def Arith_SubFOp : _FloatOp<"subf", "Subtracts floats">;
def Arith_MulFOp : _FloatOp<"mulf", "Multiplies floats", [Commutative]>, _Canonicalizes;
def Arith_DivFOp : _FloatOp<"divf", "Divides floats">, _Canonicalizes;
def Arith_RemFOp : _FloatOp<"remf", "The remainder of a division of floats">;
def Arith_MaximumFOp : _FloatOp<"maximumf", "The larger float; a NaN wins", [Commutative]>;
def Arith_MinimumFOp : _FloatOp<"minimumf", "The smaller float; a NaN wins", [Commutative]>;
def Arith_MaxNumFOp : _FloatOp<"maxnumf", "The larger float; a NaN loses", [Commutative]>;
def Arith_MinNumFOp : _FloatOp<"minnumf", "The smaller float; a NaN loses", [Commutative]>;

// Casts

def SignlessFixedWidthIntegerLike : TypeConstraint<
    Or<[AnySignlessInteger.predicate, VectorOfAnyRankOf<[AnySignlessInteger]>.predicate,
        TensorOf<[AnySignlessInteger]>.predicate]>,
    "signless-fixed-width-integer-like">;
def IndexCastTypeConstraint : TypeConstraint<
    Or<[_Integers.predicate, MemRefOf<[AnySignlessInteger, Index]>.predicate]>,
    "signless-integer-like or memref of signless-integer">;
def BitcastTypeConstraint : TypeConstraint<
    Or<[SignlessIntegerOrFloatLike.predicate, MemRefOf<[AnySignlessInteger, AnyFloat]>.predicate]>,
    "signless-integer-or-float-like or memref of signless-integer or float">;
defvar _SizedIntegers = SignlessFixedWidthIntegerLike;

// What is no tensor counts as having no dimensions.
defvar _asTensor = "<::mlir::TensorType>($_self.getType())";
def SameInputOutputTensorDims : PredOpTrait<
    "input and output have the same tensor dimensions",
    AllMatchSameOperatorPred<["in", "out"], !strconcat(
        "::llvm::isa", _asTensor, " ? ::llvm::cast", _asTensor, ".getShape()",
        " : ArrayRef<int64_t>{}")>>;

class _CastOp<string mnemonic, string words, TypeConstraint from, TypeConstraint to,
              list<Trait> traits = [], dag flags = (ins), string flagsFormat = "">
    : _ArithOp<mnemonic, words, traits # [Pure, SameOperandsAndResultShape,
                                          SameInputOutputTensorDims, _Writes<CastOpInterface>]>,
      _Folds {
  let arguments = !con((ins from:$in), flags);
  let results = (outs to:$out);
  let assemblyFormat = "$in" # flagsFormat # _FromTo<"$in", "$out">.result;
}

defvar _rounds = [_Writes<ArithRoundingModeInterface>, _fastMath];
defvar _roundingFlags =
    !con((ins OptionalAttr<Arith_RoundingModeAttr>:$roundingmode), _optionalFastMathFlags);
defvar _roundingFormat = " ($roundingmode^)?" # _FastMathFormat<>.result;

let hasVerifier = 1 in {
  def Arith_ExtSIOp : _CastOp<"extsi", "Widens an integer with its sign", _SizedIntegers,
                              _SizedIntegers, [_boundsResults]>, _Canonicalizes;
  def Arith_ExtUIOp : _CastOp<"extui", "Widens an integer with zeros", _SizedIntegers,
                              _SizedIntegers, [_boundsResults]>;
  def Arith_TruncIOp : _CastOp<"trunci", "Narrows an integer", _SizedIntegers, _SizedIntegers,
                               [_boundsResults, _overflows], _overflowFlags, _overflowFormat>,
                       _Canonicalizes;
  def Arith_ExtFOp : _CastOp<"extf", "Widens a float", FloatLike, FloatLike, [_fastMath],
                             _optionalFastMathFlags, _FastMathFormat<>.result>;
  def Arith_TruncFOp : _CastOp<"truncf", "Narrows a float", FloatLike, FloatLike, _rounds,
                               _roundingFlags, _roundingFormat>, _Canonicalizes {
    let builders = [OpBuilder<(ins "Type":$out, "Value":$in),
                              "$_state.addTypes(out); $_state.addOperands(in);">];
  }
}

def Arith_SIToFPOp : _CastOp<"sitofp", "A signed integer as a float", _SizedIntegers, FloatLike>;
def Arith_UIToFPOp : _CastOp<"uitofp", "An unsigned integer as a float", _SizedIntegers, FloatLike>;
def Arith_FPToSIOp : _CastOp<"fptosi", "A float as a signed integer", FloatLike, _SizedIntegers>;
def Arith_FPToUIOp : _CastOp<"fptoui", "A float as an unsigned integer", FloatLike, _SizedIntegers>;

class _IndexCastOp<string mnemonic, string sign>
    : _CastOp<mnemonic, "Casts between an index and " # sign # " integer", IndexCastTypeConstraint,
              IndexCastTypeConstraint, [_boundsResults]>, _Canonicalizes;
def Arith_IndexCastOp : _IndexCastOp<"index_cast", "a signed">;
def Arith_IndexCastUIOp : _IndexCastOp<"index_castui", "an unsigned">;
def Arith_BitcastOp : _CastOp<"bitcast", "The same bits as another type", BitcastTypeConstraint,
                              BitcastTypeConstraint>, _Canonicalizes;

class _ScalingOp<string mnemonic, string words, list<Trait> traits, dag flags, string flagsFormat>
    : _ArithOp<mnemonic, words,
               [Pure, SameInputOutputTensorDims] # traits # [_Writes<CastOpInterface>]>, _Verifies {
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flags);
  let results = (outs FloatLike:$out);
  let assemblyFormat = "$in `,` $scale" # flagsFormat
                       # " attr-dict `:` type($in) `,` type($scale) `to` type($out)";
}
def Arith_ScalingExtFOp : _ScalingOp<"scaling_extf", "Widens a float and multiplies it by a scale",
                                     [_fastMath], _optionalFastMathFlags, _FastMathFormat<>.result>;
def Arith_ScalingTruncFOp : _ScalingOp<
    "scaling_truncf", "Divides a float by a scale and narrows it", _rounds, _roundingFlags,
    _roundingFormat>;

// Comparing and choosing

class _CompareOp<string mnemonic, string words, Trait trait>
    : _ArithOp<mnemonic, words, [trait, Pure, SameTypeOperands, _BoolsLike<"lhs">]>,
      _Folds, _Canonicalizes {
  let results = (outs BoolLike:$result);
}
def Arith_CmpIOp : _CompareOp<"cmpi", "Compares integers", _boundsResults> {
  let arguments = !con((ins Arith_CmpIPredicateAttr:$predicate), _twoIntegers);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}
def Arith_CmpFOp : _CompareOp<"cmpf", "Compares floats", _fastMath>,
    _WithFastMath<(ins Arith_CmpFPredicateAttr:$predicate, FloatLike:$lhs, FloatLike:$rhs), "lhs">;

class BooleanConditionOrMatchingShape<string condition, string result> : PredOpTrait<
    condition # " is signless i1 or has matching shape",
    Or<[TypeIsPred<condition, I1>, AllShapesMatch<[condition, result]>.predicate]>>;

def SelectOp : _ArithOp<"select", "One of two values, by a condition", [
    Pure, AllTypesMatch<["true_value", "false_value", "result"]>,
    BooleanConditionOrMatchingShape<"condition", "result">,
    _Writes<InferIntRangeInterface, ["inferResultRangesFromOptional"]>,
    _Writes<SelectLikeOpInterface>]>, _OwnSyntax, _Verifies, _Folds, _Canonicalizes {
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
}

#endif // ARITH_OPS
