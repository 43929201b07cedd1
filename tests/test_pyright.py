"""Editors that use pyright find nothing wrong with what users import and copy."""

import shutil
import subprocess
import sys

import pytest

import tdgen
from tests.examples import BLOCK, ROOT, follow

pytestmark = pytest.mark.slow
PAGES = [
    "README.md",
    *(
        f"docs/{name}.md"
        for name in "bytecode debugging graph lowering patterns runtime tutorial passes folding python core-dialects llvm-dialect structured-dialects vector-and-gpu jax".split()
    ),
]


def pyright(folder, *paths):
    program = shutil.which("pyright") or pytest.skip("needs pyright")
    (folder / "pyrightconfig.json").write_text(
        f'{{"extraPaths": ["{ROOT.as_posix()}"]}}'
    )
    words = [program, "--pythonpath", sys.executable, *paths]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_the_runtime_and_the_checked_in_package(tmp_path):
    pyright(tmp_path, ROOT / "tdgen/ir", ROOT / "generated")


def test_constraints_and_walks_give_types(tmp_path):
    tdgen.generate(with_dialects=["memref"], output=tmp_path / "generated")
    (tmp_path / "use.py").write_text(
        "from generated import memref\n"
        "from tdgen import ir\n"
        "for op in ir.ModuleOp().walk(memref.SubViewOp):\n"
        "    reveal_type((op.source.type.shape, op.result.type))\n"
    )
    assert '"tuple[tuple[int, ...], MemRefType]"' in pyright(tmp_path, "use.py")


@pytest.mark.parametrize("page", PAGES)
def test_the_examples(page, tmp_path):
    blocks = BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))
    if any(action.startswith("defs/") for _, action, _ in blocks):
        follow(ROOT / page, tmp_path)
    programs = [text for _, action, text in blocks if action == "run"]
    for number, text in enumerate(programs):
        (tmp_path / f"example{number}.py").write_text(text)
    pyright(tmp_path, *(f"example{number}.py" for number in range(len(programs))))
