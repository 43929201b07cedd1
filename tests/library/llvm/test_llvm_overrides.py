"""A line is not repeated past a user's hook that a bundled syntax calls."""

import pytest

from tdgen import ir

HOOKS = """
calls = []

def parse_op_bundles(parser):
    calls.append(parser.op_name)
"""
PROGRAM = """
llvm.func @f(%a: i1) {
  llvm.call @f(%a) : (i1) -> ()
  llvm.call @f(%a) : (i1) -> ()
  llvm.call @f(%a) : (i1) -> ()
  llvm.return
}
"""


@pytest.mark.slow
def test_a_users_directive_reads_each_call(project, mlir_include, tmp_path):
    (tmp_path / "hooks").mkdir()
    (tmp_path / "hooks" / "LLVMOps.py").write_text(HOOKS)
    package = project.package(
        with_dialects=["llvm"],
        include_dirs=[mlir_include],
        hook_dirs=[tmp_path / "hooks"],
    )
    ir.parse(PROGRAM, package)
    assert package.llvm.calls == ["llvm.call"] * 3
