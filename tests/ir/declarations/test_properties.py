"""Native properties in generic form. The expected texts are those of mlir-opt."""

import pytest

from tdgen import ir

TD = """
def Mode : I32Enum<"Mode", "a mode", [I32EnumCase<"A", 0, "a">, I32EnumCase<"B", 1, "b">]> {
  let cppNamespace = "::t";
}
def ModeAttr : EnumAttr<T_Dialect, Mode, "mode"> { let assemblyFormat = "`<` $value `>`"; }
def T_POp : T_Op<"p"> {
  let arguments = (ins I32Prop:$n, UnitProp:$u, OptionalProp<I64Prop>:$o,
                       ArrayProp<I32Prop>:$all, EnumPropWithAttrForm<Mode, ModeAttr>:$m);
}
"""
UNSET = {"all": "[]", "m": "0 : i32", "n": "0 : i32", "o": "[]", "u": "false"}


@pytest.fixture(scope="module")
def read(new_project):
    package = new_project().define(TD).package()

    def read(text):
        module = ir.parse(f'"t.p"() {text} : () -> ()', [package])
        module.verify()
        return module.regions[0].entry.first_op

    return read


def generic(**changes):
    entries = ", ".join(f"{k} = {v}" for k, v in (UNSET | changes).items())
    return f"<{{{entries}}}>".replace("u = unit", "u")


@pytest.mark.parametrize(
    "name, given, stored",
    [
        ("n", "7 : i64", "7 : i32"),
        ("n", "-1 : i8", "-1 : i32"),
        ("u", "true", "unit"),
        ("u", "false", "false"),
        ("o", "[4 : i32]", "[4]"),
        ("all", "[1, 2 : i8]", "[1 : i32, 2 : i32]"),
        ("m", "1 : i64", "1 : i32"),
        ("m", "#t.mode<b>", "1 : i32"),
    ],
)
def test_a_property_is_stored_in_its_own_type(read, name, given, stored):
    op = read(f"<{{{name} = {given}}}>")
    assert generic(**{name: stored}) in op.get_asm(generic=True)


@pytest.mark.parametrize(
    "entry, message",
    [
        ('n = "s"', "expected IntegerAttr for key `value`"),
        ("o = 4", "expected optional properties to materialize as arrays"),
        ("o = [1, 2]", "expected optional properties to become 0- or 1-element arrays"),
        ('o = ["s"]', "expected IntegerAttr for key `value`"),
        ("all = 1", "expected array attribute"),
        ('m = "b"', "expected ModeAttr or IntegerAttr storage for Mode"),
        ("m = 9", "property 'm' failed to satisfy constraint: a mode"),
    ],
)
def test_what_cannot_be_a_property_is_refused(read, entry, message):
    with pytest.raises(ir.IRError) as caught:
        read(f"<{{{entry}}}>")
    assert caught.value.message.endswith(message)


def test_a_plain_attribute_does_not_set_the_property_of_its_name(read):
    op = read('{n = "s"}')
    assert op.n == 0
    assert f'{generic()} {{n = "s"}}' in op.clone().get_asm(generic=True)


def test_an_element_of_the_wrong_kind_fails_verification(read):
    op = read("")
    op.attributes["all"] = ir.to_attribute(["s"])
    with pytest.raises(ir.VerifyError, match="property 'all' failed to satisfy"):
        op.verify()
