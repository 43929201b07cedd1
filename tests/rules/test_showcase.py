"""Every feature of rules, against what the same rules do when MLIR 22 compiles them.

`after.mlir` is mlir-opt's output for `before.mlir`, with `W.td` and `W.cpp` as a plugin.
The exception is the part where `Groups` applies, for which MLIR leaves the segment
sizes unset.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import ir
from tests.examples import ROOT

SHOWCASE = Path(__file__).with_name("showcase")
PARTS = [
    (SHOWCASE / name).read_text(encoding="utf-8").split("// -----\n")
    for name in ("before.mlir", "after.mlir")
]


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().package(SHOWCASE)


@pytest.mark.parametrize(
    "before, after", list(zip(*PARTS, strict=True)), ids=range(len(PARTS[0]))
)
def test_rules_give_the_ops_and_locations_of_compiled_cpp(package, before, after):
    module = ir.parse(before, [package.w], allow_unregistered=True)
    ir.apply_patterns(module, package.w_patterns.PATTERNS)
    module.verify()
    assert (
        ir.to_text(module, debug_info=True, local_scope=True).strip() == after.strip()
    )


def test_rules_of_equal_benefit_are_listed_in_mlirs_order(package):
    names = [pattern.name for pattern in package.w_patterns.PATTERNS]
    assert names.index("Early10") == names.index("Early9") + 1
    assert names[-6:] == ["QRule", "QRule2", "ARule", "BRule", "BRule2", "late"]


@pytest.mark.slow
def test_the_rules_pass_ruff_and_mypy(package):
    folder = Path(package.__file__).parent
    for tool in ["ruff", "check", "--select=E4,E7,E9,F,W,B,UP"], ["mypy", "--strict"]:
        command = [sys.executable, "-m", *tool, folder]
        done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
        assert done.returncode == 0, done.stdout
