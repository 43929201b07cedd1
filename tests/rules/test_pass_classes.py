"""The classes that `Pass<>` records give."""

import pytest

from tdgen import ir

PASSES = r"""
include "mlir/Pass/PassBase.td"
def Tune : Pass<"tune", "::mlir::ModuleOp"> {
  let summary = "Tunes things";
  let options = [
    Option<"maxDepth", "depth", "unsigned", "-1u", "how deep">,
    Option<"ratio", "ratio", "double", "0.30f", "">,
    Option<"scale", "scale", "float", "2", "">,
    Option<"isOn", "on", "bool", "1", "">,
    Option<"count", "count", "int64_t", "", "">,
    Option<"chip", "chip", "std::string", "\"gfx\"", "">,
    Option<"run", "run", "int", "kDefault", "">,
    Option<"inner", "inner", "OpPassManager", "", "">,
    ListOption<"sizes", "sizes", "int64_t", "">,
    Option<"mode", "mode", "ns::Mode", "ns::Mode::Slow", "", [{llvm::cl::values(
      clEnumValN(::ns::Mode::Fast, "fast", "at once"), clEnumValN(ns::Mode::Slow, "slow", ""))}]>,
  ];
}
def OnFunctions : InterfacePass<"on-functions", "::mlir::FunctionOpInterface">;
"""


@pytest.fixture(scope="module")
def written(new_project):
    project = new_project()
    project.write("Passes.td", PASSES)
    return project


@pytest.fixture(scope="module")
def passes(written):
    return written.package().passes


def test_defaults_are_those_of_cpp(passes):
    tune = passes.Tune()
    assert (tune.max_depth, tune.ratio) == (2**32 - 1, 0.30000001192092896)
    assert (tune.scale, tune.is_on, tune.count, tune.chip) == (2.0, True, 0, "gfx")
    assert (tune.sizes, tune.mode, tune.__doc__) == ((), "slow", "Tunes things")
    assert passes.Tune.ANCHOR == "builtin.module"
    assert passes.OnFunctions.ANCHOR == "mlir::FunctionOpInterface"


def test_options_are_typed(passes):
    tune = passes.Tune(max_depth=1, sizes=[2, 3], mode="fast")
    assert str(tune) == "tune{depth=1 sizes={2,3} mode=fast}"
    with pytest.raises(TypeError, match="'mode' takes one of fast, slow"):
        passes.Tune(mode="quick")
    with pytest.raises(TypeError, match="'depth' takes"):
        passes.Tune(max_depth=-1)


def test_a_default_that_only_cpp_knows_is_undecided(written, passes):
    with pytest.raises(ir.Undecided, match="kDefault"):
        assert passes.Tune().run_
    assert passes.Tune(run_=3, inner="cse").run_ == 3
    assert "the default of 'run', `kDefault`" in written.report()


def test_a_pass_without_a_hook_is_reported_and_does_not_run(written, passes):
    assert "module passes: 0 of 2 passes are in Python" in written.report()
    assert "hook: def run(self, op: ir.Operation) -> None" in written.report()
    with pytest.raises(ir.IRError, match="'tune' exists only as C"):
        passes.Tune().run(ir.ModuleOp())


def test_one_file_can_hold_a_dialect_and_a_pass_with_their_hooks(project):
    package = project.define(
        """
        include "mlir/Pass/PassBase.td"
        def T_BoxOp : T_Op<"box">;
        def Fill : Pass<"fill", "::t::BoxOp"> {
          let options = [Option<"size", "size", "int", "kSize", "">];
        }
        """,
        """
        from tdgen import ir

        class BoxOp:
            WORD = "full"

        def _word():
            return BoxOp.WORD

        class Fill:
            size: int = 2

            def run(self, op):
                op.attributes["t.word"] = ir.StringAttr(_word() * self.size)
        """,
    ).package()
    box = package.t.BoxOp()
    package.t_passes.Fill().run(box)
    assert box.attributes["t.word"].value == "fullfull"
    assert package.t_passes.Fill.ANCHOR == "t.box"
    assert package.PASSES == {"fill": ".t_passes:Fill"}


@pytest.mark.parametrize(
    "text, message",
    [
        (
            'def A : Pass<"a">;\ndef B : Pass<"a">;',
            "3:5: error: pass 'a' is defined twice",
        ),
        (
            'defvar o = Option<"x", "x", "int", "", "">;\n'
            'def A : Pass<"a"> { let options = [o, o]; }',
            "3:5: error: pass 'A' has two options named 'x'",
        ),
    ],
)
def test_names_must_not_repeat(project, text, message):
    project.write("Passes.td", f'include "mlir/Pass/PassBase.td"\n{text}')
    assert f"Passes.td:{message}" in project.refusal()


@pytest.mark.slow
def test_all_passes_of_mlir_can_be_made(project, mlir_include):
    files = sorted(mlir_include.glob("mlir/**/Passes.td"))
    package = project.package(*files, include_dirs=[mlir_include])
    for name, where in package.PASSES.items():
        module, _, cls = where[1:].partition(":")
        assert str(getattr(getattr(package, module), cls)()) == name
    assert len(package.PASSES) > 200
