"""The text for values that MLIR's own would not give back, and for their neighbours."""

import inspect

import pytest

from tdgen import ir

OPS = {
    "slice": (
        "OptionalAttr<I64Attr>:$low, OptionalAttr<I64Attr>:$high",
        "(`,` $low^)? (`,` $high^)? attr-dict",
    ),
    "count": ("I64Prop:$n, BoolProp:$on, StringProp:$s", "prop-dict attr-dict"),
    "tail": ("Variadic<I1>:$values", "$values attr-dict"),
    "note": ("OptionalAttr<StrAttr>:$text", "($text^)? attr-dict"),
    "typed": ("Variadic<AnyType>:$values", "$values attr-dict `:` type($values)"),
    "tagged": ("AnyType:$x, AnyAttr:$tag", "type($x) `of` $x $tag attr-dict"),
    "plain": ("I1:$a, Optional<I1>:$b", "$a (`,` $b^)? `to` attr-dict"),
}
DEFINITIONS = {
    "pair": (
        'ArrayRefParameter<"int64_t">:$sizes, "int64_t":$rank',
        "`<` `[` $sizes `]` `,` $rank `>`",
    ),
    "keyed": (
        'ArrayRefParameter<"int64_t">:$sizes, "int64_t":$rank',
        "`<` struct(params) `>`",
    ),
    "runon": ('ArrayRefParameter<"int64_t">:$sizes, "int64_t":$rank', "`<` params `>`"),
    "maybe": ('OptionalParameter<"::mlir::StringAttr">:$name', "`<` ($name^)? `>`"),
    "twins": (
        'DefaultValuedParameter<"int", "1">:$a, DefaultValuedParameter<"int", "1">:$b',
        "`<` (`,` $a^)? (`,` $b^)? `>`",
    ),
    "arrow": ('"::mlir::Type":$a, "::mlir::Type":$b', "`<` $a `>` `->` $b"),
    "bare": ('DefaultValuedParameter<"int", "0">:$n', "(`<` $n^ `>`)?"),
}
MORE = """
def AddOp : T_Op<"add", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$x, AnyType:$z);
  let results = (outs AnyType:$y);
  let assemblyFormat = "$x `,` $z attr-dict `:` type($y)";
}
def BoxOp : T_Op<"box", [NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}
def Hold : AttrDef<T_Dialect, "Hold"> {
  let mnemonic = "hold";
  let parameters = (ins "::mlir::Attribute":$value);
  let hasCustomAssemblyFormat = 1;
}
"""
VALUE = '%0:2 = "x.v"() : () -> (tensor<2xi1>, tensor<?xi1>)\n'


@pytest.fixture(scope="module")
def t(new_project):
    td = MORE
    for name, (arguments, format) in OPS.items():
        td += f"""def {name.title()}Op : T_Op<"{name}"> {{
          let arguments = (ins {arguments}); let assemblyFormat = "{format}"; }}\n"""
    for name, (parameters, format) in DEFINITIONS.items():
        td += f"""def {name.title()} : AttrDef<T_Dialect, "{name.title()}"> {{
          let mnemonic = "{name}"; let parameters = (ins {parameters});
          let assemblyFormat = "{format}"; }}\n"""
    return new_project().define(td).package().t


def read(text, t):
    return ir.parse(text, [t], allow_unregistered=True)


@pytest.mark.parametrize(
    "text",
    [
        "t.slice, 1\nt.slice, 1, 3",
        '"t.slice"() <{high = 3 : i64}> : () -> ()',
        't.count <{n = 0 : i64, on = false, s = ""}>',
        "t.tail \nt.tail ",
        f'"t.tail"() : () -> ()\n{VALUE}',
        "t.note\nt.note\nt.slice",
        # Only as the last one gives way do those before it meet a string.
        '"t.note"() : () -> ()\n' * 2 + '"t.slice"() <{high = 3 : i64}> : () -> ()',
        '"t.typed"() : () -> ()',
        VALUE + "%1 = t.add %0#0, %0#0 : tensor<2xi1>",
        VALUE
        + '%1 = "t.add"(%0#0, %0#1) : (tensor<2xi1>, tensor<?xi1>) -> tensor<2xi1>',
        VALUE + "t.tagged tensor<2xi1> of %0#0 #t.bare",
        '%0 = "x.v"() : () -> i1\n"t.tagged"(%0) <{tag = #t.bare}> : (i1) -> ()',
        "t.box {\n}",
        '"t.box"() ({\n^bb0:\n}) : () -> ()',
    ],
)
def test_an_op_gives_way_to_generic_form_only_where_it_must(t, text):
    lines = "".join(f"  {line}\n" for line in text.splitlines())
    generic = read(text, t).get_asm(generic=True)
    assert str(read(generic, t)) == f"module {{\n{lines}}}\n"


def test_a_required_property_must_be_given(t):
    with pytest.raises(ir.ParseError, match="expected key entry for n in Dictionary"):
        read('t.count <{on = true, s = ""}>', t)


def test_a_format_that_cannot_be_misread_has_no_check(t):
    assert "avoid" not in inspect.getsource(t.PlainOp.print)
    assert 'avoid(printer, ",")' in inspect.getsource(t.SliceOp.print)


@pytest.mark.parametrize(
    "name, values, text",
    [
        ("pair", ([], 0), "#t.pair<[], 0>"),
        ("keyed", ([1, 2], 2), "#t.keyed<sizes = 1, 2, rank = 2>"),
        ("runon", ([], 0), "#t.runon<, 0>"),
        ("runon", ([1, 2], 2), '#t<"runon"(sizes = [1, 2], rank = 2)>'),
        ("maybe", (), "#t.maybe<>"),
        ("twins", (2,), "#t.twins<, 2>"),
        ("twins", (1, 2), "#t.twins<, 1, 2>"),
        ("arrow", (ir.i1, ir.i1), "#t<arrow<i1> -> i1>"),
        ("arrow", (ir.i1, ir.TupleType([])), "#t<arrow<i1> -> tuple<>>"),
    ],
)
def test_the_text_of_an_attribute(t, name, values, text):
    value = t.TDialect.attributes[name](*values)
    assert str(value) == text
    assert ir.parse_attribute(text, [t]) is value


@pytest.mark.parametrize("kind, sigil", [("Type", "!"), ("Attr", "#")])
def test_a_second_class_with_one_mnemonic_reads_back_as_itself(project, kind, sigil):
    definition = """def {0} : {1}Def<T_Dialect, "{0}"> {{ let mnemonic = "box";
      let parameters = (ins "int":$n); let assemblyFormat = "`<` $n `>`"; }}"""
    td = "".join(definition.format(name, kind) for name in ("Box", "Crate"))
    t = project.define(td).package().t
    box, crate = (getattr(t, name + kind)(1) for name in ("Box", "Crate"))
    assert str(box) == f"{sigil}t.box<1>"
    assert str(crate) == f'{sigil}t<"Crate{kind}"(n = 1)>'
    module = read(f"module attributes {{x.a = {box}, x.b = {crate}}} {{}}", t)
    for copy in module, read(module.to_bytecode(), t):
        found = [copy.attributes[name] for name in ("x.a", "x.b")]
        assert [a.value if kind == "Type" else a for a in found] == [box, crate]


def test_an_attribute_ends_with_its_name_if_a_space_follows(t):
    assert (
        ir.Parser("#t.bare <1>", dialects=ir.DialectSet([t])).parse_attribute().n == 0
    )


@pytest.mark.parametrize(
    "text, message",
    [
        ('#t<"pair"(rank = 1)>', "needs its parameter 'sizes'"),
        ('#t<"pair"(rank = 1, rank = 1)>', "duplicate or unknown parameter name: rank"),
    ],
)
def test_faulty_generic_attributes(t, text, message):
    with pytest.raises(ir.ParseError, match=message):
        ir.parse_attribute(text, [t])


@pytest.mark.parametrize("holder", ["#t.hold", "#x.hold", "!x.hold"])
def test_resources_in_kept_text_stay_apart(t, holder):
    def module(byte):
        attribute = f'{holder}<dense_resource<w> : tensor<1xi8>, "dense_resource<w>">'
        blobs = (
            f'{{-# dialect_resources: {{ builtin: {{ w: "0x01000000{byte}" }} }} #-}}'
        )
        return read(f"module attributes {{x.a = {attribute}}} {{}}\n{blobs}", t)

    first = module("2A")
    first.attributes["x.b"] = module("2B").attributes["x.a"]
    text = str(first)
    assert (
        f'x.b = {holder}<dense_resource<w_1> : tensor<1xi8>, "dense_resource<w>">'
        in text
    )
    assert 'w: "0x010000002A"' in text and 'w_1: "0x010000002B"' in text
