import pytest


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


@pytest.mark.parametrize("namespace", ["::a", "::mlir::utils"])
def test_no_dialect_takes_an_enum_from_one_of_mlirs(project, namespace):
    project.write(
        "A.td",
        f"""
        include "mlir/Dialect/Linalg/IR/LinalgBase.td"
        def A : Dialect {{ let name = "a"; let cppNamespace = "{namespace}"; }}
        def A_Kind : EnumAttr<A, IteratorType, "kind"> {{ let cppClassName = "KindAttr"; }}
        def A_LoopOp : Op<A, "loop"> {{ let arguments = (ins IteratorTypeEnum:$kind); }}
        """,
    )
    package = project.package()
    ours, theirs = package.a.IteratorType, package.linalg.IteratorType
    assert package.a.KindAttr(theirs.reduction).value is ours.reduction
    assert package.a.LoopOp("reduction").kind == theirs.reduction


def test_an_extension_renames_no_op_of_the_dialect(project):
    t = project.define("""
        def My_SortOp : T_Op<"my.sort"> { let cppNamespace = "::my"; }
        def T_SortOp : T_Op<"list.sort">;
        """).package().t
    assert (t.SortOp().name, t.MySortOp().name) == ("t.list.sort", "t.my.sort")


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


def test_of_two_interfaces_that_would_import_each_other_mlirs_keeps_its_class(project):
    package = project.define("""
        def Tunable : OpInterface<"Tunable"> { let cppNamespace = "::t"; }
        include "mlir/Dialect/Transform/IR/TransformDialect.td"
        include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
        def T_AOp : T_Op<"a", [Tunable, TransformOpInterface]>;
        def TuneOp : Op<Transform_Dialect, "t.tune", [Tunable, TransformOpInterface]>;
        """).package()
    assert issubclass(package.t.AOp, package.transform.TransformOpInterface)
