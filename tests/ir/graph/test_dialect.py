import types

import pytest

from tdgen import ir
from tests.ir import toy_dialect


def package(**dialects):
    module = types.ModuleType("tests.ir")
    module.DIALECTS = dialects
    return module


def test_ops_enter_their_dialect():
    assert toy_dialect.ToyDialect.operations["toy.add"] is toy_dialect.AddOp


def test_a_package_is_imported_lazily():
    dialects = ir.DialectSet(
        [package(toy=".toy_dialect", other=".missing"), toy_dialect]
    )
    assert dialects.get("toy") is toy_dialect.ToyDialect
    assert dialects.names == ["builtin", "other", "toy"]
    assert dialects.get("nothing") is None


def test_two_copies_are_refused():
    class Twin(ir.Dialect):
        NAME = "toy"

    for sources in ([toy_dialect, Twin], [Twin, package(toy=".toy_dialect")]):
        with pytest.raises(ValueError, match="two different copies of dialect 'toy'"):
            ir.DialectSet(sources)


def test_a_name_is_no_dialect():
    with pytest.raises(TypeError, match="'dialects' takes generated modules.*not str"):
        ir.DialectSet(["toy"])


def test_another_format_is_refused():
    with pytest.raises(ImportError, match="`tdgen PATH... -o my/ops`"):
        ir.require_format(0, "my.ops.arith")
