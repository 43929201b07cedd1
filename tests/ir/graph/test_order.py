"""The order of uses, and edits whose work must not grow with the size of the IR."""

import sys

import pytest

from tdgen import ir
from tests.ir.toy_dialect import UseOp, values


def test_uses_stay_in_the_order_of_their_arrival():
    old, new = values(ir.i1, ir.i1)
    a, b, c = (UseOp([old]) for _ in range(3))
    a.operands[0] = new
    d = UseOp([old])
    assert old.users == [b, c, d]
    old.replace_all_uses_with(new)
    assert new.users == [a, d, c, b]


def test_reordering_uses():
    (value,) = values(ir.i1)
    op = UseOp([value] * 3)
    value.reorder_uses([ir.Use(op, index) for index in (2, 0, 1)])
    op.operands.append(value)
    assert [use.index for use in value.uses] == [2, 0, 1, 3]
    with pytest.raises(ValueError, match="each use of the value once"):
        value.reorder_uses([ir.Use(op, 0)] * 4)


def lines_run(edit, size):
    region = ir.Region()
    (value,) = values(ir.i1)
    for _ in range(size):
        region.add_block()
        region.entry.append(UseOp())
    wide, ops, count = UseOp([value] * size), list(region.entry), 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    tracer = sys.gettrace()
    sys.settrace(trace)
    try:
        for index in range(1, size):
            edit(region, ops, wide, index)
    finally:
        sys.settrace(tracer)
    return count


@pytest.mark.parametrize(
    "edit",
    [
        lambda region, ops, wide, i: ops[i].parent_block.split_before(ops[i]),
        lambda region, ops, wide, i: region.entry.split_before(ops[-i]),
        lambda region, ops, wide, i: region.blocks[1].erase(),
        lambda region, ops, wide, i: region.blocks[-1].erase(),
        lambda region, ops, wide, i: region.entry.operations[i],
        lambda region, ops, wide, i: wide.operands.pop(),
    ],
)
def test_ten_times_the_edits_are_ten_times_the_work(edit):
    assert lines_run(edit, 1000) < 12 * lines_run(edit, 100)
