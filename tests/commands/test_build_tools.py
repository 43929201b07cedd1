import os
import re
import shlex
import shutil
import sys
import time
from pathlib import Path

import pytest

from tdgen.emit.disk.depfile import depfile_text

ODD_FOLDER = "my $defs #1"
COMMAND = f"{shlex.quote(sys.executable)} -m tdgen my* -o out --depfile out.d"
BUILD_FILES = {
    "make": (
        "Makefile",
        f"out/__init__.py:\n\t{COMMAND}\n\ttouch $@\n-include out.d\n",
    ),
    "ninja": (
        "build.ninja",
        f"rule tdgen\n command = {COMMAND}\n depfile = out.d\n restat = 1\n"
        "build out/__init__.py: tdgen\n",
    ),
}


@pytest.mark.parametrize("tool", BUILD_FILES)
def test_a_build_tool_follows_the_depfile(repo, tool):
    program = shutil.which(tool) or pytest.skip(f"needs {tool}")
    repo.add_hook()
    (repo / "defs").rename(repo / ODD_FOLDER)
    repo.write(*BUILD_FILES[tool])

    def runs_tdgen():
        return "1 dialect" in repo.run(program, env={"MAKEFLAGS": ""}).stdout

    assert runs_tdgen()
    assert not runs_tdgen()
    for name in ("Toy.td", "Toy.py"):
        # The clock of the file system is too coarse to show that this came later.
        os.utime(repo / ODD_FOLDER / name, ns=(time.time_ns(),) * 2)
        assert runs_tdgen()
    (repo / ODD_FOLDER / "Toy.py").unlink()
    assert runs_tdgen()
    assert "answer" not in repo.read("out/toy.py")
    repo.add_dialect("zoo", folder=ODD_FOLDER)
    os.utime(repo / ODD_FOLDER, ns=(time.time_ns(),) * 2)
    assert "2 dialects" in repo.run(program, env={"MAKEFLAGS": ""}).stdout


def test_the_depfile_lists_includes_and_replaces_no_other_file(repo):
    repo.generate("--depfile", "build/out.d")
    rule = repo.read("build/out.d").partition("\n\n")[0]
    assert rule.startswith("out/__init__.py: \\\n")
    assert "/mlir/IR/OpBase.td" in rule and "  defs/Toy.td" in rule
    assert "did not generate" in repo.refusal("--depfile", "defs/Toy.td")
    assert "also a generated file" in repo.refusal("--depfile", "./out/toy.py")


def test_the_pre_commit_hooks_run_without_file_names(repo):
    hooks = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    write, check = map(str.split, re.findall(r"entry: (.*)", hooks))
    assert hooks.count("pass_filenames: false") == 2
    repo.write("pyproject.toml", '[tool.tdgen]\npaths = ["defs"]\noutput = "out"\n')
    assert "is missing" in repo.run(*check, status=1).stderr
    repo.run(*write)
    assert "up to date" in repo.run(*check).stdout


ODD_NAMES = "a;b", "a|b", "a (b)", "it's", "a=b", "a%b", "a[1]", "~", "a\nb", "a\\[;]&"


@pytest.mark.parametrize("name", ODD_NAMES)
@pytest.mark.parametrize("tool", BUILD_FILES)
def test_any_path_can_be_a_prerequisite(repo, monkeypatch, tool, name):
    program = shutil.which(tool) or pytest.skip(f"needs {tool}")
    monkeypatch.chdir(repo.root)
    file = repo / name / "T.td"
    repo.write(file, "")
    repo.write("a1/T.td", "")  # The wildcard `a[1]` would find this one.
    repo.write("out.d", depfile_text("out", [name, f"{name}/T.td"]))
    repo.write("Makefile", "out:\n\techo RAN; touch out\n-include out.d\n")
    rule = "rule r\n command = echo RAN; touch out\n depfile = out.d\n"
    repo.write("build.ninja", rule + "build out: r\n")

    def runs():
        return "RAN" in repo.run(program, env={"MAKEFLAGS": ""}).stdout

    assert runs()
    if tool == "make" or name in ("a (b)", "a%b", "~"):
        assert not runs()
    os.utime(file, ns=(time.time_ns() + 10**7,) * 2)
    assert runs()
    file.unlink()
    assert runs()


def test_an_odd_name_above_the_working_folder_is_left_out(tmp_path, monkeypatch):
    (folder := tmp_path / "os=linux").mkdir()
    monkeypatch.chdir(folder)
    assert depfile_text("out", [f"{folder}/T.td"]) == b"out: \\\n  T.td\n\nT.td:\n"


def test_the_flags_of_mlir_tblgen_work(repo):
    repo.add_dialect("zoo")
    repo.generate("-d", "out.d", "--write-if-changed", "-dialect=zoo")
    assert repo.files().keys() == {"__init__.py", "py.typed", "zoo.py"}
    assert "defs/Zoo.td" in repo.read("out.d")
