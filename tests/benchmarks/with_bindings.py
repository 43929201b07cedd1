"""The side of MLIR's own Python bindings in the rows of python_rows.py."""

from pathlib import Path

from iree.compiler import ir
from iree.compiler.dialects import arith, func
from timed_side import OPS_PER_STEP, WALKS, main, stopwatch


def build(size):
    i32 = ir.IntegerType.get_signless(32)
    with stopwatch():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            function = func.FuncOp("f", ir.FunctionType.get([i32], [i32]))
        block = function.add_entry_block()
        value = argument = block.arguments[0]
        with ir.InsertionPoint(block):
            for step in range(int(size) // OPS_PER_STEP):
                total = arith.addi(value, arith.constant(i32, step))
                value = arith.muli(arith.muli(total, argument), value)
            func.return_([value])
        module.operation.verify()
    return len(block.operations) + 2


def walk(path):
    module, found = ir.Module.parse(Path(path).read_text()), 0
    i32 = ir.IntegerType.get_signless(32)

    def visit(op):
        nonlocal found
        for operand in op.operands:
            found += operand.type == i32
        if op.name == "arith.constant":
            found += op.attributes["value"].value > 100
        return ir.WalkResult.ADVANCE

    with stopwatch():
        for _ in range(WALKS):
            module.operation.walk(visit)
    return found


if __name__ == "__main__":
    with ir.Context(), ir.Location.unknown():
        main({"build": build, "walk": walk})
