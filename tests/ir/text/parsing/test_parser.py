"""Reading ops: names, scopes, regions, errors and limits."""

import gc
import random
import sys

import pytest

from tdgen import ir
from tdgen.ir import reading
from tdgen.ir.limits import MAX_REGION_DEPTH


class Words(ir.Dialect):
    NAME = "w"


class BindOp(ir.Operation):
    """`w.bind (%inner = %outer) : type {...}`, whose region sees nothing outside."""

    OPERATION_NAME = "w.bind"
    DIALECT = Words
    DEFAULT_DIALECT = "w"
    TRAITS = (ir.traits.IsIsolatedFromAbove, ir.traits.NoTerminator)
    inputs = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))
    body = ir.fields.Region("body")

    @classmethod
    def parse(cls, parser):
        arguments, operands = parser.parse_assignment_list()
        parser.expect(":")
        type = parser.parse_type()
        for argument in arguments:
            argument.type = type
        position = parser.op_position
        body = parser.parse_region(arguments, shadowing=True)
        assert (parser.op_name, parser.op_position) == ("w.bind", position)
        return cls.create(parser.resolve_all(operands, type), regions=[body])


class SecretOp(ir.Operation):
    OPERATION_NAME = "w.secret"
    DIALECT = Words


def parse(text):
    return ir.parse(text, [Words], filename="t.mlir", allow_unregistered=True)


def refusal(text, read=parse):
    with pytest.raises(ir.ParseError) as caught:
        read(text)
    return str(caught.value)


def test_a_lone_module_is_the_result_and_anything_else_gets_one():
    assert parse("module @a {}").sym_name == "a"
    assert parse("module @a {}").parent_block is None
    assert [op.sym_name for op in parse("module @a {} module @b {}").body] == ["a", "b"]
    assert str(parse("// nothing")) == "module {\n}\n"


def test_uses_may_precede_their_definitions():
    use, source = parse("""
        "x.use"(%b#1, %a, %b#0) : (i1, i32, i64) -> ()
        %a, %b:2 = "x.make"() : () -> (i32, i64, i1)
        """).body
    a, b0, b1 = source.results
    assert list(use.operands) == [b1, a, b0]
    assert a.users == [use]


def test_blocks_keep_the_order_of_their_labels():
    (op,) = parse("""
        "x.f"() ({
          "x.br"()[^last, ^middle] : () -> ()
        ^middle(%a: i1): "x.br"()[^last] : () -> ()
        ^last: "x.end"() : () -> ()
        }) : () -> ()""").body
    first, middle, last = op.regions[0]
    assert first.successors == (last, middle)
    assert middle.argument_types == (ir.i1,)


def test_a_shadowing_region_reuses_names_and_has_its_default_dialect():
    source, outer = parse("""
        %a = "x.make"() : () -> i32
        w.bind (%a = %a) : i32 { bind (%a = %a) : i32 {} }""").body
    (inner,) = outer.body.entry
    assert outer.inputs == source.results
    assert list(inner.inputs) == list(outer.body.entry.arguments)


def test_locations_come_from_the_text_or_a_later_alias():
    plain, given = parse("""%a = "x.a"() : () -> i1
        "x.b"() ({ ^b(%b: i1 loc(#far), %c: i1): }) : () -> () loc(#far)
        #far = loc("far.c":3:4)""").body
    b, c = given.regions[0].entry.arguments
    assert plain.location == ir.FileLineColLoc("t.mlir", 1, 6)
    assert given.location == b.location == ir.FileLineColLoc("far.c", 3, 4)
    assert c.location == ir.FileLineColLoc("t.mlir", 2, 41)


MAKE = '%a = "x.a"() : () -> i1 '
ERRORS = {
    "3": "1:1: error: expected operation name in quotes",
    '""() : () -> ()': "1:1: error: empty operation name is invalid",
    '%a "x.a"': "1:3: error: expected '=' after SSA name",
    "%a, b = x": "1:4: error: expected valid ssa identifier",
    "%a:0 = x": "1:4: error: expected named operation to have at least 1 result",
    "%a = module {}": "1:1: error: cannot name an operation with no results",
    '%a:9 = "x.a"() : () -> i1': "defines 1 results but was provided 9 to bind",
    MAKE + MAKE: "1:25: error: redefinition of SSA value '%a'",
    MAKE + '"x.b"(%a#1) : (i1) -> ()': "reference to invalid result number",
    MAKE + '"x.b"(%a) : (i8) -> ()': "different type than prior uses: 'i8' vs 'i1'",
    '"x.b"(%a) : (i8) -> () ' + MAKE: "definition of SSA value '%a#0' has type 'i1'",
    '"x.b"(%a) : (i8) -> ()': "1:7: error: use of undeclared SSA value name",
    f'module {{ {MAKE} }} "x.b"(%a) : (i1) -> ()': "use of undeclared SSA value name",
    MAKE + 'w.bind () : i1 { "x.b"(%a) : (i1) -> () }': "use of undeclared SSA value",
    '"x.b"(%a) : () -> ()': "1:13: error: expected 1 operand type but had 0",
    '"x.b"() : i1': "1:11: error: expected function type",
    '"x.b"()[^a] : () -> ()': "1:9: error: reference to an undefined block",
    '"w.secret"()[^a] : () -> ()': "1:13: error: successors in non-terminator",
    "module { ^a: ^a: }": "1:14: error: redefinition of block '^a'",
    "module {": "1:7: error: expected operation name in quotes",
    "w.bind (%b = %a) : i1 { ^b: }": "invalid block name in region with named arg",
    "w.bind (%b = %a, %b = %a) : i1 {}": "region entry argument '%b' is already in use",
    "w.bind (%b#0 = %a)": "1:11: error: result number not allowed in argument list",
    "w.bind %a": "1:8: error: custom op 'w.bind' expected '('",
    "w.bind () i1": "1:10: error: expected ':'",
    "w.bnid": "custom op 'w.bnid' is unknown\nnote: did you mean 'w.bind'?",
    "nop": "custom op 'nop' is unknown (tried 'builtin.nop' as well)",
    "x.y": "Dialect `x' not found for custom op 'x.y' \nnote: Available dialects: bui",
    "w.secret 1": "only C++ knows the custom syntax; write the op in generic form",
    "module {} loc(#a)": "1:15: error: operation location alias was never defined",
    '"builtin.module"() <{sym_name = 3}> ({}) : () -> ()': (
        "invalid properties {sym_name = 3 : i64} for op builtin.module: "
        "Invalid attribute `sym_name` in property conversion: 3 : i64"
    ),
}


@pytest.mark.parametrize("text", ERRORS)
def test_errors_have_their_place_and_mlirs_words(text):
    assert ERRORS[text] in refusal(text)


def test_unregistered_ops_need_permission():
    def strictly(text):
        return ir.parse(text, [Words])

    assert "with an unregistered dialect" in refusal('"x.a"() : () -> ()', strictly)
    assert refusal('"w.secrte"() : () -> ()', strictly).endswith(
        "unregistered operation 'w.secrte' found in dialect ('w') that does not allow "
        "unknown operations\nnote: did you mean 'w.secret'?"
    )


def test_a_type_or_attribute_must_be_the_whole_text():
    assert ir.parse_type(" i32 ") is ir.i32
    assert ir.parse_attribute("1 : i32") is ir.IntegerAttr(1, ir.i32)
    assert "found trailing characters: 'x'" in refusal("i32 x", ir.parse_type)
    with pytest.raises(TypeError, match="'text' must be a str, not bytes"):
        ir.parse_type(b"i32")


@pytest.mark.parametrize(
    "opening, closing", [("module {", "}"), ('"x.a"() ({', "}) : () -> ()")]
)
def test_regions_nest_up_to_the_limit(opening, closing):
    state = sys.getrecursionlimit(), gc.isenabled()
    module = parse(opening * MAX_REGION_DEPTH + closing * MAX_REGION_DEPTH)
    module.verify()
    assert str(module).count(opening) == MAX_REGION_DEPTH
    assert "regions nest more than 1000 deep" in refusal(opening * 100_000)
    assert (sys.getrecursionlimit(), gc.isenabled()) == state


def test_a_long_chain_of_blocks_round_trips():
    chain = "".join(f'"x.br"()[^b{n}] : () -> () ^b{n}: ' for n in range(10_000))
    text = str(parse(f'"x.f"() ({{ {chain} "x.end"() : () -> () }}) : () -> ()'))
    assert "^bb10000:  // pred: ^bb9999" in text
    assert str(parse(text)) == text


def test_text_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MAX_TEXT_SIZE", 5)
    assert "the text is longer than 5 characters" in refusal("module {}")


SAMPLE = """#m = affine_map<(d0) -> (d0 + 1)>
!t = memref<4x?xf32>
module @top attributes {a.b = #m} {
  %a, %b:2 = "x.make"() <{p = [1, 2.0]}> {q = "s\\00"} : () -> (i32, i32, !t) loc(#l)
  %c = unrealized_conversion_cast %a, %b#1 : i32, !t to tuple<i1>
  w.bind (%d = %a, %e = %b#0) : i32 { bind (%f = %d) : i32 {} }
  "x.f"() ({
    "x.br"(%g)[^one] : (i1) -> ()
  ^one(%g: i1 loc("f":1:2)):
    "w.secret"() : () -> ()
  }, {}) : () -> ()
}
#l = loc(fused["a", "b"])
{-# dialect_resources: { builtin: { blob: "0x0100000001" } } #-}
"""


def test_damaged_text_is_refused_at_a_place_or_prints_stably():
    chance, accepted = random.Random(7), 0
    for _ in range(1500):
        text = SAMPLE
        for _ in range(chance.randint(1, 2)):
            at, source = chance.randrange(len(text)), chance.randrange(len(SAMPLE))
            patch = chance.choice(["", SAMPLE[source : source + 6], *'%^#{}():,"é\0'])
            text = text[:at] + patch + text[at + chance.randint(0, 4) :]
        try:
            printed = str(parse(text))
        except ir.ParseError as error:
            assert 1 <= error.location.line <= text.count("\n") + 1
            continue
        accepted += 1
        assert str(parse(printed)) == printed, text
    assert accepted > 50
