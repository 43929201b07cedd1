"""`tdgen.generate`, and the dialects that it holds and reports."""

import subprocess
import sys

import pytest

import tdgen
from tdgen.diagnostics import InputError

OTHER = """
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
def U_Dialect : Dialect { let name = "u"; }
def U_BoxType : TypeDef<U_Dialect, "Box"> { let mnemonic = "box"; }
def U_VagueOp : Op<U_Dialect, "vague"> { let hasVerifier = 1; }
"""
VAGUE = 'def T_VagueOp : T_Op<"vague"> { let hasVerifier = 1; }'
USES_BOX = 'def T_UseOp : T_Op<"use"> { let arguments = (ins U_BoxType:$x); }'


def test_it_writes_and_checks(project, tmp_path):
    defs, output = project.define(VAGUE).defs, tmp_path / "out"
    assert len(tdgen.generate(defs, output=output, check=True).changes) == 3
    assert not output.exists()
    outcome = tdgen.generate(defs, output=output)
    assert outcome.dialects == ["t"]
    assert outcome.ops == outcome.unchecked_ops == ["t.vague"]
    assert outcome.files == {file.name: file.read_bytes() for file in output.iterdir()}
    assert tdgen.generate(defs).files == outcome.files
    assert not tdgen.generate(defs, output=output, check=True).changes


def test_wrong_calls_are_refused(project):
    with pytest.raises(TypeError, match="there is no option 'outptu'"):
        tdgen.generate(project.defs, outptu="out")
    with pytest.raises(TypeError, match="need 'output'"):
        tdgen.generate(project.define("").defs, check=True)
    with pytest.raises(InputError, match="there is no input"):
        tdgen.generate()


def test_the_runtime_loads_nothing_of_the_generator():
    code = "import sys, tdgen.ir; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {n.split(".")[1] for n in loaded if n.startswith("tdgen.")} == {"ir"}


@pytest.fixture
def including(project, tmp_path):
    (tmp_path / "U.td").write_text(OTHER)
    return lambda td: project.define(f'include "{tmp_path / "U.td"}"\n{td}')


def test_a_chosen_dialect_brings_only_what_its_code_imports(including):
    files = including(VAGUE).files(only_dialects=["t"])
    assert files.keys() == {"t.py", "__init__.py"} and '"u"' not in files["__init__.py"]
    package = including(USES_BOX).package(only_dialects=["t"])
    assert package.DIALECTS.keys() == {"t", "u"}
    refusal = including(VAGUE).refusal(only_dialects=["v"])
    assert "--dialect names the dialect 'v', which the inputs do not use" in refusal


def test_a_report_leaves_out_what_is_only_included(including):
    project = including(VAGUE)
    text = project.report()
    assert "t.vague" in text and "u.vague" not in text and "--dialect=u" in text
    text = project.report(only_dialects=["u"])
    assert "u.vague" in text and "t.vague" not in text


def test_a_file_of_includes_stands_for_them_in_a_report(project, tmp_path):
    (tmp_path / "U.td").write_text(OTHER)
    project.write("All.td", f'include "{tmp_path / "U.td"}"')
    assert "u.vague" in project.report()


def test_a_report_lists_every_missing_piece_of_an_op(project):
    project.define("""
        def T_OddOp : T_Op<"odd", [PredOpTrait<"p", CPred<"first($_op) && second($_op)">>]> {
          let arguments = (ins Type<And<[CPred<"third($_self)">,
                                         CPred<"fourth($_self)">]>>:$x,
                               I64Attr:$a, I64Attr:$b);
          let assemblyFormat = "custom<Fifth>($a) custom<Sixth>($b) $x attr-dict `:` type($x)";
          let hasVerifier = 1;
          let hasFolder = 1;
        }
        """)
    hooks = [line for line in project.report().splitlines() if "hook:" in line]
    wanted = (
        "first second third fourth parse_fifth print_fifth parse_sixth verify_op fold"
    )
    assert [name for name in wanted.split() if name not in "".join(hooks)] == []
