// The options of a pass that applies patterns.

#ifndef MLIR_REWRITE_PASSUTIL_TD_
#define MLIR_REWRITE_PASSUTIL_TD_

include "mlir/Pass/PassBase.td"

class _PatternLabels<string verb, string desc>
    : ListOption<verb # "dPatterns", verb # "-patterns", "std::string", desc>;

def RewritePassUtils {
  list<Option> options = [_PatternLabels<"disable", "Leave out the patterns with these labels">,
                          _PatternLabels<"enable", "Apply only the patterns with these labels">];
}

#endif // MLIR_REWRITE_PASSUTIL_TD_
