"""The methods and builders of the core dialects, against MLIR's compiled ones."""

import shutil
from pathlib import Path

import pytest

from tdgen import ir
from tdgen.hooks import find_user_files
from tdgen.lower.modules import link
from tdgen.lower.package import Scopes
from tests.cpp import native_members
from tests.llvm import SPLIT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("g++"), reason="needs g++"),
]
LIBRARY_TESTS = Path(__file__).parents[1] / "library"
HEADERS = {
    "arith": "Arith/IR/Arith",
    "cf": "ControlFlow/IR/ControlFlowOps",
    "func": "Func/IR/FuncOps",
    "memref": "MemRef/IR/MemRef",
    "scf": "SCF/IR/SCF",
    "tensor": "Tensor/IR/Tensor",
}
DIALECTS = [*HEADERS, "complex", "index", "math", "ub"]


def test_both_bases_give_what_compiled_cpp_does(new_project, mlir_include, tmp_path):
    bases = [
        {"with_dialects": DIALECTS, "include_dirs": d} for d in ([mlir_include], [])
    ]
    packages = [new_project().package(**options) for options in bases]
    model = new_project().model(**bases[0])
    scopes = Scopes(
        model, "generated", link(model, False, {}), find_user_files(model.files)
    )
    calls = [
        (dialect.cpp_namespace, member)
        for dialect in model.dialects
        if dialect.name in HEADERS
        for member in native_members.members(
            scopes.of_dialect(dialect), getattr(packages[0], dialect.python_module)
        )
        if native_members.is_callable(member)
    ]
    headers = [f"mlir/Dialect/{name}.h" for name in HEADERS.values()]
    driver = native_members.compile_driver(tmp_path, mlir_include, headers, calls)
    texts = (
        (LIBRARY_TESTS / part / "valid.mlir").read_text()
        for part in ("scalar", "shaped")
    )
    programs = [program for text in texts for program in text.split(SPLIT)]
    for package in packages:
        comparison = native_members.Comparison(
            [native_members.moved_to(package, member) for _, member in calls],
            lambda text, known=package: ir.parse(text, known, allow_unregistered=True),
        )
        for program in programs:
            comparison.add(program)
        faults, compared = comparison.faults(driver)
        assert faults == []
        assert len(compared) > 100
        assert sum("build(" in title for title in compared) > 10
