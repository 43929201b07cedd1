"""`--with`, for both commands."""

PROGRAM = "func.func @f() {\n  return\n}\n"
LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
OPT = "from tdgen.commands.opt.main import main; main()"
OWN = """include "mlir/IR/OpBase.td"
def D : Dialect { let name = "NAME"; }
def D_MeshOp : Op<D, "mesh">;"""
HOOK = """
from generated import func

from tdgen import ir

class ReturnOp(func.ReturnOp):
    def verify_op(self) -> None:
        raise ir.VerifyError("no way back")
"""


def test_a_path_may_be_left_out(repo):
    assert "1 dialect, 5 ops" in repo.tdgen("--with", "func", "-o", "core").stdout
    repo.write("pyproject.toml", '[tool.tdgen]\nwith = ["func"]\noutput = "out"\n')
    repo.tdgen()
    assert repo.files() == repo.files("core")


def test_the_settings_count_unless_the_command_is_whole(repo):
    repo.write("pyproject.toml", '[tool.tdgen]\npaths = ["defs"]\noutput = "out"\n')
    repo.tdgen("--with", "func")
    assert {"toy.py", "func.py"} <= repo.files().keys()
    repo.tdgen("--with", "func", "-o", "core")
    assert "toy.py" not in repo.files("core")


def test_tdgen_opt_needs_no_package_and_generates_once(repo):
    repo.write("in.mlir", PROGRAM)
    assert "func.func @f" in repo.run("tdgen-opt", "--with", "func", "in.mlir").stdout
    code = f"{LIST_MODULES}; {OPT}"
    words = repo.python("-c", code, "--with", "func", "../in.mlir", cwd="defs").stdout
    assert "func.func" in words and "tdgen.tablegen" not in words.split()
    done = repo.run("tdgen-opt", "--with", "fnuc", "in.mlir", status=1)
    assert done.stderr.startswith("tdgen-opt: error: no dialect is named 'fnuc'")


def test_tdgen_opt_shares_the_dialects_that_a_package_holds(repo):
    text = 'include "mlir/Dialect/Func/IR/FuncOps.td"'
    repo.add_dialect("zoo", text, folder="include/mlir/Dialect")
    repo.generate("--with", "func")
    repo.write("in.mlir", "func.func @f() {\n%0 = toy.one\n%1 = zoo.one\nreturn\n}")
    words = "-d", "out", "--with", "zoo,func", "-Iinclude", "in.mlir"
    assert "zoo.one" in repo.run("tdgen-opt", *words).stdout


def test_tdgen_opt_takes_hooks_for_a_named_dialect(repo):
    repo.write("in.mlir", PROGRAM)
    repo.write("hooks/mlir/Dialect/Func/IR/FuncOps.py", HOOK)
    words = "--with", "func", "--hooks", "hooks", "in.mlir"
    assert "no way back" in repo.run("tdgen-opt", *words, status=1).stderr


def test_builtin_is_always_there(repo):
    repo.write("empty.mlir", "")
    assert "module" in repo.run("tdgen-opt", "--with", "builtin", "empty.mlir").stdout


def test_an_extern_dialect_that_hooks_need_is_still_read(project):
    model = project.model(with_dialects=["math"], externs={"arith": "core.arith"})
    assert "arith.constant" in {op.name for d in model.dialects for op in d.ops}


def test_tdgen_opt_says_when_a_package_holds_no_ops_of_a_dialect(repo):
    repo.add_dialect("toy", 'include "mlir/Dialect/Arith/IR/ArithBase.td"')
    repo.generate()
    repo.write("in.mlir", "")
    done = repo.run("tdgen-opt", "-d", "out", "--with", "arith", "in.mlir", status=1)
    assert "'out.arith' holds none of the ops of 'arith'" in done.stderr


def test_a_dialect_of_yours_is_not_merged_with_its_namesake(project):
    project.write("A.td", OWN.replace("NAME", "arith"))
    assert "dialect 'arith' is defined twice" in project.refusal(with_dialects=["math"])


def test_a_companion_gives_way_to_a_dialect_of_yours(project):
    project.write("S.td", OWN.replace("NAME", "sdy"))
    dialects = {d.name: d for d in project.model(with_dialects=["stablehlo"]).dialects}
    assert [op.name for op in dialects["sdy"].ops] == ["sdy.mesh"]
