// The `func` dialect: functions, calls and returns.

#ifndef MLIR_DIALECT_FUNC_IR_FUNCOPS_TD
#define MLIR_DIALECT_FUNC_IR_FUNCOPS_TD

include "mlir/Dialect/Parts/Members.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Func_Dialect : Dialect {
  let summary = "Functions, calls and returns";
  let name = "func";
  let cppNamespace = "::mlir::" # name;
  let hasConstantMaterializer = 1;
}

class Func_Op<string mnemonic, list<Trait> traits = []> : Op<Func_Dialect, mnemonic, traits>;

// One dictionary for each argument and each result.
defvar _signatureAttrs =
    (ins OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);

def FuncOp : Func_Op<"func", [AffineScope, AutomaticAllocationScope, FunctionOpInterface,
                              IsolatedFromAbove, OpAsmOpInterface]> {
  let summary = "Defines a function, or with no body declares one";
  let arguments = !con((ins SymbolNameAttr:$sym_name,
                            TypeAttrOf<FunctionType>:$function_type,
                            OptionalAttr<StrAttr>:$sym_visibility),
                       _signatureAttrs, (ins UnitAttr:$no_inline));
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = "bool isDeclaration() { return getBody().empty(); }";
}

def ReturnOp : Func_Op<"return", [Pure, HasParent<"FuncOp">, MemRefsNormalizable, ReturnLike,
                                  Terminator]>, _MayBeBare {
  let summary = "Leaves the function with the given results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

// `symbol` and `types` are C++ for the callee and for the types of the results.
class _Calls<dag parameters, string symbol, string types = "results"> : OpBuilder<
    !con(parameters, (ins CArg<"ValueRange", "{}">:$operands)),
    "$_state.addOperands(operands); $_state.addTypes(" # types # ");"
    # " $_state.addAttribute(getCalleeAttrName($_state.name), " # symbol # ");">;
defvar _flat = "FlatSymbolRefAttr::get($_builder.getContext(), callee)";

def CallOp : Func_Op<"call", [CallOpInterface, MemRefsNormalizable,
                              DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Calls a function by its name";
  let arguments = !con((ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands),
                       _signatureAttrs, (ins UnitAttr:$no_inline));
  let results = (outs Variadic<AnyType>);
  let assemblyFormat =
      "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
  let builders = [
    _Calls<(ins "FuncOp":$callee), _flat, "callee.getResultTypes()">,
    _Calls<(ins "SymbolRefAttr":$callee, "TypeRange":$results), "callee">,
    _Calls<(ins "StringAttr":$callee, "TypeRange":$results), _flat>,
    _Calls<(ins "StringRef":$callee, "TypeRange":$results), _flat>,
    _Calls<(ins "TypeRange":$results, "FlatSymbolRefAttr":$callee), "callee">,
    _Calls<(ins "TypeRange":$results, "StringAttr":$callee), _flat>,
    _Calls<(ins "TypeRange":$results, "StringRef":$callee), _flat>,
  ];
  let extraClassDeclaration = [{
    MutableOperandRange getArgOperandsMutable() { return getOperandsMutable(); }
    void setCalleeFromCallable(CallInterfaceCallable callee) {
      setCalleeAttr(cast<FlatSymbolRefAttr>(callee));
    }
  }];
}

// The types of `values` are one side of the callee's signature.
class _FromCallee<string side, string values, string noun>
    : TypesMatchWith<"callee " # !tolower(side) # " types match " # noun # " types", "callee",
                     values, "::llvm::cast<FunctionType>($_self).get" # side # "s()">;

def CallIndirectOp : Func_Op<"call_indirect", [
    CallOpInterface, _FromCallee<"Input", "callee_operands", "argument">,
    _FromCallee<"Result", "results", "result">]> {
  let summary = "Calls a function that is given as a value";
  let arguments = !con((ins FunctionType:$callee, Variadic<AnyType>:$callee_operands),
                       _signatureAttrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)";
  let hasCanonicalizeMethod = 1;
  let builders = [OpBuilder<(ins "Value":$callee, CArg<"ValueRange", "{}">:$operands), [{
    auto signature = cast<FunctionType>(callee.getType());
    build($_builder, $_state, signature.getResults(), callee, operands, nullptr, nullptr);
  }]>];
  let extraClassDeclaration = [{
    MutableOperandRange getArgOperandsMutable() { return getCalleeOperandsMutable(); }
    void setCalleeFromCallable(CallInterfaceCallable callee) {
      getCalleeMutable().set(cast<Value>(callee));
    }
  }];
}

def ConstantOp : Func_Op<"constant", [
    ConstantLike, Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let summary = "Gives a named function as a value";
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType);
  let assemblyFormat = "attr-dict $value `:` type(results)";
  let hasFolder = 1;
}

#endif // MLIR_DIALECT_FUNC_IR_FUNCOPS_TD
