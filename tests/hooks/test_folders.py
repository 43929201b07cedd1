"""Hooks in several files, each with names of its own, and where they are looked for."""

import subprocess
import sys

import pytest

from tdgen import ir

OPS = """
def T_AOp : T_Op<"a"> { let arguments = (ins I64Attr:$size); }
def T_ProductOp : T_Op<"product">;
"""
OTHER = 'def U_Dialect : Dialect { let name = "u"; }\ndef U_BOp : Op<U_Dialect, "b">;\n'
REFUSES = """from generated import t
class AOp(t.AOp):
    def verify_op(self):
        raise self.op_error("no")
"""


def with_folder(project, **files):
    for name, text in files.items():
        project.write(f"T_hooks/{name}.py", text)
    return project.define(OPS)


def assert_refuses(package):
    with pytest.raises(ir.VerifyError, match="'t.a' op no"):
        package.t.AOp(1).verify()


def test_files_of_a_folder_import_each_other(project):
    t = (
        with_folder(
            project,
            a="""
        from generated import t
        from . import z
        from .deep.mixins import _Sized as Sized

        class AOp(t.AOp, Sized):
            LIMIT = z.TWO * 2

            def doubled(self):
                double = z.double(self.size)
                return double
        """,
            b="from generated import t\nclass AOp(t.AOp):\n    UNIT = 'kB'\n",
            z="TWO = 2\ndef double(n):\n    return TWO * n\n",
            **{"deep/mixins": "from ..z import TWO\nclass _Sized:\n    STEP = TWO\n"},
        )
        .package()
        .t
    )
    assert (t.AOp(3).doubled(), t.AOp.LIMIT, t.AOp.STEP, t.AOp.UNIT) == (6, 4, 2, "kB")


def test_private_names_and_imports_are_renamed_only_where_they_collide(project):
    template = """
        from {module} import {function} as pick
        _COUNT = {start}

        def _step():
            global _COUNT
            _COUNT += 1
            return _COUNT

        class _Box:
            _step = _step
            AGAIN = _step

        def _only_{name}(): ...

        def {name}():
            return pick(_Box.AGAIN(), 5), f"{{_step()}}"
        """
    with_folder(
        project,
        first=template.format(name="one", module="operator", function="add", start=0),
        second=template.format(name="two", module="operator", function="mul", start=9),
    )
    t = project.package().t
    assert (t.one(), t.two()) == ((6, "2"), (50, "11"))
    assert {"_step", "_second_step", "_second_Box", "_only_two"} <= set(vars(t))


def test_an_import_may_have_the_name_of_a_builder(project):
    hooks = (
        "from itertools import product\ndef pairs():\n  return [*product('ab', 'c')]"
    )
    t = project.define(OPS, hooks).package().t
    assert t.pairs() == [("a", "c"), ("b", "c")] and t.product().name == "t.product"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"a": "def f(): ...", "b": "def f(): ..."},
            "b.py:1:1: error: 'f' is defined tw",
        ),
        (
            {"a": "from .gone import f"},
            "a.py:1:1: error: there is no hook file for '.gone'",
        ),
        (
            {"a": "from .b import g\nX = g", "b": ""},
            "2:5: error: 'T_hooks/b.py' has no 'g'",
        ),
        ({"a": "from . import b\nX = b", "b": ""}, "not the module itself"),
        (
            {"a": "def f():\n  from .b import g", "b": ""},
            "import other hooks at the top",
        ),
        ({"a": "from .a import f\nX = f"}, "'T_hooks/a.py' has no 'f'"),
        ({"a": REFUSES, "b": REFUSES}, "b.py:3:5: error: 'verify_op' is defined twice"),
    ],
)
def test_a_faulty_folder_is_refused(project, files, message):
    assert message in with_folder(project, **files).refusal()


def test_a_folder_named_as_the_file_holds_no_hooks(project):
    without = project.define(OPS).files()
    project.write("T/script.py", "this is not Python")
    assert project.files() == without


@pytest.mark.parametrize("name", ["T.py", "T_hooks", "T_hooks/a.py"])
def test_a_dangling_link_is_refused(project, name):
    link = project.define(OPS).defs / name
    link.parent.mkdir(exist_ok=True)
    link.symlink_to("moved")
    refusal = project.refusal()
    assert name in refusal and "'moved'" in refusal


def test_a_linked_file_brings_its_hooks(project, new_project):
    real = new_project().define(OPS, REFUSES)
    (project.defs / "Linked.td").symlink_to(real.defs / "T.td")
    assert_refuses(project.package())


@pytest.mark.parametrize("text", ['include "T.td"\ninclude "U.td"\n', "// Nothing."])
def test_hooks_beside_a_file_that_defines_nothing(project, text):
    project.write("U.td", 'include "mlir/IR/OpBase.td"\n' + OTHER)
    project.write("All.td", text)
    project.write("All.py", REFUSES)
    assert_refuses(project.define(OPS).package())


def test_functions_beside_a_file_of_includes_serve_its_dialects(project):
    project.define('def T_AOp : T_Op<"a", [NativeOpTrait<"Never">]>;')
    project.write("U.td", 'include "mlir/IR/OpBase.td"\n' + OTHER)
    project.write("All.td", 'include "T.td"\ninclude "U.td"\n')
    project.write("All.py", "def verify_never(op):\n    raise op.op_error('no')")
    with pytest.raises(ir.VerifyError, match="'t.a' op no"):
        project.package().t.AOp().verify()


def test_what_fills_a_table_comes_with_the_table(project):
    project.write("Shared.td", 'def Ok : Type<CPred<"isKnown($_self)">, "known">;')
    project.write(
        "Shared.py",
        """
        _KNOWN = {}
        _KNOWN["i1"] = None

        def _known(function):
            _KNOWN[function()] = None

        @_known
        def _byte():
            return "i8"

        def is_known(type):
            return str(type) in _KNOWN
        """,
    )
    td = 'include "Shared.td"\ndef T_AOp : T_Op<"a"> { let results = (outs Ok:$x); }'
    constraint = project.define(td).package().t.AOp.x.constraint
    assert [constraint(type) for type in (ir.i1, ir.i8, ir.i32)] == [True, True, False]


def test_hooks_cannot_change_a_dialect_of_another_package(project):
    project.write("U.td", 'include "mlir/IR/OpBase.td"\n' + OTHER)
    project.define(OPS, "from generated import u\nclass BOp(u.BOp):\n    X = 1\n")
    refusal = project.refusal(externs={"u": "other.u"})
    assert "T.py:2:1: error: 'BOp' is in a module that --extern names" in refusal


@pytest.mark.parametrize("name", ["T.py", "defs/T.py", "T_hooks/verifiers.py"])
def test_a_folder_elsewhere_mirrors_the_definitions(project, name):
    project.write(f"../mine/{name}", REFUSES)
    assert_refuses(project.define(OPS).package(hook_dirs=[project.folder / "mine"]))


def test_a_mirror_must_exist_and_match(project):
    project.define(OPS)
    options = {"hook_dirs": [project.folder / "mine"]}
    assert "mine' does not exist" in project.refusal(**options)
    project.write("../mine/Tt.py", REFUSES)
    refusal = project.refusal(**options)
    assert "these hooks are for 'Tt.td', and the inputs have no such file" in refusal
    assert "did you mean 'T.td'?" in refusal


def test_a_mirror_must_say_which_of_two_files_it_means(project):
    for name in "a/Same.td", "b/Same.td", "../mine/Same.py":
        project.write(name, "")
    refusal = project.define(OPS).refusal(hook_dirs=[project.folder / "mine"])
    assert "several files end in 'Same.td'" in refusal


def test_several_files_may_guard_the_same_import(project):
    text = "try:\n    import zlib\nexcept ImportError:\n    pass\n{} = zlib.crc32\n"
    t = with_folder(project, a=text.format("A"), b=text.format("B")).package().t
    assert t.A is t.B


def test_the_command_sees_each_change_to_a_folder(project):
    def run():
        command = [sys.executable, "-m", "tdgen"]
        return subprocess.run(
            command, cwd=project.folder, capture_output=True, text=True
        )

    settings = '[tool.tdgen]\npaths = ["defs"]\noutput = "out"\nhooks = ["mine"]\n'
    project.define(OPS).write("../pyproject.toml", settings)
    for number, name in enumerate(["../mine/T.py", "T_hooks/a.py", "T_hooks/b.py"]):
        project.write(name, f"MARK_{number} = 1")
        assert run().returncode == run().returncode == 0
        assert f"MARK_{number}" in (project.folder / "out/t.py").read_text()
    (project.defs / "T.py").symlink_to("moved")
    assert "'moved'" in run().stderr
