from __future__ import annotations

import contextlib
import enum
from collections.abc import Sequence
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen import ir
from tests.ir.toy_dialect import EndOp, IsolatedOp, ScopeOp, op_class


class Mode(enum.Enum):
    FAST = 1
    SAFE = 2


class Stamp(ir.Pass):
    NAME = "stamp"

    max_depth: int = ir.option(default=2, unsigned=True)
    on: bool = False
    label: str = ""
    ratio: float | None = None
    names: Sequence[str] = ()
    mode: Mode = Mode.SAFE
    side: Literal["left", "right"] = ir.option(name="where", undecided="kSide")

    def run(self, op):
        op.attributes["user.label"] = ir.StringAttr(self.label or self.side)


class Inner(Stamp):
    NAME = "inner"
    ANCHOR = IsolatedOp


class Unwritten(ir.Pass):
    NAME = "unwritten"


class Spoil(ir.Pass):
    NAME = "spoil"

    def run(self, op):
        op.regions[0].entry.last_op.erase()


PASSES = [Stamp, Inner, Unwritten, Spoil]


@pytest.fixture
def module():
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        for op in IsolatedOp(), ScopeOp():
            EndOp([], ip=ir.InsertionPoint(op.body.add_block()))
        ir.ModuleOp()
    return module


def visits(manager, module):
    seen = []
    manager.observers.append(
        lambda step, op: contextlib.nullcontext(seen.append(f"{step.NAME} {op.name}"))
    )
    manager.run(module)
    return seen


def test_options_are_typed():
    text = (
        "stamp{max-depth=0x10 on label='a b' ratio=.5 names=a,{b,c} names=d mode=fast}"
    )
    (step,) = ir.PassManager(f"any({text})", PASSES).steps
    assert vars(step) == {
        **{"max_depth": 16, "on": True, "label": "a b", "ratio": 0.5},
        **{"names": ("a", "b,c", "d"), "mode": Mode.FAST},
    }


def test_a_subclass_can_change_a_default():
    cls = type("Leftwards", (Stamp,), {"side": "left"})
    assert cls().side == "left" and str(cls(side="right")) == "stamp{where=right}"


TEXT = st.text("ab ,{}()='", max_size=5)


@settings(max_examples=40)
@given(TEXT, st.lists(TEXT, max_size=3), st.integers(0, 99), st.sampled_from(Mode))
def test_the_text_of_a_pipeline_reads_back(label, names, depth, mode):
    step, manager = (
        Stamp(label=label, names=names, max_depth=depth, mode=mode),
        ir.PassManager(),
    )
    manager.nest("toy.isolated").add(step, "cse")
    again = ir.PassManager.parse(str(manager), PASSES)
    assert str(again) == str(manager) and vars(again.steps[0].steps[0]) == vars(step)


@pytest.mark.parametrize(
    "pipeline, expected",
    [
        ("builtin.module()", []),
        (
            " any ( toy.isolated ( inner{label=x} ) , cse ) ",
            ["inner toy.isolated", "cse builtin.module"],
        ),
        ("any(any(cse))", ["cse toy.isolated", "cse builtin.module"]),
        ("any(any(cse,inner{label=x}))", ["cse toy.isolated", "inner toy.isolated"]),
    ],
)
def test_passes_run_where_they_are_nested(module, pipeline, expected):
    assert visits(ir.PassManager(pipeline, PASSES), module) == expected


@pytest.mark.parametrize(
    "anchor, op",
    [
        ("toy.isolated", "toy.isolated"),
        ("::mlir::toy::IsolatedOp", "toy.isolated"),
        ("mlir::ModuleOp", "builtin.module"),
        ("SymbolOpInterface", "builtin.module"),
        ("mlir::spirv::ModuleOp", None),
    ],
)
def test_an_added_pass_finds_the_ops_that_it_is_for(module, anchor, op):
    cls = type("Anchored", (Stamp,), {"ANCHOR": anchor})
    manager = ir.PassManager().add(cls(label="x"))
    assert visits(manager, module) == [f"stamp {op}"] * bool(op)


@pytest.mark.parametrize(
    "pipeline, message",
    [
        ("cse", "wrapped with the anchor operation type"),
        ("any(cse", "column 8: encountered unbalanced parentheses"),
        ("any(cse))", r"extra closing '\)'"),
        ("any(cse,)", "expected the name of a pass"),
        ("any(cse{a)", "missing closing }"),
        ("any(func(cse))", "'func' is not the name of an op"),
        ("any(nope)", "'nope' does not refer to a registered pass"),
        ("any(stamp{depth=1})", "no such option 'depth'; there are: max-depth"),
        ("any(stamp{max-depth=-1})", "'max-depth' takes an integer from 0, not '-1'"),
        ("any(stamp{mode=x})", "takes one of fast, safe, not 'x'"),
        ("any(unwritten)", r"'unwritten' has no method Unwritten.run\(self, op\)"),
        ("any(stamp)", "needs a value for 'where', whose default is `kSide`"),
        ("toy.scope(cse)", "can't run 'toy.scope' pass manager on 'builtin.module' op"),
        ("any(inner)", "unable to schedule pass 'inner', which is for 'toy.isolated'"),
        ("any(toy.scope(cse))", "not marked as 'IsolatedFromAbove'"),
    ],
)
def test_a_faulty_pipeline_is_explained(module, pipeline, message):
    with pytest.raises(ir.PassError, match=message):
        ir.PassManager(pipeline, PASSES).run(module)


@pytest.mark.parametrize("rest", ["", ",cse"])
def test_the_pass_that_spoils_the_ir_is_named(module, rest):
    with pytest.raises(ir.VerifyError, match="(?s)empty block.*after the pass 'spoil'"):
        ir.PassManager(f"any(toy.isolated(spoil{rest}))", PASSES).run(module)


def test_verifying_can_be_turned_off(module):
    ir.PassManager("any(toy.isolated(spoil))", PASSES, verify_each=False).run(module)
    assert module.body.first_op.body.entry.first_op is None


@pytest.mark.parametrize(
    "options, message",
    [({"depth": 1}, "has no option 'depth'"), ({"names": "ab"}, "takes a sequence")],
)
def test_the_constructor_checks_options(options, message):
    with pytest.raises(TypeError, match=message):
        Stamp(**options)


@pytest.mark.parametrize("given", [Stamp, [Stamp], Stamp()])
def test_a_pass_is_no_anchor(given):
    with pytest.raises(
        TypeError, match="or the op to run on, not .*`add` takes passes"
    ):
        ir.PassManager(given)


def test_options_take_numpy_values():
    numpy = pytest.importorskip("numpy")
    made = Stamp(max_depth=numpy.int8(3), on=numpy.True_, ratio=numpy.float32(0.5))
    assert str(made) == "stamp{max-depth=3 on=true ratio=0.5}"


def test_the_pipeline_that_mlir_prints_for_canonicalize_is_read():
    options = (
        "max-iterations=10 max-num-rewrites=-1 region-simplify=normal top-down=true"
    )
    assert (
        str(ir.PassManager(f"any(canonicalize{{ {options}}})")) == "any(canonicalize)"
    )


@pytest.mark.parametrize(
    ("pipeline", "count"),
    [("cse,cse,canonicalize", 1), ("stamp,stamp,stamp", 3), ("stamp,cse,stamp", 2)],
)
def test_only_a_built_in_pass_that_changed_nothing_skips_verifying(pipeline, count):
    calls, module = [], ir.ModuleOp()
    module.body.append(op_class(verify_op=lambda op: calls.append(op)).create())
    pipeline = pipeline.replace("stamp", "stamp{label=x}")
    ir.PassManager(f"builtin.module({pipeline})", [Stamp]).run(module)
    assert len(calls) == count


def test_a_new_location_counts_as_a_change():
    calls, module = [], ir.ModuleOp()
    op = module.body.append(op_class(verify_op=lambda op: calls.append(op)).create())

    def relocating(step, root):
        op.location = ir.NameLoc(step.NAME)
        return contextlib.nullcontext()

    manager = ir.PassManager("builtin.module(cse,canonicalize)")
    manager.observers.append(relocating)
    manager.run(module)
    assert calls == [op, op]
