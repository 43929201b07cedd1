"""Editors that use pyright find nothing wrong with what users write and copy."""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

import tdgen
from tests.examples import BLOCK, ROOT, dialect_flags, run_python, write_file

pytestmark = pytest.mark.slow


def pyright(folder, *paths, roots=()):
    program = shutil.which("pyright") or pytest.skip("needs pyright")
    environments = [{"root": root.name} for root in roots]
    settings = {"extraPaths": [str(ROOT)], "executionEnvironments": environments}
    (folder / "pyrightconfig.json").write_text(json.dumps(settings))
    words = [program, "--pythonpath", sys.executable, *paths]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_constraints_and_walks_give_types(tmp_path):
    tdgen.generate(with_dialects=["memref"], output=tmp_path / "generated")
    (tmp_path / "use.py").write_text(
        "from generated import memref\n"
        "from tdgen import ir\n"
        "for op in ir.ModuleOp().walk(memref.SubViewOp):\n"
        "    reveal_type((op.source.type.shape, op.result.type))\n"
    )
    assert '"tuple[tuple[int, ...], MemRefType]"' in pyright(tmp_path, "use.py")


def test_the_examples(tmp_path, mlir_include):
    """Each page gets a folder, with the package that its programs import."""
    roots, upstream = [], set()
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        blocks = BLOCK.findall(source := page.read_text(encoding="utf-8"))
        programs = [text for _, action, text in blocks if action == "run"]
        if not programs or ("import jax" in source and not find_spec("jax")):
            continue
        roots.append(folder := tmp_path / page.stem)
        folder.mkdir()
        imported = re.findall(r"^from generated import (.*)", "".join(programs), re.M)
        names = set(re.findall(r"\w+", " ".join(imported)))
        for _, action, text in blocks:
            if "defs/" in action:
                write_file(folder, action, text)
        if (folder / "defs").exists():
            run_python("", folder, ROOT, dialect_flags(source))
        elif not all((ROOT / f"generated/{name}.py").exists() for name in names):
            upstream |= names
            (folder / "generated").symlink_to(tmp_path / "upstream")
        for number, text in enumerate(programs):
            (folder / f"example{number}.py").write_text(text)
    output = tmp_path / "upstream"
    tdgen.generate(
        with_dialects=sorted(upstream), include_dirs=[mlir_include], output=output
    )
    pyright(tmp_path, *tmp_path.glob("*/example*.py"), roots=roots)
