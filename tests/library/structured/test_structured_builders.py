"""The builders of linalg and affine give valid IR, or refuse and leave nothing."""

import random

import pytest

from tdgen import ir
from tests.examples import ROOT, check_runs
from tests.library.programs import printed_back
from tests.llvm import mlir_opt


@pytest.fixture
def names(package):
    """What the snippets below use. They build inside a loop of a function."""
    types = {
        "v": ir.MemRefType([4], ir.f32),
        "m": ir.MemRefType([4, 4], ir.f32),
        "ints": ir.MemRefType([4], ir.index),
        "t": ir.RankedTensorType([4], ir.f32),
        "s": ir.RankedTensorType([4, 4], ir.f32),
        "image": ir.MemRefType([1, 9, 1], ir.f32),
        "window": ir.MemRefType([1, 3, 1], ir.f32),
        "x": ir.f32,
        "n": ir.index,
    }
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        function = package.func.FuncOp("f", ir.FunctionType(list(types.values()), []))
    with ir.InsertionPoint(function.add_entry_block()):
        loop = package.affine.for_(0, 4)
        package.func.return_()
    with ir.InsertionPoint(loop.body):
        i = package.affine.Expr(loop.induction_variable)
        found = dict(zip(types, function.arguments, strict=True))
        loaded = package.affine.load(found["ints"], [i])
        more = {"ir": ir, "module": module, "i": i, "loaded": loaded}
        yield vars(package) | found | more | {"iv": loop.induction_variable}


BUILT = {
    "affine.load(m, [i * n + 1, 3 - i // 2])": "[%arg9 * symbol(%arg8) + 1, -(%arg9 floordiv 2) + 3]",
    "affine.store(x, v, [iv, n], lambda d, *, s: d % s)": "[%arg9 mod symbol(%arg8)]",
    "affine.vector_store(affine.vector_load(ir.VectorType([2], ir.f32), v, i), v, 2)": "%1, %arg0[2]",
    "affine.prefetch(v, [i.ceil_div(2)])": "[%arg9 ceildiv 2], read, locality<3>, data",
    "affine.apply(loaded + i + n)": "(%0, %arg9)[%arg8]",
    "affine.min_([i, 7]), affine.max_(lambda d: (d, 0), [loaded])": "affine.max #map1(%0)",
    "affine.for_([0, i], lambda *, s: s, 2, upper_bound_operands=n)": "max #map(%arg9) to %arg8 step 2",
    "affine.if_([i == n, 2 <= i], has_else=True)": "(d0 - s0 == 0, d0 - 2 >= 0)",
    "affine.parallel([0, i], [[n, 8], 4], [1, 2])": "(0, %arg9) to (min(symbol(%arg8), 8), 4) step (1, 2)",
    "affine.linearize_index(affine.delinearize_index(n, [n, 2]), [2])": "[%1#0, %1#1] by (2)",
    "affine.dma_start(v, [i], m, [i, 0], ints, [0], n), affine.dma_wait(ints, 0, n)": "%arg1[%arg9, 0], %arg2[0], %arg8",
    "bufferization.materialize_in_destination(t, v)": "in writable %arg0",
    "linalg.generic(v, x, outs=v, body=lambda a, b, _: arith.mulf(a, b))": '["parallel"]',
    "linalg.generic(outs=[t, t], body=lambda a, b: linalg.yield_([b, a]))": "%1:2 = linalg.generic",
    "linalg.map_(t, t, outs=t, body=arith.addf)": "%mapped = linalg.map { arith.addf }",
    "linalg.reduce(m, outs=v, dimensions=[1], body=arith.subf)": "arith.subf %in, %init",
    "linalg.transpose(s, outs=s, permutation=[1, 0])": "%transposed = linalg.transpose",
    "linalg.broadcast(v, outs=m, dimensions=[0])": "dimensions = [0]",
    "linalg.softmax(t, outs=t, dimension=0)": "-> tensor<4xf32>",
    "linalg.copy(v, outs=v, cast='cast_unsigned')": "{cast = #linalg.type_fn<cast_unsigned>}",
    "linalg.elementwise(t, outs=t, kind='tanh')": "<tanh> ins(",
    "linalg.matmul(m, v, outs=m, indexing_maps=[lambda m, n, k: (k, m), lambda m, n, k: k, lambda m, n, k: (m, n)])": "indexing_maps = [#map,",
    "linalg.contract(v, m, outs=v, indexing_maps=[lambda i, k: k, lambda i, k: (i, k), lambda i, k: i])": "linalg.contract",
    "linalg.conv_1d_nwc_wcf(image, memref.alloc(ir.MemRefType([2, 1, 1], ir.f32)), outs=window, strides=[3])": "strides = dense<3>",
    "linalg.unpack(linalg.pack(t, tensor.empty([1, 4], ir.f32), [0], [4]), t, [0], [4])": "inner_tiles = [4]",
}  # fmt: skip


@pytest.mark.parametrize("code", BUILT)
def test_what_is_built_is_valid(package, names, code):
    eval(code, names)
    assert BUILT[code] in printed_back(names["module"], package)


@pytest.mark.parametrize(
    ("code", "error", "message"),
    [
        ("affine.load(v, [loaded])", ValueError, "neither a valid affine dimension nor"),
        ("affine.load(v, [i * i])", ValueError, r"'d0 \* d0' is not affine"),
        ("affine.load(m, [i])", ValueError, "takes 2 indices, not 1"),
        ("affine.load(v, [x])", TypeError, "must be 'index', not 'f32'"),
        ("affine.store(n, v, [0])", TypeError, "'index' is not the element type of"),
        ("affine.apply(lambda *, s: s, [iv])", ValueError, "#0 is no valid affine symbol"),
        ("affine.apply(lambda d: d)", ValueError, "must be 1 values"),
        ("affine.for_(0, [])", ValueError, "needs at least one expression"),
        ("affine.for_(0, 4, 0)", ValueError, "'step' must be positive, not 0"),
        ("affine.if_(0 <= i < 4)", TypeError, "has no truth value"),
        ("affine.if_(n)", TypeError, "must compare an affine Expr"),
        ("affine.parallel([0], [4], [0])", ValueError, "'steps' must be positive"),
        ("affine.parallel([0], [4], None, [ir.f32], ['addi'])", TypeError, "'addi' cannot reduce 'f32'"),
        ("affine.dma_wait(ints, 0, x)", TypeError, "must be 'index', not 'f32'"),
        ("linalg.matmul(m, outs=m)", TypeError, "takes 2 inputs and one output, not 1 and 1"),
        ("linalg.matmul(m, s, outs=m)", ValueError, "pure tensor or buffer semantics"),
        ("linalg.fill(n, outs=v)", ValueError, "expected fill value type"),
        ("linalg.exp(ints, outs=v)", ValueError, "unsupported non numeric type"),
        ("linalg.generic(outs=v, body=lambda a: n)", ValueError, "type of yield operand 1"),
        ("linalg.generic(v, outs=m)", ValueError, r"expected operand #0 rank \(1\)"),
        ("linalg.map_(v, outs=v, body=lambda a: 1 / 0)", ZeroDivisionError, "by zero"),
        ("linalg.pack(t, s, [0], [0])", ValueError, "invalid zero tile factor"),
    ],
)  # fmt: skip
def test_a_refusal_leaves_nothing_behind(names, code, error, message):
    before = str(names["module"]), names["v"].use_count
    with pytest.raises(error, match=message):
        eval(code, names)
    assert (str(names["module"]), names["v"].use_count) == before


def test_new_strides_give_new_maps(names):
    op = eval(
        "linalg.pooling_nwc_max(image, v, outs=window, strides=[2])",
        names,
    )
    assert op.get_static_loop_ranges() == [1, 3, 1, 4]
    op.strides = [3]
    assert str(op.get_indexing_maps_array()[0].results[1]) == "d1 * 3 + d3"
    with pytest.raises(
        ir.VerifyError, match="greater than or equal to 10, but found 9"
    ):
        op.verify()


def random_index(rng, depth):
    if not depth:
        return rng.choice(["i", "E(n)", f"E({rng.randint(-9, 9)})"])
    left, operator = random_index(rng, depth - 1), rng.choice(
        ["+", "-", "*", "//", "%"]
    )
    right = random_index(rng, depth - 1) if operator in "+-" else rng.randint(1, 6)
    return f"({left} {operator} {right})"


def test_an_expression_computes_what_python_does(names):
    rng = random.Random(0)
    for _ in range(200):
        code, i, n = random_index(rng, 3), rng.randint(-20, 20), rng.randint(-20, 20)
        op = eval(f"affine.AffineApplyOp({code})", names | {"E": names["affine"].Expr})
        value = op.map.results[0].replace([i], [n]).value
        assert value == eval(code, {"E": int, "i": i, "n": n}), code


def test_the_examples_do_what_the_page_says(package, tmp_path):
    check_runs(ROOT / "docs/structured-dialects.md", package, tmp_path)


# The passes that lead to each stage, and an op that it must have.
STAGES = [
    ("", "linalg.matmul"),
    ("--one-shot-bufferize=bufferize-function-boundaries", "memref.alloc"),
    ("--convert-linalg-to-affine-loops", "affine.for"),
    ("--lower-affine", "scf.for"),
    ("--convert-scf-to-cf", "cf.cond_br"),
    ("--convert-to-llvm --reconcile-unrealized-casts", "llvm.fmul"),
]


def test_a_matmul_reads_verifies_and_prints_at_each_stage_down_to_llvm(package):
    lhs, rhs, result = (
        ir.RankedTensorType(s, ir.f32) for s in ([4, 8], [8, 2], [4, 2])
    )
    module, linalg = ir.ModuleOp(), package.linalg
    with ir.InsertionPoint(module.body):
        function = package.func.FuncOp("matmul", ir.FunctionType([lhs, rhs], [result]))
    with ir.InsertionPoint(function.add_entry_block()):
        zero = package.arith.constant(ir.f32, 0.0)
        zeros = linalg.fill(zero, outs=package.tensor.empty([4, 2], ir.f32))
        package.func.return_([linalg.matmul(*function.arguments, outs=zeros)])
    for passes, expected in STAGES:
        lowered = mlir_opt(str(module), *passes.split(), allow_unregistered=False)
        assert lowered.stderr == ""
        module = ir.parse(lowered.stdout, [package])
        module.verify()
        assert str(module).strip() == lowered.stdout.strip()
        assert expected in {op.name for op in module.walk()}
    assert {op.DIALECT.NAME for op in module.walk()} == {"builtin", "llvm"}
