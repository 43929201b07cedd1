"""JAX has its own encoding of `sdy`, and may have fewer properties on some ops."""

import io

import pytest

from tdgen import ir
from tests.library.stablehlo.test_shardings import SHARDED

TOP_K = """func.func @f(%x: tensor<4xf32>) {
  %0:2 = chlo.top_k(%x, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
  return
}"""


@pytest.mark.parametrize("text", [SHARDED, TOP_K], ids=["shardings", "top_k"])
def test_bytecode_goes_to_jax_and_comes_back(hlo, text):
    bindings = pytest.importorskip("jax.extend.mlir.ir")
    context = pytest.importorskip("jax.interpreters.mlir").make_ir_context()
    module = ir.parse(text, hlo)
    theirs = bindings.Module.parse(module.to_bytecode(version=4), context)
    theirs.operation.write_bytecode(file := io.BytesIO())
    assert b"#sdy" not in file.getvalue()
    assert str(ir.parse(file.getvalue(), hlo)) == str(module)


@pytest.mark.parametrize("k", ["k = 2", "k = 2, is_stable = false"])
def test_all_properties_of_top_k_come_back(hlo, k):
    module = ir.parse(TOP_K.replace("k = 2", k), hlo)
    assert ir.first_difference(module, ir.parse(module.to_bytecode(), hlo)) is None
