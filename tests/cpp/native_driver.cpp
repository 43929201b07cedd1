// Prints what each of `cases.inc` gives for the subjects that standard input asks for.
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include <iostream>

using namespace mlir;
using namespace llvm;

template <class T> using Iterates = decltype(std::declval<T &>().begin());
template <class T> using IsTuple = decltype(std::tuple_size<T>::value);

template <class T> void show(T &&value) {
  using Plain = std::decay_t<T>;
  raw_ostream &out = outs();
  if constexpr (std::is_floating_point_v<Plain>)
    std::isnan(value) ? out << "nan" : out << bit_cast<uint64_t>(double(value));
  else if constexpr (std::is_unsigned_v<Plain>)
    out << uint64_t(value);
  else if constexpr (std::is_integral_v<Plain> || std::is_enum_v<Plain>)
    out << int64_t(value);
  else if constexpr (std::is_same_v<Plain, APFloat>)
    show(FloatAttr::getValueAsDouble(value));
  else if constexpr (std::is_same_v<Plain, LogicalResult>)
    show(succeeded(value));
  else if constexpr (std::is_base_of_v<mlir::Type, Plain> ||
                     std::is_base_of_v<mlir::Attribute, Plain> ||
                     std::is_same_v<Plain, AffineMap>)
    value ? out << value : out << "null";
  else if constexpr (std::is_base_of_v<mlir::Value, Plain>)
    value ? out << "value of " << value.getType() : out << "null";
  else if constexpr (std::is_base_of_v<OpState, Plain>)
    show(value.getOperation());
  else if constexpr (std::is_pointer_v<Plain>)
    value ? show(*value) : void(out << "null");
  else if constexpr (std::is_same_v<Plain, Operation>)
    out << value.getName();
  else if constexpr (std::is_same_v<Plain, OpOperand>)
    out << "operand " << value.getOperandNumber() << " of "
        << value.getOwner()->getName();
  else if constexpr (std::is_same_v<Plain, OpFoldResult>)
    isa<mlir::Value>(value) ? show(cast<mlir::Value>(value))
                            : show(*getConstantIntValue(value));
  else if constexpr (std::is_same_v<Plain, NamedAttribute>)
    show(std::pair(value.getName().getValue(), value.getValue()));
  else if constexpr (is_detected<IsTuple, Plain>::value) {
    out << "[";
    std::apply([&](auto &...item) { ((show(item), out << ";"), ...); }, value);
    out << "]";
  } else if constexpr (is_detected<Iterates, Plain>::value &&
                     !std::is_convertible_v<Plain, StringRef>) {
    out << "[";
    for (auto &&item : value)
      show(item), out << ";";
    out << "]";
  } else
    out << value;
}

struct Functions {
#include "functions.inc"
};

struct Hold : OpState {
  Hold(Operation *op) : OpState(op) {}
  OpOperand &getFirstMutable() { return (*this)->getOpOperand(0); }
  MutableOperandRange getItemsMutable() { return {getOperation(), 1, 3}; }
#include "changes.inc"
};

auto partsOf(Operation *op) {
  auto argument = [](BlockArgument a) { return std::pair(a, LocationAttr(a.getLoc())); };
  auto block = [=](Block &b) { return map_to_vector(b.getArguments(), argument); };
  auto region = [=](Region &r) { return map_to_vector<0>(r, block); };
  return std::tuple(op->getOperands(), op->getResults(), op->getAttrs(), op->getLoc(),
                    map_to_vector<0>(op->getRegions(), region));
}

int main(int, char **arguments) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.loadDialect<arith::ArithDialect, func::FuncDialect>();
  Builder builder(&context);
  auto module = parseSourceString<ModuleOp>(arguments[1], &context, "<string>");
  std::vector<Operation *> ops;
  module.get()->walk<WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  auto changed = [&](void (Hold::*change)()) {
    auto program = parseSourceString<ModuleOp>(arguments[2], &context, "<string>");
    Hold op(&program.release().getBody()->back());
    (op.*change)();
    return partsOf(op);
  };

  int number;
  std::string text;
  while (std::cin >> number >> std::ws && std::getline(std::cin, text)) {
    auto type = [&] { return parseType(text, &context); };
    auto attribute = [&] { return parseAttribute(text, &context); };
    auto op = [&] { return ops[std::stoi(text)]; };
    auto none = [] { return 0; };
    switch (number) {
#include "cases.inc"
    }
    outs() << "\n";
    outs().flush();
  }
}
