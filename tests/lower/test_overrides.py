"""Inline C++ for what the runtime calls: verifiers, syntax and interfaces."""

import pytest

from tdgen import ir

TD = """
    include "mlir/Interfaces/CastInterfaces.td"
    class Plain<string name, int count> : T_Op<name> {
      let arguments = (ins Variadic<AnyType>:$items);
      let hasCustomAssemblyFormat = 1;
      let extraClassDefinition = [{
        ParseResult $cppClass::parse(OpAsmParser &parser, OperationState &result) {
          return parseCounted(parser, result, }] # count # [{);
        }
        void $cppClass::print(OpAsmPrinter &printer) { printCounted(printer, *this); }
      }];
    }
    def OneOp : Plain<"one", 1>;
    def TwoOp : Plain<"two", 2>;
    def OldOp : T_Op<"old"> {
      let parser = [{ return parseNoIOOp(parser, result); }];
      let printer = [{ printNoIOOp(getOperation(), p); }];
      let verifier = [{ return verify$cppClass(*this); }];
    }
    def EvenOp : T_Op<"even"> {
      let arguments = (ins AnyType:$x, I64Attr:$n);
      let hasVerifier = 1;
      let extraClassDefinition = [{
        LogicalResult $cppClass::verify() {
          if (failed(verifyNamed(*this)))
            return failure();
          if (getN() % 2)
            return emitOpError("has ") << getN() << " of " << getX().getType();
          return success();
        }
      }];
    }
    def WidenOp : T_Op<"widen", [CastOpInterface]> {
      let arguments = (ins AnyInteger:$x);
      let results = (outs AnyInteger);
      let extraClassDeclaration = [{
        static bool areCastCompatible(TypeRange a, TypeRange b) {
          return a[0].getIntOrFloatBitWidth() < b[0].getIntOrFloatBitWidth();
        }
      }];
    }
    def Paired : OpInterface<"Paired"> {
      let verify = [{
        if ($_op->getNumOperands() != 2)
          return $_op->emitOpError("is no pair");
        return success();
      }];
    }
    def PairOp : T_Op<"pair", [Paired]> { let arguments = (ins Variadic<AnyType>:$items); }
    def LastOp : T_Op<"last", [InferTypeOpInterface]> {
      let arguments = (ins Variadic<AnyType>:$items);
      let results = (outs AnyType:$last);
      let assemblyFormat = "$items attr-dict `:` type($items)";
      let extraClassDeclaration = [{
        static LogicalResult inferReturnTypes(MLIRContext *, std::optional<Location>,
            ValueRange operands, DictionaryAttr, OpaqueProperties, RegionRange,
            SmallVectorImpl<Type> &types) {
          types.push_back(operands.back().getType());
          return success();
        }
      }];
    }
"""
HOOKS = """
    from tdgen import ir

    def parse_counted(parser, cls, count):
        return cls.create([parser.resolve(parser.parse_operand(), ir.i8) for _ in range(count)])

    def print_counted(printer, op):
        for item in op.operands:
            printer.write(" ")
            printer.print_operand(item)

    def parse_no_io_op(parser, cls):
        return cls.create(attributes=parser.parse_optional_attr_dict())

    def print_no_io_op(op, printer):
        printer.print_attr_dict(op.attributes)

    def verify_old_op(op):
        verify_named(op)

    def verify_named(op):
        if "bad" in op.attributes:
            raise op.op_error("is bad")
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD, HOOKS).package().t


def read(t, line):
    start = '%0 = "builtin.unrealized_conversion_cast"() : () -> i8\n'
    return ir.parse(start + line, [t])


@pytest.mark.parametrize(
    "line",
    [
        "t.one %0",
        "t.two %0 %0",
        "t.old {fine}",
        '"t.even"(%0) <{n = 2 : i64}> : (i8) -> ()',
        '%1 = "t.widen"(%0) : (i8) -> i16',
        "%1 = t.last %0 : i8",
        '"t.pair"(%0, %0) : (i8, i8) -> ()',
    ],
)
def test_these_are_read_printed_and_fully_checked(t, line):
    module = read(t, line)
    module.verify()
    assert line in str(module)


@pytest.mark.parametrize(
    "line, message",
    [
        ('"t.pair"(%0) : (i8) -> ()', "'t.pair' op is no pair"),
        ("t.old {bad}", "is bad"),
        ('"t.even"(%0) <{n = 2}> {bad} : (i8) -> ()', "is bad"),
        ('"t.even"(%0) <{n = 3}> : (i8) -> ()', "'t.even' op has 3 of 'i8'"),
        ('"t.widen"(%0) : (i8) -> i1', "are cast incompatible"),
        ('"t.last"(%0) : (i8) -> i1', "are incompatible with return type"),
    ],
)
def test_these_are_refused(t, line, message):
    with pytest.raises(ir.VerifyError, match=message):
        read(t, line).verify()


def test_the_report_names_the_one_function_that_all_need(project):
    report = project.define(TD).report()
    parse = "def parse_counted(parser: ir.Parser, cls: type[ir.Operation], number: int)"
    assert report.count(f"hook: {parse}") == 2
    assert "hook: def print_no_io_op(op: ir.Operation, printer: ir.Printer)" in report
    assert "hook: def verify_old_op(op: ir.Operation)" in report
    assert "t.widen" not in report and "t.last" not in report
