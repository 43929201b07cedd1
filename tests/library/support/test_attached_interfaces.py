import pytest

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface


def test_only_another_projects_type_may_get_an_interface_from_cpp(project):
    t = project.define("""
        def Pointer : TypeInterface<"Pointer"> { let cppNamespace = "::t"; }
        def Listed : TypeDef<T_Dialect, "Listed", [Pointer]> { let mnemonic = "listed"; }
        def Plain : TypeDef<T_Dialect, "Plain"> { let mnemonic = "plain"; }
        """).package().t
    assert has_interface(t.ListedType(), "t::Pointer")
    assert not has_interface(ir.i32, "t::Pointer")
    assert not has_interface(t.ListedType(), "t::Mappable", "t::Pointer")
    with pytest.raises(ir.Undecided, match="attaches t::Pointer to '!t.plain'"):
        has_interface(t.PlainType(), "t::Pointer")
