"""A line that repeats another gives just what reading it again would."""

import functools
import random
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen import ir
from tdgen.ir.text.parsing.repeats import RepeatParser

TD = """
def AddOp : T_Op<"add", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs, OptionalAttr<StrAttr>:$note);
  let results = (outs AnyType:$sum);
  let assemblyFormat = "$rhs `,` $lhs attr-dict `:` type($sum)";
}
def UseOp : T_Op<"use"> {
  let arguments = (ins Variadic<I32>:$inputs, UnitAttr:$last);
  let assemblyFormat = "`(` $inputs `)` attr-dict (`last` $last^)?";
}
def OpenOp : T_Op<"open"> {
  let arguments = (ins I32:$first, Optional<I32>:$second);
  let assemblyFormat = "$first attr-dict ($second^)?";
}
def CountOp : T_Op<"count"> {
  let arguments = (ins I32:$input, I64Attr:$number);
  let assemblyFormat = "$input custom<Number>($number) attr-dict";
}
def OwnOp : T_Op<"own"> { let hasCustomAssemblyFormat = 1; }
def MadeOp : T_Op<"made"> { let assemblyFormat = "attr-dict"; }
def MarkedOp : T_Op<"marked"> { let hasCustomAssemblyFormat = 1; }
def SizeOp : T_Op<"size", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins I32:$input);
  let results = (outs AnyType:$size);
  let assemblyFormat = "$input attr-dict";
}
"""
HOOKS = """
from generated import t
from tdgen import ir

calls = []

def parse_number(parser):
    calls.append("number")
    return ir.IntegerAttr(len(calls))

def print_number(printer, op, number):
    pass

class OwnOp(t.OwnOp):
    @classmethod
    def parse(cls, parser):
        calls.append("own")
        return cls.create()

class MarkedOp(t.MarkedOp):
    def label(self, text):
        self.text = text

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser):
        calls.append("marked")
        parser.expect_keyword("now")
        return cls.create()

class MadeOp(t.MadeOp):
    @classmethod
    def create(cls, *parts):
        calls.append("made")
        return super().create(*parts)

class SizeOp(t.SizeOp):
    def infer_result_types(self):
        return [ir.IntegerType(self.input.index + 1)]
"""
START = '%a, %b, %f, %m:2 = "x.values"() : () -> (i32, i32, f32, i32, i32)\n'


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD, HOOKS).package().t


def read(t, text):
    return ir.parse(f"module {{ {START}{text}\n}}", t, allow_unregistered=True)


def outcome(t, text):
    try:
        return read(t, text).get_asm(generic=True, debug_info=True)
    except ir.ParseError as error:
        return str(error)


NAMES = ["%a", "%b"] * 20 + ["%f", "%m#0", "%m#1", "%r0", "%r1", "%0a"]
lines = st.sampled_from(
    [
        "{r} = t.add {x}, {y} : i32",
        "{r}=t.add {x},{y}:i32 // {y}",
        '{r} = t.add {x}, {y} {{note = "{y}"}} : i32',
        "t.add {x}, {y} : i32",
        "= t.add {x}, {y} : i32",
        '{r} = "t.add"({x}, {y}) : (i32, i32) -> i32',
        '{r} = "x.other"({x}) : (i32) -> i32',
        "t.use({x})",
        "t.use({x}, {y}, {x}, {y}, {x})",
        "t.open {x}",
        "last",
    ]
)
endings = st.sampled_from(["\n", "\r\n", " ", "\n// }\n", " loc(unknown)\n"])


@settings(max_examples=400)
@given(st.lists(st.tuples(lines, endings), min_size=1, max_size=2), st.integers())
def test_memory_changes_no_op_and_no_error(t, kinds, seed):
    rng, text = random.Random(seed), ""
    for number in range(12):
        line, ending = rng.choice(kinds)
        result = rng.choice([f"%r{number}"] * 40 + ["%r0", "%0a", ""])
        text += line.format(r=result, x=rng.choice(NAMES), y=rng.choice(NAMES)) + ending
    with mock.patch.object(RepeatParser, "_remember"):
        expected = outcome(t, text)
    assert outcome(t, text) == expected


def test_a_repeated_line_has_its_own_values_place_and_attributes(t):
    text = "".join(
        f'{result} = t.add {operands} {{note = "n"}} : i32{location}\n'
        for result, operands, location in [
            ("%0", "%a, %b", ' loc("x")'),
            ("%long", "%b, %0", ' loc("y")'),
            ("%1", "%a, %b", ""),
            ("%longer", "%1, %1", ""),
        ]
    )
    values, *ops = read(t, text + "%2 = t.add %a, %a : i32").body
    a, b = values.results[:2]
    assert [(op.rhs, op.lhs) for op in ops[:2]] == [(a, b), (b, ops[0].sum)]
    assert [str(op.location) for op in ops[:4]] == [
        'loc("x")',
        'loc("y")',
        'loc("<string>":4:6)',
        'loc("<string>":5:11)',
    ]
    ops[2].note = "changed"
    del ops[0].attributes["note"]
    assert [op.note for op in ops] == [None, "n", "changed", "n", None]


def test_only_a_marked_hook_is_skipped(t):
    t.calls.clear()
    read(t, "t.own\nt.count %a\nt.marked now\n" * 3 + "t.own")
    assert [t.calls.count(name) for name in ("own", "number", "marked")] == [4, 3, 1]


def test_an_op_that_keeps_state_is_repeated_too(t):
    module = read(t, "t.marked now\n" * 4)
    bytecode = ir.parse(module.to_bytecode(), t, allow_unregistered=True)
    ops = [*module.walk(t.MarkedOp), *bytecode.walk(t.MarkedOp)]
    for number, op in enumerate(ops):
        op.label(number)
    assert [op.text for op in ops] == list(range(8))


def test_inference_sees_each_operand(t):
    _, *ops = read(t, "%0 = t.size %a\n%1 = t.size %b\n%2 = t.size %a\n").body
    assert [str(op.size.type) for op in ops] == ["i1", "i2", "i1"]


def test_what_follows_a_line_can_still_belong_to_it(t):
    _, *ops = read(t, "t.use(%a)\nt.use(%a)\nt.use(%b)\nlast\n").body
    assert [op.last for op in ops] == [False, False, True]


@pytest.mark.parametrize("line", ["t.made\n", '"t.made"() : () -> ()\n'])
def test_a_hook_that_creates_the_op_runs_for_each_line(t, line):
    t.calls.clear()
    read(t, line * 5)
    assert t.calls == ["made"] * 5


def test_a_wrapper_does_not_inherit_the_mark(t):
    marked = t.MarkedOp.parse.__func__
    wrapper = classmethod(functools.wraps(marked)(lambda *given: marked(*given)))
    t.calls.clear()
    with mock.patch.object(t.MarkedOp, "parse", wrapper):
        read(t, "t.marked now\n" * 5)
    assert t.calls == ["marked"] * 5


def test_a_location_in_a_comment_is_none(t):
    _, *ops = read(t, 't.use(%a) // or\n loc("x")\nt.use(%a) // or loc("y")').body
    assert [str(op.location) for op in ops] == ['loc("x")', 'loc("<string>":4:1)']


def test_a_printer_cannot_change_the_attributes_that_ops_share(t):
    def print_without_note(op, printer):
        printer.shown_attributes(op).pop("note", None)

    module = read(t, 't.use(%a) {note = "n"}\n' * 4)
    with mock.patch.object(t.UseOp, "print", print_without_note):
        str(module)
    assert str(module).count('{note = "n"}') == 4


def test_a_generated_syntax_is_skipped(t):
    real = ir.Parser.parse_operation
    with mock.patch.object(ir.Parser, "parse_operation", autospec=True) as spy:
        spy.side_effect = real
        read(t, "t.use(%a)\n" * 50)
    assert spy.call_count == 4  # The module, the values, the first line and the last.
