import tdgen
from tdgen import ir
from tests.benchmarks.workload import OPS_PER_FUNCTION, Function


def test_the_workload_is_valid_and_has_the_stated_size():
    text = "\n".join(line for number in range(10) for line in Function(number).lines)
    module = ir.parse(text, tdgen.load(with_dialects="arith,func,memref,scf"))
    module.verify()
    assert len(list(module.walk())) == 1 + 10 * OPS_PER_FUNCTION
