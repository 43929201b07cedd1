"""Static methods, with calls and what compiled C++ gives for them."""

FUNCTIONS = """
enum { kFirst = 3, kSecond };
using Size = unsigned;
static int64_t total(ArrayRef<int64_t> items, int64_t start = 10) {
  int64_t sum = start;
  for (int64_t item : items) {
    if (item < 0)
      continue;
    if (item > 100)
      break;
    sum += item;
  }
  return sum;
}
static Size before(Size n) { --n; return n; }
static int narrow(int n) { int8_t small = 100; small += n; small /= -2; return small; }
static int64_t halves(int64_t n) { int steps = 0; while (n != 0) { n /= 2; steps++; } return steps; }
static int pick(int key) {
  int bonus = 0;
  switch (key % 5) {
  case 0:
  case 1:
    return -1;
  case 2:
    bonus = 10;
  default:
    bonus += 1;
    break;
  case kSecond: {
    bonus = 7;
    break;
  }
  }
  return bonus;
}
static SmallVector<int64_t> strides(ArrayRef<int64_t> shape) {
  SmallVector<int64_t> result(shape.size(), 1);
  for (int i = int(shape.size()) - 2; i >= 0; --i)
    result[i] = result[i + 1] * shape[i + 1];
  return result;
}
static void addSquares(SmallVectorImpl<int64_t> &out, unsigned count) {
  for (unsigned i = 1, e = count; i < e; ++i)
    out.push_back(i * i);
}
static SmallVector<int64_t> copies(unsigned count) {
  SmallVector<int64_t> first;
  first.reserve(count);
  addSquares(first, count);
  auto second = first;
  second.push_back(total(first));
  first.append(second.begin() + 1, second.end());
  return first;
}
static int64_t twice(unsigned n) { return 2 * total(strides({n, n, n})); }
static int shadow(int x) { int y = 1; { int x = 5, y = x * 2; (void)y; } return x + y; }
static int64_t weighted(ArrayRef<int64_t> items) {
  int64_t sum = 0;
  for (auto [index, item] : llvm::enumerate(items))
    sum -= int64_t(index) * item - 1;
  return sum;
}
static int growing(int limit) {
  int rounds = 0;
  for (int i = 0; i < limit; ++i) { if (i % 2) limit -= 1; rounds += 1; }
  return rounds;
}
static int scaled(int n) { n *= 0.7; return n; }
static double tenths(int n) { float sum = 0; for (int i = 1; i <= n; i++) sum += 0.1f; return sum; }
static std::string label(int n) { std::string text = "x"; text += std::to_string(n); return text; }
static int retested(int n) { if (n > 0) { n -= 5; if (n > 0) return 1; return 2; } return 3; }
static SmallVector<int64_t> edited(ArrayRef<int64_t> items) {
  SmallVector<int64_t> all, rest;
  all.push_back(9);
  all.assign({1, 2});
  llvm::append_range(all, items);
  all.pop_back();
  all.emplace_back(2.5);
  rest.append(all);
  all.clear();
  rest.push_back(all.size());
  return rest;
}
static int checked(int n) { assert(n > 0 && "positive"); return n + kFirst; }
"""
CALLS = [
    ("total", [(1, -2, 3, 200, 4)], 14),
    ("total", [(), -1], -1),
    ("before", [0], 2**32 - 1),
    ("narrow", [101], 27),
    ("halves", [-9], 4),
    *(("pick", [key], value) for key, value in enumerate([-1, -1, 11, 1, 7])),
    ("pick", [-4], 1),
    ("strides", [(2, 3, 4)], (12, 4, 1)),
    ("strides", [()], ()),
    ("copies", [4], (1, 4, 9, 4, 9, 24)),
    ("twice", [2], 34),
    ("shadow", [2], 3),
    ("weighted", [(5, 6, 7)], -17),
    ("growing", [6], 4),
    ("scaled", [-5], -3),
    ("tenths", [3], 0.30000001192092896),
    ("label", [-4], "x-4"),
    ("retested", [5], 2),
    ("edited", [(3, 4)], (1, 2, 3, 2, 0)),
    ("edited", [()], (1, 2, 0)),
    ("checked", [1], 4),
]
