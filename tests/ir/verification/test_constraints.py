import gc
import weakref

import pytest

from tdgen import ir
from tdgen.ir import fields, traits
from tests.ir.toy_dialect import (
    ANY,
    I32,
    I64_ATTR,
    AddOp,
    ConstOp,
    ScopeOp,
    SegmentsOp,
    ToyDialect,
    UseOp,
    fault,
    op_class,
    parse,
    skipped,
    values,
)


def undecided(subject):
    raise ir.Undecided("isFine")


def test_checks_come_in_mlirs_order():
    def refuse(op):
        raise op.op_error("trait")

    cls = op_class(
        traits.Verified("Late", lambda op: "late" in op.attributes and refuse(op)),
        traits.Predicate("it is fine", lambda op: "bad" not in op.attributes),
        z=fields.Attr("z", I64_ATTR),
        a=fields.Attr("a", I64_ATTR),
        x=fields.Operand(I32),
        out=fields.Result(I32),
    )
    op = cls.create((), [ir.f32], {"bad": ir.UnitAttr(), "late": ir.UnitAttr()})
    narrow, wide = ir.IntegerAttr(1, ir.i8), ir.IntegerAttr(1)
    steps = [
        ("requires a single operand", lambda: op.operands.extend(values(ir.f32))),
        ("requires attribute 'a'", lambda: op.attributes.update(a=narrow, z=narrow)),
        (
            "attribute 'z' failed to satisfy constraint: 64-bit signless integer "
            "attribute",
            lambda: op.attributes.update(a=wide, z=wide),
        ),
        (
            "operand #0 must be 32-bit signless integer, but got 'f32'",
            lambda: setattr(op.x, "type", ir.i32),
        ),
        (
            "result #0 must be 32-bit signless integer, but got 'f32'",
            lambda: setattr(op.out, "type", ir.i32),
        ),
        ("failed to verify that it is fine", lambda: op.attributes.pop("bad")),
        ("trait", lambda: op.attributes.pop("late")),
    ]
    for message, mend in steps:
        assert fault(op) == f"'new.op' op {message}"
        mend()
    op.verify()
    # What was remembered of the valid op hides no new fault.
    op.attributes["bad"] = ir.UnitAttr()
    assert fault(op).endswith("it is fine")
    op.attributes["z"] = narrow
    assert "attribute 'z' failed" in fault(op)
    del op.attributes["z"]
    assert fault(op).endswith("requires attribute 'z'")


@pytest.mark.parametrize(
    "sizes, message",
    [
        ([1, 0, 0], "operand count (3) does not match with the total size (1)"),
        ([3, -1, 1], "'operandSegmentSizes' attribute cannot have negative elements"),
        (
            [0, 2, 1],
            "operand group starting at #0 requires 0 or 1 element, but found 2",
        ),
        ([2, 0, 1], "operand #1 must be variadic of 32-bit signless integer, but got"),
    ],
)
def test_segments(sizes, message):
    attributes = {"operandSegmentSizes": ir.DenseI32ArrayAttr(sizes)}
    op = SegmentsOp.create(values(ir.i32, ir.f32, ir.i32), (), attributes)
    assert message in fault(op)


def test_counts():
    assert fault(AddOp.create()).endswith("requires one result")
    assert fault(AddOp.create((), [ir.i32])).endswith(
        "expected 2 operands, but found 0"
    )
    assert fault(SegmentsOp.create()).endswith("1 or more operands, but found 0")
    assert fault(ScopeOp.create(regions=[])).endswith("requires one region")
    jumping = UseOp.create(successors=[ir.Block()])
    assert fault(jumping).endswith("requires 0 successors but found 1")


def test_region_constraint():
    one_block = ir.RegionConstraint("region with 1 blocks", lambda r: len(r) == 1)
    assert fault(op_class(body=fields.Region("body", one_block))()) == (
        "'new.op' op region #0 ('body') failed to verify constraint: region with 1 blocks"
    )


def test_native_property_wording():
    cls = op_class(p=fields.Attr("p", I64_ATTR, native=True))
    op = cls(ir.IntegerAttr(1, ir.i8))
    assert "op property 'p' failed to satisfy constraint" in fault(op)


def test_undecided_check_is_listed_once_and_hides_no_fault():
    cls = op_class(
        a=fields.Result(ir.TypeConstraint("?", undecided)), b=fields.Result(I32)
    )
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        cls(ir.f32, ir.i32), cls(ir.f32, ir.i32), cls(ir.i1, ir.i32)
        assert skipped(module) == ["isFine"]
        cls(ir.f32, ir.f32)
    assert "result #1 must be" in fault(module)


def test_a_hook_that_trips_after_an_undecided_check_is_unchecked():
    cls = op_class(
        out=fields.Result(ir.TypeConstraint("shaped", undecided)),
        verify_op=lambda self: self.out.type.shape,
    )
    assert "AttributeError" in skipped(cls(ir.i32))[1]


def test_a_bug_in_a_hook_is_not_hidden():
    with pytest.raises(ZeroDivisionError, match="while verifying 'new.op'"):
        op_class(verify_op=lambda self: 1 / 0)().verify(allow_unchecked=True)


def test_a_hook_that_trips_over_a_malformed_neighbour_leaves_it_the_error():
    module = ir.ModuleOp()
    module.body.append(op_class(verify_op=lambda self: self.next_op.rhs)())
    module.body.append(AddOp.create())
    assert fault(module) == "'toy.add' op requires one result"


def test_dialect_attribute_verifier():
    what = "the toy dialect's verifier of the operation attribute 'toy.mark'"
    assert skipped(parse('"x.y"() {toy.mark, other.mark} : () -> ()')) == [what]
    op = op_class()()
    op.attributes["toy.mark"] = ir.UnitAttr()
    with pytest.raises(ir.UncheckedError, match="toy.mark"):
        op.verify(dialects=[ToyDialect])


@pytest.mark.parametrize(
    "text",
    [
        '"toy.undeclared"() : () -> ()',
        '"x.y"() : () -> !toy.unknown',
        '"x.y"() {a = [#toy.unknown]} : () -> ()',
        '"x.y"() ({^b(%a: !toy.unknown): }) : () -> ()',
    ],
)
def test_what_a_dialect_does_not_declare_is_unchecked(text):
    assert len(skipped(parse(text))) == 1


def test_a_python_value_among_the_attributes():
    op = op_class(out=fields.Result(ANY))(ir.i32)
    op.verify()
    op = type(op).create(op.operands, op.result_types, {"x": [1]})
    assert fault(op).endswith("has [1] as 'x', which is no attribute")


def test_large_attributes_are_not_kept_alive():
    value = ir.DenseElementsAttr(ir.RankedTensorType([999], ir.i32), list(range(999)))
    op, reference = ConstOp(value), weakref.ref(value)
    op.verify(), op.verify()
    del op, value
    gc.collect()
    assert reference() is None
