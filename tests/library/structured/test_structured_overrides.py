"""What the verifier remembers of linalg's ops hides neither an edit nor an override."""

import pytest

from tdgen import ir

PROGRAM = """
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.exp ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
"""


def test_an_edit_of_the_body_is_seen(package):
    module = ir.parse(PROGRAM, package)
    module.verify()
    (op,) = module.walk(package.linalg.ExpOp)
    op.body.arguments[1].type = ir.f64
    with pytest.raises(ir.VerifyError, match=r"type of bb argument #1 \('f64'\)"):
        module.verify()


@pytest.mark.parametrize("method", ["get_indexing_maps", "get_dps_inits"])
def test_an_override_is_asked_each_time(package, method):
    base, answers = package.linalg.ExpOp, []

    def override(op):
        if answers:
            raise op.op_error(answers[0])
        return getattr(base, method)(op)

    cls = type(base)("Mine", (base,), {method: override, "DIALECT": None})
    source, target = ir.Block([ir.MemRefType([4], ir.f32)] * 2).arguments
    op = cls(source, outs=target)
    op.verify()
    answers.append("has changed its mind")
    with pytest.raises(ir.VerifyError, match="has changed its mind"):
        op.verify()
