"""Checks on programs of the dialects that have bundled hooks."""

import pytest

from tdgen import ir
from tests.llvm import mlir_opt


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
    generic = mlir_opt(text, "--mlir-print-op-generic").stdout.strip()
    for form in text, expected, generic:
        module = ir.parse(form, [package])
        assert str(module).strip() == expected
        assert module.get_asm(generic=True).strip() == generic
