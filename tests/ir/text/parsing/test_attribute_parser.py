import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tdgen import ir
from tdgen.ir.errors import ParseError
from tdgen.ir.limits import MAX_NESTING
from tdgen.ir.text.parsing.attribute_parser import AttributeParser


class Toy:
    NAME = "toy"
    DECLARES_ALL_TYPES = True
    DECLARES_ALL_ATTRIBUTES = False

    @classmethod
    def parse_type(cls, parser):
        return ir.i8 if parser.parse_optional_keyword() == "byte" else None

    @classmethod
    def parse_attribute(cls, parser, type):
        return None


class BoxType(ir.DialectType):
    __slots__ = FIELDS = ("element",)
    DIALECT, MNEMONIC = Toy, "box"

    @classmethod
    def parse(cls, parser):
        return cls._intern(*parser.parse_list(parser.parse_type, "<", ">"))

    def print(self, printer):
        printer.write(f"<{printer.type_text(self.element)}>")


class TextAttr(ir.DialectAttribute):
    __slots__ = FIELDS = ("text",)
    DIALECT, MNEMONIC, OPAQUE = Toy, "text", True

    @classmethod
    def from_text(cls, text, type=None):
        return cls._intern(text)

    def print(self, printer):
        printer.write(self.text)


Toy.types, Toy.attributes = {"box": BoxType}, {"text": TextAttr}


def parser_of(text):
    return AttributeParser(text, filename="f.mlir", dialects={"toy": Toy})


def parse(text):
    """Alias definitions, each ended by `|`, and then an attribute."""
    parser = parser_of(text)
    for _ in range(text.count("|")):
        parser.parse_alias_definition()
        parser.expect("|")
    attribute = parser.parse_attribute()
    assert parser.at_end
    return attribute


@pytest.mark.parametrize(
    "text, printed",
    [
        ("tensor <0x1 x // why\n f32>", "tensor<0x1xf32>"),
        (
            "[memref<2xi8>, memref<2xi8, 0>, memref<2xi8>]",
            "[memref<2xi8>, memref<2xi8>, memref<2xi8>]",
        ),
        ("[@a, @a::@b, @a, #toy.u<>, #toy.u<> : i8]", "="),
        ("0x10 : i8", "16 : i8"),
        ("16777217.0 : f32", "0x4B800000 : f32"),
        ("0.1 : f80", "0.100000000000000005551 : f80"),
        ("1.0e10 : f8E4M3FN", "0x7F : f8E4M3FN"),
        ("[0x7FF0000000000001 : f64]", "="),
        ("9" * 6000 + " : ui20000", "="),
        ('dense<"0x05"> : tensor<3xi1>', "dense<[true, false, true]> : tensor<3xi1>"),
        ("dense<[[], []]> : tensor<2x0xf32>", "dense<> : tensor<2x0xf32>"),
        ("dense<1> : tensor<1000000000x1000000000xi64>", "="),
        ("affine_set<(i) : (i <= 3)>", "affine_set<(d0) : (-d0 + 3 >= 0)>"),
        ('loc(fused[unknown, "a", "a"])', 'loc("a")'),
        ("[!toy<box<i1>>, !toy.byte]", "[!toy.box<i1>, i8]"),
        ("#toy<text a b>", "="),
        ('#a = 1 | !t = i8 | #toy.text<#a, "#a", !t>', '#toy.text<1 : i64, "#a", i8>'),
        (
            "[#toy.text<distinct[0]<>>, distinct[5]<>, distinct[0]<>]",
            "=",
        ),
    ],
    ids=lambda text: str(text)[:30],
)
def test_text_reads_and_prints(text, printed):
    assert str(parse(text)) == (text if printed == "=" else printed)


@pytest.mark.parametrize(
    "text, place, message",
    [
        ("[1,\n 300 : i8]", (2, 2), "integer constant out of range for attribute"),
        ("tensor<2xf32 // note\n ]", (1, 13), "expected '>' in tensor type"),
        (
            "vector<0xf32>",
            (1, 1),
            "vector types must have positive constant sizes but got 0",
        ),
        ('"a\\q"', (1, 3), "unknown escape in string literal"),
        ("{a, a}", (1, 5), "duplicate key 'a' in dictionary attribute"),
        ("[§]", (1, 2), "unexpected character"),
        ("[#nope]", (1, 7), "undefined symbol alias id 'nope'"),
        ("#a = 1 | #a = 2 | #a", (1, 10), "redefinition of attribute alias id 'a'"),
        ("!toy.nope", (1, 6), "unknown  type `nope` in dialect `toy`"),
        ("#toy.text<(>", (1, 10), "unbalanced '(' character in pretty dialect name"),
        ("i16777216", (1, 1), "integer bitwidth is limited to 16777215 bits"),
    ],
)
def test_errors_say_where_and_what(text, place, message):
    with pytest.raises(ParseError) as caught:
        parse(text)
    error, (line, column) = caught.value, place
    assert error.message == message
    assert error.location == ir.FileLineColLoc("f.mlir", line, column)
    assert error.source_line == text.split("\n")[line - 1]


def test_an_unknown_dialect_needs_leave():
    with pytest.raises(ParseError, match="type created with unregistered dialect"):
        parse("!other.t")
    parser = AttributeParser("!other.t", allow_unregistered=True)
    assert parser.parse_type() is ir.OpaqueType("other", "t")


def test_what_a_dialect_does_not_declare_is_unchecked():
    (undecided,) = parse("memref<2xf32, #toy.layout<1>, #toy.layout<2>>").unchecked
    assert undecided.what == "attribute '#toy.layout', which exists only in C++"


NESTS = [
    ("[", "1", "]"),
    ("{a = ", "unit", "}"),
    ("tuple<", "i1", ">"),
    ("() -> (", "i1, i1", ")"),
    ("!toy.box<", "i1", ">"),
    ("tensor<1xi1, [", "1", "]>"),
]


@pytest.mark.parametrize("before, core, after", NESTS)
def test_nesting_is_read_up_to_the_limit_and_refused_past_it(before, core, after):
    limit = sys.getrecursionlimit()
    depth = (MAX_NESTING - 2) // (3 if "tensor" in before else 1)
    deep = parse(before * depth + core + after * depth)
    assert parse(str(deep)) is deep
    with pytest.raises(ParseError, match="nest more than 256 deep"):
        parse(before * 5000 + core + after * 5000)
    assert sys.getrecursionlimit() == limit


def chain(count, body):
    steps = [f"#a{i + 1} = {body.replace('@', f'#a{i}')} |" for i in range(count)]
    return f"#a0 = 1 | {' '.join(steps)} #a{count}"


@pytest.mark.parametrize(
    "text, message",
    [
        (chain(300, "[@]"), "nest more than 256 deep"),
        (chain(40, "[@, @]"), "more than 16777216 parts"),
        (chain(40, "#toy.text<@, @>"), "aliases expand to more than 16777216"),
        ("loc(" + '"a"(' * 5000, "nest more than 256 deep"),
        ("dense<" + "[" * 5000, "nest more than 256 deep"),
        ("affine_map<() -> (" + "(-" * 5000, "nests more than 256 deep"),
        ("affine_map<(a, b) -> (" + "a + b + " * 5000, "nests more than 256 deep"),
        ("9" * 10**6, "limited to 262144 bits"),
        ("dense<-1> : tensor<i16777215>", "limited to 262144 bits"),
        ("array<i262144: " + "-1, " * 3000 + "0>", "take more than 67108864 bytes"),
        (f"dense<1> : tensor<{2**62}x2xi8>", "more than 9223372036854775807 elements"),
    ],
    ids=lambda text: text[:24],
)
def test_input_past_a_limit_is_refused(text, message):
    with pytest.raises(ParseError, match=message):
        parse(text)


def test_tokens_for_hooks():
    parser = parser_of('-> -0x1F word "a b" @"s" 1.5 2x?x3 (1, 2) <a<">">>')
    assert not parser.accept("-") and parser.accept("->")
    assert parser.parse_integer() == -31
    assert parser.parse_optional_keyword(["other"]) is None
    assert [parser.parse_keyword_or_string() for _ in "ab"] == ["word", "a b"]
    assert (parser.parse_symbol_name(), parser.parse_float()) == ("s", 1.5)
    assert parser.parse_dimension_list(trailing_x=False) == [2, ir.DYNAMIC, 3]
    assert parser.parse_list(parser.parse_integer, "(", ")") == [1, 2]
    assert parser.parse_balanced_text() == '<a<">">>'
    assert parser.at_end and parser.parse_optional_attribute() is None


def test_stripped_forms():
    parser = parser_of("<i1> !toy.box<i1> [1, -2] 7 i32")
    assert parser.parse_stripped_type(BoxType) is parser.parse_stripped_type(BoxType)
    assert parser.parse_stripped_attribute(ir.DenseI8ArrayAttr).values == (1, -2)
    assert str(parser.parse_stripped_attribute(ir.IntegerAttr, ir.i8)) == "7 : i8"
    with pytest.raises(ParseError, match="invalid kind of type specified"):
        parser.parse_type_of(ir.FloatType)


def test_a_location_alias_may_come_later():
    parser = parser_of('loc(#a) loc(#b) #a = loc("x")')
    first, second = parser.parse_trailing_location(), parser.parse_trailing_location()
    parser.parse_alias_definition()
    assert parser.resolve_location(first) is ir.NameLoc("x")
    with pytest.raises(ParseError, match="operation location alias was never defined"):
        parser.resolve_location(second)


@pytest.mark.parametrize(
    "body, message",
    [
        ("other: {}", "unknown key 'other' in file metadata dictionary"),
        ("dialect_resources: {nope: {}}", "dialect 'nope' is unknown"),
        ('dialect_resources: {builtin: {a: "1"}}', "hex string blob for key 'a'"),
        ('dialect_resources: {builtin: {a: "0x03000000"}}', "non-power-of-2 value: 3"),
    ],
)
def test_faulty_file_metadata(body, message):
    with pytest.raises(ParseError, match=message):
        parser_of(f"{{-# {body} #-}}").parse_file_metadata()


@pytest.mark.parametrize("length", [0, 255, 256, 257, 767, 768, 5000])
def test_a_long_string_ends_at_its_first_quote_or_escape(length):
    plain = "x" * length
    assert parse(f'["{plain}", "y"]')[0].value == plain
    assert parse(f'"{plain}\\n{plain}"').value == f"{plain}\n{plain}"
    for ending in "", '\n"':
        with pytest.raises(ParseError, match="expected '\"' in string literal"):
            parse(f'"{plain}{ending}')


def test_a_text_that_was_read_before_may_go_on_differently():
    text = '["a", "a" : i32, @f, @f::@g, dense<1> : tensor<i1>, dense<1> : tensor<i8>]'
    assert len(set(parse(text))) == 6


ESCAPES = {r"\\": b"\\", r"\"": b'"', r"\n": b"\n", r"\t": b"\t", r"\5c": b"\\"}
ESCAPES |= {r"\00": b"\0", r"\C3": b"\xc3", r"\A9": b"\xa9"}


@given(st.lists(st.sampled_from([*ESCAPES, *"ntxu05é "])))
def test_any_mix_of_escapes(pieces):
    data = b"".join(ESCAPES.get(piece, piece.encode()) for piece in pieces)
    attribute = ir.parse_attribute(f'"{"".join(pieces)}"')
    assert attribute.value.encode("utf-8", "surrogateescape") == data
    assert ir.parse_attribute(str(attribute)) is attribute


def test_attributes_that_start_alike_are_told_apart():
    texts = ["[[1], [2]]", "[[1], [3]]", "{a = {b}, c}", "{a = {b}, d}", '["]", "["]']
    texts += [f"affine_map<(d0) -> (d0 + {number})>" for number in (1, 2)]
    texts += [f'#x.y<<1>, "{end}">' for end in (">", "> ", "->")]
    array = ir.parse_attribute(f"[{', '.join(texts * 2)}]", allow_unregistered=True)
    assert list(map(str, array)) == texts * 2
