"""The text, the verdicts and the effects of affine, linalg and bufferization."""

import random
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import (
    assert_faults_as_mlir,
    assert_prints_as_mlir,
    assert_reads_back,
    fault,
    read,
)
from tests.llvm import mlir_opt

CASES = Path(__file__).parent
# Each op is tried in this loop.
AROUND = """
#i = affine_map<(i, j) -> (i)>
#j = affine_map<(i, j) -> (j)>
#m = affine_map<(m, n, k) -> (m)>
#k = affine_map<(m, n, k) -> (k)>
func.func @f(%v: memref<4xf32>, %m: memref<4x8xf32>, %ints: memref<4xindex>,
    %t: tensor<4xf32>, %x: f32, %n: index) {
  affine.for %iv = 0 to 4 {
    %loaded = affine.load %ints[%iv] : memref<4xindex>
    OP
  }
  return
}
"""


def program(ops):
    return AROUND.replace("OP", ops)


def test_invalid_ops_get_the_message_of_mlir(package):
    assert_faults_as_mlir(CASES / "invalid.mlir", program, package)


def test_valid_programs_verify_in_full_and_print_as_with_mlir(package):
    text = (CASES / "valid.mlir").read_text()
    read(text, package)
    assert_prints_as_mlir(text, package)


def named_op(cls, rng):
    """A function with one named op, of random element types, strides and casts."""
    name, form = cls.OPERATION_NAME, cls.FORM.partition(";")[0]
    ranks = [2] * (cls._input_count({}) + 1)
    if ":" in form:
        ranks = [len(word.strip("-")) for word in form.split()[1:]]
    elements = [rng.choice(["i8", "i64", "f16", "f64"]) for _ in ranks]
    if "unsigned" in name:
        elements = [*(["i32"] * 2 if "div" in name else elements[:2]), "i32"]
    elif name == "linalg.fill_rng_2d":
        elements[:3] = "f64", "f64", "i32"
    elif name == "linalg.copy" or "quantized" in name:
        elements[-1] = rng.choice([elements[-1], "complex<f32>"])
    elif ":" not in form:
        elements = ["i1" if name == "linalg.select" else "f32"] + ["f32"] * len(
            ranks[1:]
        )
    types = [f"memref<{'?x' * n}{e}>" for n, e in zip(ranks, elements, strict=True)]
    if name == "linalg.fill":
        types[0] = "f32"
    attributes = "cast = #linalg.type_fn<cast_unsigned>" * hasattr(cls, "cast")
    if hasattr(cls, "strides"):
        count = sum(map(str.isupper, form.split()[0]))
        attributes = ", ".join(
            f"{key} = dense<{rng.sample(range(1, 5), count)}> : tensor<{count}xi64>"
            for key in ("strides", "dilations")
        )
    *ins, out = values = [f"%a{number}" for number in range(len(types))]
    return f"""
      func.func @{name}({", ".join(map("{}: {}".format, values, types))}) {{
        {name} {{{attributes}}} ins({", ".join(ins)} : {", ".join(types[:-1])})
          outs({out} : {types[-1]})
        return
      }}"""


@pytest.mark.parametrize("seed", range(2))
def test_each_named_op_implies_the_body_and_the_maps_of_mlir(package, seed):
    rng, ops = random.Random(seed), package.linalg.DIALECT.operations
    spelt_out = ("linalg.contract", "linalg.elementwise")
    named = [c for n, c in ops.items() if hasattr(c, "FORM") and n not in spelt_out]
    assert len(named) == 84
    text = "".join(named_op(cls, rng) for cls in named)
    expected = mlir_opt(text, "--mlir-print-op-generic").stdout.strip()
    assert read(text, package).get_asm(generic=True).strip() == expected


def body_of(ops, package):
    (function,) = read(program(ops), package).body
    return function.arguments, function.entry_block.first_op.body.operations[1:-1]


@pytest.mark.parametrize(
    ("op", "effects"),
    [
        ("linalg.fill ins(%x : f32) outs(%v : memref<4xf32>)", "WRITE 0"),
        ("linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>", ""),
        (
            "linalg.reduce { arith.addf } ins(%m : memref<4x8xf32>)"
            " outs(%v : memref<4xf32>) dimensions = [1]",
            "READ 1, READ 0, WRITE 0",
        ),
        (
            "linalg.softmax dimension(0) ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)",
            "READ 0, READ 0, WRITE 0",
        ),
        (
            "affine.dma_start %m[0, 0], %v[0], %ints[0], %n"
            " : memref<4x8xf32>, memref<4xf32>, memref<4xindex>",
            "READ 1, WRITE 0, READ 2",
        ),
        (
            "bufferization.materialize_in_destination %t in writable %v"
            " : (tensor<4xf32>, memref<4xf32>) -> ()",
            "WRITE 0",
        ),
    ],
)
def test_effects(package, op, effects):
    _, (op,) = body_of(op, package)
    found = [f"{effect.name} {value.index}" for effect, value in ir.effects_of(op)]
    assert ", ".join(found) == effects


def test_a_loop_that_may_not_end_gives_no_symbol(package):
    ops = """
      %0 = scf.for %j = %n to %n step %n iter_args(%a = %n) -> index { scf.yield %a : index }
      affine.for %j = 0 to %0 {}
    """
    assert "cannot be used as a symbol" in fault(program(ops), package)


@pytest.mark.parametrize(
    "op",
    [
        '"affine.dma_wait"(%v, %n) {note, tag_map = affine_map<() -> (0)>}'
        " : (memref<4xf32>, index) -> ()",
        "linalg.map ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) (%a: f32, %b: f32)"
        ' { %0 = "any.op"(%a) ({ "any.end"() : () -> () }) : (f32) -> f32'
        "  linalg.yield %0 : f32 }",
    ],
)
def test_what_mlir_drops_in_print_reads_back(package, op):
    assert_reads_back(program(op), read(program(op), package))


def test_a_chain_of_indices_is_judged_anew_in_each_run(package):
    chain = """
    %a = affine.apply affine_map<(i) -> (i + 1)>(%iv)
    %b = affine.apply affine_map<(i) -> (i + 1)>(%a)
    %first = affine.load %v[%b] : memref<4xf32>
    %second = affine.load %v[%b] : memref<4xf32>
    """
    module = read(program(chain), package)
    ops = list(module.walk())
    loaded = next(op for op in ops if op.name == "affine.load")
    next(op for op in ops if op.name == "affine.apply").operands[0] = loaded.result
    with pytest.raises(ir.VerifyError, match="cannot be used as a dimension id"):
        module.verify()
