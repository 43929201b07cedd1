"""The order of uses, and edits whose work must not grow with the size of the IR."""

import random
import sys

import pytest

from tdgen import ir
from tests.ir.toy_dialect import MakeOp, RefOp, SymbolOp, UseOp, values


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
    wide, ops = UseOp([value] * size), list(region.entry)
    return count_lines(lambda index: edit(region, ops, wide, index), size)


def count_lines(step, size):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    tracer = sys.gettrace()
    sys.settrace(trace)
    try:
        for index in range(1, size):
            step(index)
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
        lambda region, ops, wide, i: wide.operand_types[i],
        lambda region, ops, wide, i: setattr(wide.operands[i], "type", ir.i8),
        lambda region, ops, wide, i: UseOp().move_before(region.entry.operations[i]),
        lambda region, ops, wide, i: region.entry.operations[
            (len(ops) - i) // 2
        ].erase(),
    ],
)
def test_ten_times_the_edits_are_ten_times_the_work(edit):
    assert lines_run(edit, 1000) < 12 * lines_run(edit, 100)


def add_if_missing(module, symbols, index):
    if ir.lookup_symbol(module, name := f"new{index}_of_{len(symbols)}") is None:
        SymbolOp(name).move_before(module.body.first_op)


@pytest.mark.parametrize(
    "step",
    [
        add_if_missing,
        lambda module, symbols, i: ir.rename_symbol(
            symbols[i], f"new{i}_of_{len(symbols)}"
        ),
        lambda module, symbols, i: ir.symbol_uses(symbols[i])[0].owner.erase(),
    ],
)
def test_a_step_for_each_of_ten_times_the_symbols_is_ten_times_the_work(step):
    def lines(size):
        module = ir.ModuleOp()
        with ir.InsertionPoint(module.body):
            symbols = [SymbolOp(f"old{index}") for index in range(size)]
            for symbol in symbols:
                RefOp(ir.SymbolRefAttr(symbol.sym_name))
        return count_lines(lambda index: step(module, symbols, index), size)

    lines(2)  # Loads what it needs.
    assert lines(200) < 12 * lines(20)


def test_an_index_follows_edits_around_it():
    rng, block, index = random.Random(5), ir.Block(), 50
    ops = [block.append(UseOp()) for _ in range(100)]
    for _ in range(2000):
        index = (index + rng.randrange(-20, 21)) % len(ops)
        assert block.operations[index] is ops[index]
        place = (index + rng.randrange(-2, 3)) % len(ops)
        if rng.randrange(200) < len(ops):
            ops.pop(place).erase()
        else:
            ops.insert(place, UseOp())
            ops[place].move_before(ops[place + 1])


def test_a_wide_op_keeps_its_tuples_until_it_changes():
    made = MakeOp([ir.i1] * 40)
    first, other = made.results[0], *values(ir.i8)
    op = UseOp(made.results)
    assert op.inputs is op.inputs and made.result_types is made.result_types
    for edit in [
        lambda: setattr(first, "type", ir.f32),
        lambda: first.replace_all_uses_with(other),
        lambda: op.operands.reverse(),
        lambda: op.operands.pop(),
    ]:
        assert op.operand_types and made.result_types and op.inputs
        edit()
        assert op.inputs == tuple(op.operands)
        assert op.operand_types == tuple(value.type for value in op.operands)
        assert made.result_types[0] is ir.f32
