"""The flags of `tdgen-opt` that run passes."""

import pytest

from tests.commands.test_opt import opt

PLUGIN = '''
from tdgen import ir


class Append(ir.Pass):
    """Add to the module's note."""

    NAME = "append"
    text: str = "?"

    def run(self, op):
        old = op.attributes.get("user.note", ir.StringAttr(""))
        op.attributes["user.note"] = ir.StringAttr(old.value + self.text)


@ir.pattern
def drop(op: ir.ModuleOp, rewriter):
    rewriter.erase_op(op)


PATTERNS = [drop]
'''


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    load = "--load-pass-plugin", tmp_path / "mine.py"
    return lambda *flags: opt(*load, *flags, text="module { module {} }")


def test_passes_run_in_the_order_of_their_flags(run):
    status, output, _ = run("--append=text='a b'", "-append", "--apply-patterns=mine")
    assert (status, output) == (0, 'module attributes {user.note = "a b?"} {\n}\n\n')


def test_a_pipeline_with_dumps_and_times(run):
    pipeline = "--pass-pipeline=builtin.module(builtin.module(append{text=x}),cse)"
    status, output, errors = run(pipeline, "--mlir-print-ir-after-all", "--mlir-timing")
    assert status == 0 and output.startswith("module {\n  module attributes")
    assert errors.startswith(
        "// -----// IR Dump After Append (append) //----- //\n"
        'module attributes {user.note = "x"} {\n}\n\n// -----// IR Dump After CSE (cse)'
    )
    assert [row.split()[-1] for row in errors.splitlines()[-6:]] == (
        "Parser Append CSE Output Rest Total".split()
    )


def test_passes_are_listed(run):
    lines = [" ".join(line.split()) for line in run("--list-passes")[1].splitlines()]
    assert lines[:2] == ["--append Add to the module's note.", "text text"]


@pytest.mark.parametrize(
    "flags, status, message",
    [
        (["--append=txt=1"], 1, "no such option 'txt'"),
        (["--apply-patterns=Other"], 1, "no rules are named 'Other'; there are: mine"),
        (["--cse", "--pass-pipeline=any()"], 2, "can't be used with individual pass"),
        (["--cse", "--load-pass-plugin=absent.py"], 1, "absent.py: not a Python file"),
    ],
)
def test_wrong_flags_are_explained(run, flags, status, message):
    done = run(*flags)
    assert done[:2] == (status, "") and message in done[2]


def test_dumps_are_printed_with_the_flags_of_the_output(run):
    flags = "--cse", "--mlir-print-ir-after-all", "--mlir-print-skip-regions"
    status, output, errors = run(*flags)
    assert status == 0 and "module {...}" in output and "module {...}" in errors
