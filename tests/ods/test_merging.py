def add_root(project, name, text):
    project.write(name, f'include "T.td"\n{text}\n')


def test_a_definition_that_two_roots_reach_counts_once(project):
    project.define('def T_SharedOp : T_Op<"shared">;')
    add_root(project, "A.td", 'def T_AOp : T_Op<"a">;')
    add_root(project, "B.td", 'def T_BOp : T_Op<"b">;')
    (dialect,) = project.model().dialects
    assert [op.name for op in dialect.ops] == ["t.shared", "t.a", "t.b"]


def test_two_ops_with_one_name_are_refused_with_both_places(project):
    project.define("")
    add_root(project, "A.td", 'def T_AOp : T_Op<"same">;')
    add_root(project, "B.td", 'def T_BOp : T_Op<"same">;')
    refusal = project.refusal()
    assert "B.td:2:5: error: op 't.same' is defined twice" in refusal
    assert "A.td:2:5: note: the other definition is here" in refusal


def test_ops_that_would_share_a_class_are_named_after_their_mnemonics(project):
    project.define("")
    add_root(project, "A.td", 'def T_PickOp : T_Op<"pick">;')
    add_root(project, "B.td", 'def T_PickOp : T_Op<"tune.pick">;')
    (dialect,) = project.model().dialects
    assert [op.python_name for op in dialect.ops] == ["PickOp", "TunePickOp"]


def test_a_trait_may_name_an_op_of_another_root(project):
    project.define("")
    add_root(project, "A.td", 'def T_InnerOp : T_Op<"inner", [HasParent<"OuterOp">]>;')
    add_root(project, "B.td", 'def T_OuterOp : T_Op<"outer">;')
    assert 'HasParent("t.outer")' in project.files()["t.py"]


def test_an_enum_goes_to_the_dialect_of_its_namespace(project):
    project.define("""
        def Kind : I32EnumAttr<"Kind", "", [I32EnumAttrCase<"A", 0>]> {
          let cppNamespace = "::t";
        }
        """)
    add_root(
        project,
        "U.td",
        'def U_Dialect : Dialect { let name = "u"; }\n'
        'def U_AOp : Op<U_Dialect, "a"> { let arguments = (ins Kind:$kind); }',
    )
    package = project.package()
    assert package.u.AOp("A").kind is package.t.Kind.A
    assert not hasattr(package.u, "Kind")


def test_wrapping_an_enum_takes_it_from_no_other_dialect(project):
    project.define("""
        def Kind : I32EnumAttr<"Kind", "", [I32EnumAttrCase<"A", 0>]> {
          let cppNamespace = "::utils"; let genSpecializedAttr = 0;
        }
        def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"B", 0>]> {
          let cppNamespace = "::t::mode"; let genSpecializedAttr = 0;
        }
        def T_KindAttr : EnumAttr<T_Dialect, Kind, "kind">;
        """)
    add_root(
        project,
        "A.td",
        'def A_Dialect : Dialect { let name = "a"; }\n'
        'def A_KindAttr : EnumAttr<A_Dialect, Kind, "kind">;\n'
        'def A_ModeAttr : EnumAttr<A_Dialect, Mode, "mode">;',
    )
    package = project.package()
    for module in package.a, package.t:
        assert module.KindAttr("A").value is module.Kind.A
        assert module.Mode.B == 0


def test_an_enum_in_a_root_without_a_dialect_goes_to_its_namespace(project):
    project.define("")
    project.write(
        "Enums.td",
        """
        include "mlir/IR/EnumAttr.td"
        def Kind : I32EnumAttr<"Kind", "", [I32EnumAttrCase<"A", 3>]> {
          let cppNamespace = "::t";
        }
        """,
    )
    assert project.package().t.Kind.A == 3
