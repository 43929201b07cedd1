"""`--with`, for both commands."""

PROGRAM = "func.func @f() {\n  return\n}\n"
LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
OPT = "from tdgen.commands.opt.main import main; main()"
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
