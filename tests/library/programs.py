"""Checks on programs of the dialects that have bundled hooks."""

import pytest

from tdgen import ir
from tests.llvm import SPLIT, mlir_opt

GENERIC = "--mlir-print-op-generic"


def read(text, package):
    module = ir.parse(text, [package], allow_unregistered=True)
    module.verify()
    return module


def printed_back(module, package):
    """The text of a valid module, which we and MLIR must both print back."""
    module.verify()
    text = str(module)
    assert str(read(text, package)) == text
    assert mlir_opt(text).stdout.strip() == text.strip()
    return text


def fault(text, package):
    with pytest.raises((ir.ParseError, ir.VerifyError)) as caught:
        read(text, package)
    return caught.value.message


def assert_prints_as_mlir(text, package):
    expected = mlir_opt(text).stdout.strip()
    generic = mlir_opt(text, GENERIC).stdout.strip()
    for form in text, expected, generic:
        module = ir.parse(form, [package])
        assert str(module).strip() == expected
        assert module.get_asm(generic=True).strip() == generic


def assert_reads_back(text, module):
    """MLIR finds the same IR in `text` and in what we print of its `module`."""
    assert mlir_opt(str(module), GENERIC).stdout == mlir_opt(text, GENERIC).stdout != ""


def assert_faults_as_mlir(path, program, package):
    """The file has pairs of lines: a message, and what `program` makes a text of."""
    lines = path.read_text().splitlines()
    messages = [line.removeprefix("// error: ") for line in lines[::2]]
    programs = list(map(program, lines[1::2]))
    ours = [fault(text, package).strip() for text in programs]
    assert ours == [message.strip() for message in messages]
    theirs = mlir_opt(SPLIT.join(programs), "--split-input-file").stderr
    assert [message for message in ours if message not in theirs] == []
