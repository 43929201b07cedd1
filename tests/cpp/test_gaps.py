"""C++ that has no translation: three-valued logic, hooks, and bad input."""

import ast
import itertools
import random
import subprocess
import sys

import pytest

from tdgen import ir
from tdgen.cpp import Gap
from tdgen.ods.model import AllOf, AnyOf, Leaf, Not

UNKNOWN = Leaf("::elsewhere::isFine($_self)")
F32 = Leaf("$_self.isF32()")


def test_a_gap_names_its_hook(bench):
    gap = Gap("elsewhere::isFine()", "def is_fine(type: ir.Type) -> bool")
    translation = bench.translate(UNKNOWN)
    assert translation.gaps == (gap,)
    with pytest.raises(ir.Undecided, match="elsewhere::isFine") as caught:
        bench.run(translation.code)
    assert caught.value.hook == gap.hook


def test_a_gap_matters_only_where_it_decides(bench):
    assert bench.verdict(AnyOf((UNKNOWN, F32)), "f32") is True
    assert bench.verdict(AnyOf((UNKNOWN, F32)), "f16") is None
    assert bench.verdict(AllOf((UNKNOWN, F32)), "f16") is False
    assert bench.verdict(Not(AllOf((UNKNOWN, F32))), "f32") is None


def test_an_undecided_guard_is_what_is_reported(bench):
    cpp = "isFine($_self) && cast<VectorType>($_self).getRank() == 1"
    with pytest.raises(ir.Undecided, match="isFine"):
        bench.run(f"lambda t: {bench.translate(cpp).code}")(ir.f32)
    assert bench.verdict(cpp, "vector<f32>") is False


def test_each_item_of_a_range_may_decide(bench):
    cpp = """llvm::all_of(cast<TupleType>($_self).getTypes(),
        [](Type t) { return t.isF32() && isFine(t); })"""
    assert bench.verdict(cpp, "tuple<f32, f16>") is False
    assert bench.verdict(cpp, "tuple<f32>") is None


def test_hooks_supply_functions_classes_and_members(bench):
    bench.hooks.update(
        is_fine=lambda type: type is ir.f32,
        isa_box_type=lambda type: isinstance(type, ir.ComplexType),
        box_type_get_inner=lambda type: type.element_type,
        encoding_of=lambda type: type.encoding,
        holds=lambda type, cls: isinstance(type.element_type, cls),
    )
    assert bench.verdict(UNKNOWN, "f32") is True
    cpp = "isa<a::BoxType>($_self) && cast<a::BoxType>($_self).getInner().isInteger(8)"
    assert bench.verdict(cpp, "complex<ui8>") is True
    assert bench.verdict(cpp, "i8") is False
    assert bench.verdict("!encodingOf($_self)", "tensor<i1, []>") is False
    assert bench.verdict("encodingOf($_self).isDense()", "tensor<i1, []>") is None
    assert bench.verdict("holds<FloatType>($_self)", "tensor<f16>") is True


def test_a_hook_with_the_namespace_wins(bench):
    bench.hooks.update(isa_box_type=lambda _: False, isa_a_box_type=lambda _: True)
    assert bench.verdict("isa<::a::BoxType>($_self)", "i1") is True
    assert bench.verdict("isa<::b::BoxType>($_self)", "i1") is False


def test_an_undeclared_class_is_undecided_for_every_type(bench):
    translation = bench.translate("isa<spirv::ScalarType>($_self)")
    assert translation.gaps[0].hook == "def isa_scalar_type(type: ir.Type) -> bool"
    assert bench.verdict("isa<spirv::ScalarType>($_self)", "f32") is None


def test_nothing_is_known_of_a_type_that_only_cpp_declares(bench):
    type = ir.OpaqueType("demo", "matrix", undeclared=True)
    assert bench.verdict("isa<ShapedType>($_self)", type) is None
    assert bench.verdict("$_self.hasTrait<ValueSemantics>()", type) is None
    assert bench.verdict("getElementTypeOrSelf($_self).isF32()", type) is None
    assert bench.verdict("isa<ShapedType>($_self)", "!unloaded.matrix") is False


def test_text_stays_text(bench):
    text = "'); raise SystemExit(1) #\\\\"
    cpp = f'cast<StringAttr>($_self).getValue() == "{text}"'
    assert bench.verdict(cpp, ir.StringAttr(text[:-1])) is True
    assert bench.verdict("'''\"\n) or exit() or (", "i1") is None


DOUBLING = "".join(f"auto v{i + 1} = v{i} * v{i};" for i in range(40))
BRANCHING = "".join(f"if (f{i}($_self)) {{ auto a = 1; }}" for i in range(40))


@pytest.mark.parametrize(
    "cpp",
    [
        "",
        "(]",
        "$_self.",
        "isa<>($_self)",
        "(" * 5000 + "true" + ")" * 5000,
        "!" * 5000 + "true",
        "a<" * 2000 + "b" + ">" * 2000 + "()",
        "$_self" + ".getContext()" * 3000,
        "1 ? " * 2000 + "1" + " : 1" * 2000,
        "9" * 5000 + " > 1",
        "1 << 9999999999",
        "x" * 300_000,
        f"[] {{ auto v0 = cast<VectorType>($_self).getRank(); {DOUBLING} return v40; }}()",
        f"[] {{ {BRANCHING} return f($_self); }}()",
        "[](auto f) { return f(f); }([](auto f) { return f(f) && f(f); })",
        "[] { int n = 0; n += 1; return n == 0; }()",
        "[] { while (true) {} }()",
    ],
    ids=lambda cpp: cpp[:20],
)
def test_malformed_or_huge_cpp_is_a_gap(bench, cpp):
    translation = bench.translate(cpp)
    assert translation.gaps
    assert bench.verdict(cpp, "vector<2xi1>") is None


def test_simplification_keeps_the_three_valued_answer(shared_bench):
    leaves = [
        *(f"$_self.isInteger({width})" for width in (8, 16)),
        "$_self.isSignlessInteger(8)",
        "$_self.isF32()",
        "isa<IntegerType>($_self)",
        "isa<VectorType>($_self)",
        "isa<TensorType>($_self)",
        "isa<VectorType>($_self) && cast<VectorType>($_self).getRank() == 1",
        "isa<ShapedType>($_self) && cast<ShapedType>($_self).hasStaticShape()",
        "isFine($_self)",
        "isNice($_self)",
        "true",
        "false",
    ]
    types = "i8 ui8 i16 f32 vector<2xi8> vector<f32> tensor<*xi8> tensor<i8>".split()
    types = list(map(ir.parse_type, types))
    known = {
        (leaf, type): shared_bench.verdict(leaf, type)
        for leaf, type in itertools.product(leaves, types)
    }
    rng = random.Random(1)

    def make(depth):
        if depth == 0 or rng.random() < 0.2:
            return Leaf(rng.choice(leaves))
        parts = tuple(make(depth - 1) for _ in range(rng.randint(2, 4)))
        return rng.choice([AllOf(parts), AnyOf(parts), AnyOf(parts), Not(parts[0])])

    def kleene(predicate, type):
        if isinstance(predicate, Leaf):
            return known[predicate.code, type]
        if isinstance(predicate, Not):
            inner = kleene(predicate.child, type)
            return inner if inner is None else not inner
        answers = [kleene(part, type) for part in predicate.children]
        decisive = isinstance(predicate, AnyOf)
        return (
            decisive
            if decisive in answers
            else None if None in answers else not decisive
        )

    for _ in range(300):
        predicate = make(3)
        for type in types:
            code = shared_bench.translate(predicate).code
            assert shared_bench.verdict(predicate, type) is kleene(
                predicate, type
            ), code


def test_damaged_cpp_gives_python_that_never_crashes(shared_bench):
    tokens = (
        """llvm::all_of ( cast<ShapedType> ( $_self ) .getShape ( ) .drop_front ( 1 )
        , [&] ( int64_t v ) { return v % 2 == 0 ? getElementTypeOrSelf ( $_self )
        .isInteger ( v ) : ! isa<VectorType> ( $_self ) ; } )""".split()
    )
    spare = [
        *tokens,
        "nullptr",
        '"a"',
        "{ }",
        "1.5",
        "-",
        "&&",
        "<",
        ".size ( )",
        "[ 0 ]",
    ]
    rng = random.Random(2)
    for _ in range(400):
        damaged = list(tokens)
        place = rng.randrange(len(damaged))
        damaged[place : place + rng.randint(0, 1)] = rng.choices(
            spare, k=rng.randint(0, 1)
        )
        cpp = " ".join(damaged)
        ast.parse(shared_bench.translate(cpp).code, mode="eval")
        for subject in "tensor<2x4x3xi4>", "tensor<*xi1>", "i1":
            assert shared_bench.verdict(cpp, subject) in (True, False, None)


def test_a_warm_cache_spares_pyparsing(tmp_path):
    script = """
import sys
from tdgen.cache import Cache
from tdgen.cpp import Subject, Translator
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Leaf, Model
translator = Translator(Catalog(Model((), ())), "", repr, bool, cache=Cache(sys.argv[1]))
print(translator.predicate(Leaf("$_self.isF32()"), Subject("type", "t")).code)
translator.save()
print("tdgen.cpp.syntax.grammar" in sys.modules)
"""
    command = [sys.executable, "-c", script, tmp_path]
    outputs = [subprocess.check_output(command, text=True) for _ in range(2)]
    assert outputs == ["t is ir.f32\nTrue\n", "t is ir.f32\nFalse\n"]
