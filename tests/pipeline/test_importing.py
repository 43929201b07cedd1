"""`tdgen.load`."""

import inspect
import os
import subprocess
import sys

import pytest

import tdgen
from tdgen import ir
from tdgen.cache import Cache
from tdgen.diagnostics import InputError

PING = 'def T_PingOp : T_Op<"ping"> { let assemblyFormat = "attr-dict"; }'
HOOK = """
from generated import t

class PingOp(t.PingOp):
    def answer(self) -> int:
        return {}
"""


def test_the_package_is_ready_for_use(project):
    package = tdgen.load(project.define(PING).defs, with_dialects="func")
    text = "func.func @f() {\n t.ping\n return\n}"
    (function,) = ir.parse(text, package).body
    assert isinstance(function, package.func.FuncOp)
    assert {"t", "func"} <= set(dir(package))
    assert "class PingOp" in inspect.getsource(package.t.PingOp)
    assert os.listdir(project.folder) == ["defs"]
    with pytest.raises(AttributeError, match="no module 'u'; it has func, t"):
        _ = package.u


def test_an_edit_gives_a_new_package_and_leaves_the_old_one_whole(project):
    old = tdgen.load(project.define(PING, HOOK.format(1)).defs)
    assert tdgen.load(project.defs) is old
    new = tdgen.load(project.define(PING, HOOK.format(2)).defs)
    assert (old.t.PingOp().answer(), new.t.PingOp().answer()) == (1, 2)


def test_only_the_modules_that_an_edit_changed_are_compiled(project, monkeypatch):
    old = tdgen.load(project.define(PING, HOOK.format(3)).defs, with_dialects="func")
    assert old.t.PingOp and old.func.FuncOp
    compiled = []

    def noting(text, origin, *rest, **options):
        compiled.append(os.path.basename(origin))
        return compile(text, origin, *rest, **options)

    monkeypatch.setattr("tdgen.loaded.compile", noting, raising=False)
    new = tdgen.load(project.define(PING, HOOK.format(4)).defs, with_dialects="func")
    assert new.t.PingOp().answer() == 4 and new.func.FuncOp is not old.func.FuncOp
    assert "class FuncOp" in inspect.getsource(new.func.FuncOp)
    assert compiled == ["t.py"]


def test_bad_input_raises_each_time(project):
    for _ in range(2):
        with pytest.raises(InputError, match=r"T.td:\d+:\d+: error: .*Missing"):
            tdgen.load(project.define("def X : Missing;").defs)


def test_processes_can_share_a_cache(project, tmp_path):
    code = "import sys, tdgen; print(tdgen.load(sys.argv[1]).t.PingOp().name, *sys.modules)"
    command = [sys.executable, "-c", code, project.define(PING).defs]
    env = os.environ | {"TDGEN_CACHE_DIR": str(tmp_path / "cache")}
    racing = [subprocess.Popen(command, env=env, stdout=subprocess.PIPE) for _ in "12"]
    assert [process.communicate()[0].split()[0] for process in racing] == [
        b"t.ping"
    ] * 2
    warm = subprocess.check_output(command, env=env).split()
    assert warm[0] == b"t.ping" and b"tdgen.pipeline.phases" not in warm


@pytest.mark.parametrize("flaw", ["owner", "mode"])
def test_code_that_another_user_could_have_written_never_runs(
    project, tmp_path, monkeypatch, flaw
):
    monkeypatch.setenv("TDGEN_CACHE_DIR", str(tmp_path / "cache"))
    tdgen.load(project.define(PING + f"// {flaw}").defs).t.PingOp()
    if flaw == "owner":
        monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    else:
        for entry in tmp_path.glob("cache/*/*"):
            entry.chmod(0o666)
    served, get = [], Cache.get
    monkeypatch.setattr(Cache, "get", lambda *a: served.append(get(*a)) or served[-1])
    monkeypatch.setattr(Cache, "put", lambda *_: None)
    assert tdgen.load(project.defs).t.PingOp().name == "t.ping"
    assert served and not any(served)
