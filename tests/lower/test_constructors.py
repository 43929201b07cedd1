import inspect
import pydoc

import pytest

from tdgen import ir

TD = """
defvar Inferred = DeclareOpInterfaceMethods<InferTypeOpInterface>;
def T_SourceOp : T_Op<"source"> { let results = (outs AnyType:$value); }
def T_MaxOp : T_Op<"max", [SameOperandsAndResultType]> {
  let summary = "the larger";
  let arguments = (ins AnyType:$results);
  let results = (outs AnyType:$y);
}
def T_GuessOp : T_Op<"guess", [Inferred]> {
  let results = (outs AnyType:$first, Variadic<AnyType>:$results);
}
def T_MaybeOp : T_Op<"maybe", [Inferred]> { let results = (outs Optional<I1>:$y); }
def T_PairOp : T_Op<"pair"> { let results = (outs AnyType:$value, I1:$ok); }
def T_WaitOp : T_Op<"wait"> {
  let arguments = (ins DefaultValuedAttr<I64Attr, "pick()">:$ticks,
                       DefaultValuedOptionalAttr<I64Attr, "::x::Limit">:$limit);
  let assemblyFormat = "(`for` $ticks^)? attr-dict";
}
"""
HOOKS = """
from generated import t
from tdgen import ir

class GuessOp(t.GuessOp):
    def infer_result_types(self):
        raise ir.Undecided("dynamic")

class MaybeOp(t.MaybeOp):
    def infer_result_types(self):
        return [ir.i1]

class WaitOp(t.WaitOp):
    @staticmethod
    def default_limit():
        return 7
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD, HOOKS).package().t


def test_given_results_take_the_place_of_inference(t):
    value = t.source(ir.i32)
    assert t.max_(results_=value).type is ir.i32
    assert t.max_(results_=value, results=[ir.f32]).type is ir.f32
    op = t.GuessOp(results=[ir.i1, ir.f32, ir.f64])
    assert [result.type for result in op.results_] == [ir.f32, ir.f64]
    assert t.MaybeOp(results=[]).y is None
    assert t.PairOp(ir.f32, results=[ir.f32, ir.i8]).ok.type is ir.i8
    assert "results" not in inspect.signature(t.SourceOp).parameters


def test_results_that_do_not_fit_are_refused(t):
    value = t.source(ir.i32)
    with pytest.raises(ValueError, match="'results': 't.max' cannot have 2 results"):
        t.max_(value, results=[ir.i1, ir.i1])
    with pytest.raises(ValueError, match="cannot have 0 results"):
        t.GuessOp(results=[])
    with pytest.raises(ValueError, match="cannot have 2 results"):
        t.MaybeOp(results=[ir.i1, ir.i1])
    with pytest.raises(TypeError, match="'results'"):
        t.max_(value, results=["f32"])
    with pytest.raises(ValueError, match="'results' and 'value' give different types"):
        t.PairOp(ir.f32, results=[ir.f64, ir.i1])
    assert not value.uses


def test_a_default_that_only_cpp_knows_is_undecided(t):
    op = t.WaitOp()
    with pytest.raises(ir.Undecided, match=r"the default of 'ticks', `pick\(\)`"):
        _ = op.ticks
    assert str(op).strip() == "t.wait"
    op.ticks = 3
    assert (op.ticks, str(op).strip()) == (3, "t.wait for 3")


def test_a_hook_supplies_a_default(t):
    assert t.WaitOp().limit == 7


def test_help_shows_a_builder_as_a_function(t):
    text = pydoc.plain(pydoc.render_doc(t.max_))
    # Python 3.14 leaves the quotes of an annotation out.
    assert "max_(" in text and "results_: ir.ValueLike" in text.replace("'", "")
    assert "OpResult" in text and "the larger" in text


@pytest.mark.parametrize(
    "parts, planted",
    [
        ("let arguments = (ins Variadic<I32>:$values);", ["t.end"]),
        ("let arguments = (ins I32:$value);", []),
        ("let arguments = (ins I32Attr:$code);", []),
        ("let results = (outs I32:$value);", []),
        ("let successors = (successor AnySuccessor:$next);", []),
        ("let regions = (region SizedRegion<1>:$rest);", []),
    ],
)
def test_an_implicit_terminator_is_planted_only_if_it_is_valid(project, parts, planted):
    t = project.define(f"""
        def T_EndOp : T_Op<"end", [Terminator]> {{ {parts} }}
        def T_BoxOp : T_Op<"box", [SingleBlockImplicitTerminator<"EndOp">]> {{
          let regions = (region SizedRegion<1>:$body);
        }}
        """).package().t
    assert [op.name for op in t.BoxOp().body.entry] == planted
