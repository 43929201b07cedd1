"""The names of canonical loops, which say where each one stands."""

import random

from tdgen import ir
from tests.llvm import mlir_opt


def ops(rng, depth):
    def body(end):
        return f"{{\n{ops(rng, depth + 1)}\n{end}\n}}"

    def one(kind):
        if kind == "loop":
            head = f"omp.canonical_loop %i{depth} : i32 in range(%n)"
            return f"{head} {body('omp.terminator')}"
        if kind == "if":
            return f"scf.if %c {body('')} else {body('')}"
        return f"omp.parallel {body('omp.terminator')}"

    count = rng.choice([0, 1, 1, 1, 1, 2]) if depth < 5 else 0
    return "\n".join(map(one, rng.choices(["loop", "if", "other"], [5, 1, 1], k=count)))


def test_random_nests_are_named_as_by_mlir(package):
    rng = random.Random(0)
    text = "\n".join(
        f"func.func @f{n}(%n: i32, %c: i1) {{\n{ops(rng, 0)}\nreturn\n}}"
        for n in range(60)
    )
    expected = mlir_opt(text).stdout.strip()
    assert "_d2" in expected and "_r1" in expected and "_s1" in expected
    assert str(ir.parse(text, package)).strip() == expected
