// Rewrite patterns. They are here, and not in PatternBase.td, since OpBase.td held them
// up to MLIR 14.

#ifndef TDGEN_LEGACY_PATTERNS
#define TDGEN_LEGACY_PATTERNS

foreach directive = ["addBenefit", "either", "location", "replaceWithValue", "returnType",
                     "variadic"] in
  def directive;

// Up to MLIR 16 the benefit stood where the supplemental patterns do, so tdgen's reader
// lets this alias take a lone dag too.
deftype DagsOrDag = list<dag>;

class _Rewrite<dag from, list<dag> to, list<dag> provided, DagsOrDag also, dag bonus> {
  dag sourcePattern = from;
  dag benefitDelta = bonus;
  list<dag> constraints = provided;
  list<dag> resultPatterns = to;
  DagsOrDag supplementalPatterns = also;
}
defvar _noBonus = (addBenefit 0);

class Pattern<dag source, list<dag> results, list<dag> preds = [],
              DagsOrDag supplemental_results = [], dag benefitAdded = _noBonus>
    : _Rewrite<source, results, preds, supplemental_results, benefitAdded>;
class Pat<dag pattern, dag result, list<dag> preds = [], DagsOrDag supplemental_results = [],
          dag benefitAdded = _noBonus>
    : Pattern<pattern, [result], preds, supplemental_results, benefitAdded>;

// C++ that stands for some values in a pattern.
class NativeCodeCall<string expr, int returns = 1> {
  int numReturns = returns;
  string expression = expr;
}
def ConstantLikeMatcher : NativeCodeCall<
    "::mlir::success(::mlir::matchPattern($_self->getResult(0), ::mlir::m_Constant(&$0)))">;
class NativeCodeCallVoid<string expr> : NativeCodeCall<expr, returns = 0>;

def HasNoUseOf : Constraint<CPred<"$_self.use_empty()">, "has no use">;

#endif // TDGEN_LEGACY_PATTERNS
