from tdgen import ir
from tdgen.library.support.nesting import (
    ancestors,
    nearest,
    nearest_of,
    nearest_with,
    outermost,
)
from tests.ir.toy_dialect import op_class


def test_the_search_goes_outward_from_the_parent():
    text = 'module { "my.outer"() ({ "my.inner"() : () -> () }) : () -> () }'
    module, outer, inner = ir.parse(text, [], allow_unregistered=True).walk()
    assert list(ancestors(inner, bool)) == [outer, module]
    assert nearest(inner, lambda op: op.name.startswith("my.")) is outer
    assert nearest_with(inner, "SymbolTable") is module
    assert nearest_with(module, "SymbolTable") is None
    assert (
        nearest_of(inner, ir.ModuleOp)
        is outermost(inner)
        is outermost(module)
        is module
    )


def test_the_verifier_climbs_a_nest_once():
    asked, found = [], []

    def is_module(op):
        asked.append(op)
        return isinstance(op, ir.ModuleOp)

    def verify_op(self):
        found.append(nearest(self, is_module))

    Probe = op_class(verify_op=verify_op)
    text = '"my.level"() ({ ' * 100 + '"my.end"() : () -> ()' + "}) : () -> ()" * 100
    module = ir.parse(text, [], allow_unregistered=True)
    for op in list(module.walk())[1:]:
        Probe(ip=ir.InsertionPoint(op))
    module.verify(allow_unchecked=True)
    assert found == [module] * 101 and len(asked) < 400
