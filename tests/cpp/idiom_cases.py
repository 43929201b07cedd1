"""C++ that would be clumsy Python word for word, and calls with what C++ gives."""

from tdgen import ir

IDIOMS = """
static int nested(int a, int b) { if (a > 0 || b > 9) { if (b) if (a != 3) return 1; } return 2; }
static int dangling(int a, int b) { if (a) { if (b) return 1; else a = 7; } return a; }
static int outerElse(int a, int b) { int r = 0; if (a) { if (b) r = 1; } else r = 2; return r; }
static int lastBranch(int a, int b) { int r = 0; if (a > 5) r = 1; else if (a) { if (b) r = 2; } return r; }
static bool isSmall(int a) { if (a > 1) return false; return true; }
static bool isPair(int a, int b) { if (a == 0 || b != 1) return false; else return true; }
static bool isBoth(int a, int b) { if (a) { if (b) return true; } return false; }
static bool isEach(int a, int b) { if (a < 0) return false; if (b < 0) return false; return true; }
static bool isNotLess(double a, double b) { if (a < b) return false; return true; }
static bool isOther(double a, double b) { if (a == b) return false; return true; }
static bool isSame(double a, double b) { return !(a != b); }
static bool isWithin(int a, int b, int c) { return a <= b && b < c; }
static bool isBelow(int a, int b, int c) { return a > b && b >= c; }
static bool isAround(int a, int b, int c) { return b < c && a < b; }
static bool isAmid(int a, int b, int c) { if (a < b) if (b < c) return true; return false; }
static int alike(int a) { int r = 0; if (a < 0) r = 1; else if (a > 9) r = 1; else r = 2; return r; }
static int largest(ArrayRef<int> items) { int m = 0; for (int x : items) if (x > m) m = x; return m; }
static int capped(int a, int b) { if (a >= b) a = b; return a; }
static double raised(double a, double b) { if (a < b) a = b; return a; }
static int larger(int a, int b) { return a > b ? a : b; }
static double lesser(double a, double b) { return a < b ? a : b; }
static int either(int a) { return a ? 4 : 4; }
static int unused(int a) { int b = a / 2; int c = 0; c = 1; return a; }
static int itself(int a) { a = a; return a; }
static int counted(ArrayRef<int> items) { int i = 0, s = 0; for (int x : items) { s += x * i; ++i; } return s; }
static int64_t position(ArrayRef<int64_t> items) { int64_t i = 0; for (int64_t x : items) { if (x == 0) return i; i++; } return -1; }
static SmallVector<int> copied(ArrayRef<int> items) { SmallVector<int> r; for (int x : items) r.push_back(x); return r; }
static bool isInteger(Type t) { if (auto i = dyn_cast<IntegerType>(t)) if (i.getWidth() > 1) return true; return false; }
static bool isNumber(Type t) { if (isa<IntegerType>(t)) return true; else if (isa<FloatType>(t)) return true; return false; }
static bool isFirst(ArrayRef<bool> items) { if (items[0]) return true; return false; }
static bool isZero(ArrayRef<int> items) { if (items[0] == 0) return true; return false; }
static bool isApart(double a, double b, double c) { return !(a < b) && b < c; }
static int kept(ArrayRef<int> items) { int i = 0; for (int x : items) { if (x == i) break; ++i; } return i; }
static int skipped(ArrayRef<int> items) { int i = 0, s = 0; for (int x : items) { if (!x) continue; s += x * i; ++i; } return s; }
static int hollow(int a) { if (a) { } else { a = 3; } if (a > 9) { } return a; }
"""
NAN = float("nan")
# For each function: arguments, then the result.
RESULTS = {
    "nested": [(1, 1, 1), (3, 1, 2), (1, 0, 2), (0, 10, 1), (0, 1, 2)],
    "dangling": [(1, 1, 1), (1, 0, 7), (0, 0, 0)],
    "outer_else": [(1, 1, 1), (1, 0, 0), (0, 1, 2)],
    "last_branch": [(6, 1, 1), (1, 1, 2), (1, 0, 0), (0, 1, 0)],
    "is_small": [(1, True), (2, False)],
    "is_pair": [(1, 1, True), (0, 1, False), (1, 2, False)],
    "is_both": [(2, 3, True), (0, 3, False), (2, 0, False)],
    "is_each": [(0, 0, True), (-1, 0, False), (0, -1, False)],
    "is_not_less": [(NAN, 1.0, True), (0.0, 1.0, False)],
    "is_other": [(NAN, NAN, True), (1.0, 1.0, False)],
    "is_same": [(NAN, NAN, False), (1.0, 1.0, True)],
    "is_within": [(1, 1, 2, True), (1, 2, 2, False), (2, 1, 3, False)],
    "is_below": [(2, 1, 1, True), (1, 1, 0, False)],
    "is_around": [(1, 2, 3, True), (2, 2, 3, False)],
    "is_amid": [(1, 2, 3, True), (1, 3, 3, False)],
    "is_apart": [(2.0, 1.0, 0.0, False), (NAN, 1.0, 2.0, True)],
    "alike": [(-1, 1), (10, 1), (5, 2)],
    "largest": [((3, 9, 4), 9), ((-1,), 0)],
    "capped": [(5, 3, 3), (2, 3, 2)],
    "raised": [(NAN, 1.0, NAN), (1.0, NAN, 1.0), (-0.0, 0.0, -0.0), (1.0, 2.0, 2.0)],
    "larger": [(1, 2, 2), (2, 1, 2)],
    "lesser": [(NAN, 1.0, 1.0), (1.0, NAN, NAN), (-0.0, 0.0, 0.0), (1.0, 2.0, 1.0)],
    "either": [(0, 4)],
    "unused": [(5, 5)],
    "itself": [(5, 5)],
    "counted": [((5, 6, 7), 20)],
    "position": [((4, 5, 0), 2), ((4,), -1)],
    "kept": [((7, 7, 7), 3), ((), 0)],
    "skipped": [((5, 0, 7), 7)],
    "copied": [((1, 2), (1, 2))],
    "is_integer": [(ir.i8, True), (ir.i1, False), (ir.f32, False)],
    "is_number": [(ir.i8, True), (ir.f32, True), (ir.index, False)],
    "is_first": [((True,), True), ((False,), False)],
    "is_zero": [((0,), True), ((1,), False)],
    "hollow": [(0, 3), (10, 10)],
}
