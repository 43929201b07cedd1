import pytest

from tdgen import ir
from tests.ir.bytecode.samples import FLOW, VALUES, parse


@pytest.mark.parametrize("text", [FLOW, VALUES], ids=["flow", "values"])
def test_two_readings_are_equivalent_and_locations_count_on_request(text):
    first, second = parse(text), parse("\n" + text)
    assert first.is_structurally_equivalent(second)
    assert first.is_structurally_equivalent(parse(text), locations=True)
    difference = ir.first_difference(first, second, locations=True)
    assert difference.what.startswith("the location differs: loc(")


@pytest.mark.parametrize(
    "old, new, op, what",
    [
        ('"x.end"', '"x.stop"', "x.end", "the name differs: x.end against x.stop"),
        ("(%a, %b)", "(%b, %a)", "x.end", "operand #0 differs: <%arg0: i8"),
        ("[^bb2, ^bb3]", "[^bb3, ^bb2]", "x.jump", "successor #0 differs: <block ^bb2"),
        (
            "(%b) : (i8)",
            "() : ()",
            "x.make",
            "the number of operands differs: 1 against 0",
        ),
        (
            "(%b) :",
            "(%b) {n} :",
            "x.make",
            "attribute 'n' differs: nothing against unit",
        ),
        ("(%b) :", "(%b) <1> :", "x.make", "what it has as properties differs"),
        (
            "i1\n}) :",
            "i2\n}) :",
            "x.make",
            "the type of result #0 differs: i1 against i2",
        ),
        ("{}, ", "{^bb0:}, ", "x.body", "the number of blocks in region #1 differs"),
        (
            "^bb2:",
            "^bb2(%z: i1):",
            "x.body",
            "the number of arguments of a block differs",
        ),
        (
            "-> () }",
            "-> () module {} }",
            "builtin.module",
            "the number of ops in a block",
        ),
        ("0x0100000007", "0x0100000008", "x.elements", "attribute 'l' differs"),
        ("<1>, distinct[0]", "<1>, distinct[3]", "x.others", "attribute 'n' differs"),
    ],
)
def test_the_first_difference(old, new, op, what):
    text = FLOW if old in FLOW else VALUES
    difference = ir.first_difference(parse(text), parse(text.replace(old, new)))
    assert difference.left.name == op and difference.what.startswith(what)
    assert f"left:  {difference.left!r}\n  right: {difference.right!r}" in str(
        difference
    )


def test_values_from_outside_must_be_the_same():
    op = parse(FLOW).body.first_op
    assert op.is_structurally_equivalent(op.clone())
    assert not op.is_structurally_equivalent(parse(FLOW).body.first_op)


def test_a_parameter_that_is_no_number_equals_itself(project):
    package = project.define("""
        def T_Scale : TypeDef<T_Dialect, "Scale"> {
          let mnemonic = "scale";
          let parameters = (ins "double":$factor);
          let assemblyFormat = "`<` $factor `>`";
        }""").package()
    text = '"x.a"() : () -> !t.scale<0x7FF8000000000000>'
    first, second = (ir.parse(text, package, allow_unregistered=True) for _ in "12")
    assert ir.first_difference(first, second) is None
