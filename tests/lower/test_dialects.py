"""A dialect's verifiers of its attributes on other ops, arguments and results."""

import pytest

from tdgen import ir
from tests.ir.toy_dialect import fault, skipped

TD = """
include "mlir/Dialect/Func/IR/FuncOps.td"
class Checking<string prefix> : Dialect {
  let name = prefix;
  let hasOperationAttrVerify = 1;
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
}
def Hooked_Dialect : Checking<"hooked">;
def Bare_Dialect : Checking<"bare">;
def Hooked_Op : Op<Hooked_Dialect, "op">;
def Bare_Op : Op<Bare_Dialect, "op">;
def T_OneOp : T_Op<"one">;
"""
HOOKS = """
from generated import hooked


class HookedDialect(hooked.HookedDialect):
    @classmethod
    def verify_operation_attribute(cls, op, name, value):
        if not value.value:
            raise op.op_error(f"operation {name}")

    @classmethod
    def verify_argument_attribute(cls, op, index, name, value):
        if not value.value:
            raise op.op_error(f"argument #{index} {name}")

    @classmethod
    def verify_result_attribute(cls, op, index, name, value):
        if not value.value:
            raise op.op_error(f"result #{index} {name}")
"""
PLACES = [
    ("operation", "() attributes {%s}", ""),
    ("argument", "(i1, i1 {%s})", " #1"),
    ("result", "() -> (i1, i1, i1 {%s})", " #2"),
]


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().define(TD, HOOKS).package()


@pytest.mark.parametrize("kind, signature, number", PLACES)
def test_attributes_go_to_the_dialect_of_their_prefix(package, kind, signature, number):
    def holding(attribute):
        return ir.parse(f"func.func private @f{signature % attribute}", [package])

    holding("t.flag = false").verify()
    holding("hooked.flag = true").verify()
    assert fault(holding("hooked.flag = false")) == (
        f"'func.func' op {kind}{number} hooked.flag"
    )
    assert skipped(holding("bare.flag = true")) == [
        f"the bare dialect's verifier of the {kind} attribute 'bare.flag'"
    ]
