from tdgen import ir
from tdgen.library.support.nesting import ancestors, nearest, nearest_with


def test_the_search_goes_outward_from_the_parent():
    text = 'module { "my.outer"() ({ "my.inner"() : () -> () }) : () -> () }'
    module, outer, inner = ir.parse(text, [], allow_unregistered=True).walk()
    assert list(ancestors(inner)) == [outer, module]
    assert nearest(inner, lambda op: op.name.startswith("my.")) is outer
    assert nearest_with(inner, "SymbolTable") is module
    assert nearest_with(module, "SymbolTable") is None
