"""When bundled hooks apply, and how a package gets the support code."""

import operator
import subprocess
import sys

import pytest

import tdgen
from tdgen import ir
from tdgen.hooks import find_hooks

INDEX = """
include "mlir/IR/OpBase.td"
def Index_Dialect : Dialect {{ let name = "index"; let cppNamespace = "::mlir::index"; }}
def Index_ConstantOp : Op<Index_Dialect, "constant"> {{
  let arguments = (ins IndexAttr:$value {more});
  let results = (outs Index:$result);
}}
"""
UPSTREAM = "mlir/Dialect/Index/IR/IndexOps.td"
OPS = 'def T_AOp : T_Op<"a">;'
USES_SUPPORT = """
from tdgen.library.support import shapes
from tdgen.library.support.slices import is_rank_reduction

def both():
    return shapes.size_product([2, 3]), is_rank_reduction([1, 2], [2])
"""


@pytest.mark.parametrize(
    ("path", "more", "name"),
    [
        (UPSTREAM, "", "%idx7"),
        ("mlir/Dialect/Index/Older.td", "", "%idx7"),
        (UPSTREAM, ", UnitAttr:$newer", "%0"),
        ("mlir/Dialect/Mine/IndexOps.td", "", "%0"),
        ("IndexOps.td", "", "%0"),
    ],
)
def test_they_apply_to_upstreams_dialect_in_its_shape(project, path, more, name):
    project.write(path, INDEX.format(more=more))
    index = project.package().index
    module = ir.ModuleOp()
    index.ConstantOp(7, ip=ir.InsertionPoint(module.body))
    assert f"{name} = " in str(module)


def test_a_users_hook_takes_the_place_of_a_bundled_one(project):
    project.write(UPSTREAM, INDEX.format(more=""))
    hook = "class ConstantOp:\n    def result_names(self):\n        return ['mine']"
    project.write(UPSTREAM.replace(".td", ".py"), hook)
    assert project.package().index.ConstantOp(7).result_names() == ["mine"]


def test_a_users_helper_is_not_trusted_by_the_bundled_hooks_that_call_it(project):
    hooks = project.folder / "mine"
    hooks.mkdir()
    (hooks / "SCFOps.py").write_text("""
class ForOp:
    @property
    def body(self):
        if self.next_op.name == "scf.for":
            return self.regions[0].entry
        raise self.op_error("is the last loop")
""")
    package = project.package(with_dialects=["scf", "func"], hook_dirs=[hooks])
    loop = "scf.for %j = %i to %i step %i {}\n"
    module = ir.parse(f"func.func @f(%i: index) {{ {2 * loop} return }}", package)
    with pytest.raises(ir.VerifyError, match="'scf.for' op is the last loop"):
        module.verify()


def test_nothing_is_left_of_the_marks_beside_a_users_hooks(project, mlir_include):
    options = {"with_dialects": ["linalg"], "include_dirs": [mlir_include]}
    assert "def _self_contained" in project.files(**options)["linalg.py"]
    hooks = project.folder / "mine"
    hooks.mkdir()
    (hooks / "LinalgStructuredOps.py").write_text("class MatmulOp:\n    X = 1")
    text = project.files(hook_dirs=[hooks], **options)["linalg.py"]
    assert "def verify_linalg_op" in text and "self_contained" not in text


def test_only_the_members_that_need_a_missing_class_stay_away(project):
    project.write(
        "mlir/Dialect/Func/IR/Older.td",
        """
        include "mlir/IR/OpBase.td"
        def Func_Dialect : Dialect { let name = "func"; }
        def ConstantOp : Op<Func_Dialect, "constant"> {
          let arguments = (ins FlatSymbolRefAttr:$value);
          let results = (outs AnyType);
        }
        """,
    )
    hooks = find_hooks(project.model(), ["generated"])["func"]
    assert "result_names" in hooks.members("ConstantOp")
    assert "verify_symbol_uses" not in hooks.members("ConstantOp")
    assert any("needs 'func.FuncOp'" in misfit.message for misfit in hooks.misfits)


def test_an_op_that_support_code_builds_is_located_in_the_users_program(project):
    memref = project.package(with_dialects=["memref"]).memref
    (source,) = ir.Block([ir.parse_type("memref<8xf32>")]).arguments
    # This brings along every public name of the module.
    program = f"from {memref.__name__} import *\nview = subview(source, [0], [4], [1])"
    scope = {"source": source}
    exec(compile(program, "mine.py", "exec"), scope)
    assert scope["view"].location == ir.FileLineColLoc("mine.py", 2, 1)


def test_a_package_holds_only_the_support_code_that_it_uses(project):
    output = project.folder / "generated"
    tdgen.generate(project.define(OPS, USES_SUPPORT).defs, output=output)
    names = {path.stem for path in (output / "_support").iterdir()}
    assert {"shapes", "slices", "index_lists"} <= names and "layouts" not in names
    tdgen.generate(project.define(OPS, "").defs, output=output)
    assert not list(output.glob("_support/*.py"))


@pytest.mark.parametrize("standalone", [False, True])
def test_the_copy_needs_no_library(project, standalone):
    defs = project.define(OPS, USES_SUPPORT).defs
    tdgen.generate(defs, output=project.folder / "generated", standalone=standalone)
    hidden = "tdgen" if standalone else "tdgen.library"
    code = f"import sys; sys.modules['{hidden}'] = None\n"
    code += "from generated import t; print(t.both())"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=project.folder, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("(6, True)\n", "")


def test_an_import_can_be_passed_on_as_a_hook(project):
    td = 'def T_AOp : T_Op<"a"> { let results = (outs Type<CPred<"truth($_self)">>:$x); }'
    t = project.define(td, "from operator import truth as truth").package().t
    assert t.truth is operator.truth
    t.AOp(ir.i1).verify()


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        (
            "from tdgen.library.support.shape import x",
            "1:1: error: tdgen has no module",
        ),
        (
            "from tdgen.library.support.shapes import size_sun\nX = size_sun",
            "'size_sum'?",
        ),
    ],
)
def test_a_misspelt_import_of_support_code_is_refused(project, hooks, message):
    assert message in project.define(OPS, hooks).refusal()


def test_the_reference_shows_a_constructor_from_the_support_code(tmp_path):
    tdgen.generate(
        with_dialects=["tensor"], output=tmp_path / "generated", docs=tmp_path
    )
    page = (tmp_path / "tensor.md").read_text()
    assert "output_shape: Sequence[int | ir.ValueLike]" in page


def test_a_hook_settles_who_has_an_interface(project):
    ub = project.package(with_dialects=["ub"]).ub
    constraint = ub.PoisonOp.value.constraint
    assert constraint(ub.PoisonAttr()) and not constraint(ir.FloatAttr(1.5, ir.f32))
