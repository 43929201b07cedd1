"""After an edit, only the dialects that it bears on are lowered, to the same result."""

import random

import pytest

import tdgen
from tdgen.hooks import bundled
from tdgen.library.hooks import HOMES
from tdgen.pipeline.phases import report
from tdgen.pipeline.reuse import EarlierDrafts

START = """
#ifndef {0}_TD
#define {0}_TD
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
def {0}_Dialect : Dialect {{ let name = "{0}"; let cppNamespace = "::{0}"; }}
"""
FILES = {
    "a.td": START.format("a")
    + """
def a_Sized : OpInterface<"Sized"> {
  let cppNamespace = "::a";
  let methods = [InterfaceMethod<"", "int", "size", (ins), [{ return 1; }]>];
}
def a_OwnOp : Op<a_Dialect, "own", [a_Sized]> {
  let summary = "first";
  let arguments = (ins Type<CPred<"::llvm::isa<::b::BoxType>($_self)">, "box">:$x,
                       Type<CPred<"::llvm::isa<::c::Token>($_self)">, "token">:$y);
}
#endif""",
    "b.td": START.format("b")
    + """
include "a.td"
def b_Box : TypeDef<b_Dialect, "Crate"> { let mnemonic = "box"; }
def b_UserOp : Op<b_Dialect, "user", [/*a_Sized*/]> {
  let arguments = (ins I32:$width);
}
#endif""",
    "c.td": START.format("c")
    + """
def c_AloneOp : Op<c_Dialect, "alone"> { let summary = "first"; }
// def c_LateOp : Op<c_Dialect, "late">;
#endif""",
    "b_hooks/helpers.py": "def _limit() -> int:\n    return 1\n",
    "b_hooks/ops.py": """
from .helpers import _limit

class UserOp:
    def limit(self) -> int:
        return _limit()
""",
    "c.py": """
from tdgen import ir

class _Token(ir.DeclaredType):
    MNEMONIC = "token"
""",
}
# Each edit, and the dialects that are lowered for it.
EDITS = [
    ("c.td", "first", "second", "c"),
    ("a.td", "first", "second", "a"),
    ("b.td", '"Crate"', '"Box"', "abc"),
    ("b.td", "/*a_Sized*/", "a_Sized ", "ab"),
    ("b.td", "$width", "$size", "b"),
    ("c.td", "// def c_Late", "def  c_Late", "bc"),
    ("b_hooks/helpers.py", "return 1", "return 2", "b"),
    (
        "c.py",
        "class _Token(ir.DeclaredType):",
        'class Token(ir.DeclaredType):\n    CPP_NAME = "::c::Token"',
        "abc",
    ),
]


@pytest.fixture
def lowered(monkeypatch):
    """The names of the dialects that were not found in the cache."""
    names, keep = [], EarlierDrafts.keep

    def noting(self, dialect, *rest):
        names.append(dialect.name)
        keep(self, dialect, *rest)

    monkeypatch.setattr(EarlierDrafts, "keep", noting)
    return names


@pytest.fixture
def three(project):
    for name, text in FILES.items():
        project.write(name, text)
    return project


def toggle(project, file, old, new):
    text = (project.defs / file).read_text()
    assert (old in text) != (new in text)
    project.write(file, text.replace(*((old, new) if old in text else (new, old))))


def results(project, **options):
    docs = project.folder / "docs"
    outcome = tdgen.generate(
        project.defs, output=project.folder / "out", docs=docs, **options
    )
    pages = {page.name: page.read_text() for page in docs.iterdir()}
    return outcome.files, outcome.unchecked_ops, pages, report(project.defs, **options)


@pytest.mark.parametrize("file, old, new, expected", EDITS)
def test_only_what_an_edit_bears_on_is_lowered(
    three, lowered, file, old, new, expected
):
    before = three.files()
    toggle(three, file, old, new)
    lowered.clear()
    assert three.files() != before
    assert "".join(sorted(lowered)) == expected


def test_where_a_link_between_hook_files_leads_counts(three):
    three.write("b_hooks/spare.py", FILES["b_hooks/helpers.py"].replace("1", "7"))
    toggle(three, "b_hooks/ops.py", ".helpers", ".chosen")
    link = three.defs / "b_hooks/chosen.py"
    for target, limit in ("helpers.py", 1), ("spare.py", 7):
        link.unlink(missing_ok=True)
        link.symlink_to(target)
        text = three.files()["b.py"]
        called = text.partition("def limit")[2].partition("return ")[2].split("(")[0]
        assert f"def {called}() -> int:\n    return {limit}" in text


def test_another_installation_lowers_for_itself(three, lowered, monkeypatch):
    three.files()
    monkeypatch.setattr("tdgen.pipeline.reuse.PACKAGE", "elsewhere")
    lowered.clear()
    three.files()
    assert sorted(lowered) == ["a", "b", "c"]


def test_a_report_after_generating_lowers_nothing(three, lowered):
    three.files()
    lowered.clear()
    assert "a.own" in three.report() and not lowered


def test_what_workers_lowered_is_found(three, lowered, monkeypatch):
    monkeypatch.setattr("tdgen.pipeline.lowering._CLASSES_PER_JOB", 1)
    assert three.files(jobs=2) == three.files()
    assert not lowered


def test_random_edits_give_what_a_first_run_gives(three, monkeypatch):
    choices = random.Random(0)
    for _ in range(24):
        toggle(three, *choices.choice(EDITS)[:3])
        options = choices.choice([{}, {}, {"externs": {"c": "elsewhere.c"}}])
        warm = results(three, **options)
        with monkeypatch.context() as patch:
            patch.setattr(EarlierDrafts, "find", lambda *_: None)
            assert warm == results(three, **options)


def test_upstream_dialects_outlast_a_new_op_with_hooks(project, lowered):
    project.define('def T_AOp : T_Op<"a">;', "class AOp:\n    X = 1")
    project.files(with_dialects=["func"])
    project.define('def T_BOp : T_Op<"b">;', "class BOp:\n    X = 2")
    lowered.clear()
    assert "X = 2" in project.files(with_dialects=["func"])["t.py"]
    assert lowered == ["t"]


def test_bundled_hooks_name_only_upstream_modules():
    named = {m for home in HOMES for it in bundled.listings(home) for m in it.modules}
    assert named and named <= HOMES.keys()
