"""Encodings that are a code and then the parameters."""

import pytest

from tdgen import ir
from tdgen.library.support.bytecode import read_encoded


class Fields:
    PARAMETERS = range(5)

    @staticmethod
    def from_parameters(*values):
        return values


def reader(data):
    return ir.BytecodeReader(bytes.fromhex(data), ir.DialectSet(), False, (None, None))


def test_the_code_chooses_the_fields_and_the_rest_have_defaults():
    found = read_encoded(reader("03 05 0503 0b 01 00"), ["", "a INNb"], {"a": Fields})
    assert found == ([1, -1], 2, None, False, ir.Default.STATED)


@pytest.mark.parametrize("code", ["01", "05"])
def test_an_unknown_code(code):
    assert read_encoded(reader(code), ["", "a"], {"a": Fields, "": Fields}) is None
