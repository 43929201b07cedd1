"""Hook files in the styles that ordinary Python comes in."""

import pytest

from tdgen import ir

OPS = """
def T_AOp : T_Op<"a"> { let arguments = (ins I64Attr:$size); }
def T_BOp : T_Op<"b">;
def T_Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"Fast", 0>]> {
  let cppNamespace = "::t";
}
"""
HEAD = "from generated import t\nfrom tdgen import ir\n"
CLASS = "class AOp(t.AOp):\n"
VERIFIER = CLASS + "    def verify_op(self):\n        "


def module(project, text, head=HEAD):
    return project.define(OPS, head + text).package().t


def test_a_class_body_may_use_classes_that_come_later(project):
    t = module(project, f"_KINDS = (t.BOp,)\n{CLASS}    KINDS = _KINDS\n    B = t.b\n")
    assert t.AOp.KINDS == (t.BOp,) and t.AOp.B is t.b


def test_a_table_is_filled_before_a_class_reads_it(project):
    text = (
        f"SIZES = []\nfor n in 1, 2:\n    SIZES.append(n)\n{CLASS}    N = len(SIZES)\n"
    )
    assert module(project, text).AOp.N == 2


@pytest.mark.parametrize(
    "call",
    ["super().__init__(3)", "super(AOp, self).__init__(3)", "t.AOp.__init__(self, 3)"],
)
def test_a_builder_calls_the_generated_one_and_keeps_state(project, call):
    text = f"{CLASS}    def __init__(self):\n        {call}\n        self.note = 'x'\n"
    op = module(project, text).AOp()
    assert (op.size, op.note) == (3, "x")


def test_cached_properties_work_and_other_ops_still_refuse_typos(project):
    t = module(
        project,
        f"import functools\n{CLASS}    @functools.cached_property\n"
        "    def twice(self):\n        return 2 * self.size\n",
    )
    assert t.AOp(2).twice == 4
    with pytest.raises(AttributeError, match="sise"):
        t.BOp().sise = 1


def test_imports_for_type_checkers_and_quoted_annotations(project):
    head = (
        "from typing import TYPE_CHECKING, Literal, final\nif TYPE_CHECKING:\n"
        "    from generated import t\n    import absent\n    from tdgen import ir\n"
        "__all__ = ['AOp']\n"
    )
    text = (
        f"# Why it is so.\n@final\n{CLASS}"
        "    def f(self, b: 'list[t.BOp]', k: Literal['t.x']) -> 'absent.X': ...\n"
    )
    t = module(project, text, head)
    assert list(t.AOp.f.__annotations__.values()) == [
        "list[BOp]",
        "Literal['t.x']",
        "absent.X",
    ]
    assert not hasattr(t, "__all__")
    assert "# Why it is so." in project.files()["t.py"]


def test_a_relative_import_of_the_own_module(project):
    t = module(project, VERIFIER + "raise self.op_error('no')\n", "from . import t\n")
    with pytest.raises(ir.VerifyError, match="'t.a' op no"):
        t.AOp(1).verify()


@pytest.mark.parametrize(
    "text, message",
    [
        (VERIFIER + "self.op_error('x')", "5:9: error: this error is made but not"),
        (VERIFIER + "return self.op_error('x')", "5:16: error: what 'verify_op' ret"),
        (VERIFIER + "return self.size > 0", "5:16: error: what 'verify_op' returns"),
        (f"{CLASS}    pass\n{CLASS}    pass", "5:1: error: 'AOp' is defined twice"),
        (CLASS + "    ME = t.AOp", "4:10: error: 'AOp' does not exist yet"),
        (CLASS + "    operands = 1", "4:5: error: hook 'operands' collides with a m"),
        ("class Mode(t.Mode):\n    Fast = 1", "4:5: error: hook 'Fast' collides with"),
        ("def isinstance(): ...", "3:1: error: 'isinstance' is defined twice"),
    ],
)
def test_hooks_that_could_not_work_are_refused(project, text, message):
    assert f"T.py:{message}" in project.define(OPS, f"{HEAD}{text}\n").refusal()
