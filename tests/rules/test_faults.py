"""A faulty rule is an error at its place, in mlir-tblgen's words where it has some."""

import subprocess

import pytest

from tests.llvm import tool

CALL = 'NativeCodeCall<"f($_self)">'
HOLDS = 'Constraint<CPred<"true">>'
NO_BUILDER = 'def NoBuilder : Attr<CPred<"true">> { let constBuilderCall = ""; } '
FAULTS = {
    "(AOp $x, $y), [(BOp $x)]": "op 't.a' argument number mismatch: 2 in pattern vs. 1",
    "(AOp $x), [(POp $x)]": "op 't.p' argument number mismatch: 1 in pattern",
    "(AOp $x), [(BOp $y)]": "referencing unbound symbol 'y'",
    "(AOp:$x $x), [(BOp $x)]": "symbol 'x' bound more than once",
    "(KOp (KOp $x, $k), $k), [(BOp $x)]": "symbol 'k' bound more than once",
    "(AOp $x), []": "not enough values generated to replace the matched op",
    "(AOp $x), [(TwoOp:$t $x)]": "cannot use the same multi-result op 't' to generate",
    "(AOp I64Attr:$x), [(BOp $x)]": "the 1-th argument of op 't.a' should be an operand",
    "(KOp $x, I32:$k), [(BOp $x)]": "the 2-th argument of op 't.k' should be an attribute",
    "(VOp (AOp $x)), [(BOp $x)]": "use nested DAG construct to match op t.v's variadic",
    "(VOp I32:$x), [(VOp $x)]": "further constrain op t.v's variadic operand #0",
    "(AOp (variadic $x)), [(BOp $x)]": "variadic DAG construct can't match op t.a's",
    "(KOp (either $x, $k)), [(BOp $x)]": "either can only be applied on operand",
    "(POp (either $x)), [(BOp $x)]": "`either` only supports grouping two operands",
    f"(AOp ({CALL}:$c $x)), [(BOp $x)]": "binding symbol 'c' to NativecodeCall",
    '(AOp (NativeCodeCall<"f()"> $x)), [(BOp $x)]': "NativeCodeCall must have $_self",
    "(POp $x, $y), [(replaceWithValue $x, $y)]": "must take exactly one argument",
    "(AOp $x), [(replaceWithValue:$v $x)]": "binding symbol 'v' to non-operation",
    "(AOp $x), [(location $x)]": "location directive can only be used with op creation",
    '(AOp $x), [(BOp $x, (location "a", "b"))]': "Only one string attribute may be",
    "(AOp $x), [(XOp $x, (returnType $x))]": "Cannot specify explicit return types",
    '(AOp $x), [(KOp $x, "1")]': "raw string not supported as argument",
    "(AOp $x), [(KOp $x, (BOp $x))]": "only NativeCodeCall allowed in nested dag node",
    "(AOp $x), [(KOp $x, I64Attr:$x)]": "unhandled case when rewriting op",
    '(AOp $x), [(KOp $x, ConstantAttr<NoBuilder, "1">)]': "'constBuilderCall' field",
    "(KOp $x, $k), [(BOp $x)], [(I64Attr $k)]": "cannot use AttrConstraint in Pattern",
    "(POp $x, $y), [(BOp $x)], [(I32 $x, $y)]": "type constraint requires exactly one",
    f"(AOp $x), [(BOp $x)], [({HOLDS} 1)]": "can only be symbol references",
    "(AOp $x), [(BOp $x)], [], [], (addBenefit)": "takes and only takes one integer",
}
# mlir-tblgen crashes on these, or leaves them to the C++ compiler.
OWN_FAULTS = {
    "(I32 $x), [(BOp $x)]": "the root of a source pattern must be an op",
    "(AOp $x), [(I32 $x)]": "'I32' is not an op or a NativeCodeCall",
    "(AOp $x), [(BOp $x)], [(BOp $x)]": "'BOp' is not a constraint",
    "(TwoOp:$t $x), [(BOp $x), (BOp $t__2)]": "symbol 't' has no result #2",
}


def test_each_fault_is_reported_at_its_rule(with_rules):
    faults = FAULTS | OWN_FAULTS
    rules = NO_BUILDER + "\n".join(f"def : Pattern<{rule}>;" for rule in faults)
    errors = [
        line for line in with_rules(rules).refusal().split("\n") if "error:" in line
    ]
    assert len(errors) == len(faults)
    for line, (found, words) in enumerate(zip(errors, faults.values(), strict=True), 2):
        assert found.startswith(f"Rules.td:{line}:") and words in found


@pytest.mark.slow
@pytest.mark.parametrize("rule", FAULTS)
def test_mlir_tblgen_has_the_same_words(with_rules, mlir_include, rule):
    text = f'include "mlir/IR/PatternBase.td"\n{NO_BUILDER}def : Pattern<{rule}>;'
    defs = with_rules(text).defs
    command = [tool("mlir-tblgen"), "--gen-rewriters", "-I", mlir_include, "Rules.td"]
    done = subprocess.run(command, cwd=defs, capture_output=True, text=True)
    assert FAULTS[rule] in done.stderr
