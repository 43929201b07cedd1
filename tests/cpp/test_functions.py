"""Class bodies, and whole functions as Python."""

import textwrap
from collections.abc import Sequence

import pytest

from tdgen import ir
from tdgen.cpp import (
    CppFunction,
    CppParameter,
    Gap,
    MethodTranslator,
    Untranslated,
    class_body,
)
from tdgen.cpp.syntax.class_bodies import read_class_body
from tdgen.emit.rendering import Renderer
from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.ods.catalog import Catalog
from tdgen.ods.names import snake_case
from tests.cpp.function_cases import CALLS, FUNCTIONS

METHODS = """
/// The bits of all items.
unsigned getBits() {
  unsigned bits = 0;
  for (Value item : getItems())
    if (auto integer = dyn_cast<IntegerType>(item.getType()))
      bits += integer.getWidth();
  return bits;
}
Value getItemOr(unsigned index, Value other = nullptr) {
  if (index >= getItems().size())
    return other;
  return getItems()[index];
}
VectorType getPackedType() { return getPacked().getType(); }
int64_t getSpan() { return getStride() * getPackedType().getRank(); }
ValueRange getRest() { return {operand_begin() + 1, operand_end()}; }
void setWide() { setStrideAttr(IntegerAttr::get(IntegerType::get(getContext(), 64), 8)); }
bool hasCount() { return (*this)->hasAttr("count"); }
bool hasStride() { return (*this)->hasAttr(getStrideAttrName()); }
int getCost(int scale = 2);
int getTwiceTheCost() { return 2 * getCost(); }
bool isOdd() { return isOddElsewhere(getOperation()); }
"""
REFUSED = """
template <typename T> int generic() { return 1; }
int filledIn() { int x = 0; elsewhere(x); return x; }
void output(int &x) { x = 1; }
int counter() { static int n = 0; n += 1; return n; }
int aliased() { int a = 1; int &b = a; a = 2; return b; }
int captured() { int a = 1; auto f = [=] { return a; }; a = 2; return f(); }
int recursive(int n) { return n ? recursive(n - 1) : 0; }
int skipping() { int n = 0; for (int i = 0; i < 9; i += 2) { continue; } return n; }
int dropped() { getStride(); return 1; }
"""


@pytest.fixture(scope="module")
def made(new_project):
    """The class with each method that can be translated, its text, and the results."""
    project = new_project().define(f"""
        def PackOp : T_Op<"pack"> {{
          let arguments = (ins Variadic<AnyType>:$items, I64Attr:$stride, I64Prop:$count);
          let results = (outs AnyVectorOfAnyRank:$packed);
          let extraClassDeclaration = [{{ {FUNCTIONS} {METHODS} {REFUSED} }}];
        }}""")
    catalog = Catalog(project.model())
    entry = catalog.find("t::PackOp")
    translator = MethodTranslator(
        catalog,
        "t",
        lambda entry: "Pack",
        {"elsewhere"}.__contains__,
        lambda entry, name: name == "get_cost",
        method_name=lambda entry, method: snake_case(method.name),
    )
    results = {m: translator.method(entry, m) for m in class_body(entry).methods}
    text = "class Pack(PackOp):\n    def get_cost(self, scale: int) -> int:\n        return scale\n"
    for method, result in results.items():
        if not isinstance(result, Untranslated):
            text += textwrap.indent(source_of(method, result), "    ") + "\n"
    scope = {"ir": ir, "Sequence": Sequence, "PackOp": project.package().t.PackOp}
    exec(text, scope)
    return scope["Pack"], text, {m.name: result for m, result in results.items()}


def source_of(method, result):
    parameters = [FunctionParameter("cls" if method.is_static else "self")]
    parameters += (
        FunctionParameter(p.name, p.annotation, p.default) for p in result.parameters
    )
    decorators = ("classmethod",) * method.is_static
    name = snake_case(method.name)
    return Renderer().code(
        Function(name, tuple(parameters), result.returns, result.body, decorators)
    )


@pytest.mark.parametrize("name, arguments, expected", CALLS)
def test_functions_give_what_cpp_does(made, name, arguments, expected):
    assert getattr(made[0], name)(*arguments) == expected


def test_a_failed_assertion_is_undecided(made):
    with pytest.raises(ir.Undecided, match="fails to assert 'positive'"):
        made[0].checked(0)


def test_methods_of_an_op(made):
    a, b, c = ir.Block([ir.i8, ir.f32, ir.i16]).arguments
    type = ir.VectorType([2, 2], ir.i8)
    op = made[0](type, [a, b, c], -3, count=1)
    assert (op.get_bits(), op.get_packed_type(), op.get_span()) == (24, type, -6)
    assert (op.get_item_or(1), op.get_item_or(3), op.get_item_or(3, a)) == (b, None, a)
    assert (op.get_rest(), op.get_twice_the_cost()) == ((b, c), 4)
    assert (op.has_count(), op.has_stride()) == (False, True)
    op.set_wide()
    assert op.stride == 8


def test_the_code_reads_as_if_written_by_hand(made):
    expected = """
        def get_item_or(self, index: int, other: ir.Value | None = None) -> ir.Value | None:
            if index >= len(self.items):
                return other
            return ir.cpp.at(self.items, index)"""
    assert " ".join(expected.split()) in " ".join(made[1].split())
    assert "self.get_packed_type().rank" in made[1]


def test_a_missing_function_names_its_hook(made):
    hook = "def is_odd_elsewhere(op: ir.Operation) -> bool"
    assert made[2]["isOdd"] == Untranslated((Gap("isOddElsewhere()", hook),))


def test_what_would_not_be_exact_is_left_out(made):
    names = [method.name for method in read_class_body(REFUSED).methods]
    assert len(names) == 9
    assert [n for n in names if not isinstance(made[2][n], Untranslated)] == []


def test_a_class_body_is_split_into_its_members():
    body = read_class_body("""
        using Base::get; using Size = ::llvm::SmallVector<int, 4>;
        struct Inner { int hidden() { return 1; } };
        //===-- A banner --===//

        /// The first line.
        ///   The second; with a brace {.
        static std::pair<int, int> split(const Map<a, b> &map, unsigned, StringRef by = ",)");
        int size() const { return '}'; } // Not a comment of the next.
        int next();
        bool operator==(Foo other) { return true; }
        static constexpr StringLiteral kName = "a  b";
        #ifndef NDEBUG
        void dump() {}
        #endif
        template <class T = int> T as() { return {}; }
        std::pair<int, int> $cppClass::split(const Map<a, b> &m, unsigned n, StringRef s) {f();}
        """)
    parameters = (
        CppParameter("const Map<a, b> &", "m"),
        CppParameter("unsigned", "n"),
        CppParameter("StringRef", "s", '",)"'),
    )
    doc = "The first line.\n  The second; with a brace {."
    assert body.methods == (
        CppFunction(
            "split", "std::pair<int, int>", parameters, "f();", doc, is_static=True
        ),
        CppFunction("size", "int", (), " return '}'; ", is_const=True),
        CppFunction("next", "int"),
        CppFunction("dump", "void", (), "", is_generic=True),
        CppFunction("as", "T", (), " return {}; ", is_generic=True),
    )
    assert body.constants["kName"].body == 'return "a  b";'
    assert body.types == {"Size": "::llvm::SmallVector<int, 4>", "Inner": ""}
