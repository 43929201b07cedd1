"""The `tdgen-opt` command, run as a process."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import __version__

ROOT = Path(__file__).parents[2]
EMPTY = "module {\n}\n\n"
DEFINITIONS = """
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def D : Dialect { let name = "d"; }
def D_IdleOp : Op<D, "idle", [Pure]> { let assemblyFormat = "attr-dict"; }
def D_VagueOp : Op<D, "vague"> { let hasVerifier = 1; }
def D_Odd : TypeDef<D, "Odd"> {
  let mnemonic = "odd"; let parameters = (ins "int":$n);
  let assemblyFormat = "`<` $n `>`"; let genVerifyDecl = 1;
}
"""
INNER_IMPORT = """
from generated import e
from tdgen.ir.errors import Undecided


class VagueOp(e.VagueOp):
    def verify_op(self) -> None:
        raise Undecided("it is vague")
"""
VAGUE = '"d.vague"() : () -> ()\n'


def run(module, *arguments, text=""):
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        input=text.encode() if isinstance(text, str) else text,
        capture_output=True,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
    )
    output, errors = (s.decode(errors="replace") for s in (done.stdout, done.stderr))
    assert "Traceback" not in errors
    return done.returncode, output, errors


def opt(*arguments, text=""):
    return run("tdgen.commands.opt.main", *arguments, text=text)


def generate(output, definitions, *flags):
    output.parent.mkdir(parents=True, exist_ok=True)
    source = output.parent / "D.td"
    source.write_text(definitions)
    status, _, errors = run("tdgen", source, "-o", output, *flags)
    assert status == 0, errors
    return output


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("my défs") / "generated", DEFINITIONS)


def test_options_take_one_dash_or_two(package):
    assert opt("-d", package, text="d.idle") == (0, "module {\n  d.idle\n}\n\n", "")
    assert opt("-d", package, "-canonicalize", text="d.idle") == (0, EMPTY, "")
    flags = "--mlir-print-op-generic -mlir-print-local-scope -mlir-print-debuginfo"
    assert opt(*flags.split(), text="module {}")[1] == (
        '"builtin.module"() ({\n^bb0:\n}) : () -> () loc("<stdin>":1:1)\n'
    )


def test_usage():
    assert opt("--version")[:2] == (0, f"tdgen-opt {__version__}\n")
    assert "--allow-unchecked" in opt("--help")[1]
    status, _, errors = opt("--sccp")
    assert status == 2 and "unrecognized arguments: --sccp" in errors


def test_an_error_shows_its_line_and_its_notes(package):
    assert opt("-d", package, text="\n  d.idel\n") == (
        1,
        "",
        "<stdin>:2:3: error: custom op 'd.idel' is unknown\n  d.idel\n  ^\n"
        "note: did you mean 'd.idle'?\n",
    )


def test_errors_follow_locations_without_opening_other_files():
    places = ["unknown", '"n"', f'callsite("{__file__}":1:1 at "b.c":3:4)']
    text = "// -----\n".join(f"module attributes {{a}} {{}} loc({p})\n" for p in places)
    lines = opt("--split-input-file", text=text)[2].splitlines()
    lines = [line for line in lines if "see current operation" not in line]
    assert [line.split(" op can only")[0] for line in lines] == [
        "<unknown>:0: error: 'builtin.module'",
        "<unknown>:0: error: loc(\"n\"): 'builtin.module'",
        f"{__file__}:1:1: error: 'builtin.module'",
        "b.c:3:4: note: called from",
    ]


def test_unchecked_ir_is_withheld_unless_allowed(package):
    status, output, errors = opt("-d", package, text=VAGUE)
    assert (status, output) == (3, "")
    assert "verify_op" in errors and "--allow-unchecked" in errors
    assert VAGUE in opt("-d", package, "--allow-unchecked", text=VAGUE)[1]


def test_an_alias_that_no_op_uses_is_unchecked_too(package):
    text = "\n!two = !d.odd<2>\n"
    status, _, errors = opt("-d", package, text=text)
    assert status == 3 and "<stdin>:2:1: note: unchecked in '!two'" in errors
    assert opt("-d", package, "--allow-unchecked", text=text)[:2] == (0, EMPTY)


def test_split_input_goes_on_and_a_fault_outranks_unchecked(package):
    text = f"{VAGUE}// -----\nbad\n// -----\n// ----------\n"
    status, output, errors = opt("-d", package, "--split-input-file", text=text)
    assert (status, output) == (1, f"// -----\n// -----\n{EMPTY}")
    assert "<stdin>:3:1: error: custom op 'bad' is unknown" in errors


def test_expected_diagnostics_are_met():
    text = """
    module @a {} // expected-note {{existing symbol}}
    // expected-error-re @below {{named '{{[a-z]}}'}}
    module @a {}
    // -----
    unrealized_conversion_cast %a, %b : i1, i1 to i1
    // expected-error @-1 {{undeclared}}
    // expected-error @above {{undeclared}}
    // -----
    modul // expected-error {{is unknown}}
    // -----
    module attributes {a} {} loc(unknown) // expected-error @unknown {{found: 'a'}}
    """
    status, _, errors = opt("--split-input-file", "--verify-diagnostics", text=text)
    assert (status, errors) == (0, "")


@pytest.mark.parametrize(
    "text, message",
    [
        ("// expected-error {{x}}", '1:4: error: expected error "x" was not produced'),
        ("bad", "1:1: error: unexpected error: custom op 'bad' is unknown"),
        ("bad // expected-note {{bad}}", "emitted when expecting a 'note'"),
        ("// expected-error-re {{a{{(}}}}", "invalid regex"),
    ],
)
def test_expected_diagnostics_are_not_met(text, message):
    status, _, errors = opt("--verify-diagnostics", text=text)
    assert status == 1 and message in errors


def test_files_as_people_save_them(tmp_path):
    source, target = tmp_path / "é in.mlir", tmp_path / "out.mlir"
    source.write_bytes(b'\xef\xbb\xbf// \xe9\r\n\tmodule @"\xc3\xa9\xff" {\r\n}')
    assert opt(source, "-o", target) == (0, "", "")
    assert target.read_text() == 'module @"\\C3\\A9\\FF" {\n}\n\n'


@pytest.mark.parametrize(
    "data, cause",
    [
        ("module {}".encode("utf-16"), "UTF-16"),
        ("module {}".encode("utf-16-be"), "UTF-16"),
    ],
)
def test_other_encodings_are_named(data, cause):
    status, _, errors = opt(text=data)
    assert status == 1 and cause in errors


def test_the_output_file_changes_only_on_success(tmp_path):
    target, link = tmp_path / "out", tmp_path / "link"
    target.write_text("old")
    target.chmod(0o600)
    link.symlink_to(target)
    assert opt("--split-input-file", "-o", link, text="// -----\nbad")[0] == 1
    assert target.read_text() == "old"
    assert opt("-o", link)[0] == 0
    assert target.read_text() == EMPTY and target.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [link, target] and link.is_symlink()


def test_unusable_paths_are_named(tmp_path):
    (tmp_path / "__init__.py").write_text("raise SystemExit(9)")
    for arguments, message in [
        ([tmp_path / "no"], "cannot read"),
        (["-o", tmp_path / "no" / "out"], "cannot write"),
        (["-d", tmp_path / "no"], "no such folder"),
        (["-d", tmp_path], "not a package that tdgen generated"),
    ]:
        status, _, errors = opt(*arguments)
        assert status == 1 and message in errors


def test_a_package_may_be_repeated_but_not_copied(package, tmp_path):
    assert opt("-d", package, "-d", f"{package}/.", text="d.idle")[0] == 0
    copy = shutil.copytree(package, tmp_path / package.name)
    status, _, errors = opt("-d", package, "-d", copy)
    assert status == 1 and "two different copies of dialect 'd'" in errors
    assert f"in '{package}' and '{copy}'" in errors


def test_a_damaged_package_is_named(package, tmp_path):
    module = shutil.copytree(package, tmp_path / "merged") / "d.py"
    module.write_text("<<<<<<< HEAD")
    status, _, errors = opt("-d", module.parent, text="d.idle")
    assert status == 1 and "d.py:1 is damaged" in errors
    module.unlink()
    status, _, errors = opt("-d", module.parent, text="d.idle")
    assert status == 1 and "cannot find the module 'merged.d'" in errors


def test_a_flag_of_mlir_opt_is_not_taken_for_an_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, errors = opt("-one-shot-bufferize")
    assert status == 2 and "one-shot-bufferize" in errors
    assert opt("--o", "a")[0] == opt("-o=b")[0] == 0
    assert sorted(os.listdir()) == ["a", "b"]


def test_a_package_of_another_format_is_refused(package, tmp_path):
    source = shutil.copytree(package, tmp_path / "old") / "__init__.py"
    source.write_text(re.sub(r"_format\(\d+,", "_format(0,", source.read_text()))
    status, _, errors = opt("-d", source.parent)
    assert status == 1 and "tdgen" in errors and "format 0" in errors


def test_a_standalone_package_mixes_with_others(package, tmp_path):
    (tmp_path / "D.py").write_text(INNER_IMPORT)
    definitions = DEFINITIONS.replace('"d"', '"e"')
    alone = generate(tmp_path / "alone", definitions, "--standalone")
    both = "-d", alone, "-d", package
    assert opt(*both, "--canonicalize", text="d.idle e.idle") == (0, EMPTY, "")
    assert opt(*both, text=VAGUE.replace("d.", "e."))[0] == 3


def test_packages_share_an_external_dialect(tmp_path):
    base = generate(tmp_path / "lib" / "base", DEFINITIONS)
    more = DEFINITIONS + 'def E : Dialect { let name = "e"; } def E_AOp : Op<E, "a">;'
    user = generate(tmp_path / "user", more, "--extern", "d=lib.base.d")
    text = 'd.idle "e.a"() : () -> ()'
    for folders in (["-d", user, "-d", base], ["-d", base, "-d", user], ["-d", user]):
        assert opt(*folders, text=text)[::2] == (0, "")
