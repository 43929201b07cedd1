// The `scf` dialect.

#ifndef MLIR_DIALECT_SCF_SCFOPS
#define MLIR_DIALECT_SCF_SCFOPS

include "mlir/Dialect/Parts/CoreOps.td"
include "mlir/Dialect/SCF/IR/DeviceMappingInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let summary = "Loops and conditions as nested regions";
  let cppNamespace = "::mlir::scf";
}

class SCF_Op<string mnemonic, list<Trait> traits = []> : Op<SCF_Dialect, mnemonic, traits>;

// An op that runs its regions, and has the values that they yield as its results.
class _StructuredOp<string mnemonic, string words, list<Trait> traits>
    : SCF_Op<mnemonic, traits # [RecursiveMemoryEffects]>, _Verifies, _Canonicalizes {
  let summary = words;
  let results = (outs Variadic<AnyType>:$results);
}

defvar _Block = SizedRegion<1>;
defvar _endsInYield = SingleBlockImplicitTerminator<"scf::YieldOp">;
defvar _choosesRegion = _Writes<RegionBranchOpInterface,
                                ["getRegionInvocationBounds", "getEntrySuccessorRegions"]>;
defvar _carriesValues = _Writes<RegionBranchOpInterface, ["getEntrySuccessorOperands"]>;
class _CountedLoop<list<string> methods = []> : _Writes<LoopLikeOpInterface,
    ["getLoopInductionVars", "getLoopLowerBounds", "getLoopUpperBounds", "getLoopSteps"] # methods>;

def YieldOp : SCF_Op<"yield", [
    Pure, ReturnLike, Terminator,
    ParentOneOf<["ExecuteRegionOp", "ForOp", "IfOp", "IndexSwitchOp", "WhileOp"]>]>, _MayBeBare {
  let summary = "Hands values to the op around it";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict " # _IfAny<"results">.result;
}

// Regions that run at most once

def ExecuteRegionOp : _StructuredOp<"execute_region", "Runs a region, which may have many blocks",
                                    [_Writes<RegionBranchOpInterface>]>, _OwnSyntax {
  let arguments = (ins UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>);
  let regions = (region AnyRegion:$region);
}

def IfOp : _StructuredOp<"if", "Runs one of two regions, by a condition", [
    _choosesRegion, InferTypeOpAdaptor, _endsInYield, RecursivelySpeculatable, NoRegionArguments]>,
    _OwnSyntax, _Folds {
  let arguments = (ins I1:$condition);
  let regions = (region _Block:$thenRegion, MaxSizedRegion<1>:$elseRegion);
}

def IndexSwitchOp : _StructuredOp<
    "index_switch", "Runs one of many regions, by an index", [_endsInYield, _choosesRegion]> {
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let regions = (region _Block:$defaultRegion, VariadicRegion<_Block>:$caseRegions);
  let assemblyFormat = [{
    $arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions)
    `\n` `` `default` $defaultRegion
  }];
}

// Sequential loops

def ForOp : _StructuredOp<"for", "Counts from one bound up to another, and carries values along", [
    AutomaticAllocationScope,
    _CountedLoop<["getInitsMutable", "getLoopResults", "getRegionIterArgs", "getStaticTripCount",
                  "getYieldedValuesMutable", "promoteIfSingleIteration",
                  "replaceWithAdditionalYields"]>,
    AllTypesMatch<["lowerBound", "upperBound", "step"]>, ConditionallySpeculatable, _carriesValues,
    _endsInYield]>, _OwnSyntax, _VerifiesRegions {
  let arguments = (ins AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound,
                       AnySignlessIntegerOrIndex:$step, Variadic<AnyType>:$initArgs,
                       UnitAttr:$unsignedCmp);
  let regions = (region _Block:$region);
  let extraClassDeclaration = [{
    /// The counter.
    Value getInductionVar() { return getRegion().getArgument(0); }
    unsigned getNumInductionVars() { return 1; }
    /// One of the carried values, as the body sees it.
    BlockArgument getRegionIterArg(unsigned index) {
      return getRegion().getArguments().drop_front()[index];
    }
    unsigned getNumRegionIterArgs() { return getRegion().getArguments().drop_front().size(); }
    /// The bounds and the step.
    unsigned getNumControlOperands() { return 3; }
    void setLowerBound(Value bound) { getLowerBoundMutable().set(bound); }
    void setUpperBound(Value bound) { getUpperBoundMutable().set(bound); }
    void setStep(Value step) { getStepMutable().set(step); }
  }];
}

def WhileOp : _StructuredOp<"while", "Runs two regions in turn until the first says to stop", [
    _carriesValues, _Writes<LoopLikeOpInterface, ["getRegionIterArgs", "getYieldedValuesMutable"]>,
    SingleBlock]>, _OwnSyntax {
  let arguments = (ins Variadic<AnyType>:$inits);
  let regions = (region _Block:$before, _Block:$after);
  let extraClassDeclaration =
      _Getter<"Block *", "getBeforeBody", "&getBefore().front()", "It ends in the condition.">.result
      # _Getter<"Block *", "getAfterBody", "&getAfter().front()", "It ends in the yield.">.result;
}

def ConditionOp : SCF_Op<"condition", [
    HasParent<"WhileOp">, _Writes<RegionBranchTerminatorOpInterface, ["getSuccessorRegions"]>,
    Pure, Terminator]> {
  let summary = "Says whether a `while` goes on, and with which values";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict " # _IfAny<"args">.result;
}

// Parallel loops

def ParallelOp : _StructuredOp<"parallel", "A loop nest whose iterations end in a reduction", [
    AutomaticAllocationScope, AttrSizedOperandSegments, _CountedLoop<>,
    _Writes<RegionBranchOpInterface>, SingleBlockImplicitTerminator<"scf::ReduceOp">,
    HasParallelRegion]>, _OwnSyntax {
  let arguments = (ins Variadic<Index>:$lowerBound, Variadic<Index>:$upperBound,
                       Variadic<Index>:$step, Variadic<AnyType>:$initVals);
  let regions = (region _Block:$region);
  let extraClassDeclaration =
      _Getter<"unsigned", "getNumLoops", "getStep().size()", "The depth of the nest.">.result
      # _Getter<"unsigned", "getNumReductions", "getInitVals().size()",
          "One for each result.">.result;
}

def ReduceOp : SCF_Op<"reduce", [Terminator, HasParent<"ParallelOp">, RecursiveMemoryEffects,
                                 _Writes<RegionBranchTerminatorOpInterface>]>, _VerifiesRegions {
  let summary = "Combines each value with those of other iterations, by a region of its own";
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<_Block>:$reductions);
  let assemblyFormat = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict";
}

def ReduceReturnOp : SCF_Op<"reduce.return", [HasParent<"ReduceOp">, Pure, Terminator]>, _Verifies {
  let summary = "Gives the combination of two values";
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
}

def ForallOp : _StructuredOp<"forall", "A loop nest whose iterations fill parts of tensors", [
    AttrSizedOperandSegments, AutomaticAllocationScope,
    _CountedLoop<["getInitsMutable", "getRegionIterArgs", "promoteIfSingleIteration"]>,
    SingleBlockImplicitTerminator<"scf::InParallelOp">, _Writes<RegionBranchOpInterface>,
    DestinationStyleOpInterface, HasParallelRegion]>, _OwnSyntax {
  let arguments = (ins Variadic<Index>:$dynamicLowerBound, Variadic<Index>:$dynamicUpperBound,
                       Variadic<Index>:$dynamicStep, DenseI64ArrayAttr:$staticLowerBound,
                       DenseI64ArrayAttr:$staticUpperBound, DenseI64ArrayAttr:$staticStep,
                       Variadic<AnyRankedTensor>:$outputs,
                       OptionalAttr<DeviceMappingArrayAttr>:$mapping);
  let regions = (region _Block:$region);
  let extraClassDeclaration = _Fills<"getOutputs">.result # [{
    /// The depth of the nest.
    int64_t getRank() { return getStaticStep().size(); }
    /// The bounds and the steps, whether they are numbers or values.
    unsigned getNumControlOperands() { return getRank() * 3; }
    /// Those of them that are values.
    unsigned getNumDynamicControlOperands() { return getNumOperands() - getOutputs().size(); }
    /// The shared tensors, as the body sees them.
    ArrayRef<BlockArgument> getRegionOutArgs() {
      return getRegion().getArguments().drop_front(getRank());
    }
    /// The result that stands for the same shared tensor.
    OpResult getTiedOpResult(OpOperand *opOperand) {
      return getResults()[opOperand->getOperandNumber() - getNumDynamicControlOperands()];
    }
    /// The operand that stands for the same shared tensor.
    OpOperand *getTiedOpOperand(BlockArgument bbArg) {
      return &getOutputsMutable()[bbArg.getArgNumber() - getRank()];
    }
    OpOperand *getTiedOpOperand(OpResult opResult) {
      assert(opResult.getOwner() == getOperation());
      return &getOutputsMutable()[opResult.getResultNumber()];
    }
    /// The argument that stands for the same shared tensor.
    BlockArgument getTiedBlockArgument(OpOperand *opOperand) {
      return getRegionOutArgs()[getTiedOpResult(opOperand).getResultNumber()];
    }
    BlockArgument getTiedBlockArgument(OpResult opResult) {
      return getTiedBlockArgument(getTiedOpOperand(opResult));
    }
  }];
}

def InParallelOp : SCF_Op<"forall.in_parallel", [
    Pure, Terminator, _Writes<InParallelOpInterface>, HasParent<"ForallOp">,
    GraphRegionNoTerminator]>, _OwnSyntax, _Verifies {
  let summary = "Holds the ops that put an iteration's parts in place";
  let regions = (region _Block:$region);
}

#endif // MLIR_DIALECT_SCF_SCFOPS
