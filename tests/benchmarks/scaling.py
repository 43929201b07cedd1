"""Time each operation at two sizes. Usage: scaling.py ROUNDS [WORD]

A case makes its input for a size, and gives the work to time. Ten inputs of the small
size are timed against one of the large, so that both sides touch as much memory. The
cycle collector is off, since it is chance whether it runs within so short a time.
"""

import gc
import pickle
import random
import sys

import debug_workload
import dialects
from dialects import arith
from timed_side import stopwatch
from workload import OPS_PER_FUNCTION, Function

from tdgen import ir

DIALECTS = ir.DialectSet(dialects)
CASES = []


def case(title, size, make):
    def register(work):
        CASES.append((title, size, make, work))
        return work

    return register


def function(lines):
    body = "\n".join(lines)
    arguments = "%v0: i32, %c: i1, %i0: index, %m: memref<?xf32>"
    return f"func.func @f({arguments}) {{\n{body}\nreturn\n}}"


def ordinary(size):
    functions = map(Function, range(size // OPS_PER_FUNCTION))
    return "\n".join(line for each in functions for line in each.lines)


def chain(size):
    return function(f"%v{n + 1} = arith.addi %v{n}, %v0 : i32" for n in range(size))


def nested(size):
    step = "%k{0} = arith.constant {0} : index\n%x{0} = memref.load %m[%k{0}] : {1}\n"
    step += "memref.store %x{0}, %m[%i0] : {1}\nscf.if %c {{"
    return function(
        [*(step.format(n, "memref<?xf32>") for n in range(size)), "}" * size]
    )


def blocks(size):
    step = "cf.cond_br %c, ^b{0}(%v{0} : i32), ^end\n^b{0}(%v{1}: i32):"
    return function(
        [*(step.format(n, n + 1) for n in range(size)), "cf.br ^end\n^end:"]
    )


def calls(size):
    step = "func.func private @f{}() {{\ncall @f{}() : () -> ()\nreturn\n}}"
    return "\n".join(step.format(n, n // 2) for n in range(size))


def indexed(size):
    step = "%i{1} = affine.apply affine_map<(d0) -> (d0 + 1)>(%i{0})\n"
    step += "%x{1} = affine.load %m[%i{1}] : memref<?xf32>"
    steps = (step.format(n, n + 1) for n in range(1, size + 1))
    return function(["affine.for %i1 = 0 to 8 {", *steps, "}"])


def listed(size):
    numbers = ", ".join(str(random.randrange(10**6) / 8) for _ in range(size))
    return f"%0 = arith.constant dense<[{numbers}]> : tensor<{size}xf32>"


def wide(size):
    values, types = ", ".join(["%v0"] * size), ", ".join(["i32"] * size)
    return function(
        [f"%r = builtin.unrealized_conversion_cast {values} : {types} to i1"]
    )


def casts(size):
    step = "%v{1} = builtin.unrealized_conversion_cast %v{0} : i{2} to i{3}"
    steps = (step.format(n, n + 1, n + 32, n + 33) for n in range(size))
    return function([*steps, f"%w = arith.trunci %v{size} : i{size + 32} to i1"])


def switch(size):
    cases = ", ".join(f"{n}: ^b{n}(%v0 : i32)" for n in range(size))
    targets = (f"^b{n}(%x{n}: i32): cf.br ^end" for n in range(size))
    return function(
        [f"cf.switch %v0 : i32, [default: ^end, {cases}]", *targets, "^end:"]
    )


def twin_paths(size):
    step = "^{0}{1}: memref.prefetch %m[%i0], read, locality<0>, data : memref<?xf32>\n"
    step += "cf.br ^{0}{2}"
    steps = (step.format(side, n, n + 1) for n in range(size) for side in "lr")
    return function(["cf.cond_br %c, ^l0, ^r0", *steps, f"^l{size}: return ^r{size}:"])


def loops(size):
    step = "omp.canonical_loop %j : i32 in range(%v0) { omp.terminator }"
    return function([step] * size)


def allocas(size):
    step = "%a{} = memref.alloca() : memref<f32>\nscf.if %c {{"
    return function([*map(step.format, range(size)), "}" * size])


def debugged(size):
    return "\n".join(debug_workload.lines(size))


def parsed(make):
    return lambda size: ir.parse(make(size), DIALECTS)


def run(pipeline):
    return ir.PassManager(f"builtin.module({pipeline})", verify_each=False).run


def body_of(module):
    return module.body.first_op.regions[0].entry


def round_trip(text):
    module = ir.parse(text, DIALECTS)
    module.verify()
    ir.to_text(module, verified=True)


def through_bytecode(module):
    ir.parse(module.to_bytecode(), DIALECTS)


case("Parse, verify and print: deep nesting", 90, nested)(round_trip)
case("The same: many blocks", 300, blocks)(round_trip)
case("The same: many symbols", 150, calls)(round_trip)
case("The same: a chain of affine indices", 150, indexed)(round_trip)
case("The same: a constant as a list", 5_000, listed)(round_trip)
case("The same: a switch of many cases", 500, switch)(round_trip)
case("The same: many `omp.canonical_loop`", 200, loops)(round_trip)
case("The same: debug information", 30, debugged)(round_trip)
case("`canonicalize`: deep nesting", 90, parsed(nested))(run("canonicalize"))
case("`canonicalize`: many blocks", 200, parsed(blocks))(run("canonicalize"))
case("`canonicalize`: a switch", 500, parsed(switch))(run("canonicalize"))
case("`canonicalize`: two long paths that merge", 100, parsed(twin_paths))(
    run("canonicalize{region-simplify=aggressive}")
)
case("`cse`: deep nesting", 90, parsed(nested))(run("cse"))
case("`cse`: one block", 700, parsed(chain))(run("cse"))
case("`symbol-dce`", 400, parsed(calls))(run("symbol-dce"))
case("`reconcile-unrealized-casts`: one chain", 500, parsed(casts))(
    run("reconcile-unrealized-casts")
)
case("Verify: a search outward at each level", 90, parsed(allocas))(ir.Operation.verify)
case("Write and read bytecode", 700, parsed(ordinary))(through_bytecode)
case("The same: deep nesting", 90, parsed(nested))(through_bytecode)
case("`clone`", 1_000, parsed(ordinary))(ir.Operation.clone)


@case("Many small files", 5, lambda size: [Function(n).lines for n in range(size)])
def small_files(files):
    for lines in files:
        round_trip("\n".join(lines))


@ir.pattern
def to_product(op: arith.AddIOp, rewriter: ir.ConversionRewriter):
    rewriter.replace_op(op, arith.MulIOp(op.lhs, op.rhs))


@case("A conversion", 500, parsed(chain))
def convert(module):
    ir.apply_conversion(module, [to_product], illegal=arith.AddIOp)


@case("`ir.fuse` along a chain", 1_500, parsed(chain))
def fuse_chain(module):
    ops = list(body_of(module))
    for op in ops[1:]:
        op.location = ir.fuse(op.prev_op, op)
    assert len(ops[-1].location.locations) == len(ops)


@case("Compare", 1_500, lambda size: [parsed(ordinary)(size) for _ in range(2)])
def compare(modules):
    assert ir.first_difference(*modules) is None


@case("Pickle and restore", 400, parsed(ordinary))
def pickling(module):
    pickle.loads(pickle.dumps(module))


@case("`str(op)` for each op", 300, parsed(chain))
def print_each(module):
    for op in module.walk():
        str(op)


@case("`lookup_symbol` for each call", 300, parsed(calls))
def look_up(module):
    for op in module.walk(dialects.func.CallOp):
        assert ir.lookup_symbol(op, op.callee)


@case("`rename_symbol` for each function", 100, parsed(calls))
def rename_each(module):
    for op in module.body:
        ir.rename_symbol(op, f"new_{id(op)}")


@case(
    "`symbol_uses` and `symbol_references` beside debug information",
    100,
    parsed(debugged),
)
def find_uses(module):
    assert ir.symbol_uses(module.body.first_op)
    assert sum(len(ir.symbol_references(op)) for op in module.walk())


def namesakes(size):
    type = ir.RankedTensorType([1], ir.i8)
    blobs = (ir.Resource("w", b"0") for _ in range(size))
    return ir.ArrayAttr([ir.DenseResourceElementsAttr(type, blob) for blob in blobs])


case("Print resources that have one name", 1_000, namesakes)(str)


@case("Add each symbol that `lookup_symbol` misses", 300, parsed(calls))
def add_missing(module):
    with ir.InsertionPoint.at_block_begin(module.body):
        for op in list(module.body):
            if ir.lookup_symbol(module, name := f"new_{id(op)}") is None:
                ir.ModuleOp(name)


@case("Insert before `block.operations[i]`, for each op", 400, parsed(chain))
def index_and_insert(module):
    ops = body_of(module).operations
    for index in range(0, 2 * len(ops), 2):
        arith.constant(ir.i32, 0, ip=ir.InsertionPoint(ops[index]))


@case("`op.inputs[i]` and `op.operand_types[i]` for each operand", 2_000, parsed(wide))
def index_parts(module):
    op = body_of(module).first_op
    for index in range(len(op.inputs)):
        assert op.inputs[index].type is op.operand_types[index]


@case("Split a block before each op, then erase each block", 400, parsed(chain))
def split_and_erase(module):
    block = body_of(module)
    parts = [block := block.split_before(op) for op in list(block)]
    for part in reversed(parts):
        part.erase()


def elements(size):
    return ir.DenseElementsAttr(ir.RankedTensorType([size], ir.i32), range(size))


# Smaller constants have their values in a tuple, which is quicker still.
@case("`attr.values[i]` for every tenth element", 70_000, elements)
def index_elements(attribute):
    for index in range(0, attribute.num_elements, 10):
        attribute.values[index]


@case("`operands.pop()` until none is left", 2_000, parsed(wide))
def pop_operands(module):
    operands = body_of(module).first_op.operands
    while operands:
        operands.pop()


def seconds(make, work, sizes):
    inputs, times = [make(size) for size in sizes], []
    with stopwatch(times.append):
        for each in inputs:
            work(each)
    return times[0] / len(sizes)


def main(rounds, word=""):
    gc.disable()
    for title, size, make, work in CASES:
        if word in title:
            seconds(make, work, [size])  # Loads what it needs.
            gc.collect()
            gc.freeze()  # The stopwatch need not search what is loaded, each time.
            turns = [
                [seconds(make, work, sizes) for sizes in ([10 * size], [size] * 10)]
                for _ in range(int(rounds))
            ]
            print(title, *map(min, zip(*turns, strict=True)), sep="\t", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
