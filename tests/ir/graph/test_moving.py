"""Insertion points, and moving ops and blocks in bulk."""

import pytest

from tdgen import ir
from tests.ir.toy_dialect import EndOp, JumpOp, LoopOp, ScopeOp, UseOp


def test_a_split_block_is_followed_by_its_rest():
    region = ScopeOp().body
    first, last = region.add_block([ir.i32]), region.add_block()
    a, b, c = (first.append(UseOp(first.arguments)) for _ in range(3))
    rest = first.split_before(b)
    assert list(region) == [first, rest, last]
    assert (list(first), list(rest)) == ([a], [b, c])
    assert (a.next_op, b.prev_op, c.parent_block) == (None, None, rest)
    assert b.is_before_in_block(c)
    assert set(first.arguments[0].users) == {a, b, c}


def test_a_detached_block_splits_only_at_its_own_ops():
    block = ir.Block()
    op = block.append(UseOp([]))
    rest = block.split_before(op)
    assert (list(block), list(rest), rest.parent) == ([], [op], None)
    with pytest.raises(ValueError, match="'toy.use' op is not in this block"):
        block.split_before(op)


def test_taken_blocks_go_to_the_end_and_keep_their_edges():
    taker, giver = ScopeOp(), ScopeOp()
    own = taker.body.add_block()
    source, target = giver.body.add_block(), giver.body.add_block()
    source.append(JumpOp([target]))
    taker.body.take_blocks(giver.body)
    taker.body.take_blocks(taker.body)
    assert (list(taker.body), list(giver.body)) == ([own, source, target], [])
    assert target.parent_op is taker
    assert list(target.predecessors) == [source]


def test_a_region_cannot_take_the_block_that_it_is_in():
    outer = ScopeOp()
    block = outer.body.add_block()
    inner = block.append(ScopeOp())
    with pytest.raises(ir.AccessError, match="cannot move a block into itself"):
        inner.body.take_blocks(outer.body)
    assert list(outer.body) == [block]


@pytest.mark.parametrize("old_count", [0, 1, 2])
def test_ops_at_the_beginning_of_a_block_keep_their_order(old_count):
    block = ir.Block()
    old = [block.append(UseOp([])) for _ in range(old_count)]
    with ir.InsertionPoint.at_block_begin(block):
        new = [UseOp([]), UseOp([])]
    assert list(block) == new + old


def test_an_implicit_terminator_at_the_beginning_gives_way():
    block = LoopOp().body.entry
    with ir.InsertionPoint.at_block_begin(block):
        new = [UseOp([]), EndOp([])]
    assert list(block) == new


def test_inserting_at_the_terminator_needs_one():
    block = ir.Block()
    first = block.append(UseOp([]))
    with pytest.raises(ir.AccessError, match="the block has no terminator"):
        ir.InsertionPoint.at_block_terminator(block)
    end = block.append(EndOp([]))
    second = UseOp([], ip=ir.InsertionPoint.at_block_terminator(block))
    assert list(block) == [first, second, end]
