import pytest

from tdgen.ods.model import AllOf, Arity, InterfaceTrait, Leaf, NativeTrait, cpp_text


def only_op(project, td):
    ((op,),) = [dialect.ops for dialect in project.define(td).model().dialects]
    return op


def test_substitutions_reach_into_a_concatenation_from_the_inside_out(project):
    op = only_op(
        project,
        """
        def Inner : SubstLeaves<"$_self", "f($_self)", CPred<"a($_self)">>;
        def Outer : SubstLeaves<"$_self", "g($_self)",
                                And<[Concat<"p($_self, ", Inner, ")">, CPred<"b">]>>;
        def T_AOp : T_Op<"a"> { let arguments = (ins Type<Outer, "x">:$x); }
        """,
    )
    assert op.operands[0].constraint.predicate == AllOf(
        (Leaf("p(g($_self), (a(f(g($_self)))))"), Leaf("b"))
    )


def test_code_that_closes_its_parentheses_keeps_its_meaning(project):
    op = only_op(
        project,
        """
        def T_AOp : T_Op<"a"> { let arguments = (ins Type<CPred<"a) || (b">>:$x); }
        """,
    )
    assert cpp_text(op.operands[0].constraint.predicate) == "((a) || (b))"


def test_arities_effects_and_defaults(project):
    op = only_op(
        project,
        """
        def T_AOp : T_Op<"a", [AttrSizedOperandSegments]> {
          let arguments = (ins Arg<AnyMemRef, "the buffer", [MemRead, MemWrite]>:$a,
                               Optional<I32>:$b, VariadicOfVariadic<I32, "sizes">:$c,
                               DenseI32ArrayAttr:$sizes,
                               DefaultValuedAttr<I64Attr, "3">:$n);
        }
        """,
    )
    a, b, c = op.operands
    assert (a.summary, a.effects) == ("the buffer", ("read", "write"))
    assert (b.arity, c.arity) == (Arity.OPTIONAL, Arity.VARIADIC_OF_VARIADIC)
    assert b.constraint == c.constraint and c.sizes_attribute == "sizes"
    assert (op.attributes[1].default, op.attributes[1].constraint.name) == (
        "3",
        "I64Attr",
    )


def test_a_declared_interface_keeps_its_verifier_and_its_bases(project):
    op = only_op(
        project,
        """
        def Base : OpInterface<"Base"> { let cppNamespace = "::t"; }
        def Checked : OpInterface<"Checked", [Base]> {
          let cppNamespace = "::t";
          let verify = [{ return check($_op); }];
        }
        def T_AOp : T_Op<"a", [DeclareOpInterfaceMethods<Checked>,
                               ParentOneOf<["BOp", "::u::COp"]>]>;
        """,
    )
    assert op.traits == (
        InterfaceTrait("t::Base"),
        InterfaceTrait("t::Checked", verifies=True),
        NativeTrait("mlir::OpTrait::HasParent", ("BOp", "u::COp"), structural=True),
    )


def test_only_a_terminator_of_2019_may_have_undeclared_successors(project):
    project.define("""
        def T_NewOp : T_Op<"new", [Terminator]>;
        def T_OldOp : T_Op<"old", [Terminator]> {
          let builders = [OpBuilder<"Builder *, OperationState *result">];
        }
        """)
    new, old = project.model().dialects[0].ops
    assert (new.any_successors, old.any_successors) == (False, True)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("let arguments = (ins I32:$x, I32:$x);", "uses the name 'x' twice"),
        ("let arguments = (ins I32Attr);", "attributes must be named"),
        ("let arguments = (outs I32:$x);", "'arguments' must start with 'ins'"),
        ("let arguments = (ins AnyRegion:$x);", "argument #0 is not a type"),
        ("let arguments = (ins 3:$x);", "entry #0 of 'arguments' has no constraint"),
        ("let results = (outs I32Attr:$x);", "result #0 is not a type"),
        (
            "let arguments = (ins Variadic<I32>:$x, Optional<I32>:$y);",
            "needs the trait 'AttrSizedOperandSegments' or 'SameVariadicOperandSize'",
        ),
        (
            "let regions = (region VariadicRegion<AnyRegion>:$x, AnyRegion:$y);",
            "only the last region can be variadic",
        ),
        (
            'let arguments = (ins VariadicOfVariadic<I32, "sizes">:$x);',
            "lacks the attribute 'sizes'",
        ),
    ],
)
def test_a_faulty_declaration_is_refused_at_its_line(project, body, message):
    refusal = project.define(f'def T_AOp : T_Op<"a"> {{ {body} }}').refusal()
    assert refusal.startswith("T.td:13:") and message in refusal


@pytest.mark.parametrize(("levels", "step"), [(600, "And<[p]>"), (60, "And<[p, p]>")])
def test_a_huge_predicate_is_refused(project, levels, step):
    project.define(f"""
        defvar huge = !foldl(And<[]>, !range({levels}), p, _, {step});
        def T_AOp : T_Op<"a"> {{ let arguments = (ins Type<huge>:$x); }}
        """)
    refusal = project.refusal()
    assert refusal.startswith("T.td:14:") and "may nest 100 deep" in refusal
