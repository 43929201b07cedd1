"""tdgen's side of the rows that are timed inside the process."""

from pathlib import Path

import dialects
from dialects import arith, func, memref, scf
from lowering_tdgen import Lower
from timed_side import OPS_PER_STEP, WALKS, main, stopwatch

from tdgen import ir


def count(module):
    return sum(1 for _ in module.walk())


def load(path):
    return ir.parse(Path(path).read_bytes(), [arith, func, memref, scf])


def build(size):
    with ir.UnknownLoc(), stopwatch():
        module = ir.ModuleOp()
        with ir.InsertionPoint(module.body):
            function = func.FuncOp("f", ir.FunctionType([ir.i32], [ir.i32]))
        block = function.add_entry_block()
        value = argument = block.arguments[0]
        with ir.InsertionPoint(block):
            for step in range(int(size) // OPS_PER_STEP):
                total = arith.addi(value, arith.constant(ir.i32, step))
                value = arith.muli(arith.muli(total, argument), value)
            func.return_([value])
        module.verify()
    return count(module)


def walk(path):
    module, found = load(path), 0
    with stopwatch():
        for _ in range(WALKS):
            for op in module.walk():
                for operand in op.operands:
                    found += operand.type == ir.i32
                if op.name == "arith.constant":
                    found += op.attributes["value"].value > 100
    return found


def read(path):
    ir.parse(ir.ModuleOp().to_bytecode(), dialects), ir.parse("")  # Loads both readers.
    with stopwatch():
        module = load(path)
    return count(module)


def run_pass(name, path):
    module = load(path)
    manager = ir.PassManager(f"builtin.module({name})", [Lower], verify_each=False)
    with stopwatch():
        manager.run(module)
    return count(module)


if __name__ == "__main__":
    main(
        {
            "build": build,
            "walk": walk,
            "read": read,
            "canonicalize": lambda path: run_pass("canonicalize", path),
            "cse": lambda path: run_pass("cse", path),
            "lower": lambda path: run_pass("lower", path),
        }
    )
