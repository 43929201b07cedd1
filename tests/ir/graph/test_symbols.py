import random

import pytest

from tdgen import ir
from tests.ir.toy_dialect import RefOp, SymbolOp, fault, parse

NESTED = """
module @outer { "toy.symbol"() <{sym_name = "leaf"}> : () -> () }
"toy.symbol"() <{sym_name = "plain"}> : () -> ()
"""


def test_nested_references():
    module = parse(NESTED)
    leaf = ir.lookup_symbol(module, ir.SymbolRefAttr("outer", ["leaf"]))
    assert leaf.sym_name == "leaf"
    assert ir.lookup_symbol(leaf, "leaf") is leaf
    assert ir.lookup_symbol(leaf, "plain") is None
    assert ir.lookup_symbol(module, ir.SymbolRefAttr("plain", ["leaf"])) is None


def test_insert_renames_and_erase_forgets():
    module = parse(NESTED)
    table = ir.SymbolTable(module)
    assert table.insert(SymbolOp("plain")) == "plain_0"
    module.verify()
    table.erase("plain")
    assert list(table) == list(ir.SymbolTable(module)) == ["outer", "plain_0"]
    with pytest.raises(TypeError, match="'toy.symbol' is not a symbol table"):
        ir.SymbolTable(table["plain_0"])


def test_redefinition():
    module = parse(NESTED + "module @plain {}")
    assert fault(module) == "redefinition of symbol named 'plain'"


def test_uses_start_at_the_nearest_table():
    parse(NESTED + '"toy.ref"() <{target = @outer::@leaf}> : () -> ()').verify()
    inner = 'module { "toy.ref"() <{target = @plain}> : () -> () }'
    assert fault(parse(NESTED + inner)) == "'toy.ref' op refers to unknown @plain"


def test_an_unregistered_op_defines_the_symbol_in_its_properties():
    text = '"other.symbol"() <{sym_name = "plain"}> {sym_name = "x"} : () -> ()'
    module = ir.parse(f"module @plain {{}} {text}", allow_unregistered=True)
    with pytest.raises(ir.VerifyError, match="redefinition of symbol named 'plain'"):
        module.verify()


def test_a_lookup_follows_changes_made_since_the_last():
    module = ir.parse("module @a {}\nmodule @b {}")
    a, b = module.body
    assert ir.lookup_symbol(module, "a") is a
    a.sym_name, b.sym_name = "b", "a"
    assert ir.lookup_symbol(module, "a") is b
    b.erase()
    assert ir.lookup_symbol(module, "a") is None
    added = module.body.append(ir.ModuleOp("a"))
    assert ir.lookup_symbol(module, "a") is added


def test_lookups_and_uses_agree_with_a_scan_after_any_edits():
    rng, module = random.Random(7), ir.ModuleOp()
    body, names = module.body, "abcdef"
    for _ in range(600):
        name, ops = rng.choice(names), list(body)
        op, step = rng.choice(ops) if ops else None, rng.randrange(6)
        if step < 2 or op is None:
            new = SymbolOp(name) if step else RefOp(ir.SymbolRefAttr(name))
            new.move_before(op) if op else body.append(new)
        elif step < 4:
            op.erase() if step == 2 else op.detach()
        elif isinstance(op, RefOp):
            op.target = ir.SymbolRefAttr(name)
        elif step == 4 or ir.lookup_symbol(module, name):
            op.sym_name = name
        else:
            ir.rename_symbol(op, name)
        table = ir.SymbolTable(module)
        for name in names:
            assert ir.lookup_symbol(module, name) is table.lookup(name)
        for name in table:
            users = [op for op in body.walk(RefOp) if op.target.root == name]
            assert [use.owner for use in ir.symbol_uses(table[name])] == users


def test_a_lookup_follows_the_properties_of_an_unregistered_op():
    module = ir.parse('"x.f"() <{sym_name = "a"}> : () -> ()', allow_unregistered=True)
    op = ir.lookup_symbol(module, "a")
    op.properties = ir.DictionaryAttr({"sym_name": ir.StringAttr("b")})
    assert (ir.lookup_symbol(module, "a"), ir.lookup_symbol(module, "b")) == (None, op)
