// The `cf` dialect.

#ifndef MLIR_DIALECTS_CONTROLFLOW_IR_CONTROLFLOWOPS_TD
#define MLIR_DIALECTS_CONTROLFLOW_IR_CONTROLFLOWOPS_TD

include "mlir/Dialect/Parts/CoreOps.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

def ControlFlow_Dialect : Dialect {
  let name = "cf";
  let summary = "Branches between blocks";
  let cppNamespace = "::mlir::cf";
}

class CF_Op<string mnemonic, list<Trait> traits = []>
    : Op<ControlFlow_Dialect, mnemonic, traits>, _Canonicalizes;

defvar _branches = _Writes<BranchOpInterface, ["getSuccessorForOperands"]>;
class _Target<string block> : StrFunc<
    "$" # block # " (`(` $" # block # "Operands^ `:` type($" # block # "Operands) `)`)?">;

def AssertOp : CF_Op<"assert", [_Writes<MemoryEffectsOpInterface>]> {
  let summary = "Stops the program with a message, unless a condition holds";
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
}

def BranchOp : CF_Op<"br", [_branches, Pure, Terminator]> {
  let summary = "Goes to a block";
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = _Target<"dest">.result # " attr-dict";
  let builders = [OpBuilder<(ins "Block *":$dest, CArg<"ValueRange", "{}">:$destOperands),
                            "build($_builder, $_state, destOperands, dest);">];
}

// What the op passes to one side, "True" or "False".
class _SideMembers<string side> : StrFunc<!subst("<Side>", side, [{
  /// What goes to that block.
  ValueRange get<Side>Operands() { return get<Side>DestOperands(); }
  unsigned getNum<Side>Operands() { return get<Side>DestOperands().size(); }
  Value get<Side>Operand(unsigned idx) { return get<Side>DestOperands()[idx]; }
  void set<Side>Operand(unsigned idx, Value value) {
    get<Side>DestOperandsMutable()[idx].set(value);
  }
  void erase<Side>Operand(unsigned index) { get<Side>DestOperandsMutable().erase(index); }
}])>;
class _Chooses<dag targets, string trueOperands> : OpBuilder<
    !con((ins "Value":$condition, "Block *":$trueDest), targets,
         (ins CArg<"ArrayRef<int32_t>", "{}">:$branchWeights)),
    "build($_builder, $_state, condition, " # trueOperands # [{, falseOperands,
           branchWeights.empty() ? DenseI32ArrayAttr()
               : $_builder.getDenseI32ArrayAttr(branchWeights),
           trueDest, falseDest);}]>;

def CondBranchOp : CF_Op<"cond_br", [AttrSizedOperandSegments, _branches, WeightedBranchOpInterface,
                                     Pure, Terminator]> {
  let summary = "Goes to one of two blocks, by a condition";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueDestOperands,
                       Variadic<AnyType>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? `,` "
      # _Target<"trueDest">.result # " `,` " # _Target<"falseDest">.result # " attr-dict";
  let builders = [
    _Chooses<(ins "Block *":$falseDest, CArg<"ValueRange", "{}">:$falseOperands), "ValueRange()">,
    _Chooses<(ins "ValueRange":$trueOperands, "Block *":$falseDest, "ValueRange":$falseOperands),
             "trueOperands">,
  ];
  let extraClassDeclaration = _SideMembers<"True">.result # _SideMembers<"False">.result;
}

def SwitchOp : CF_Op<"switch", [AttrSizedOperandSegments, _branches, Pure, Terminator]>, _Verifies {
  let summary = "Goes to one of many blocks, by the value of an integer";
  let arguments = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values,
                       DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination,
                              VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let assemblyFormat = [{
    $flag `:` type($flag) `,` `[` `\n`
    custom<SwitchOpCases>(ref(type($flag)),
                          $defaultDestination, $defaultOperands, type($defaultOperands),
                          $case_values, $caseDestinations, $caseOperands, type($caseOperands))
    `]` attr-dict
  }];
  let extraClassDeclaration =
      "ValueRange getCaseOperands(unsigned index) { return getCaseOperands()[index]; }";
}

#endif // MLIR_DIALECTS_CONTROLFLOW_IR_CONTROLFLOWOPS_TD
