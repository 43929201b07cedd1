// The ways to compare indices.

#ifndef INDEX_ENUMS
#define INDEX_ENUMS

include "mlir/Dialect/Index/IR/IndexDialect.td"

defvar _indexPredicates = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

def IndexCmpPredicate : I32EnumAttr<"IndexCmpPredicate", "index comparison predicate kind",
    !foreach(i, !range(_indexPredicates),
             I32EnumAttrCase<!toupper(_indexPredicates[i]), i, _indexPredicates[i]>)> {
  let cppNamespace = IndexDialect.cppNamespace;
  let genSpecializedAttr = 0;
}
def IndexCmpPredicateAttr : EnumAttr<IndexDialect, IndexCmpPredicate, "cmp_predicate">;

#endif // INDEX_ENUMS
