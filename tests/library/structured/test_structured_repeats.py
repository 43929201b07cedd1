"""A line that repeats a named op gets a body of its own, at its own place."""

from tdgen import ir

LINE = "linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<2x4xf32>) dimensions = [0]"


def test_each_repeated_line_has_its_own_body(package):
    head = "func.func @f(%a: memref<4xf32>, %b: memref<2x4xf32>) {"
    module = ir.parse("\n".join([head, *[LINE] * 4, "return }"]), package)
    module.verify()
    ops = list(module.walk(package.linalg.BroadcastOp))
    assert len({op.body for op in ops}) == 4
    assert [op.body.last_op.location.line for op in ops] == [2, 3, 4, 5]
    assert all(op.body.last_op.operands[0] is op.body.arguments[0] for op in ops)
