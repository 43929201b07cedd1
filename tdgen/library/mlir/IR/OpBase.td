// Ops. This file brings in all that a plain dialect needs.

#ifndef OP_BASE
#define OP_BASE

include "mlir/IR/Interfaces.td"
include "mlir/IR/Properties.td"
include "mlir/IR/Parts/OpTraits.td"
include "mlir/IR/Parts/OpPredicates.td"

// Regions and successors

def region;
def successor;

class Region<Pred condition, string descr = ""> : RegionConstraint<condition, descr>;
class VariadicRegion<Region region> : Region<region.predicate, region.summary>;
def AnyRegion : Region<CPred<"true">, "any region">;

class _BlockCount<string bound, string words, int n>
    : Region<CPred<"::llvm::hasNItems" # bound # "($_self, " # n # ")">,
             "region with " # words # n # " blocks">;
class SizedRegion<int numBlocks> : _BlockCount<"", "", numBlocks> { int blocks = numBlocks; }
class MinSizedRegion<int numBlocks> : _BlockCount<"OrMore", "at least ", numBlocks>;
class MaxSizedRegion<int numBlocks> : _BlockCount<"OrLess", "at most ", numBlocks>;

class Successor<Pred condition, string descr = ""> : SuccessorConstraint<condition, descr>;
class VariadicSuccessor<Successor successor> : Successor<successor.predicate, successor.summary>;
def AnySuccessor : Successor<?, "any successor">;

// Arguments and results that carry a description or side effects

class OpVariableDecorator;
class OpVariable<Constraint varConstraint, string desc = "",
                 list<OpVariableDecorator> varDecorators = []> {
  Constraint constraint = varConstraint;
  list<OpVariableDecorator> decorators = varDecorators;
  string summary = desc;
}

// In `arguments`: an operand or attribute with its documentation and effects.
class Arg<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;
// In `results`: the same for a result.
class Res<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;

// Builders

// A builder's parameters were one string in 2019 and are a dag today. TableGen has no
// type for both, so tdgen's reader lets this one alias take a string too.
deftype DagOrString = dag;

class OpBuilder<DagOrString p, code b = ""> {
  DagOrString dagParams = p;
  code body = b;
}
class DeprecatedOpBuilder<string reason, dag p, code b = "">
    : OpBuilder<p, b>, CppDeprecated<reason>;

// Ops

class OpDocGroup {
  string summary;
  string description;
}

class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  string cppNamespace = dialect.cppNamespace;
  list<Trait> traits = props;

  string summary = "";
  string description = "";
  OpDocGroup opDocGroup = ?;

  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  string assemblyFormat = ?;

  // Each of these announces code that is written by hand.
  bit hasCustomAssemblyFormat = 0;
  bit hasVerifier = 0;
  bit hasRegionVerifier = 0;
  bit hasFolder = 0;
  bit hasCanonicalizer = 0;
  bit hasCanonicalizeMethod = 0;
  bit useCustomPropertiesEncoding = 0;
  list<OpBuilder> builders = ?;
  bit skipDefaultBuilders = 0;
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;

  // The same, as files up to MLIR 14 announce it.
  code parser = ?;
  code printer = ?;
  code verifier = ?;
  bit hasConstantFolder = 0;
}

// Mixins that stand for `let arguments` and `let results`.
class Arguments<dag args> { dag arguments = args; }
class Results<dag rets> { dag results = rets; }

include "mlir/IR/EnumAttr.td"
include "mlir/IR/Parts/NewerNames.td"
include "mlir/IR/Parts/LegacyNames.td"
include "mlir/IR/Parts/LegacyPatterns.td"

#endif // OP_BASE
