"""IR objects under Python's own operations: `repr`, `in`, lists, numbers and copies."""

import copy

import pytest

from tdgen import ir
from tests.ir.toy_dialect import JumpOp, MakeOp, ScopeOp, SymbolOp, UseOp, values


def test_a_repr_says_what_an_object_is():
    region = ScopeOp().body
    with ir.InsertionPoint(block := region.add_block([ir.i1])):
        made = MakeOp([ir.f32]).result
        user = UseOp([block.arguments[0], made])
    assert repr(region) == "<region #0 of 'toy.scope', 1 block>"
    assert repr(region.blocks) == "[<block ^bb0 in 'toy.scope', 2 ops>]"
    assert repr(block.operations) == (
        """[<%0 = "toy.make"() : () -> f32>, <"toy.use"(%arg0, %0) : (i1, f32) -> ()>]"""
    )
    assert repr(user.operands) == (
        "[<%arg0: i1, argument #0 of ^bb0 in 'toy.scope'>, "
        "<%0: f32, result #0 of 'toy.make'>]"
    )
    assert repr(list(made.uses)) == "[<operand #1 of 'toy.use'>]"
    user.erase()
    assert repr(user) == "<erased 'toy.use' op>"


def test_the_ops_of_a_block_can_be_searched():
    scope, outsider = ScopeOp(), UseOp([])
    with ir.InsertionPoint(block := scope.body.add_block()):
        first, second = UseOp([]), MakeOp([ir.i1])
    assert second in block.operations and outsider not in block.operations
    assert block.operations.index(second) == 1
    assert list(scope.body.walk()) == [first, second]
    assert second.result.parent_block is block


def test_operands_change_like_a_list_and_keep_their_uses():
    a, b = values(ir.i1, ir.i8)
    op = UseOp([a])
    op.operands.append(b)
    op.operands[-2] = b
    assert not a.has_uses and sorted(use.index for use in b.uses) == [0, 1]
    assert op.operands + [a] == [b, b, a]
    op.operands.clear()
    assert not b.has_uses
    op.operands = [b, a]
    assert [(use.owner, use.index) for use in a.uses] == [(op, 1)]


def test_setting_successors_moves_the_predecessor():
    start, old, new = ir.Block(), ir.Block(), ir.Block()
    jump = start.append(JumpOp([old]))
    jump.successors = [new]
    assert (list(old.predecessors), list(new.predecessors)) == ([], [start])


def test_a_symbol_table_contains_names():
    module = ir.ModuleOp()
    module.body.append(SymbolOp("a"))
    assert "a" in ir.SymbolTable(module) and "b" not in ir.SymbolTable(module)


def test_attributes_stand_for_their_numbers():
    assert int(ir.IntegerAttr(-3, ir.i8)) == -3
    assert float(ir.FloatAttr(0.5, ir.f16)) == 0.5
    array = ir.DenseI32ArrayAttr([4, 5])
    assert (len(array), list(array), array[-1]) == (2, [4, 5], 5)


def test_an_interned_value_is_its_own_copy():
    assert copy.copy(ir.i32) is ir.i32


@pytest.mark.parametrize(
    "text, expected",
    [
        ('tensor<2xf32, "e">', 'tensor<3x?xi1, "e">'),
        ("memref<*xf32, 1>", "memref<3x?xi1, 1>"),
    ],
)
def test_a_clone_of_a_type_keeps_its_other_parts(text, expected):
    clone = ir.parse_type(text).clone([3, ir.DYNAMIC], ir.i1)
    assert (str(clone), clone.num_dynamic_dims) == (expected, 1)
