// The attributes of `transform`.

#ifndef MLIR_DIALECT_TRANSFORM_IR_TRANSFORMATTRS
#define MLIR_DIALECT_TRANSFORM_IR_TRANSFORMATTRS

include "mlir/Dialect/Transform/IR/TransformDialect.td"

def PropagateFailuresCase : I32EnumAttrCase<"Propagate", 1, "propagate">;
def SuppressFailuresCase : I32EnumAttrCase<"Suppress", 2, "suppress">;
defvar _matchPredicates = ["eq", "ne", "lt", "le", "gt", "ge"];

let cppNamespace = Transform_Dialect.cppNamespace in {
  def FailurePropagationMode : I32EnumAttr<
      "FailurePropagationMode", "Silenceable error propagation policy",
      [PropagateFailuresCase, SuppressFailuresCase]>;
  def MatchCmpIPredicateAttr : I32EnumAttr<"MatchCmpIPredicate", "",
      !foreach(i, !range(_matchPredicates), I32EnumAttrCase<_matchPredicates[i], i>)>;
}

class Transform_Attr<string name, string attrMnemonic, list<Trait> traits = [],
                     string baseCppClass = "::mlir::Attribute">
    : AttrDef<Transform_Dialect, name, traits, baseCppClass> {
  let mnemonic = attrMnemonic;
}

def ParamOperandAttr : Transform_Attr<"ParamOperand", "param_operand"> {
  let parameters = (ins "IntegerAttr":$index);
  let assemblyFormat = "`<` `index` `=` $index `>`";
}

#endif // MLIR_DIALECT_TRANSFORM_IR_TRANSFORMATTRS
