"""A line that repeats an earlier one must read as it would alone."""

import random
from typing import Self

import pytest

from tdgen import ir
from tdgen.ir import fields
from tests.ir.toy_dialect import ANY, ANY_ATTR


class Lines(ir.Dialect):
    NAME = "lines"


class ListOp(ir.Operation):
    """`lines.list %a, %b : type`, with the operands reversed and each only once."""

    OPERATION_NAME = "lines.list"
    DIALECT = Lines
    values = fields.VariadicOperand(ANY)
    out = fields.Result(ANY)
    reads = 0

    @classmethod
    def parse(cls, parser) -> Self:
        ListOp.reads += 1
        operands = {each.name: each for each in parser.parse_operand_list()}
        parser.expect(":")
        type = parser.parse_type()
        flags = {"on": ir.UnitAttr()} if parser.accept_keyword("on") else {}
        values = parser.resolve_all([*operands.values()][::-1], type)
        return cls.create(values, [type], flags | parser.parse_optional_attr_dict())


class NamedOp(ir.Operation):
    """`lines.named %a kind`, which makes an attribute of more than its text."""

    OPERATION_NAME = "lines.named"
    DIALECT = Lines
    value = fields.Operand(ANY)
    made = fields.Attr("made", ANY_ATTR)

    @classmethod
    def parse(cls, parser) -> Self:
        operand = parser.parse_operand()
        made = {
            "hint": ir.StringAttr(operand.name[1:]),
            "place": parser.location(),
            "fresh": ir.DistinctAttr(ir.UnitAttr()),
        }[parser.parse_keyword()]
        return cls.create([parser.resolve(operand, ir.i32)], [], {"made": made})


def read(lines):
    text = '"t.f"() ({\n^bb0(%x: i32, %y: i32, %z: i64):\n' + "\n".join(lines)
    text += '\n"t.end"() : () -> ()\n}) : () -> ()\n#here = loc("here")'
    return ir.parse(text, [Lines], allow_unregistered=True)


def outcome(lines):
    try:
        return read(lines).get_asm(generic=True, debug_info=True)
    except ir.ParseError as error:
        return str(error)


def test_a_repeated_line_is_read_once(monkeypatch):
    monkeypatch.setattr(ListOp, "reads", 0)
    module = read(f"%v{n} = lines.list %x, %y : i32 loc(#here)" for n in range(20))
    ops = list(module.walk(ListOp))
    assert ListOp.reads == 1
    assert {tuple(each.index for each in op.values) for op in ops} == {(1, 0)}
    assert {str(op.location) for op in ops} == {'loc("here")'}
    ops[1].attributes["own"] = ir.UnitAttr()
    assert [len(op.attributes) for op in ops[:3]] == [0, 1, 0]


@pytest.mark.parametrize("kind", ["hint", "place", "fresh"])
def test_attributes_that_the_text_does_not_spell_are_not_copied(kind):
    module = read(f"lines.named {name} {kind}" for name in ("%x", "%y", "%x"))
    first, second, _ = module.walk(NamedOp)
    assert first.made is not second.made


def random_line(choose, number):
    result = choose([f"%v{number}"] * 40 + [f"%v{number}#1", f"%{number}x", "%x"])
    names = ["%x", "%y", f"%v{max(number - 1, 0)}", "%v0#0"] * 20 + [
        "%z",
        "%v11",
        "%no",
    ]
    operands = ", ".join(choose(names) for _ in range(choose([0, 1, 2, 2])))
    tails = ["", "", "", "\non", " on", "\n{a}", ' {a = "%x"}', " // %x", " loc(#here)"]
    return f"{result} = lines.list {operands} : i32{choose(tails)}"


@pytest.mark.parametrize("seed", range(4))
def test_copies_agree_with_the_syntax(seed):
    choose = random.Random(seed).choice
    for _ in range(40):
        lines = [random_line(choose, number) for number in range(12)]
        # A comment of its own makes each line unlike all others.
        unique = [line.replace("\n", " // {}\n") + " // {}" for line in lines]
        unique = [line.replace("// {}", f"// {n}") for n, line in enumerate(unique)]
        assert outcome(lines) == outcome(unique)
