import pytest

from tdgen import ir

OPS = """
def T_MakeOp : T_Op<"make"> {
  let arguments = (ins I64Attr:$size);
  let results = (outs I32:$out);
  let hasVerifier = 1;
  let assemblyFormat = "$size attr-dict";
}
"""
HEAD = "from generated import t\nfrom tdgen import ir\n\n"


def with_hooks(project, text, td=OPS):
    project.define(td)
    project.write("T.py", text)
    hooks = project.defs / "T.py"
    hooks.write_text(HEAD + hooks.read_text())
    return project


def test_without_its_hook_a_verifier_is_unchecked(project):
    with pytest.raises(ir.UncheckedError, match=r"def verify_op\(self\)"):
        project.define(OPS).package().t.MakeOp(1).verify()


def test_members_are_merged_with_their_comments(project):
    with_hooks(
        project,
        '''
        LIMIT = 8  # bytes

        class MakeOp(t.MakeOp):
            """Sizes are small."""

            # Checked late.
            def verify_op(self) -> None:
                if self.size > LIMIT:
                    raise self.op_error("is too big")
                # Nothing else can go wrong.
        ''',
    )
    text = project.files()["t.py"]
    for comment in "# bytes", "# Checked late.", "# Nothing else can go wrong.":
        assert comment in text
    assert "import t\n" not in text
    t = project.package().t
    assert t.MakeOp.__bases__ == (ir.Operation,) and "small" in t.MakeOp.__doc__
    t.MakeOp(8).verify()
    with pytest.raises(ir.VerifyError, match="'t.make' op is too big"):
        t.MakeOp(9).verify()


def test_a_hook_file_is_never_run(project, tmp_path):
    witness = tmp_path / "ran"
    with_hooks(project, f"open({str(witness)!r}, 'w').close()").files()
    assert not witness.exists()


def test_any_indentation_merges_and_strings_keep_theirs(project):
    hooks = 'class MakeOp(t.MakeOp):\n\tdef text(self):\n\t\treturn """a\n\tb"""\n'
    assert with_hooks(project, hooks).package().t.MakeOp(1).text() == "a\n\tb"


def test_a_constructor_can_call_the_generated_one(project):
    with_hooks(
        project,
        """
        class MakeOp(t.MakeOp):
            def __init__(self, text: str) -> None:
                super().__init__(len(text))
        """,
    )
    assert project.package().t.make("abc").owner.size == 3


def test_locals_keep_their_meaning_when_the_module_is_dropped(project):
    with_hooks(
        project,
        """
        def build() -> object:
            make = t.make(2)
            return make

        def width(t: ir.IntegerType) -> int:
            return t.width
        """,
    )
    module = project.package().t
    assert (module.build().owner.size, module.width(ir.i8)) == (2, 8)


def test_helpers_go_before_or_after_the_classes_as_they_need(project):
    with_hooks(
        project,
        """
        MAKERS = (t.MakeOp,)
        _START = 4

        class _Checked(ir.Operation):
            def verify_op(self) -> None:
                assert isinstance(self, MAKERS)

        class MakeOp(t.MakeOp, _Checked):
            def plus(self, more: int = _START) -> int:
                return self.size + more
        """,
    )
    op = project.package().t.MakeOp(1)
    op.verify()
    assert op.plus() == 5


def test_hooks_beside_a_shared_file_go_only_where_they_are_used(project):
    project.write("Shared.td", 'def Even : Type<CPred<"::x::isEven($_self)">, "even">;')
    project.write(
        "Shared.py",
        """
        import operator
        import zlib

        def is_even(type) -> bool:
            return not operator.mod(type.width, 2)

        def unused() -> int:
            return zlib.crc32(b"")
        """,
    )
    project.define("""
        include "Shared.td"
        def T_UseOp : T_Op<"use"> { let results = (outs Even); }
        """)
    assert "zlib" not in project.files()["t.py"]
    t = project.package().t
    t.UseOp(ir.i8).verify()
    with pytest.raises(ir.VerifyError, match="result #0 must be even, but got 'i1'"):
        t.UseOp(ir.i1).verify()


def test_dialects_may_use_each_other(project):
    with_hooks(project, "from generated import u\n\ndef other():\n    return u.BOp()")
    project.write(
        "U.td",
        """
        include "T.td"
        def U_Dialect : Dialect { let name = "u"; }
        def U_BOp : Op<U_Dialect, "b">;
        """,
    )
    project.write("U.py", "from generated.t import make\ndef one():\n  return make(1)")
    package = project.package()
    assert (package.t.other().name, package.u.one().type) == ("u.b", ir.i32)


def test_the_verdict_of_a_self_contained_function_is_remembered(project):
    td = 'def T_AOp : T_Op<"a", [NativeOpTrait<"Counted">]>;'
    hooks = "CALLS = []\n@ir.self_contained\ndef verify_counted(op): CALLS.append(op)"
    t = with_hooks(project, hooks, td).package().t
    first, second = t.AOp(), t.AOp()
    first.verify()
    second.verify()
    assert t.CALLS == [first]


def test_a_function_supplies_a_trait(project):
    td = 'def T_AOp : T_Op<"a", [NativeOpTrait<"NeverAlone">]>;'
    hooks = 'def verify_never_alone(op):\n    raise op.op_error("is alone")'
    op = with_hooks(project, hooks, td).package().t.AOp()
    assert op.has_trait("NeverAlone")
    with pytest.raises(ir.VerifyError, match="'t.a' op is alone"):
        op.verify()


@pytest.mark.parametrize(
    ("hooks", "place", "message"),
    [
        ("class MakOp: ...", "4:1", "did you mean 'MakeOp'?"),
        ("class MakOp(t.MakeOp): ...", "4:1", "must have the name of the generated"),
        (
            "class MakeOp(t.MakeOp):\n    def size(self): ...",
            "5:5",
            "hook 'size' collides with a generated accessor of MakeOp",
        ),
        ("class MakeOp(t.MakeOp):\n    def verify(self): ...", "5:5", "'verify_op'"),
        ("def f(): ...\ndef f(): ...", "5:1", "'f' is defined twice"),
        ("def make(): ...", "4:1", "'make' is defined twice: tdgen generates it too"),
        ("def f():\n    return t.MakOp", "5:12", "module 't' has no 'MakOp'"),
        ("def f():\n    return t", "5:12", "not the module itself"),
        (
            "from generated import old\nclass MakeOp(old.MakeOp): ...",
            "5:1",
            "no dialect of this run has the module 'old'",
        ),
        ("def f(:", "4:7", "invalid syntax"),
        ("from os import *", "4:1", "must name what it imports"),
    ],
)
def test_a_faulty_hook_is_refused_at_its_place(project, hooks, place, message):
    refusal = with_hooks(project, hooks).refusal()
    assert refusal.startswith(f"T.py:{place}: error: ") and message in refusal


def test_the_output_may_be_imported_as_a_subpackage(project):
    hooks = "from app.generated import t\nclass MakeOp(t.MakeOp):\n    UNIT = 'kB'\n"
    assert project.define(OPS, hooks).package().t.MakeOp.UNIT == "kB"
