import pytest

from tdgen import ir
from tests.ir.toy_dialect import AddOp, ConstOp, ScopeOp, UseOp, constant, parse, values

NESTED = """
%0 = "toy.make"() : () -> i32
"toy.scope"() ({
^bb0(%x: i32):
  %1 = "toy.add"(%0, %x) : (i32, i32) -> i32
  "toy.jump"()[^bb1] : () -> ()
^bb1:
  "toy.use"(%1) : (i32) -> ()
  "toy.end"() : () -> ()
}) : () -> ()
"""


def test_walk_by_class():
    module = parse(NESTED)
    (scope,) = module.walk(ScopeOp)
    for holder in (module, scope.regions[0], module.body):
        assert [op.name for op in holder.walk((UseOp, AddOp))] == ["toy.add", "toy.use"]
    inside_out = module.walk(ScopeOp | AddOp, post_order=True)
    assert [op.name for op in inside_out] == ["toy.add", "toy.scope"]
    assert list(module.walk(ConstOp)) == []
    with pytest.raises(TypeError, match="must be an op class or an interface, not str"):
        module.walk("toy.add")


def test_replace_uses_if():
    old, new = values(ir.i32, ir.i32)
    add = AddOp(old, old)
    old.replace_uses_if(new, lambda use: use.index == 1)
    assert add.operands == [old, new]
    assert (old.uses, new.uses) == ([(add, 0)], [(add, 1)])


def test_a_region_is_cloned_with_its_branches():
    module = parse(NESTED)
    made, scope = module.body
    (other,) = values(ir.i32)
    mapping = {made.result: other}
    with ir.InsertionPoint(module.body):
        copy = scope.regions[0].clone(mapping)
    first, second = copy
    assert copy.parent is None and len(module.body.operations) == 2
    assert first.first_op.operands == [other, first.arguments[0]]
    assert first.successors == (second,) and mapping[scope.regions[0].entry] is first


def test_a_failed_clone_of_a_region_leaves_no_uses():
    made, scope = parse(NESTED + '"toy.end"() : () -> ()').body.operations[:2]
    with pytest.raises(TypeError, match="'mapping' must be a value, not int"):
        scope.regions[0].clone({made.result: 3})
    assert made.result.use_count == 1


def test_the_innermost_location_counts():
    a, b, c = map(ir.NameLoc, "abc")
    block = ir.Block()
    with a:
        assert constant(1).location is ir.Location.current() is a
        assert block.add_argument(ir.i1).location is UseOp.create().location is a
        with ir.InsertionPoint(block, loc=b):
            assert constant(1).location is b
            with c:
                assert constant(1).location is c
                assert UseOp([], loc=a).location is a
        assert UseOp([], ip=ir.InsertionPoint(block, loc=b)).location is b
    assert ir.Location.current() is None and constant(1).location.file == __file__


def test_a_region_that_an_op_takes_is_named_from_that_op():
    region = ir.Region()
    with ir.InsertionPoint(region.add_block()):
        inner = constant(1)
    assert inner.get_name() == "%0"
    outer = ScopeOp.create([], [ir.i32], regions=[region])
    assert (outer.result.get_name(), inner.get_name()) == ("%0", "%1")


def test_create_refuses_an_erased_value():
    kept, gone = constant(1), constant(2)
    gone.owner.erase()
    with pytest.raises(ir.AccessError, match="'operands' is a value that was erased"):
        AddOp.create([kept, gone], [ir.i32])
    assert not kept.has_uses


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: m.clone(ip=m.body), "'ip' must be InsertionPoint, not Block"),
        (lambda m: m.body.erase_argument("a"), "'index' must be int, not str"),
        (lambda m: ir.lookup_symbol(m, 3), "'symbol' must be str, not int"),
        (
            lambda m: ir.SymbolTable(m).lookup(ir.StringAttr("f")),
            "'name' must be str, not StringAttr",
        ),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call(ir.ModuleOp())
