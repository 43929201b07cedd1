"""Printing ops: names, labels, aliases, and IR that is not valid."""

import random
import textwrap

import pytest

from tdgen import ir
from tdgen.ir.text.printing.printer import Printer
from tdgen.ir.text.printing.value_names import ValueNames
from tests.llvm import mlir_opt, needs_mlir_opt


class Shown(ir.Dialect):
    NAME = "s"


class NamedOp(ir.Operation):
    """Its results are named by its attribute `names`."""

    OPERATION_NAME = "s.named"
    DIALECT = Shown
    outputs = ir.fields.VariadicResult(ir.TypeConstraint("any type"))

    def result_names(self):
        return [getattr(name, "value", None) for name in self.attributes["names"]]

    def print(self, printer):
        pass


class WrapOp(ir.Operation):
    """Its syntax gives up at the very end if it has an attribute."""

    OPERATION_NAME = "s.wrap"
    DIALECT = Shown
    DEFAULT_DIALECT = "s"
    TRAITS = (ir.traits.NoTerminator,)
    inputs = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))
    body = ir.fields.Region("body")

    def print(self, printer):
        printer.shadow_arguments(self.body, self.inputs)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)
        if self.attributes:
            printer.indent()
            raise ir.Undecided("attributes")


def parse(text):
    return ir.parse(text, [Shown], filename="t", allow_unregistered=True)


def named(*names):
    listed = ", ".join("unit" if name is None else f'"{name}"' for name in names)
    types = ", ".join(["i1"] * len(names))
    return f'"s.named"() {{names = [{listed}]}} : () -> ({types})\n'


def lines(op, **options):
    return [line.strip() for line in op.get_asm(**options).splitlines()]


def definitions(op, **options):
    return [line.split(" = ")[0] for line in lines(op, **options) if line[0] == "%"]


def test_suggested_names_are_made_legal_and_unique():
    module = parse("".join(map(named, ["c", "c", "d", "d", "1 é+", "", None])))
    assert definitions(module) == "%c %c_0 %d %d_1 %_1_C3A92B %0 %1".split()


def test_a_named_result_starts_a_group():
    module = parse("%r:4 = " + named(None, "a", None, "b"))
    ir.UnregisteredOp("x.use", module.body.first_op, ip=ir.InsertionPoint(module.body))
    assert definitions(module) == ["%0, %a:2, %b"]
    assert '"x.use"(%0, %a#0, %a#1, %b)' in str(module)


def test_sibling_regions_share_names_in_custom_form_only():
    inner = f"module {{ {named('c')} {named(None)} }}"
    module = parse(inner + named("c") + inner)
    assert definitions(module) == "%c_0 %0 %c %c_0 %0".split()
    assert definitions(module, generic=True) == "%3 %4 %0 %1 %2".split()


def test_a_nested_op_prints_with_the_names_that_it_has_in_the_file():
    inner = parse(named(None) + f"module {{ {named(None)} }}").body.last_op
    assert str(inner) == "module {\n  %1 = s.named\n}"
    assert definitions(inner, local_scope=True) == ["%0"]


BLOCKS = """\
module {
  "x.f"() <1 : i64> ({
  ^bb0(%arg0: i1):
    "x.br"()[^bb1, ^bb1] : () -> ()
  ^bb1(%0: i1):  // 2 preds: ^bb0, ^bb0
    "x.br"()[^bb3] : () -> ()
  ^bb2:  // no predecessors
    "x.end"() : () -> ()
  ^bb3:  // pred: ^bb1
    "x.end"() : () -> ()
  }, {
  }, {
  ^bb0:
  }) : () -> ()
}
"""
ALIASES = """\
#map = affine_map<() -> (2)>
#map1 = affine_map<(d0) -> (4)>
#map2 = affine_map<() -> (3)>
module {
  %0 = "x.a"() <{p = affine_map<() -> (1)>}> ({
    "x.b"() {a = #map} : () -> ()
  }) {a = #map2} : () -> memref<1xf32, #map1>
}

{-#
  external_resources: {
    tool: {
      on: true
    }
  }
#-}
"""


@pytest.mark.parametrize("text", [BLOCKS, ALIASES])
def test_canonical_text_prints_back(text):
    assert str(parse(text)) == text
    assert str(parse(text).clone()) == text


def test_locations_of_arguments_lead_and_those_of_ops_trail():
    module = parse('"x.a"() ({ ^b(%a: i1): }) : () -> ()')
    assert module.get_asm(debug_info=True) == textwrap.dedent("""\
        #loc2 = loc("t":1:15)
        module {
          "x.a"() ({
          ^bb0(%arg0: i1 loc("t":1:15)):
          }) : () -> () loc(#loc1)
        } loc(#loc)
        #loc = loc("t":0:0)
        #loc1 = loc("t":1:1)
        """)


def test_a_syntax_that_gives_up_leaves_no_trace():
    def wrapped(attributes):
        body = f'^b(%b: i1): "x.use"(%b) : (i1) -> () {named("n")}'
        wrap = f'"s.wrap"(%a) ({{ {body} }}) {attributes} : (i1) -> ()'
        return parse(f"%a = {named('a')} {wrap}")

    assert lines(wrapped(""))[2:5] == [
        "s.wrap {",
        '"x.use"(%a) : (i1) -> ()',
        "%n = named",
    ]
    assert str(wrapped("{no}")).splitlines()[2:7] == [
        '  "s.wrap"(%a) ({',
        "  ^bb0(%arg0: i1):",
        '    "x.use"(%arg0) : (i1) -> ()',
        "    %n = s.named",
        "  }) {no} : (i1) -> ()",
    ]


def test_giving_up_at_every_level_is_not_exponential():
    text = '"s.wrap"() ({ ^b: ' * 60 + "}) {no} : () -> ()" * 60
    assert str(parse(text)).count('"s.wrap"') == 60


def test_invalid_ir_prints_in_generic_form():
    assert lines(parse("module attributes {plain} {}"))[0] == '"builtin.module"() ({'


def test_foreign_values_and_blocks_print():
    module, elsewhere = ir.ModuleOp(), ir.Block([ir.i1])
    with ir.InsertionPoint(module.body):
        ir.UnregisteredOp("x.br", elsewhere.arguments, successors=[elsewhere])
    assert '"x.br"(<<UNKNOWN SSA VALUE>>)[^INVALIDBLOCK] : (i1) -> ()' in str(module)


def test_a_long_block_prints_whole():
    module = parse('"x.a"() {m = affine_map<() -> (1)>} : () -> i1\n' * 3000)
    assert lines(module)[2:-1] == [
        f'%{n} = "x.a"() {{m = #map}} : () -> i1' for n in range(3000)
    ]


def random_block(chance, visible, names, depth):
    text, visible = "", list(visible)
    for _ in range(chance.randint(1, 3)):
        operands = chance.sample(visible, min(len(visible), chance.randint(0, 2)))
        regions = []
        for _ in range(chance.randint(0, 2) if depth else 0):
            blocks = ""
            for label in range(chance.randint(0, 2)):
                name = f"%v{next(names)}"
                body = random_block(chance, [*visible, name], names, depth - 1)
                blocks += f'^b{label}({name}: i1): {body} "x.end"() : () -> ()\n'
            regions.append(f"{{{blocks}}}")
        name, count = f"%v{next(names)}", chance.randint(1, 3)
        text += (
            f'{name}:{count} = "x.op"({", ".join(operands)}) '
            + f"({', '.join(regions)})" * bool(regions)
            + f" {{m = affine_map<() -> ({chance.randrange(9)})>}}"
            + f" : ({', '.join(['i1'] * len(operands))})"
            + f" -> ({', '.join(['i1'] * count)})\n"
        )
        visible += [f"{name}#{index}" for index in range(count)]
    return text


@needs_mlir_opt
@pytest.mark.parametrize("generic", [False, True])
def test_random_programs_print_as_with_mlir_opt(generic):
    chance, names = random.Random(3), iter(range(10**6))
    text = "".join(f"module {{ {random_block(chance, [], names, 3)} }}" for _ in "abcd")
    flags = ["--mlir-print-debuginfo"] + ["--mlir-print-op-generic"] * generic
    theirs = mlir_opt(text, *flags)
    assert theirs.returncode == 0, theirs.stderr
    module = ir.parse(text, filename="<stdin>", allow_unregistered=True)
    assert module.get_asm(generic=generic, debug_info=True) + "\n" == theirs.stdout


def test_a_printer_has_few_enough_attributes_to_read_them_quickly():
    assert len(vars(Printer(ValueNames(ir.ModuleOp(), False)))) < 30
