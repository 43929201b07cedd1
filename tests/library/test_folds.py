"""The folds of arith, index and math give MLIR's bits, and keep what a program means."""

import random
import re

import pytest

from tdgen import ir
from tests.library.random_arithmetic import chain, literal, one_op
from tests.llvm import SPLIT, mlir_opt, needs_mlir_opt


def canonical(text, core):
    module = ir.parse(text, core)
    ir.canonicalize(module)
    module.verify()
    return module


def folded(core, op, *constants):
    """The constant that an op gives on constants, as text; None if the op stays."""
    lines = [f"%{n} = arith.constant {each}" for n, each in enumerate(constants)]
    module = ir.parse("\n".join([*lines, f"%r = {op}"]), core)
    result = module.body.last_op.result
    sink = core.func.CallOp([], "sink", [result], ip=ir.InsertionPoint(module.body))
    ir.canonicalize(module)
    value = ir.constant_value(sink.operands[0])
    return value and str(value)


@pytest.mark.parametrize(
    "op, constants, expected",
    [
        ("arith.addi %0, %0 : i8", ["100 : i8"], "-56 : i8"),
        ("arith.divsi %0, %1 : i8", ["-7 : i8", "2 : i8"], "-3 : i8"),
        ("arith.divsi %0, %1 : i8", ["-128 : i8", "-1 : i8"], None),
        ("arith.divui %0, %1 : i8", ["-2 : i8", "0 : i8"], None),
        ("arith.remsi %0, %1 : i8", ["-7 : i8", "2 : i8"], "-1 : i8"),
        ("arith.shrui %0, %1 : i8", ["-1 : i8", "4 : i8"], "15 : i8"),
        ("arith.shli %0, %1 : i8", ["1 : i8", "8 : i8"], None),
        ("arith.cmpi ult, %0, %1 : i8", ["1 : i8", "-1 : i8"], "true"),
        ("arith.subf %0, %0 : f32", ["-0.0 : f32"], "0.000000e+00 : f32"),
        ("arith.subf %0, %0 : f16", ["0x7C00 : f16"], "0x7E00 : f16"),
        (
            "arith.addf %0, %1 : bf16",
            ["256.0 : bf16", "1.0 : bf16"],
            "2.560000e+02 : bf16",
        ),
        ("arith.mulf %0, %0 : f8E4M3FN", ["64.0 : f8E4M3FN"], "0x7F : f8E4M3FN"),
        ("arith.divf %0, %0 : f4E2M1FN", ["0.0 : f4E2M1FN"], None),
        (
            "arith.minimumf %0, %1 : f32",
            ["0.0 : f32", "-0.0 : f32"],
            "-0.000000e+00 : f32",
        ),
        ("arith.truncf %0 : f64 to f32", ["0.1 : f64"], None),
        ("arith.sitofp %0 : i64 to f32", ["16777217 : i64"], "0x4B800000 : f32"),
        ("arith.fptosi %0 : f32 to i8", ["128.0 : f32"], None),
        ("arith.truncf %0 : f32 to f4E2M1FN", ["0x7F800000 : f32"], None),
        ("index.add %0, %0", ["4294967296 : index"], "8589934592 : index"),
        ("index.divu %0, %1", ["4294967296 : index", "2 : index"], None),
        ("math.sqrt %0 : f64", ["6.25"], "2.500000e+00 : f64"),
        ("math.ceil %0 : f16", ["-0.5 : f16"], "-0.000000e+00 : f16"),
        (
            "arith.muli %0, %1 : vector<2xi8>",
            ["dense<[3, 100]> : vector<2xi8>", "dense<2> : vector<2xi8>"],
            "dense<[6, -56]> : vector<2xi8>",
        ),
    ],
)
def test_a_fold_gives_the_exact_value(core, op, constants, expected):
    assert folded(core, op, *constants) == expected


def test_a_huge_splat_is_not_spelled_out(core):
    type = "tensor<1000000x1000xf32>"
    result = folded(core, f"arith.addf %0, %0 : {type}", f"dense<1.5> : {type}")
    assert result == f"dense<3.000000e+00> : {type}"


@pytest.mark.parametrize(
    "body, kept",
    [
        (
            "%0 = arith.index_cast %x : index to i8\n%r = arith.index_cast %0 : i8 to index",
            "to i8",
        ),
        (
            "%0 = arith.index_cast %x : index to i64\n%1 = arith.bitcast %0 : i64 to i64\n"
            "%r = arith.index_cast %1 : i64 to index",
            "return %arg0",
        ),
        (
            "%0 = arith.index_cast %x : index to i64\n%1 = arith.trunci %0 : i64 to i32\n"
            "%2 = arith.trunci %1 overflow<nuw> : i32 to i8\n"
            "%r = arith.index_cast %2 : i8 to index",
            "arith.trunci %0 : i64 to i8",
        ),
        (
            "%c = arith.constant 9223372036854775807 : index\n"
            "%0 = arith.addi %x, %c overflow<nsw> : index\n"
            "%r = arith.addi %0, %c overflow<nsw> : index",
            "arith.addi %arg0, %c-2 : index",
        ),
    ],
)
def test_no_simplification_changes_a_value(core, body, kept):
    text = f"func.func @f(%x: index) -> index {{\n{body}\nreturn %r : index\n}}"
    assert kept in str(canonical(text, core))


def test_simplified_chains_compute_the_same(core):
    rng = random.Random(0)

    def outcome(module, inputs):
        function = module.clone().body.first_op
        with ir.InsertionPoint.at_block_begin(function.entry_block):
            for argument, text in zip(function.arguments, inputs, strict=True):
                suffix = "" if argument.type is ir.i1 else f" : {argument.type}"
                constant = core.arith.ConstantOp(ir.parse_attribute(text + suffix))
                argument.replace_all_uses_with(constant)
        ir.apply_patterns(function, [])
        return [*map(ir.constant_value, function.entry_block.last_op.operands)]

    for _ in range(60):
        text = chain(rng)
        before, after = ir.parse(text, core), canonical(text, core)
        types = before.body.first_op.get_argument_types()
        inputs = [literal(rng, str(type)) for type in types]
        for old, new in zip(
            outcome(before, inputs), outcome(after, inputs), strict=True
        ):
            # An op of index is not folded if the width of an index matters.
            assert old is new or None in (old, new), text


def assert_as_mlir_opt(core, texts):
    done = mlir_opt(SPLIT.join(texts), "--split-input-file", "--canonicalize")
    for text, expected in zip(texts, done.stdout.split(SPLIT), strict=True):
        assert str(canonical(text, core)).strip() == expected.strip(), text


@needs_mlir_opt
@pytest.mark.parametrize("count", [500, pytest.param(8000, marks=pytest.mark.slow)])
def test_single_ops_fold_as_in_mlir(core, count):
    rng = random.Random(count)
    assert_as_mlir_opt(core, [one_op(rng) for _ in range(count)])


@needs_mlir_opt
@pytest.mark.parametrize("count", [100, pytest.param(3000, marks=pytest.mark.slow)])
def test_chains_are_simplified_as_in_mlir(core, count):
    rng = random.Random(count)
    texts = [chain(rng) for _ in range(count)]
    # MLIR takes `x - y < 0` for `x < y`, though the difference may wrap.
    wraps = re.compile(r"index\.sub.*index\.cmp [su]", re.DOTALL)
    assert_as_mlir_opt(core, [text for text in texts if not wraps.search(text)])
