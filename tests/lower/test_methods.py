"""Inline methods and interfaces as Python."""

import subprocess
import sys

import pytest

from tdgen import ir

TD = """
    def Sized : OpInterface<"Sized"> {
      let cppNamespace = "::t";
      let description = "What has a size.";
      let methods = [
        InterfaceMethod<"In bytes.", "int64_t", "getSize">,
        InterfaceMethod<"", "bool", "isLarge", (ins "int":$limit), "",
                        "return $_op.getSize() > limit;">,
        InterfaceMethod<"", "int64_t", "getBits", (ins), "return $_op.getSize() * 8;">,
        InterfaceMethod<"", "Value", "getFirst", (ins), "", "return $_op.getItems()[0];">,
        StaticInterfaceMethod<"", "StringRef", "getUnit", (ins), "", [{ return "B"; }]>,
      ];
      let extraSharedClassDeclaration = "bool isEmpty() { return $_op.getSize() == 0; }";
    }
    def Boxed : TypeInterface<"Boxed"> {
      let cppNamespace = "::t";
      let methods = [InterfaceMethod<"", "Type", "getContent">];
    }
    def Box : TypeDef<T_Dialect, "Box", [Boxed]> {
      let mnemonic = "box";
      let parameters = (ins "Type":$content);
      let assemblyFormat = "`<` $content `>`";
    }
    def GivenOp : T_Op<"given", [Sized]> {
      let arguments = (ins Variadic<AnyType>:$items, I64Attr:$size, UnitAttr:$isOdd);
      let extraClassDeclaration = [{
        bool isOdd() { return getSize() % 2; }
        void erase() { setSize(0); }
        int pick(int n) { return n + 1; }
        int pick(Value value) { return -1; }
        int pick(bool flag);
        int pick() { return pick(1, 3); }
        int pick(int start, int end) { while (start < end) start *= 2; return start; }
        Type getContent() { return cast<Boxed>(getItems()[0].getType()).getContent(); }
        bool hasLargeSource() {
          auto source = getItems()[0].getDefiningOp<Sized>();
          return source && source.isLarge(4);
        }
        int declared(unsigned count);
        int twiceDeclared() { return 2 * declared(-1); }
        int hooked() { return 1; }
        int callsHooked() { return hooked() + 1; }
        SmallVector<OpFoldResult> getParts() {
          return {Builder(getContext()).getIndexAttr(getSize()), getItems()[0]};
        }
      }];
    }
    def OwnOp : T_Op<"own", [Sized]> {
      let results = (outs AnyType);
      let extraClassDeclaration = [{
        int64_t getSize() { return 5; }
        bool isLarge(int other) { return inCpp(other); }
      }];
    }
    def BareOp : T_Op<"bare", [DeclareOpInterfaceMethods<Sized, ["getUnit"]>]>;
    def NamedOp : T_Op<"named", [Symbol]> {
      let arguments = (ins SymbolNameAttr:$sym_name);
      let extraClassDeclaration = [{
        StringRef getSymbol() { return getName(); }
        StringRef getKind() { return (*this)->getName().getStringRef(); }
      }];
    }
"""
HOOKS = """
    from generated import t

    class GivenOp(t.GivenOp):
        def declared(self, count: int) -> int:
            return count % 10

        @property
        def hooked(self) -> int:
            return 7
"""


@pytest.fixture(scope="module")
def made(new_project):
    return new_project().define(TD, HOOKS)


@pytest.fixture(scope="module")
def t(made):
    return made.package().t


def value(type):
    return ir.Block([type]).arguments[0]


def test_methods_and_hooks_call_each_other(t):
    op = t.GivenOp([], 3)
    assert (op.twice_declared(), op.calls_hooked()) == (10, 8)


def test_a_method_gives_way_to_an_accessor_and_to_a_member_of_every_op(t):
    op = t.GivenOp([], 3)
    assert (op.is_odd, op.is_odd_()) == (False, True)
    op.erase_()
    assert op.size == 0
    assert t.GivenOp.erase is ir.Operation.erase


def test_overloads_go_by_their_arguments(t):
    op = t.GivenOp([], 3)
    assert (op.pick(1), op.pick(value(ir.i8))) == (2, -1)
    assert op.pick() == 4
    with pytest.raises(ir.Undecided, match="the C\\+\\+ method pick of GivenOp"):
        op.pick(True)


def test_an_index_among_values_is_an_int(t):
    item = value(ir.i8)
    assert t.GivenOp([item], 3).get_parts() == (3, item)


def test_an_interface_hides_the_member_of_operation(t):
    op = t.NamedOp("a")
    assert (op.get_symbol(), op.get_kind()) == ("a", "t.named")


def test_an_interface_is_a_class_with_its_default_and_shared_bodies(t):
    item = value(ir.i8)
    op = t.GivenOp([item], 3)
    assert isinstance(op, t.Sized) and not isinstance(t.NamedOp("a"), t.Sized)
    assert (op.get_size(), op.get_bits(), op.is_empty()) == (3, 24, False)
    assert (op.is_large(2), op.is_large(3), op.get_unit()) == (True, False, "B")
    assert op.get_first() is item
    assert (t.Sized.__doc__, t.Sized.get_size.__doc__) == (
        "What has a size.",
        "In bytes.",
    )


def test_a_call_goes_through_the_interface_of_another(t):
    box = t.BoxType(ir.f32)
    assert isinstance(box, t.Boxed)
    assert t.GivenOp([value(box)], 1).get_content() is ir.f32
    assert not t.GivenOp([value(box)], 1).has_large_source()
    with pytest.raises(ir.Undecided, match="Boxed that C\\+\\+ attaches to 'i8'"):
        t.GivenOp([value(ir.i8)], 1).get_content()


def test_a_default_never_answers_for_cpp_that_replaces_it(t):
    assert t.OwnOp(ir.i8).get_bits() == 40
    with pytest.raises(ir.Undecided, match="is_large of OwnOp"):
        t.OwnOp(ir.i8).is_large(1)
    with pytest.raises(ir.Undecided, match="get_unit of BareOp"):
        t.BareOp.get_unit()
    with pytest.raises(ir.Undecided, match="get_size of BareOp") as caught:
        t.BareOp().is_empty()
    assert caught.value.hook == "def get_size in class BareOp"


def test_what_is_left_out_is_reported_apart_from_checks(made):
    report = made.report()
    assert report.startswith("methods and builders that are left out of t\n")
    assert "isLarge() needs inCpp()\n      hook: def in_cpp(number: int)" in report
    assert "getSize()\n      hook: def get_size(self) -> int" in report
    assert "declared()" not in report
    assert report.split()[-7:] == ["all", "4", "4", "4", "4", "19/21", "0/0"]
    ir.ModuleOp().body.append(made.package().t.BareOp()).verify()


def test_a_hook_on_an_interface_serves_all_that_have_it(project):
    hooks = """
        from generated import t

        class Sized(t.Sized):
            def get_size(self) -> int:
                return 2
    """
    t = project.define(TD, hooks).package().t
    assert (t.BareOp().get_bits(), t.OwnOp(ir.i8).get_bits()) == (16, 40)


def test_two_dialects_may_need_each_other(project):
    project.define("""
        def U_Dialect : Dialect { let name = "u"; let cppNamespace = "::u"; }
        def Marked : OpInterface<"Marked"> {
          let cppNamespace = "::t";
          let extraSharedClassDeclaration =
              "bool isLeaf() { return isa<u::LeafOp>($_op.getOperation()); }";
        }
        def LeafOp : Op<U_Dialect, "leaf", [Marked]>;
        """).package()
    for first in "tu":
        script = f"from {project.name} import {first}, u; assert u.LeafOp().is_leaf()"
        subprocess.run([sys.executable, "-c", script], cwd=project.folder, check=True)


def test_a_shared_interface_goes_to_the_dialect_that_others_include(project):
    head = 'include "mlir/IR/OpBase.td"\n'
    dialect = 'def {0}D : Dialect {{ let name = "{0}"; let cppNamespace = "::{0}"; }}\n'
    project.write("more/I.td", 'def Shared : OpInterface<"Shared">;')
    project.write("low/Base.td", dialect.format("low"))
    start = head + 'include "../more/I.td"\ninclude "../low/Base.td"\n'
    low = 'include "mlir/Pass/PassBase.td"\ninclude "mlir/IR/SymbolInterfaces.td"\n'
    project.write("low/Ops.td", start + low + 'def A : Op<lowD, "a", [Shared]>;')
    high = dialect.format("high") + 'def B : Op<highD, "b", [Shared]>;'
    project.write("high/Ops.td", start + high)
    package = project.package()
    assert issubclass(package.high.B, package.low.Shared)


def test_a_ring_of_three_dialects_imports_from_any_of_them(project):
    project.define("""
        def U_Dialect : Dialect { let name = "u"; let cppNamespace = "::u"; }
        def V_Dialect : Dialect { let name = "v"; let cppNamespace = "::v"; }
        def Base : OpInterface<"Base"> {
          let cppNamespace = "::t";
          let extraSharedClassDeclaration =
              "bool isLeaf() { return isa<v::LeafOp>($_op.getOperation()); }";
        }
        def Middle : OpInterface<"Middle", [Base]> { let cppNamespace = "::u"; }
        def LeafOp : Op<V_Dialect, "leaf", [Middle]>;
        """).package()
    for first in "tuv":
        script = f"from {project.name} import {first}, v; assert v.LeafOp().is_leaf()"
        subprocess.run([sys.executable, "-c", script], cwd=project.folder, check=True)


def test_inline_methods_give_a_shaped_type_its_shape(project):
    t = project.define("""
        include "mlir/IR/BuiltinTypeInterfaces.td"
        def Bytes : TypeDef<T_Dialect, "Bytes", [ShapedTypeInterface]> {
          let mnemonic = "bytes";
          let parameters = (ins ArrayRefParameter<"int64_t">:$sizes);
          let assemblyFormat = "`<` $sizes `>`";
          let extraClassDeclaration = [{
            bool hasRank() const { return true; }
            ArrayRef<int64_t> getShape() const { return getSizes(); }
            Type getElementType() const { return IntegerType::get(getContext(), 8); }
          }];
        }
        """).package().t
    type = t.BytesType([2, 3])
    assert (type.rank, type.num_elements, type.element_type) == (2, 6, ir.i8)


def test_a_predicate_and_a_rule_call_a_method(project):
    package = project.define("""
        include "mlir/IR/PatternBase.td"
        def SumOp : T_Op<"sum", [PredOpTrait<"it is small", CPred<"getTotal() < 9">>]> {
          let arguments = (ins DenseI64ArrayAttr:$terms);
          let results = (outs I8);
          let extraClassDeclaration = [{
            int64_t getTotal() {
              int64_t total = 0;
              for (int64_t term : getTerms())
                total += term;
              return total;
            }
          }];
        }
        def ZeroOp : T_Op<"zero"> { let results = (outs I8); }
        def IsZero : Constraint<CPred<"$0.getDefiningOp<t::SumOp>().getTotal() == 0">>;
        def Cancels : Pat<(SumOp:$sum $_), (ZeroOp), [(IsZero $sum)]>;
        """).package()
    t, module = package.t, ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        t.SumOp([1, -1]), t.SumOp([4, 5])
    ir.apply_patterns(module, package.t_patterns.PATTERNS)
    assert [op.name for op in module.body] == ["t.zero", "t.sum"]
    with pytest.raises(ir.VerifyError, match="it is small"):
        module.verify()
