// The ops of `shape`.

#ifndef SHAPE_OPS
#define SHAPE_OPS

include "mlir/Dialect/Parts/CoreOps.td"
include "mlir/Dialect/Shape/IR/ShapeBase.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"

class Shape_Op<string mnemonic, list<Trait> traits = []> : Op<ShapeDialect, mnemonic, traits>;
class _ShapeOp<string mnemonic, string words, list<Trait> traits, dag inputs, dag outputs>
    : Shape_Op<mnemonic, traits> {
  let summary = words;
  let arguments = inputs;
  let results = outputs;
}

defvar _Shape = Shape_ShapeOrExtentTensorType;
defvar _Size = Shape_SizeOrIndexType;
defvar _shapes = (ins Variadic<_Shape>:$shapes);
defvar _witness = (outs Shape_WitnessType:$result);
defvar _infers = [Pure, InferTypeOpAdaptorWithIsCompatible];

// Three ways to write an op: `%a, %b`, then `: A, B`, then `-> Result`.
class _TypesOf<dag values> : StrFunc<!interleave(
    !foreach(i, !range(!size(values)), "type($" # !getdagname(values, i) # ")"), " `,` ")>;
class _PlainShapeOp<string mnemonic, string words, list<Trait> traits, dag inputs, dag outputs>
    : _ShapeOp<mnemonic, words, traits, inputs, outputs> {
  let assemblyFormat = _Listed<inputs>.result # " attr-dict";
}
class _TypedShapeOp<string mnemonic, string words, list<Trait> traits, dag inputs, dag outputs>
    : _ShapeOp<mnemonic, words, traits, inputs, outputs> {
  let assemblyFormat = _Listed<inputs>.result # " attr-dict `:` " # _TypesOf<inputs>.result;
}
class _ArrowShapeOp<string mnemonic, string words, list<Trait> traits, dag inputs, dag outputs>
    : _ShapeOp<mnemonic, words, traits, inputs, outputs> {
  let assemblyFormat = _Listed<inputs>.result # " attr-dict `:` " # _TypesOf<inputs>.result
                       # " `->` " # _TypesOf<outputs>.result;
}

// Constants

def Shape_ConstShapeOp : _ShapeOp<"const_shape", "Gives a shape", [ConstantLike] # _infers,
    (ins IndexElementsAttr:$shape), (outs _Shape:$result)>, _OwnSyntax, _Folds, _Canonicalizes;
def Shape_ConstSizeOp : _PlainShapeOp<"const_size", "Gives a size",
    [ConstantLike, Pure, _namesResults], (ins IndexAttr:$value), (outs Shape_SizeType:$result)>,
    _Folds;
def Shape_ConstWitnessOp : _PlainShapeOp<"const_witness", "Gives a witness that passes or fails",
    [ConstantLike, Pure], (ins BoolAttr:$passing), _witness>, _Folds;

// Arithmetic

class _ShapeBinaryOp<string mnemonic, string words, Type type, list<Trait> traits = [Commutative]>
    : _ArrowShapeOp<mnemonic, words, traits # _infers, (ins type:$lhs, type:$rhs),
                    (outs type:$result)>, _Folds;
def Shape_AddOp : _ShapeBinaryOp<"add", "Adds sizes", _Size>, _Verifies;
def Shape_MulOp : _ShapeBinaryOp<"mul", "Multiplies sizes", _Size>, _Verifies;
def Shape_DivOp : _ShapeBinaryOp<"div", "Divides sizes, downward", _Size, []>, _Verifies;
def Shape_MaxOp : _ShapeBinaryOp<"max", "The larger in each dimension", Shape_ShapeOrSizeType>;
def Shape_MinOp : _ShapeBinaryOp<"min", "The smaller in each dimension", Shape_ShapeOrSizeType>;

// Asking about shapes

def Shape_RankOp : _ArrowShapeOp<"rank", "The number of dimensions", _infers,
    (ins _Shape:$shape), (outs _Size:$rank)>, _Verifies, _Folds, _Canonicalizes;
def Shape_NumElementsOp : _ArrowShapeOp<"num_elements", "The product of the extents", _infers,
    (ins _Shape:$shape), (outs _Size:$result)>, _Verifies, _Folds;
def Shape_GetExtentOp : _ArrowShapeOp<"get_extent", "One extent of a shape", _infers,
    (ins _Shape:$shape, _Size:$dim), (outs _Size:$extent)>, _Verifies, _Folds;
def Shape_DimOp : _ArrowShapeOp<"dim", "One extent of a shaped value", _infers,
    (ins AnyShaped:$value, _Size:$index), (outs _Size:$extent)>, _Folds;
class _TakesTwoShapes {
  list<OpBuilder> builders = [OpBuilder<(ins "Value":$lhs, "Value":$rhs),
                                        "build($_builder, $_state, ValueRange{lhs, rhs});">];
}
def Shape_ShapeEqOp : _TypedShapeOp<"shape_eq", "Whether shapes are equal", [Pure, Commutative],
    _shapes, (outs I1:$result)>, _Folds, _TakesTwoShapes;
def Shape_IsBroadcastableOp : _TypedShapeOp<"is_broadcastable", "Whether shapes can be broadcast",
    [Commutative], _shapes, (outs I1:$result)>, _Folds, _Canonicalizes, _TakesTwoShapes;
def Shape_DebugPrintOp : _ShapeOp<"debug_print", "Prints a shape or a size, and passes it on", [],
    (ins Shape_ShapeOrSizeType:$input), (outs Shape_ShapeOrSizeType:$output)>;

// Combining shapes

def Shape_AnyOp : _ArrowShapeOp<"any", "Extents taken from any of the shapes", [Commutative, Pure],
    (ins Variadic<_Shape>:$inputs), (outs _Shape:$result)>, _Folds;
def Shape_ConcatOp : _ArrowShapeOp<"concat", "The extents of one shape, then of another", [Pure],
    (ins _Shape:$lhs, _Shape:$rhs), (outs _Shape:$result)>, _Folds;
def Shape_SplitAtOp : _ShapeOp<"split_at", "Cuts a shape in two", [Pure],
    (ins _Shape:$operand, _Size:$index), (outs _Shape:$head, _Shape:$tail)>, _Folds;

def Shape_BroadcastOp : _ArrowShapeOp<"broadcast", "The shape to which all can be broadcast",
    [Commutative, Pure], _shapes, (outs _Shape:$result)>, _Verifies, _Folds, _Canonicalizes {
  let arguments = !con(_shapes, (ins OptionalAttr<StrAttr>:$error));
  let builders = [OpBuilder<(ins "Type":$result, "Value":$lhs, "Value":$rhs, "StringAttr":$error),
                            "build($_builder, $_state, result, ValueRange{lhs, rhs}, error);">];
}

def Shape_MeetOp : _ShapeOp<"meet", "What two shapes that must agree tell together",
    [Commutative, InferTypeOpAdaptorWithIsCompatible],
    (ins Shape_AnyShapeOrSizeType:$arg0, Shape_AnyShapeOrSizeType:$arg1,
         OptionalAttr<StrAttr>:$error), (outs Shape_AnyShapeOrSizeType:$result)> {
  let assemblyFormat = "$arg0 `,` $arg1 (`,` `error` `=` $error^)? attr-dict "
                       "`:` type($arg0) `,` type($arg1) `->` type($result)";
}

// Conversions

defvar _ShapedValue = AnyTypeOf<[AnyShaped, Shape_ValueShapeType]>;
defvar _casts = [_Writes<CastOpInterface>, Pure];

def Shape_FromExtentsOp : _TypedShapeOp<"from_extents", "A shape from its extents", [Pure],
    (ins Variadic<_Size>:$extents), (outs Shape_ShapeType:$shape)>, _Folds;
def Shape_FromExtentTensorOp : _TypedShapeOp<"from_extent_tensor", "A tensor of extents as a shape",
    [Pure], (ins 1DTensorOf<[Index]>:$input), (outs Shape_ShapeType:$result)>;
def Shape_ToExtentTensorOp : _ArrowShapeOp<"to_extent_tensor", "A shape as a tensor of extents",
    _casts, (ins _Shape:$input), (outs IndexTensor:$result)>, _Folds;
def Shape_IndexToSizeOp : _PlainShapeOp<"index_to_size", "An index as a size", [Pure],
    (ins Index:$arg), (outs Shape_SizeType:$result)>, _Folds, _Canonicalizes;
def Shape_SizeToIndexOp : _TypedShapeOp<"size_to_index", "A size as an index", _casts,
    (ins _Size:$arg), (outs Index:$result)>, _Folds, _Canonicalizes;
def Shape_ShapeOfOp : _ArrowShapeOp<"shape_of", "The shape of a value", _infers,
    (ins _ShapedValue:$arg), (outs _Shape:$result)>, _Verifies, _Canonicalizes;
def Shape_ValueAsShapeOp : _ArrowShapeOp<"value_as_shape", "The elements of a value as a shape",
    [Pure], (ins AnyTypeOf<[1DTensorOf<[AnyInteger, Index]>, Shape_ValueShapeType]>:$arg),
    (outs _Shape:$result)>;

def Shape_WithOp : _ShapeOp<"with_shape", "Pairs a value with a shape", [Pure],
    (ins _ShapedValue:$operand, _Shape:$shape), (outs Shape_ValueShapeType:$result)> {
  let assemblyFormat = "operands attr-dict `:` type($operand) `,` type($shape)";
}
def Shape_ValueOfOp : _ShapeOp<"value_of", "The value of such a pair", [Pure],
    (ins Shape_ValueShapeType:$arg), (outs AnyShaped:$result)> {
  let assemblyFormat = "$arg attr-dict `:` type($result)";
}

// Witnesses

def Shape_CstrEqOp : _TypedShapeOp<"cstr_eq", "A witness that shapes are equal", [Commutative],
    _shapes, _witness>, _Folds, _Canonicalizes;
def Shape_CstrBroadcastableOp : _TypedShapeOp<"cstr_broadcastable",
    "A witness that shapes can be broadcast", [Commutative], _shapes, _witness>,
    _Verifies, _Folds, _Canonicalizes, _TakesTwoShapes;
def Shape_CstrRequireOp : _PlainShapeOp<"cstr_require", "A witness that a condition holds", [],
    (ins I1:$pred, StrAttr:$msg), _witness>, _Folds;
def Shape_AssumingAllOp : _PlainShapeOp<"assuming_all", "A witness that all witnesses pass",
    [Commutative, Pure], (ins Variadic<Shape_WitnessType>:$inputs), _witness>,
    _Verifies, _Folds, _Canonicalizes;

// Ops with regions

class _ShapeTerminator<string mnemonic, string words, list<string> parents>
    : _ShapeOp<mnemonic, words, [ParentOneOf<parents>, Pure, ReturnLike, Terminator],
               (ins Variadic<AnyType>:$operands), (outs)> {
  let assemblyFormat = "attr-dict " # _IfAny<"operands">.result;
}

def Shape_AssumingOp : _ShapeOp<"assuming", "Runs a region that relies on a witness",
    [SingleBlockImplicitTerminator<"AssumingYieldOp">, _Writes<RegionBranchOpInterface>,
     RecursiveMemoryEffects],
    (ins Shape_WitnessType:$witness), (outs Variadic<AnyType>:$results)>,
    _OwnSyntax, _Canonicalizes {
  let regions = (region SizedRegion<1>:$doRegion);
}
def Shape_AssumingYieldOp
    : _ShapeTerminator<"assuming_yield", "Gives the results of an `assuming`", ["AssumingOp"]>,
      _MayBeBare;

def Shape_ReduceOp : _ShapeOp<"reduce", "Runs a region for each extent, and carries values along",
    [SingleBlockImplicitTerminator<"YieldOp">], (ins _Shape:$shape, Variadic<AnyType>:$initVals),
    (outs Variadic<AnyType>:$result)>, _OwnSyntax, _Verifies {
  let regions = (region SizedRegion<1>:$region);
}
def Shape_YieldOp : _ShapeTerminator<"yield", "Hands values to the op around it",
                                     ["ReduceOp", "FunctionLibraryOp"]>, _Verifies, _MayBeBare;

// In its region, the ops of `shape` need no prefix.
class _ShapeScope<string mnemonic, string words, list<Trait> traits, dag inputs, code more = "">
    : _ShapeOp<mnemonic, words, [AffineScope, OpAsmOpInterface] # traits, inputs, (outs)>,
      _OwnSyntax {
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = "static StringRef getDefaultDialect() { return \"shape\"; }" # more;
}
def Shape_FunctionLibraryOp : _ShapeScope<
    "function_library", "Holds the functions that compute the shapes of ops",
    [IsolatedFromAbove, NoRegionArguments, SymbolTable, Symbol, NoTerminator, SingleBlock],
    (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility, DictionaryAttr:$mapping)>;
def Shape_FuncOp : _ShapeScope<"func", "Defines a function on shapes",
    [AutomaticAllocationScope, FunctionOpInterface, IsolatedFromAbove],
    (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
         OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
         OptionalAttr<StrAttr>:$sym_visibility),
    "bool isDeclaration() { return isExternal(); }">;
def Shape_ReturnOp : _ShapeTerminator<"return", "Leaves the function", ["FuncOp"]>;

#endif // SHAPE_OPS
