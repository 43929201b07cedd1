#include "mlir/IR/Matchers.h"
OpFoldResult w::COp::fold(FoldAdaptor) { return getValue(); }
static SmallVector<Value,2> swapped(Value a, Value b) { return {b, a}; }
static void note(Value a, Value b) { b.getDefiningOp()->setAttr("was", TypeAttr::get(a.getType())); }
static LogicalResult split(Operation *op, Value &v, Attribute *a) { auto z = dyn_cast<ZOp>(op); if (!z) return failure(); v = z.getX(); *a = z.getWhyAttr(); return success(); }
