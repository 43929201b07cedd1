import pytest

from tdgen import ir
from tests.ir.toy_dialect import RefOp, parse

PROGRAM = """
module attributes {x.entry = @plain} {
  module @outer {
    "toy.symbol"() <{sym_name = "leaf"}> : () -> ()
    "toy.symbol"() <{sym_name = "plain"}> : () -> ()
    "toy.ref"() <{target = @leaf}> {x.other = @plain} : () -> ()
  }
  "toy.symbol"() <{sym_name = "plain"}> : () -> ()
  "toy.ref"() <{target = @outer::@leaf}> : () -> ()
  "x.op"() <{a = [{b = @plain}]}> {t = tensor<1xi8, @outer::@leaf>} : () -> ()
}
"""


def symbol(module, *path):
    return ir.lookup_symbol(module, ir.SymbolRefAttr(path[0], path[1:]))


def uses(module, *path):
    found = ir.symbol_uses(symbol(module, *path))
    return [f"{use.owner.name} {use.reference}" for use in found]


def test_uses_follow_the_scopes():
    module = parse(PROGRAM)
    nested = ["toy.ref @outer::@leaf", "x.op @outer::@leaf"]
    assert uses(module, "outer", "leaf") == ["toy.ref @leaf", *nested]
    assert uses(module, "outer") == nested
    assert uses(module, "plain") == ["builtin.module @plain", "x.op @plain"]
    assert uses(module, "outer", "plain") == ["toy.ref @plain"]


def test_references_of_one_op():
    last = parse(PROGRAM).body.last_op
    assert list(map(str, ir.symbol_references(last))) == ["@outer::@leaf", "@plain"]


@pytest.mark.parametrize("path", [["outer"], ["outer", "leaf"]])
def test_renaming_changes_every_reference(path):
    module = parse(PROGRAM)
    ir.rename_symbol(symbol(module, *path), "new")
    assert str(module) == str(parse(PROGRAM.replace(path[-1], "new")))
    module.verify()


def test_renaming_leaves_a_namesake_alone():
    module = parse(PROGRAM)
    ir.rename_symbol(symbol(module, "plain"), "new")
    assert uses(module, "new") == ["builtin.module @new", "x.op @new"]
    assert uses(module, "outer", "plain") == ["toy.ref @plain"]


def test_a_taken_name_and_no_symbol_are_refused():
    module = parse(PROGRAM)
    with pytest.raises(ValueError, match="already has a symbol named 'outer'"):
        ir.rename_symbol(symbol(module, "plain"), "outer")
    with pytest.raises(ValueError, match="'toy.ref' op defines no symbol"):
        ir.symbol_uses(next(module.walk(RefOp)))


@pytest.mark.parametrize(
    "user, reason",
    [
        ('"x.op"() {a = #x.to<@f>} : () -> ()', "kept as text, refers to 'f'"),
        (
            '"x.op"() ({ "x.op"() {a = @f} : () -> () }) : () -> ()',
            "whether 'x.op' is a symbol table",
        ),
    ],
)
def test_a_reference_that_may_hide_is_undecided(user, reason):
    module = parse(f"module @f {{}} module @g {{}} {user}")
    before = str(module)
    with pytest.raises(ir.Undecided, match=reason):
        ir.rename_symbol(symbol(module, "f"), "new")
    assert str(module) == before
    assert uses(module, "g") == []


def test_ops_that_share_an_attribute_each_use_its_references():
    large = list(range(20))
    plain, holding = f"[{large}, [2]]", f"[{large}, [@f]]"
    users = (f'"x.op"() {{a = {a}}} : () -> ()' for a in [plain, holding] * 2)
    module = parse(f"module @f {{}} {' '.join(users)}")
    owners = [use.owner for use in ir.symbol_uses(symbol(module, "f"))]
    assert owners == list(module.body)[2::2]
