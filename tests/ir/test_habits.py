"""What users of MLIR's own bindings try works, or fails aloud."""

import copy
import gc
import weakref

import pytest

from generated import func, std
from tdgen import ir


def test_appending_to_the_blocks_makes_a_block():
    function = func.FuncOp("f", ([ir.i32], []))
    block = function.body.blocks.append(ir.i32)
    func.return_(ip=ir.InsertionPoint(block))
    function.verify()
    assert function.body.blocks == [block] and block.parent_op is function


def test_a_clone_is_inserted_like_a_new_op_but_copies_and_parsed_ops_are_not():
    module, constant = ir.ModuleOp(), std.ConstantOp(ir.IntegerAttr(1))
    with ir.InsertionPoint(module.body):
        first = constant.clone()
        copy.deepcopy(constant)
        ir.parse("func.func private @f()", [func])
    zeroth = constant.clone(ip=ir.InsertionPoint(first))
    assert list(module.body) == [zeroth, first] and constant.clone().parent is None


def test_walk_refuses_a_callback_that_it_would_never_call():
    with pytest.raises(TypeError, match="gives an iterator, and calls nothing"):
        ir.ModuleOp().walk(print)


def test_a_new_number_keeps_the_type_of_the_old():
    (tensor,) = ir.Block([ir.UnrankedTensorType(ir.f32)]).arguments
    dim, constant = std.DimOp(tensor, 0), std.ConstantOp(ir.FloatAttr(1, ir.f16))
    dim.index, constant.value = 1, 2.5
    assert dim.attributes["index"] is ir.IntegerAttr(1, ir.index)
    assert constant.value is ir.FloatAttr(2.5, ir.f16)
    with pytest.raises(ValueError, match="'value': 300 is out of range for 'i8'"):
        std.ConstantOp(ir.IntegerAttr(1, ir.i8)).value = 300


def test_new_numbers_in_an_array_keep_the_types_of_the_old(project):
    t = project.define("""def T_TableOp : T_Op<"table"> {
      let arguments = (ins TypedArrayAttrBase<APIntAttr, "integers">:$rows); }""")
    op = t.package().t.TableOp([ir.IntegerAttr(1, ir.i8), ir.IntegerAttr(2, ir.i16)])
    op.rows = [*op.rows, 3]
    assert str(op.attributes["rows"]) == "[1 : i8, 2 : i16, 3 : i16]"
    op.rows = range(2)
    assert str(op.attributes["rows"]) == "[0 : i8, 1 : i16]"
    with pytest.raises(ValueError, match="'rows': 300 is out of range for 'i8'"):
        op.rows = [300]


def test_a_python_value_among_the_raw_attributes_still_prints():
    module = ir.ModuleOp.create(attributes={"a.b": 3})
    assert "a.b = <<NOT AN ATTRIBUTE: 3>>" in str(module)


def test_types_that_nothing_uses_do_not_pile_up():
    first = weakref.ref(ir.VectorType([987_654], ir.i1))
    for size in range(1, 5000):
        ir.VectorType([987_654, size], ir.i1)
    gc.collect()
    assert first() is None


@pytest.mark.parametrize("count", [4, 40])
def test_all_uses_but_a_few(count):
    (value,) = ir.Block([ir.i32]).arguments
    users = [ir.UnrealizedConversionCastOp([ir.i1], [value]) for _ in range(count)]
    odd, rewriter = {users[0], users[2]}, ir.Rewriter()

    def test(use):
        return use.owner not in odd

    def answers():
        return [rewriter.all_uses(value, test, but=but) for but in range(3)]

    assert answers() == [False, False, True]
    users[2].erase()
    assert answers() == [False, True, True]
    users[0].erase()
    assert answers() == [True, True, True]
