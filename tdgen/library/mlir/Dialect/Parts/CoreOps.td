// What the declarations of the core dialects share.

#ifndef TDGEN_CORE_OPS
#define TDGEN_CORE_OPS

include "mlir/Dialect/Parts/Members.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// Mixins that announce what MLIR writes by hand, and tdgen's hooks supply.
class _Folds { bit hasFolder = 1; }
class _Canonicalizes { bit hasCanonicalizer = 1; }
class _Verifies { bit hasVerifier = 1; }
class _VerifiesRegions { bit hasRegionVerifier = 1; }
class _OwnSyntax { bit hasCustomAssemblyFormat = 1; }

// An interface, of which the op writes the required methods and also `methods`.
class _Writes<OpInterface interface, list<string> methods = []>
    : DeclareOpInterfaceMethods<interface, methods>;
defvar _namesResults = _Writes<OpAsmOpInterface, ["getAsmResultNames"]>;

// `element` has the element type of `whole`, which is a `kind`, such as "MemRef".
class _ElementOfA<string kind, string whole, string element, string words>
    : TypesMatchWith<words, whole, element,
                     "::llvm::cast<" # kind # "Type>($_self).getElementType()">;

// `result` is `i1` in the shape of `operand`.
class _BoolsLike<string operand>
    : TypesMatchWith<"result type has i1 element type and same shape as operands", operand,
                     "result", "::getI1SameShape($_self)">;

// Pieces of formats.
class _Listed<dag operands> : StrFunc<!interleave(
    !foreach(i, !range(!size(operands)), "$" # !getdagname(operands, i)), " `,` ")>;
class _FromTo<string source, string target, string word = "to">
    : StrFunc<" attr-dict `:` type(" # source # ") `" # word # "` type(" # target # ")">;
class _IfAny<string values> : StrFunc<"($" # values # "^ `:` type($" # values # "))?">;

#endif // TDGEN_CORE_OPS
