// The types of `smt`.

#ifndef MLIR_DIALECT_SMT_IR_SMTTYPES_TD
#define MLIR_DIALECT_SMT_IR_SMTTYPES_TD

include "mlir/Dialect/SMT/IR/SMTDialect.td"
include "mlir/IR/AttrTypeBase.td"

class SMTTypeDef<string name> : TypeDef<SMTDialect, name>;
class _SMTType<string name, string short, dag parts = (ins), string format = "">
    : SMTTypeDef<name> {
  let mnemonic = short;
  let parameters = parts;
  let assemblyFormat = format;
  let genVerifyDecl = !not(!empty(parts));
}

def BoolType : _SMTType<"Bool", "bool">;
def IntType : _SMTType<"Int", "int">;
def BitVectorType : _SMTType<"BitVector", "bv", (ins "int64_t":$width), "`<` $width `>`">;
def ArrayType : _SMTType<"Array", "array", (ins "mlir::Type":$domainType, "mlir::Type":$rangeType),
                         "`<` `[` $domainType `->` $rangeType `]` `>`">;
def SMTFuncType : _SMTType<"SMTFunc", "func",
    (ins ArrayRefParameter<"mlir::Type">:$domainTypes, "mlir::Type":$rangeType),
    "`<` `(` $domainTypes `)` ` ` $rangeType `>`">;
def SortType : _SMTType<"Sort", "sort",
    (ins "mlir::StringAttr":$identifier, OptionalArrayRefParameter<"mlir::Type">:$sortParams),
    "`<` $identifier (`[` $sortParams^ `]`)? `>`">;

def AnySMTType : Type<CPred<"smt::isAnySMTValueType($_self)">, "any SMT value type">;
def AnyNonSMTType : Type<Neg<AnySMTType.predicate>, "any non-smt type">;
def AnyNonFuncSMTType
    : Type<CPred<"smt::isAnyNonFuncSMTValueType($_self)">, "any non-function SMT value type">;

#endif // MLIR_DIALECT_SMT_IR_SMTTYPES_TD
