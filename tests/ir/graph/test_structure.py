import copy
import gc
import random
import threading

import pytest

from tdgen import ir
from tests.ir.toy_dialect import (
    AddOp,
    EndOp,
    JumpOp,
    LoopOp,
    MakeOp,
    ScopeOp,
    UseOp,
    constant,
    parse,
    values,
)


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_keep_order_and_uses(seed):
    rng = random.Random(seed)
    block = ir.Block([ir.i32] * 4)
    model = [block.append(UseOp([]))]
    for _ in range(600):
        op, other, action = rng.choice(model), rng.choice(model), rng.randrange(7)
        some = rng.choices(block.arguments, k=rng.randrange(4))
        if action <= 1:
            model.insert(model.index(op), UseOp(some, ip=ir.InsertionPoint(op)))
        elif action == 2 and op is not other:
            op.move_after(other)
            model.remove(op)
            model.insert(model.index(other) + 1, op)
        elif action == 3 and op is not other:
            op.erase()
            model.remove(op)
        elif action == 4:
            op.operands[1:2] = some
        elif action == 5 and some:
            some[0].replace_all_uses_with(some[-1])
        else:
            expected = model.index(op) < model.index(other)
            assert op.is_before_in_block(other) == expected
    assert list(block) == model == list(reversed(block.operations))[::-1]
    assert [block.operations[i] for i in range(-len(model), 0)] == model
    for value in block.arguments:
        expected = [
            ir.Use(op, index)
            for op in model
            for index, operand in enumerate(op.operands)
            if operand is value
        ]
        assert set(value.uses) == set(expected) and value.use_count == len(expected)


def test_order_survives_many_insertions_at_one_spot():
    block = ir.Block()
    first, last = block.append(UseOp([])), block.append(UseOp([]))
    assert first.is_before_in_block(last)
    for _ in range(1000):
        UseOp([], ip=ir.InsertionPoint(last))
        UseOp([], ip=ir.InsertionPoint.after(first))
    ops = list(block)
    assert all(a.is_before_in_block(b) for a, b in zip(ops, ops[1:], strict=False))


def test_erasing_a_used_op_changes_nothing():
    made = MakeOp([ir.i32])
    user = UseOp([made])
    with pytest.raises(ir.AccessError, match="'toy.make' op: its result #0 is still"):
        made.erase()
    assert made.result.users == [user]


def test_an_erased_op_is_refused():
    op = AddOp(*values(ir.i32, ir.i32))
    op.erase()
    for use in (op.erase, op.verify, op.clone, lambda: op.lhs, lambda: str(op)):
        with pytest.raises(ir.AccessError, match="the 'toy.add' op was erased"):
            use()
    with pytest.raises(ir.AccessError, match="'inputs' is a value that was erased"):
        UseOp([op])


def test_an_op_cannot_move_into_itself():
    loop = LoopOp()
    with pytest.raises(ir.AccessError, match="into itself"):
        loop.body.entry.append(loop)


def test_erasing_while_walking():
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        loop, doomed, kept = LoopOp(), UseOp([]), UseOp([])
    seen = []
    for op in module.walk():
        seen.append(op)
        if op is loop:
            loop.erase()
            doomed.erase()
    assert seen == [module, loop, kept]
    assert list(module.walk(post_order=True)) == [kept, module]


def test_swapping_results():
    made = MakeOp([ir.i32, ir.i32])
    user = UseOp(made)
    made.replace_all_uses_with(made.results[::-1])
    assert user.inputs == made.results[::-1]


def test_blocks_know_their_predecessors():
    region = ir.Region()
    first, second = region.add_block(), region.add_block([ir.i32, ir.f32])
    jump = first.append(JumpOp([second, second]))
    assert second.predecessors == [first, first]
    with pytest.raises(ir.AccessError, match="'toy.jump' still branches to"):
        second.erase()
    second.erase_argument(0)
    assert [(a.index, a.type) for a in second.arguments] == [(0, ir.f32)]
    jump.targets = []
    second.erase()
    assert list(region) == [first]


def test_clone_maps_forward_references_and_keeps_outer_values():
    module = parse("""
        %outer = "toy.make"() : () -> i32
        "x.y"() <{p = 1}> ({
          "toy.jump"()[^b] : () -> ()
        ^a:
          "toy.end"(%late, %outer) : (i32, i32) -> ()
        ^b:
          %late = "toy.make"() : () -> i32
          "toy.jump"()[^a] : () -> ()
        }) : () -> ()""")
    assert str(copy.deepcopy(module)) == str(module)
    outer, original = module.body
    module.body.append(original.clone())
    original.erase()
    module.verify()
    assert outer.result.use_count == 1


def test_implicit_terminator_stays_last_and_gives_way():
    loop = LoopOp()
    with ir.InsertionPoint(loop.body):
        one = constant(1)
        assert [op.name for op in loop.body.entry] == ["toy.const", "toy.end"]
        end = EndOp([one])
    assert list(loop.body.entry) == [one.owner, end]


def test_insertion_points_are_per_thread():
    block, built = ir.Block(), []
    with ir.InsertionPoint(block):
        thread = threading.Thread(target=lambda: built.append(UseOp([])))
        thread.start()
        thread.join()
    assert built[0].parent_block is None and ir.InsertionPoint.current() is None


def test_nothing_recurses():
    root = scope = ScopeOp()
    for _ in range(1500):
        with ir.InsertionPoint(scope.body.add_block()):
            scope = ScopeOp()
            EndOp([])
    blocks = [scope.body.add_block() for _ in range(10_000)]
    blocks[0].append(JumpOp([blocks[1]]))
    value = blocks[1].append(MakeOp([ir.i32]))
    for block, following in zip(blocks[1:], blocks[2:], strict=False):
        block.append(JumpOp([following]))
    blocks[-1].append(EndOp([value]))
    twin = root.clone()
    twin.verify()
    assert len(list(twin.walk())) == len(list(root.walk(post_order=True))) == 13_002
    root.erase()
    del root, twin, scope, blocks, value, block, following
    gc.collect()
