// Calls the real methods and builders. `calls.inc` has the headers and the calls.
//
// A request is a line of fields with tabs between them: `program TEXT`, or the number of
// a call, its subject and its arguments. Each call answers with one line.
#include <csetjmp>
#include <csignal>
#include <iostream>
#include <map>
#include <regex>
#include <sstream>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

static MLIRContext *context;
static std::vector<Operation *> ops;
static Operation *sample;  // the subject, or else an op to take values from
static std::istringstream fields;
static sigjmp_buf escape;
static std::map<int, std::string (*)()> calls;

[[noreturn]] static void skip() { siglongjmp(escape, 1); }

static std::string field() {
  std::string text;
  std::getline(fields, text, '\t');
  std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

template <class T> using Item = decltype(*std::declval<T &>().begin());
template <class T> using Held = decltype(std::declval<T &>().has_value());
template <class T> using Second = decltype(std::declval<T &>().second);
template <class T, class U> constexpr bool is = std::is_base_of_v<U, T> || std::is_same_v<T, U>;

template <class T, class U> T narrowed(U found) {
  if (!found) skip();
  if constexpr (std::is_same_v<T, U>) return found;
  else if (auto result = dyn_cast<T>(found)) return result;
  skip();
}

template <class T> T take();

template <class T> SmallVector<T> &takeAll() {
  auto &items = *new SmallVector<T>;
  for (int count = std::stoi(field()); count; --count) items.push_back(take<T>());
  return items;
}

template <class T> struct Array : std::false_type {};
template <class T> struct Array<ArrayRef<T>> : std::true_type {};
template <class T> struct Array<SmallVector<T>> : std::true_type {};

template <class T> T take() {
  if constexpr (is<T, OpBuilder> || is<T, Builder>) return T(context);
  else if constexpr (is<T, MLIRContext *>) return context;
  else if constexpr (is<T, ValueRange>) return takeAll<Value>();
  else if constexpr (is<T, TypeRange>) return takeAll<Type>();
  else if constexpr (is<T, BlockRange>) return takeAll<Block *>();
  else if constexpr (Array<T>::value) return T(takeAll<typename T::value_type>());
  else if constexpr (is<T, NamedAttribute>) return NamedAttribute("extra", UnitAttr::get(context));
  else {
    auto &text = *new std::string(field());
    if constexpr (is<T, llvm::MaybeAlign>) {
      return text == "null" ? T() : T(std::stoll(text));
    } else if constexpr (llvm::is_detected<Held, T>::value) {
      if (text == "null") return T();
      fields.seekg(-(int)text.size() - 1, std::ios::cur);
      return take<typename T::value_type>();
    } else if constexpr (is<T, Value> || is<T, OpFoldResult>) {
      if (text == "null") return T();
      if constexpr (is<T, OpFoldResult>)
        if (text[0] != '%') return Builder(context).getIndexAttr(std::stoll(text));
      Value value = sample->getOperand(std::stoi(text.substr(1)));
      if constexpr (is<T, OpFoldResult>) return value;
      else return narrowed<T>(value);
    } else if constexpr (is<T, Type>) return text == "null" ? T() : narrowed<T>(parseType(text, context));
    else if constexpr (is<T, Attribute>) return text == "null" ? T() : narrowed<T>(parseAttribute(text, context));
    else if constexpr (is<T, AffineMap>) return narrowed<AffineMapAttr>(parseAttribute(text, context)).getValue();
    else if constexpr (is<T, Block *>) return sample->getSuccessor(std::stoi(text));
    else if constexpr (is<T, OpOperand *>) return &sample->getOpOperand(std::stoi(text));
    else if constexpr (is<T, StringRef> || is<T, std::string>) return T(text);
    else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) return T(std::stoll(text));
    else skip();
  }
}

template <class T> auto &argument() {
  using Plain = std::decay_t<T>;
  if constexpr (is<Plain, OpOperand>) return *take<OpOperand *>();
  else if constexpr (is<Plain, Twine>) return *new StringRef(take<StringRef>());
  else if constexpr (std::is_move_constructible_v<Plain>) return *new Plain(take<Plain>());
  else { skip(); return *static_cast<Plain *>(nullptr); }
}

template <class T> std::string text(T value) {
  std::string result;
  llvm::raw_string_ostream(result) << value;
  return result;
}

static std::string generic(Operation *op) {
  std::string result;
  llvm::raw_string_ostream stream(result);
  op->print(stream, OpPrintingFlags().printGenericOpForm().useLocalScope().assumeVerified());
  return result;
}

static std::string place(Operation *op) {
  return std::to_string(llvm::find(ops, op) - ops.begin());
}

template <class U> std::string show(U &&value) {
  using T = std::decay_t<U>;
  if constexpr (llvm::is_detected<Held, T>::value) return value ? show(*value) : "null";
  else if constexpr (is<T, LogicalResult>) return show(succeeded(value));
  else if constexpr (std::is_enum_v<T>) return std::to_string(llvm::to_underlying(value));
  else if constexpr (std::is_integral_v<T>) return std::to_string(value);
  else if constexpr (is<T, APInt>) return std::to_string(value.getSExtValue());
  else if constexpr (is<T, StringRef> || is<T, std::string>) return std::string(value);
  else if constexpr (is<T, Type> || is<T, Attribute> || is<T, AffineMap>) return value ? text(value) : "null";
  else if constexpr (is<T, OpFoldResult> || is<T, CallInterfaceCallable>) {
    if (auto held = dyn_cast_if_present<Value>(value)) return show(held);
    if constexpr (is<T, CallInterfaceCallable>) return show(cast<SymbolRefAttr>(value));
    else {
      auto number = dyn_cast_if_present<IntegerAttr>(Attribute(dyn_cast_if_present<Attribute>(value)));
      return number && (number.getType().isIndex() || number.getType().isInteger(64)) ? show(number.getInt()) : show(dyn_cast_if_present<Attribute>(value));
    }
  } else if constexpr (is<T, Value>) {
    if (!value) return "null";
    if (auto result = dyn_cast<OpResult>(Value(value)))
      return "result " + show(result.getResultNumber()) + " of " + show(result.getOwner());
    auto held = cast<BlockArgument>(Value(value));
    return "argument " + show(held.getArgNumber()) + " of " + show(held.getOwner());
  } else if constexpr (is<T, OpState>) return value ? show(value.getOperation()) : "null";
  else if constexpr (std::is_pointer_v<T>) return value ? show(*value) : "null";
  else if constexpr (is<T, Operation>) return "op " + place(&value);
  else if constexpr (is<T, OpOperand>) return "use " + show(value.getOperandNumber()) + " by " + show(value.getOwner());
  else if constexpr (is<T, Region>) return "region " + show(value.getRegionNumber()) + " of " + show(value.getParentOp());
  else if constexpr (is<T, Block>)
    return "block " + show(std::distance(value.getParent()->begin(), value.getIterator())) + " of " + show(value.getParent());
  else if constexpr (llvm::is_detected<Second, T>::value) return "[" + show(value.first) + ";" + show(value.second) + ";]";
  else if constexpr (llvm::is_detected<Item, T>::value) {
    std::string result = "[";
    for (auto &&item : value) result += show(item) + ";";
    return result + "]";
  } else skip();
}

template <class T> T subject() {
  if constexpr (is<T, OpState>) return narrowed<T>(ops[std::stoi(field())]);
  else return take<T>();
}

// A method without a result is judged by what it makes of the op.
template <class Call> std::string answer(Call call) {
  if constexpr (std::is_void_v<decltype(call())>) return call(), generic(sample);
  else return show(call());
}

template <class Op, class Build> std::string built(Build build) {
  OpBuilder builder(sample);
  OperationState state(sample->getLoc(), Op::getOperationName());
  build(builder, state);
  Operation *op = builder.create(state);
  std::string result = generic(op);
  op->erase();
  return result;
}

#define private public
#include "calls.inc"

int main() {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  context = new MLIRContext(registry, MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects();
  context->loadAllAvailableDialects();
  for (int fault : {SIGSEGV, SIGABRT, SIGILL, SIGFPE, SIGTRAP})
    signal(fault, [](int) { siglongjmp(escape, 2); });
  for (std::string line; std::getline(std::cin, line);) {
    fields = std::istringstream(line + "\t");
    std::string first = field(), result;
    if (first == "program") {
      ops.clear();
      if (auto module = parseSourceString<ModuleOp>(field(), context).release())
        module->walk<WalkOrder::PreOrder>([](Operation *op) { ops.push_back(op); });
      continue;
    }
    int outcome = ops.empty() ? 1 : sigsetjmp(escape, 1);
    if (!outcome) sample = ops[std::stoi(field())], result = calls[std::stoi(first)]();
    std::replace(result.begin(), result.end(), '\n', '\r');
    std::cout << (outcome == 1 ? "skipped" : outcome ? "crashed" : result) << std::endl;
  }
}
