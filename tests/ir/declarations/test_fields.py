import pytest

from tdgen import ir
from tdgen.ir import fields, traits
from tdgen.ir.text.properties import merge_properties
from tests.ir.toy_dialect import (
    ANY,
    I64_ATTR,
    AddOp,
    MakeOp,
    SegmentsOp,
    UseOp,
    op_class,
    values,
)


def test_segment_sizes_keep_themselves_right():
    a, b, c = values(ir.i32, ir.i32, ir.i32)
    op = SegmentsOp([a, b], None, c)
    op.maybe, op.many, op.one = a, [], b
    assert (op.many, op.maybe, op.one) == ((), a, b) and op.operands == [a, b]
    assert op.attributes["operandSegmentSizes"].values == (0, 1, 1)
    assert not c.has_uses
    op.verify()


def test_attributes_are_python_values():
    op = SegmentsOp([], None, *values(ir.i32))
    assert (op.count, op.label, op.pinned) == (3, None, False)
    op.count, op.label, op.pinned = 0, "x", True
    assert (op.count, op.label, op.pinned) == (0, "x", True)
    op.count, op.label, op.pinned = None, None, False
    assert sorted(op.attributes) == ["count", "operandSegmentSizes"] and op.count == 3


def test_equally_long_variadics():
    cls = op_class(
        a=fields.VariadicOperand(), b=fields.Operand(), c=fields.VariadicOperand()
    )
    x, y, z = values(ir.i32, ir.i32, ir.i32)
    op = cls([x, x], y, [z, z])
    assert (op.a, op.b, op.c) == ((x, x), y, (z, z))
    with pytest.raises(ValueError, match="'a' has 1, 'c' has 0"):
        cls([x], y, [])
    with pytest.raises(ValueError, match="'a' must keep its 2 values"):
        op.a = [x]


def test_variadic_of_variadic():
    cls = op_class(lists=fields.VariadicOfVariadicOperand(ANY, "sizes"))
    x, y = values(ir.i32, ir.i32)
    op = cls([[x], [], [x, y]])
    assert op.lists == ((x,), (), (x, y))
    op.lists = [[y]]
    assert op.attributes["sizes"].values == (1,)
    op.verify()


@pytest.mark.parametrize(
    "given, message",
    [
        ({"one": 1.5}, "'one' must be a value, not float"),
        ({"many": "ab"}, "'many' must be a sequence of values, not str"),
        ({"one": MakeOp([])}, "the 'toy.make' op given has 0 results"),
        ({"count": "x"}, "'count': expected an int"),
        ({"pinned": "no"}, "'pinned' must be a bool, not str"),
        ({"loc": 3}, "'loc' must be a location, not int"),
        ({"other": 3}, "no part that is named 'other'"),
    ],
)
def test_a_failed_constructor_leaves_nothing(given, message):
    block = ir.Block([ir.i32])
    (value,) = block.arguments
    with ir.InsertionPoint(block), pytest.raises(TypeError, match=message):
        SegmentsOp(**{"many": [value], "one": value, **given})
    assert not value.has_uses and not block.operations


def test_a_result_type_may_follow_from_a_later_one():
    cls = op_class(
        a=fields.Result(ANY, lambda op: op.b.type),
        b=fields.Result(ANY, lambda op: op.c.type),
        c=fields.Result(ANY),
    )
    assert cls(c=ir.f32).result_types == (ir.f32,) * 3
    assert cls.create((), [None, None, ir.i1]).result_types == (ir.i1,) * 3
    with pytest.raises(TypeError, match="^'c' must be given"):
        cls()


def test_variadic_regions_and_result_segments():
    cls = op_class(
        traits.AttrSizedResultSegments,
        a=fields.OptionalResult(ANY),
        b=fields.VariadicResult(ANY),
        first=fields.Region("first"),
        cases=fields.VariadicRegion("cases"),
    )
    op = cls(b=[ir.i32, ir.f32], cases=2)
    assert (op.a, op.b, (op.first, *op.cases)) == (None, op.results, op.regions)
    assert len(op.regions) == 3
    op.verify()


def test_accessors_of_a_malformed_op():
    with pytest.raises(ir.AccessError, match="'toy.add' op lacks its operand 'rhs'"):
        _ = AddOp.create(values(ir.i32)).rhs
    op = SegmentsOp.create(values(ir.i32), (), {"count": ir.UnitAttr()})
    with pytest.raises(ir.AccessError, match="'operandSegmentSizes' that divides 1"):
        _ = op.many
    with pytest.raises(ir.AccessError, match="'count' must be 64-bit"):
        _ = op.count


def test_a_misspelt_accessor_is_an_error():
    with pytest.raises(AttributeError, match="input"):
        UseOp([]).input = []


@pytest.mark.parametrize(
    "cls, properties, reason",
    [
        (UseOp, "{a}", "this operation does not support properties"),
        (SegmentsOp, "unit", "expected DictionaryAttr to set properties"),
        (
            SegmentsOp,
            "{count, label}",
            "Invalid attribute `count` in property conversion: unit",
        ),
        (
            SegmentsOp,
            "{operand_segment_sizes = array<i32: 1>}",
            "size mismatch in attribute conversion: 1 vs 3",
        ),
    ],
)
def test_property_conversion(cls, properties, reason):
    with pytest.raises(ValueError) as caught:
        merge_properties(cls, ir.parse_attribute(properties), {})
    assert str(caught.value) == (
        f"invalid properties {properties} for op {cls.OPERATION_NAME}: {reason}"
    )


def test_inherent_attribute_in_the_plain_dictionary():
    cls = op_class(n=fields.Attr("n", I64_ATTR))
    with pytest.raises(ValueError, match="op attribute 'n' failed to satisfy"):
        merge_properties(cls, None, {"n": ir.UnitAttr()})
    properties = ir.DictionaryAttr({"n": ir.IntegerAttr(1)})
    assert merge_properties(cls, properties, {"n": ir.IntegerAttr(2)}) == {**properties}
