// The control flow, calls and tuples of `stablehlo`.

#ifndef STABLEHLO_CONTROL
#define STABLEHLO_CONTROL

include "stablehlo/dialect/StablehloAttrs.td"

defvar _shloCarried = Variadic<HLO_TensorOrPerAxisQuantizedTensorOrTokenOrBuffer>;
defvar _shloControls = [RecursiveMemoryEffects, RecursivelySpeculatable, _shloReturns, _hloInfers];
defvar _shloChosen = (outs Variadic<HLO_TensorOrPerAxisQuantizedTensorOrToken>);

def StableHLO_ReturnOp : _ShloOp<"return", "Ends a region with its values", [Pure, Terminator],
    (ins _shloCarried:$results), (outs)> {
  let assemblyFormat = "$results attr-dict (`:` type($results)^)?";
}
def StableHLO_IfOp : _ShloOp<"if", "Runs one of two regions", _shloControls,
    (ins HLO_PredTensor:$pred), _shloChosen> {
  let regions = (region SizedRegion<1>:$true_branch, SizedRegion<1>:$false_branch);
}
def StableHLO_CaseOp : _ShloOp<"case", "Runs the region of an index, or else the last",
    _shloControls, (ins I32RankedTensor:$index), _shloChosen> {
  let regions = (region VariadicRegion<SizedRegion<1>>:$branches);
  let hasCanonicalizer = 1;
}
def StableHLO_WhileOp : _ShloOp<"while", "Repeats `body` as long as `cond` holds",
    _shloControls # [OpAsmOpInterface], (ins _shloCarried:$operand), (outs _shloCarried)>,
    _HloVerifies, _HloOwnSyntax {
  let regions = (region SizedRegion<1>:$cond, SizedRegion<1>:$body);
}
def StableHLO_OptimizationBarrierOp : _ShloPure<"optimization_barrier",
    "Passes values on, and keeps compilers from moving work across",
    [HLO_PairwiseSameOperandAndResultType, _hloInfers], (ins Variadic<HLO_TensorOrToken>:$operand),
    (outs Variadic<HLO_TensorOrToken>:$result)> {
  let assemblyFormat = "attr-dict ($operand^ `:` "
      # "custom<PairwiseOpType>(type($operand), type($result))):(`(` `)`)?";
}

def StableHLO_AsyncStartOp : _ShloOp<"async_start", "Starts a collective or a slice",
    [_shloReturns, IsolatedFromAbove, _hloInfers], (ins _shloTensors:$operands), (outs HLO_Future)> {
  let regions = (region SizedRegion<1>:$body);
}
def StableHLO_AsyncDoneOp : _ShloOp<"async_done", "Waits for the value of `async_start`",
    [_hloInfers], (ins HLO_Future:$operand)>;

// Tuples.

defvar _shloMember = HLO_TensorOrPerAxisQuantizedTensorOrTokenOrTupleOrBuffer;
def StableHLO_TupleOp : _ShloPure<"tuple", "Packs values", [_hloInfers],
    (ins Variadic<_shloMember>:$val), (outs HLO_Tuple:$result)>,
    _ShloShort<"$val", ["val", "result"], "TupleOpType">;
def StableHLO_GetTupleElementOp : _ShloPure<"get_tuple_element", "One member of a tuple",
    [_hloInfers], (ins HLO_Tuple:$operand, ConfinedAttr<I32Attr, [IntNonNegative]>:$index),
    (outs _shloMember)>, _ShloTyped<"$operand `[` $index `]`">;

// Calls.

defvar _shloPassed = Variadic<HLO_TensorOrPerAxisQuantizedTensorOrTokenOrTuple>;
def StableHLO_CompositeOp : _ShloOp<"composite", "A named op that a function spells out",
    [DeclareOpInterfaceMethods<SymbolUserOpInterface>],
    (ins _shloPassed:$inputs, StrAttr:$name,
         DefaultValuedOptionalAttr<DictionaryAttr, "{}">:$composite_attributes,
         FlatSymbolRefAttr:$decomposition, DefaultValuedOptionalAttr<I32Attr, "0">:$version),
    (outs _shloPassed)>, _ShloTyped<"$name operands (` ` `(` $composite_regions^ `)`)?"> {
  let regions = (region VariadicRegion<AnyRegion>:$composite_regions);
}

class _ShloListOf<Attr element, string words>
    : DefaultValuedOptionalAttr<TypedArrayAttrBase<element, words>, "{}">;
def StableHLO_CustomCallOp : _ShloOp<"custom_call", "Calls code that the platform supplies",
    [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>],
    (ins Variadic<HLO_CustomCallValue>:$inputs, StrAttr:$call_target_name,
         _hloFlag:$has_side_effect,
         OptionalAttr<AnyAttrOf<[StrAttr, DictionaryAttr]>>:$backend_config,
         DefaultValuedOptionalAttr<StableHLO_CustomCallApiVersionAttr,
                                   "CustomCallApiVersion::API_VERSION_ORIGINAL">:$api_version,
         _ShloListOf<FlatSymbolRefAttr, "flat symbol ref array attribute">:$called_computations,
         OptionalAttr<StableHLO_ArrayOfLayoutAttr>:$operand_layouts,
         OptionalAttr<StableHLO_ArrayOfLayoutAttr>:$result_layouts,
         _ShloListOf<StableHLO_OutputOperandAlias,
             "Aliasing attribute for outputs and operands of CustomCall">:$output_operand_aliases,
         OptionalAttr<StableHLO_ArrayOfTilingAttr>:$result_tilings),
    (outs Variadic<HLO_CustomCallValue>)>,
    _ShloTyped<"custom<CustomCallTarget>($call_target_name) `(` $inputs `)`">, _HloVerifies;

#endif // STABLEHLO_CONTROL
