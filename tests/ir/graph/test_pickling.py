import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor

import pytest

import tdgen
from tdgen import ir
from tests.ir.bytecode.samples import FLOW, VALUES, in_full, shuffle_uses, use_order
from tests.ir.toy_dialect import AddOp, parse

CHAIN = '%v0 = "toy.const"() <{value = 1 : i32}> : () -> i32' + "".join(
    f' %v{n + 1} = "toy.add"(%v{n}, %v{n}) : (i32, i32) -> i32' for n in range(1500)
)
DEEP = '"x.a"() ({' * 1000 + "}) : () -> ()" * 1000


@pytest.mark.parametrize("text", [VALUES, FLOW, CHAIN, DEEP], ids=range(4))
def test_an_op_comes_back_whole(text):
    module = parse(text)
    shuffle_uses(module, random.Random(0))
    copy = pickle.loads(pickle.dumps(module))
    assert in_full(copy) == in_full(module) and use_order(copy) == use_order(module)
    assert list(map(type, copy.walk())) == list(map(type, module.walk()))


def test_only_an_op_that_stands_alone_is_pickled():
    module = parse(FLOW)
    inner = list(module.walk(ir.ModuleOp))[1]
    assert pickle.loads(pickle.dumps(inner)).parent is None
    with pytest.raises(TypeError, match="cannot pickle the 'x.make' op alone"):
        pickle.dumps(module.body.first_op)
    with pytest.raises(TypeError, match="a Block cannot be pickled alone"):
        pickle.dumps(module.body)


def test_ops_and_their_errors_pass_between_spawned_processes():
    module = parse(CHAIN.partition(" %v3")[0])
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as pool:
        copy = pool.submit(ir.Operation.clone, module).result()
        assert copy.is_structurally_equivalent(module, locations=True)
        next(module.walk(AddOp)).result.type = ir.i8
        with pytest.raises(ir.VerifyError, match='current operation: %1 = "toy.add"'):
            pool.submit(ir.Operation.verify, module).result()


def test_a_spawned_process_finds_a_loaded_package(project):
    project.define('def T_AOp : T_Op<"a">;')
    op = tdgen.load(project.defs).t.AOp()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert type(pool.submit(ir.Operation.clone, op).result()) is type(op)
