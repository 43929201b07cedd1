"""What would corrupt the IR is refused, and leaves it as it was."""

import pytest

from tdgen import ir
from tdgen.ir import fields
from tests.ir.toy_dialect import AddOp, ScopeOp, UseOp, op_class, values


@pytest.fixture
def op():
    return AddOp(*values(ir.i32, ir.i32))


@pytest.mark.parametrize(
    "edit, message",
    [
        ("op.location = 'x'", "'location' must be a location, not str"),
        ("op.lhs.location = None", "'location' must be a location, not None"),
        ("op.out.type = 'f32'", "'type' must be a type, not str"),
        ("op.attributes['a'] = 3", "'a' must be an attribute, not int"),
        ("op.attributes.setdefault('a')", "'a' must be an attribute, not None"),
        ("op.attributes |= {1: ir.UnitAttr()}", "name must be a str, not int"),
        ("op.attributes = {'a': ir.UnitAttr(), 'b': ''}", "'b' must be an attribute"),
        ("op.operands += [op.lhs, 3]", "'operands' must be a value, not int"),
        ("op.successors.append(op)", "'successors' must be a block, not AddOp"),
        ("op.lhs.owner.arguments.reverse()", "change through `add_argument`"),
        ("op.lhs.owner.add_argument(ir.i1, 'x')", "'loc' must be a location"),
        ("op.lhs.owner.append(ir.Block())", "'op' must be an op, not Block"),
        ("op.move_before(op.lhs)", "'other' must be an op, not BlockArgument"),
        ("ir.InsertionPoint(ir.Block(), 'x')", "'loc' must be a location"),
        ("op.create([op.lhs, 3])", "operand #1 is int, no value"),
        ("op.create([op.lhs], ['i1'])", "'result_types' must be a type, not str"),
        ("op.create([op.lhs], successors=[1])", "'successors' must be a block"),
        ("op.create(regions=[ir.Block()])", "'regions' must hold regions, not Block"),
        ("op.clone({op.rhs: 3})", "'mapping' must be a value, not int"),
    ],
)
def test_a_thing_of_the_wrong_kind(op, edit, message):
    before = op.get_asm(generic=True, debug_info=True)
    with pytest.raises(TypeError, match=message):
        exec(edit, {"op": op, "ir": ir})
    assert op.get_asm(generic=True, debug_info=True) == before
    assert op.lhs.uses == [ir.Use(op, 0)] and len(op.operands) == 2


@pytest.mark.parametrize(
    "target",
    "op.results op.regions op.next_op op.parent_block op.out.owner op.out.index "
    "op.lhs.owner.arguments op.lhs.owner.parent".split(),
)
def test_links_are_read_only(op, target):
    with pytest.raises(AttributeError, match="has no setter"):
        exec(f"{target} = ()", {"op": op})


def test_create_shares_nothing():
    old = ScopeOp()
    old.attributes["a"] = ir.UnitAttr()
    ScopeOp.create(attributes=old.attributes).attributes.clear()
    assert list(old.attributes) == ["a"]
    with pytest.raises(ValueError, match="move its blocks .* with `take_blocks`"):
        ScopeOp.create(regions=old.regions)
    assert old.body.parent is old
    free = ir.Region()
    with pytest.raises(ValueError, match="holds a region twice"):
        ScopeOp.create(regions=[free, free])
    with pytest.raises(TypeError, match="no value"):
        ScopeOp.create([1], regions=[free])
    assert free.parent is None


def test_an_op_that_cannot_be_inserted_leaves_no_uses(op):
    gone = ir.Block()
    place = ir.InsertionPoint(gone)
    gone.erase()
    for make in lambda: UseOp([op], ip=place), lambda: UseOp([op.lhs]).clone(ip=place):
        with pytest.raises(ir.AccessError, match="a block that was erased"):
            make()
    assert not op.out.has_uses and op.lhs.use_count == 2


def test_a_subclass_may_put_an_inherited_field_elsewhere():
    base = op_class(first=fields.Operand(), rest=fields.VariadicOperand())
    longer = type(base)("Longer", (base,), {"last": fields.Operand()})
    a, b, c = values(ir.i1, ir.i8, ir.i16)
    assert longer(a, [b], c).rest == (b,) and base(a, [b, c]).rest == (b, c)
