import copy
from itertools import permutations

import pytest

from tdgen import ir
from tests.ir.toy_dialect import AddOp, JumpOp, ScopeOp, values


@pytest.fixture
def scope():
    op = ScopeOp()
    entry, exit = op.body.add_block([ir.i32]), op.body.add_block()
    with ir.InsertionPoint(entry):
        first = AddOp(entry.arguments[0], entry.arguments[0])
        AddOp(first, first)
        JumpOp([exit])
    return op


@pytest.mark.parametrize("order", list(permutations(range(4)))[::3])
def test_things_copied_together_refer_to_each_other(scope, order):
    entry, exit = scope.body
    things = [entry.operations[1], exit, entry, scope.body]
    twins = dict(zip(order, copy.deepcopy([things[i] for i in order]), strict=True))
    assert list(twins[3]) == [twins[2], twins[1]] and twins[3].parent is None
    first, second, jump = twins[2]
    assert second is twins[0] and second.lhs is first.out
    assert first.lhs is twins[2].arguments[0] and jump.targets == (twins[1],)
    assert entry.arguments[0].use_count == entry.first_op.out.use_count == 2
    assert exit.predecessors == [entry]


def test_a_shallow_copy_is_a_whole_one(scope):
    twin = copy.copy(scope.body)
    assert [op.name for op in twin.walk()] == ["toy.add", "toy.add", "toy.jump"]
    assert not set(twin.walk()) & set(scope.walk())


def test_a_value_is_copied_only_with_its_owner():
    op = AddOp(*values(ir.i32, ir.i32))
    with pytest.raises(TypeError, match="only along with its op or block"):
        copy.deepcopy(op.out)
    assert op.lhs.use_count == 1
    twin, result = copy.deepcopy((op, op.out))
    assert result is twin.out


def test_copies_of_an_ops_containers_are_plain():
    op = AddOp(*values(ir.i32, ir.i32))
    copy.copy(op.operands).clear()
    copy.deepcopy(op.attributes)["a"] = 1
    assert len(op.operands) == 2 and not op.attributes
