import random

import pytest

from tdgen import ir

NUMBERS = """"int":$a, DefaultValuedParameter<"int", "3">:$b,
    OptionalParameter<"std::optional<int>">:$c"""
FORMATS = {
    "spaced": "`<` $a `x` `(` `)` `->` `[` $b `]` `` `:` ` ` $c `>`",
    "listed": "`<` params `>`",
    "keyed": "`<` struct($c, $a, $b) `>`",
    "grouped": "`<` $a (`,` `b` $b^)? (`[` $c^ `]`) : (`none`)? `>`",
    "inverted": "`<` $a (`plain`) : (`with` $b^)? ($c^ `*`)? `>`",
    "trailing": "`<` $a (`,` struct($b, $c)^)? `>`",
    "hooked": '`<` $a custom<Scaled>(ref($a), $b, "10") (custom<Star>($c)^)? `>`',
    "member": "`<` struct($a, $b, custom<Star>($c)) `>`",
}
HOOKS = """
from generated import t

def parse_scaled(parser, a, factor):
    return parser.parse_integer() // factor - a

def print_scaled(printer, a, b, factor):
    printer.write(str((a + b) * factor))

def parse_star(parser):
    return parser.parse_integer() if parser.accept("*") else None

def print_star(printer, c):
    printer.write(f"*{c}")

class TagAttr(t.TagAttr):
    @classmethod
    def parse_tag(cls, parser):
        return len(parser.parse_keyword())

    def print_tag(self, printer):
        printer.write("x" * self.tag)
"""


def attribute(word, format, parameters=NUMBERS):
    return f"""def {word.title()} : AttrDef<T_Dialect, "{word.title()}"> {{
  let mnemonic = "{word}";
  let parameters = (ins {parameters});
  let assemblyFormat = [{{{format}}}];
}}
"""


@pytest.fixture(scope="module")
def t(new_project):
    td = "".join(attribute(word, format) for word, format in FORMATS.items())
    td += attribute("counted", "`<` struct($x) `,` $y `>`", '"int":$x, "int":$y')
    td += attribute(
        "outer",
        "`<` $x `,` qualified($y) `,` $z `>`",
        '"ListedAttr":$x, "ListedAttr":$y, "DenseI32ArrayAttr":$z',
    )
    td += attribute("missing", "`<` custom<Missing>($a) `>`")
    td += 'def CppTag : AttrParameter<"unsigned", ""> { let parser = "parseTag()"; }\n'
    td += attribute("tag", "`<` struct(params) `>`", "CppTag:$tag")
    td += attribute("bare", "`<` struct(params) `>`", "CppTag:$tag")
    return new_project().define(td, HOOKS).package().t


@pytest.mark.parametrize(
    "word, values, text",
    [
        ("spaced", (1, 2, 4), "<1 x() -> [2]: 4>"),
        ("listed", (1,), "<1>"),
        ("listed", (1, 2, 4), "<1, 2, 4>"),
        ("listed", (1, 3, 4), "<1, 3, 4>"),
        ("keyed", (1, 3, 0), "<c = 0, a = 1>"),
        ("grouped", (1,), "<1 none>"),
        ("grouped", (1, 2, 4), "<1, b 2[4]>"),
        ("inverted", (1,), "<1 plain>"),
        ("inverted", (1, 2, 0), "<1 with 2 0 *>"),
        ("trailing", (1,), "<1>"),
        ("trailing", (1, 3, 4), "<1, c = 4>"),
        ("hooked", (1, 2, 4), "<1 30 *4>"),
        ("member", (1, 3, 4), "<a = 1, c = *4>"),
        ("counted", (1, 2), "<x = 1, 2>"),
        ("tag", (3,), "<tag = xxx>"),
    ],
)
def test_text(t, word, values, text):
    value = t.TDialect.attributes[word](*values)
    assert str(value) == f"#t.{word}{text}"
    assert ir.parse_attribute(str(value), [t]) is value


@pytest.mark.parametrize("word", [word for word in FORMATS if word != "spaced"])
def test_random_values_read_back(t, word):
    chance = random.Random(word)
    for _ in range(40):
        a, b = chance.randint(-5, 5), chance.randint(2, 4)
        value = t.TDialect.attributes[word](a, b, chance.choice([None, 0, 3, -7]))
        assert ir.parse_attribute(str(value), [t]) is value


def test_nested_values_lose_their_prefix_unless_qualified(t):
    one = t.ListedAttr(1)
    outer = t.OuterAttr(one, one, ir.DenseI32ArrayAttr([1, 2]))
    assert str(outer) == "#t.outer<<1>, #t.listed<1>, [1, 2]>"
    assert ir.parse_attribute("#t.outer<#t.listed<1>, <1>, [1, 2]>", [t]) is outer


def test_struct_members_come_in_any_order(t):
    assert ir.parse_attribute("#t.keyed<b = 2, a = 1>", [t]) is t.KeyedAttr(1, 2)


def test_without_its_hooks_a_format_is_opaque(t):
    assert t.MissingAttr.OPAQUE and t.BareAttr.OPAQUE and not t.TagAttr.OPAQUE


@pytest.mark.parametrize(
    "text, message",
    [
        ("#t.keyed<b = 2>", "struct is missing required parameter: a"),
        ("#t.keyed<a = 1, a = 1>", "duplicate or unknown struct parameter name: a"),
        ("#t.keyed<a = 1, >", "expected a parameter name in struct"),
        ("#t.grouped<1>", "expected 'none'"),
        ("#t.listed<x>", "expected integer value"),
        ("#t.outer<#t.keyed<a = 1>, <1>, []>", "invalid kind of attribute specified"),
    ],
)
def test_faulty_text(t, text, message):
    with pytest.raises(ir.ParseError, match=message):
        ir.parse_attribute(text, [t])


@pytest.mark.parametrize(
    "format, message",
    [
        ("$b", "format is missing reference to parameter: a"),
        ("$aa", "X has no parameter named 'aa'"),
        ("$a $a", "duplicate parameter 'a'"),
        ("$a params", "`params` captures duplicate parameter: a"),
        ("$a attr-dict", "unsupported directive kind"),
        ("ref($a)", "'ref' is only valid within a `custom` directive"),
        ("custom<F>(ref($a))", "parameter 'a' must be bound before it is referenced"),
        ("struct($a, $b) `,`", "`struct` directive with optional parameters cannot"),
        ("struct(custom<F>($a, $b))", "`struct` can only contain `custom` directives"),
        ("(`x` $a^)?", "parameters in an optional group must be optional"),
        ("$a (`x`^ $b)?", "optional group anchor must be a parameter or directive"),
    ],
)
def test_faulty_formats_are_located(project, format, message):
    refusal = project.define(attribute("x", format)).refusal()
    assert refusal.startswith("T.td:") and f": error: {message}" in refusal
    assert f"let assemblyFormat = [{{{format}}}];" in refusal
