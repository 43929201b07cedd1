// Traits and predicates that relate an op's operands, results and attributes.

#ifndef TDGEN_OP_PREDICATES
#define TDGEN_OP_PREDICATES

// C++ for one fact about the value called `name`.
class _OfShaped<string name, string getter>
    : StrFunc<"::llvm::cast<::mlir::ShapedType>($" # name # ".getType())." # getter # "()">;
class Rank<string name> : _OfShaped<name, "getRank">;
class Shape<string name> : _OfShaped<name, "getShape">;
class ElementCount<string name> : _OfShaped<name, "getNumElements">;
class ElementType<string name> : StrFunc<"getElementTypeOrSelf($" # name # ")">;

// All alike, or any true

class AllMatchPred<list<string> values> : CPred<!if(!le(!size(values), 1), "true",
    !interleave(!foreach(i, !range(1, !size(values)),
                         "(" # values[!sub(i, 1)] # ") == (" # values[i] # ")"), " && "))>;
class AnyPred<list<string> values>
    : CPred<!if(!empty(values), "false", "(" # !interleave(values, ") || (") # ")")>;
class AllMatch<list<string> values, string summary> : PredOpTrait<summary, AllMatchPred<values>>;

class _ForEachName<list<string> names, string operator> {
  list<string> applied = !foreach(name, names, !subst("$_self", "$" # name, operator));
}
class AllMatchSameOperatorPred<list<string> names, string operator>
    : AllMatchPred<_ForEachName<names, operator>.applied>;
class AnyMatchOperatorPred<list<string> names, string operator>
    : AnyPred<_ForEachName<names, operator>.applied>;

class _Quantified<string quantifier, list<string> names, string claim, Pred pred>
    : PredOpTrait<quantifier # " of " # _Braced<names>.result # " " # claim, pred> {
  list<string> values = names;
}
class AllMatchSameOperatorTrait<list<string> names, string operator, string summary>
    : _Quantified<"all", names, "have same " # summary, AllMatchSameOperatorPred<names, operator>>;
class AnyMatchOperatorTrait<list<string> names, string operator, string summary>
    : _Quantified<"any", names, "has " # summary, AnyMatchOperatorPred<names, operator>>;

class AllTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType()", "type">;
class AllTypeIDsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType().getTypeID()", "type IDs">;

class _AllShare<string words, StrFunc fact, list<string> names>
    : AllMatchSameOperatorTrait<names, fact.result, words>;
class AllRanksMatch<list<string> names> : _AllShare<"rank", Rank<"_self">, names>;
class AllShapesMatch<list<string> names> : _AllShare<"shape", Shape<"_self">, names>;
class AllElementTypesMatch<list<string> names>
    : _AllShare<"element type", ElementType<"_self">, names>;
class AllElementCountsMatch<list<string> names>
    : _AllShare<"element count", ElementCount<"_self">, names>;

// One type computed from another. Formats and builders infer `rhsArg` from these.

class TypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                     string comparator = "std::equal_to<>()"> : PredOpTrait<summary, ?> {
  string lhs = lhsArg;
  string rhs = rhsArg;
  string transformer = transform;
  defvar expected = !subst("$_self", "$" # lhsArg # ".getType()", transform);
  let predicate = CPred<comparator # "(" # expected # ", $" # rhsArg # ".getType())">;
}
class RangedTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform>
    : TypesMatchWith<summary, lhsArg, rhsArg, transform, "llvm::equal">;

class _IfAbsent<string name> : StrFunc<"!get" # snakeCaseToCamelCase<name>.ret # "() || ">;
class OptionalTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                             string comparator = "std::equal_to<>()">
    : TypesMatchWith<summary, lhsArg, rhsArg, transform,
                     _IfAbsent<lhsArg>.result # _IfAbsent<rhsArg>.result # comparator>;

class ShapedTypeMatchesElementCountAndTypes<string shapedArg, string elementsArg>
    : PredOpTrait<"shaped type '" # shapedArg # "' matches '" # elementsArg
                  # "' element count and types", ?> {
  string shaped = shapedArg;
  string elements = elementsArg;
  defvar types = "$" # elementsArg # ".getTypes()";
  let predicate = And<[
    CPred<ElementCount<shapedArg>.result # " == static_cast<int64_t>(" # types # ".size())">,
    CPred<"::llvm::all_of(" # types # ", [&](::mlir::Type t) { return t == "
          # ElementType<shapedArg>.result # "; })">]>;
}

// The types of values, by name

class _ElementOf<string value, Type type> : And<[
  _About<value # ".getType()", IsShapedTypePred>,
  _About<"getElementTypeOrSelf(" # value # ")", type.predicate>]>;
class TypeIsPred<string name, Type type> : _About<"$" # name # ".getType()", type.predicate>;
class ElementTypeIsPred<string name, Type type> : _ElementOf<"$" # name, type>;
class TypeIs<string name, Type type>
    : PredOpTrait<"'" # name # "' is " # type.summary, TypeIsPred<name, type>>;
class ElementTypeIs<string name, Type type>
    : PredOpTrait<"'" # name # "' is " # type.summary, ElementTypeIsPred<name, type>>;

class _TypesAre<list<string> names, list<Type> types>
    : And<!foreach(i, !range(names), TypeIsPred<names[i], types[i]>)> {
  assert !eq(!size(names), !size(types)), "expected one type for each operand";
}
class _OperandsMatch<list<string> names, string what, Pred pred, string words = "">
    : PredOpTrait<_Unless<words, "operands " # _Braced<names>.result # " match " # what>.result,
                  pred> {
  list<string> inputArgList = names;
}
class InputMatchesTypes<list<string> inputArgs, list<Type> allowedTypes>
    : _OperandsMatch<inputArgs, "expected types", _TypesAre<inputArgs, allowedTypes>> {
  list<Type> allowedTypeList = allowedTypes;
}
class InputAddressIsCombinationOf<list<string> inputArgs, list<list<Type>> allowedCombinations,
                                  string description = "">
    : _OperandsMatch<inputArgs, "one of the allowed type combinations",
                     Or<!foreach(row, allowedCombinations, _TypesAre<inputArgs, row>)>,
                     description> {
  list<list<Type>> allowedCombinationList = allowedCombinations;
}

// The types of values, by position. `kind` is "Operand" or "Result".

class _Nth<string kind, int i> : StrFunc<"$_op.get" # kind # "(" # i # ")">;
class _NthIsShaped<string kind, int i> : And<[
  CPred<"$_op.getNum" # kind # "s() > " # i>,
  _About<_Nth<kind, i>.result # ".getType()", IsShapedTypePred>]>;
class _SameElement<string kind, int i, int operand>
    : CPred<"getElementTypeOrSelf(" # _Nth<kind, i>.result # ") == getElementTypeOrSelf("
            # _Nth<"Operand", operand>.result # ")">;

class TCopVTEtIs<int idx, Type type>
    : And<[CPred<"$_op.getNumOperands() > " # idx>, _ElementOf<_Nth<"Operand", idx>.result, type>]>;
class TCopVTEtIsSameAs<int i, int j>
    : And<[_NthIsShaped<"Operand", i>, _NthIsShaped<"Operand", j>, _SameElement<"Operand", i, j>]>;
class TCopVTEtAreSameAt<list<int> indices>
    : AllMatchPred<!foreach(i, indices, "getElementTypeOrSelf($_op.getOperand(" # i # "))")>;
class TCOpResIsShapedTypePred<int i, int j>
    : And<[_NthIsShaped<"Result", i>, _NthIsShaped<"Operand", j>]>;
class TCresIsSameAsOpBase<int i, int j>
    : CPred<"$_op.getResult(" # i # ").getType() == $_op.getOperand(" # j # ").getType()">;
class TCresVTEtIsSameAsOpBase<int i, int j> : _SameElement<"Result", i, j>;
class TCresVTEtIsSameAsOp<int i, int j>
    : And<[TCOpResIsShapedTypePred<i, j>, _SameElement<"Result", i, j>]>;
class TCOpIsBroadcastableToRes<int opId, int resId> : And<[
  TCOpResIsShapedTypePred<opId, resId>,
  CPred<"::mlir::OpTrait::util::getBroadcastedType($_op.getOperand(" # opId
        # ").getType(), $_op.getResult(" # resId # ").getType())">]>;

#endif // TDGEN_OP_PREDICATES
