"""C++ in rules that needs hooks, and hooks that need rules."""

import subprocess
import sys

import pytest

from tdgen import ir
from tests.rules.conftest import OPS, chain, names_in

TWICE = "def Twice : Pat<(AOp (AOp $x)), (BOp $x)>;"
LACKING = """
def Odd : NativeCodeCall<"kTable[$0.getType()] + $_loc">;
def Fine : Constraint<CPred<"kLimit > $0.getType()">>;
def Plain : Pat<(BOp $x), (replaceWithValue $x)>;
def Calls : Pat<(AOp $x), (KOp $x, (NativeCodeCall<"ns::getKey($_builder, $_loc, $0)"> $x))>;
def Named : Pat<(XOp $x), (KOp $x, (Odd $x)), [(Fine $x)]>;
def Matches : Pat<(KOp (NativeCodeCall<"peel($_self, &$0)"> $x), $k), (KOp $x, $k)>;
def Untyped : Pat<(VOp (variadic $x)), (AOp (XOp $x))>;
def Whole : Pat<(POp $x, $y), (NativeCodeCall<"kOther">)>;
"""


def test_the_report_gives_the_hook_for_each_kind_of_cpp(with_rules):
    report = with_rules(LACKING).report()
    assert "module rules_patterns: 1 of 6 rules are in Python" in report
    assert "  Calls on t.a at " in report
    assert [line.strip() for line in report.split("\n") if "hook:" in line] == [
        "hook: def get_key(loc: ir.Location, value: ir.Value)",
        "hook: def satisfies_fine(value0) -> bool",
        "hook: def native_odd(value0, loc)",
        "hook: def peel(op: ir.Operation) -> ir.Value | None",
        "hook: def infer_result_types(self)  # in XOp",
        "hook: @ir.pattern def Whole(op: t.POp, rewriter: ir.Rewriter)",
    ]


def test_a_set_with_an_untranslated_rule_changes_nothing(with_rules):
    package = with_rules(LACKING).package()
    module = chain(package, "b")
    with pytest.raises(ir.RewriteError, match="'Calls' cannot be applied.*get_key"):
        ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert names_in(module) == ["t.b"]
    ir.apply_patterns(module, [package.rules_patterns.Plain])
    assert names_in(module) == []


def test_the_reported_hooks_complete_the_rules(with_rules):
    project = with_rules(
        LACKING,
        """
        from generated import t
        from tdgen import ir

        class XOp(t.XOp):
            def infer_result_types(self):
                return [self.x.type]

        def get_key(loc, value):
            return ir.IntegerAttr(value.type.width, ir.i64)

        def satisfies_fine(value):
            return value.type is ir.i32

        def native_odd(value, loc):
            return ir.IntegerAttr(7, ir.i64)

        def peel(op):
            return op.x if isinstance(op, t.KOp) else None

        @ir.pattern
        def Whole(op: t.POp, rewriter):
            rewriter.replace_op(op, op.y)
            return True
        """,
    )
    package = project.package()
    assert package.rules_patterns.Whole in package.rules_patterns.PATTERNS
    for ops, key in (("a",), 32), (("a", "b", "x"), 7):
        module = chain(package, *ops)
        ir.apply_patterns(module, package.rules_patterns.PATTERNS)
        assert [op.k for op in module.walk(package.t.KOp)] == [key]


def test_a_statement_can_end_the_rule(with_rules):
    call = 'NativeCodeCallVoid<"if (failed(check($0))) return failure(); mark($0);">'
    package = with_rules(
        f"def : Pattern<(AOp $x), [({call} $x), (BOp $x)]>;",
        """
        MARKED = []
        def check(value):
            return value.defining_op.name == "u.make"
        def mark(value):
            MARKED.append(value)
        """,
    ).package()
    module = chain(package, "a", "a")
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert (
        names_in(module) == ["t.b", "t.a"] and len(package.rules_patterns.MARKED) == 1
    )


def test_an_op_with_a_constructor_of_its_own_is_still_built(with_rules):
    project = with_rules(TWICE)
    hooks = """
        class BOp:
            def __init__(self, *, only_this):
                self.initialize(x=only_this)
        """
    project.write("T.py", hooks)
    package = project.package()
    module = chain(package, "a", "a")
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert names_in(module) == ["t.b"]


@pytest.mark.parametrize(
    "member",
    [
        "CANONICALIZERS = (t_patterns.Twice,)",
        "CANONICALIZERS = t_patterns.PATTERNS",
        'CANONICALIZERS = ("t_patterns.Twice",)',
        "def canonicalize(self, rewriter): return t_patterns.Twice(self, rewriter)",
    ],
)
def test_rules_in_the_dialects_own_file_are_its_canonicalizers(project, member):
    hooks = f"from generated import t, t_patterns\nclass AOp(t.AOp):\n    {member}\n"
    package = project.define(OPS + TWICE, hooks).package()
    module = chain(package, "a", "a")
    ir.canonicalize(module)
    assert names_in(module) == ["t.b"]
    if not member.startswith("def"):  # Type checkers need that for the hook's class.
        assert str(
            eval(package.t.AOp.__annotations__["CANONICALIZERS"], vars(package.t))
        ).startswith("typing.ClassVar[")
    for first in ("t", "t_patterns") if member.startswith("def") else ():
        command = [sys.executable, "-c", f"import {project.name}.{first}"]
        subprocess.run(command, cwd=project.folder, check=True)


@pytest.mark.parametrize(
    "member, message",
    [
        ("CANONICALIZERS = (t_patterns.Twicee,)", "did you mean 't_patterns.Twice'?"),
        ('CANONICALIZERS = ("t_pattern",)', "there is no rule 't_pattern'"),
        ("OTHER = t_patterns.Twice", "'Twice' does not exist yet"),
    ],
)
def test_a_wrong_use_of_a_rule_is_an_error_in_the_hook_file(project, member, message):
    hooks = f"from generated import t, t_patterns\nclass AOp(t.AOp):\n    {member}\n"
    refusal = project.define(OPS + TWICE, hooks).refusal()
    assert refusal.startswith("T.py:3:") and message in refusal


BUILDERS = """
def WideOp : Free<"wide", (ins AnyType:$x)> {
  let builders = [OpBuilder<(ins "Value":$x), [{
    build($_builder, $_state, $_builder.getI64Type(), x); }]>];
}
def LateOp : Free<"late", (ins AnyType:$x)> { let builders = [OpBuilder<(ins "Value":$x)>]; }
def Widen : Pat<(AOp $x), (XOp (WideOp (BOp $x)))>;
def InCpp : Pat<(BOp (XOp $x)), (XOp (NativeCodeCall<"WideOp::create($_builder, $_loc, $0)"> $x))>;
def Later : Pat<(POp $x, $y), (XOp (LateOp $x))>;
"""


def test_a_nested_op_is_made_by_the_builder_that_cpp_would_choose(project):
    package = project.define(OPS + BUILDERS).package()
    for ops, rule in (["a"], package.t_patterns.Widen), ([], package.t_patterns.InCpp):
        module = chain(package, *ops)
        keep = module.body.operations[-1]
        with ir.InsertionPoint(keep):
            if not ops:
                keep.operands[0] = package.t.b(package.t.x(ir.i32, keep.operands[0]))
        ir.apply_patterns(module, [rule])
        assert [op.r.type for op in module.walk(package.t.WideOp)] == [ir.i64]
    hook = "hook: @classmethod def build(cls, ..., *, loc)  # in LateOp"
    assert hook in project.report()


def test_cpp_may_name_an_argument_inside_and_outside_an_op_that_it_builds(with_rules):
    call = 'NativeCodeCall<"POp::create($_builder, $_loc, BOp::create($_builder, $_loc, $0), $0)">'
    first = 'NativeCodeCall<"$0.getDefiningOp()->getOperand(0)">'
    package = with_rules(
        f"def : Pat<(AOp (AOp:$a $_)), ({call} ({first} $a))>;"
    ).package()
    module = chain(package, "a", "a")
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert names_in(module) == ["t.b", "t.p"]


def test_properties_of_any_kind_pass_from_op_to_op(project):
    fields = (
        "(ins AnyType:$x, OptionalProp<I64Prop>:$o, ArrayProp<I32Prop>:$l, I32Prop:$n)"
    )
    package = project.define(f"""{OPS}
        def FromOp : Same<"from", {fields}>;
        def ToOp : Same<"to", {fields}>;
        def : Pat<(FromOp $x, $o, $l, $n), (ToOp $x, $o, $l, $n),
                  [(Constraint<CPred<"$0.size() == 2 && $1.value_or(0) < 9">> $l, $o)]>;
        """).package()
    for optional in "[]", "[4]":
        properties = f"<{{l = [1 : i32, 2 : i32], n = -3 : i32, o = {optional}}}>"
        text = f"""%0 = "u.make"() : () -> i1
            %1 = "t.from"(%0) {properties} : (i1) -> i1
            "u.keep"(%1) : (i1) -> ()"""
        module = ir.parse(text, package, allow_unregistered=True)
        ir.apply_patterns(module, package.t_patterns.PATTERNS)
        assert f'"t.to"(%0) {properties}' in str(module)
