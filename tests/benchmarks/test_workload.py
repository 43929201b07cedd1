import pytest

import tdgen
from tdgen import ir
from tests.benchmarks import tensor_workloads
from tests.benchmarks.workload import OPS_PER_FUNCTION, Function
from tests.llvm import mlir_opt


def test_the_workload_is_valid_and_has_the_stated_size():
    text = "\n".join(line for number in range(10) for line in Function(number).lines)
    module = ir.parse(text, tdgen.load(with_dialects="arith,func,memref,scf"))
    module.verify()
    assert len(list(module.walk())) == 1 + 10 * OPS_PER_FUNCTION


def test_the_linalg_workload_is_valid_and_has_about_the_stated_size():
    finished = mlir_opt(tensor_workloads.module("linalg", 1000))
    assert finished.stderr == ""
    ops = finished.stdout.count(" = linalg.") + finished.stdout.count("linalg.yield")
    assert ops > 300
    assert finished.stdout.count("\n") == pytest.approx(1250, rel=0.1)
