"""A downstream repository, in which the tests run the installed commands."""

import ctypes
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

SCRIPTS = Path(sysconfig.get_path("scripts"))
DIALECT = """\
#ifndef {name}_TD
#define {name}_TD
include "mlir/IR/OpBase.td"
def {name}_Dialect : Dialect {{
  let name = "{name}";
}}
def {name}_AddOp : Op<{name}_Dialect, "add"> {{
  let summary = "Adds two numbers";
  let arguments = (ins I32:$lhs, I32:$rhs);
  let results = (outs I32:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}}
def {name}_OneOp : Op<{name}_Dialect, "one"> {{
  let summary = "Gives one";
  let results = (outs I32:$value);
  let assemblyFormat = "attr-dict";
}}
{more}
#endif
"""
HOOK = """\
from generated import toy


class AddOp(toy.AddOp):
    def answer(self) -> int:
        return 42
"""
_PR_CAPBSET_DROP, _FILE_PERMISSION_CAPABILITIES = 24, (1, 2)


class Repo:
    def __init__(self, root):
        self.root = root
        # Without bytecode, each command would spend most of its time compiling.
        self.env = {"PYTHONDONTWRITEBYTECODE": ""}
        self.add_dialect("toy")

    def __truediv__(self, name):
        return self.root / name

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def add_dialect(self, name, more="", folder="defs"):
        self.write(f"{folder}/{name.title()}.td", DIALECT.format(name=name, more=more))

    def add_hook(self):
        self.write("defs/Toy.py", HOOK)

    def files(self, folder="out"):
        top = self.root / folder
        return {
            path.relative_to(top).as_posix(): path.read_bytes()
            for path in top.rglob("*")
            if path.is_file() and "__pycache__" not in path.parts
        }

    def stamps(self, folder="out"):
        """What changes when a file is written, even with the same bytes."""
        statuses = {n: (self.root / folder / n).stat() for n in self.files(folder)}
        return {name: (s.st_ino, s.st_mtime_ns) for name, s in statuses.items()}

    def start(self, program, *words, cwd=".", env=None, **settings):
        """Start one of the environment's scripts, or any program by its full path."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            [SCRIPTS / program, *map(str, words)],
            cwd=self.root / cwd,
            env={**os.environ, **self.env, **(env or {})},
            encoding="utf-8",
            errors="replace",
            **pipes | settings,
        )

    def run(self, program, *words, status=0, **settings):
        with self.start(program, *words, **settings) as process:
            out, err = process.communicate(timeout=600)
        assert process.returncode == status, f"{out}\n{err}"
        return subprocess.CompletedProcess(words, status, out, err)

    def python(self, *words, **settings):
        return self.run(sys.executable, *words, **settings)

    def tdgen(self, *words, **settings):
        done = self.run("tdgen", *words, **settings)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def generate(self, *words, **settings):
        return self.tdgen("defs", "-o", "out", *words, **settings)

    def refusal(self, *words, **settings):
        """The message of a run that must fail, and leave the output as it was."""
        before = self.files()
        done = self.generate(*words, status=1, **settings)
        assert self.files() == before
        return done.stderr

    def main_after(self, setup, *words, **settings):
        """Run the command in a process that first executes the code `setup`."""
        start = "from tdgen.commands.generator.main import main\nsys.exit(main())"
        code = f"import os, sys\n{setup}\n{start}"
        return self.python("-c", code, *words, **settings)


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "repo")


@pytest.fixture(scope="session")
def new_repo(tmp_path_factory, private_cache):
    """Makes a `Repo`, for fixtures that outlive one test."""
    return lambda: Repo(tmp_path_factory.mktemp("repo"))


@pytest.fixture
def unprivileged():
    """Settings for a command to which file permissions apply, even under root."""
    if os.geteuid() != 0:
        return {}
    if sys.platform != "linux":
        pytest.skip("file permissions do not apply to root")
    prctl = ctypes.CDLL(None).prctl

    def drop():
        for capability in _FILE_PERMISSION_CAPABILITIES:
            if prctl(_PR_CAPBSET_DROP, capability, 0, 0, 0):
                raise PermissionError

    try:
        subprocess.run(["true"], preexec_fn=drop, check=True)
    except subprocess.SubprocessError:
        pytest.skip("root cannot give up its privileges here")
    return {"preexec_fn": drop}
