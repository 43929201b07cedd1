"""Runs the `parse` and `print` methods generated from dialect/Formats.td."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import ir

ROOT = Path(__file__).parents[4]
VALUES = """\
%0:6 = "x.values"() : () -> (i1, i32, index, tensor<2xf32>, !f.box<i1>, i3)
""".strip()

# The custom form of an op, and its generic form.
FORMS = [
    (
        "f.spacing a(), -> []b <> ... ?\n   c",
        '"f.spacing"() : () -> ()',
    ),
    (
        "%1 = f.same %0#1, %0#1 : i32",
        '%1 = "f.same"(%0#1, %0#1) <{speed = #f.speed<slow>}> : (i32, i32) -> i32',
    ),
    (
        "%1 = f.same %0#1, %0#1 speed<fast> {a} : i32",
        '%1 = "f.same"(%0#1, %0#1) <{speed = #f.speed<fast>}> {a} : (i32, i32) -> i32',
    ),
    (
        "f.arities %0#0 : i1[%0#2] (%0#1), () : (i32), ()",
        '"f.arities"(%0#0, %0#2, %0#1) <{group_sizes = array<i32: 1, 0>, '
        "operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, index, i32) -> ()",
    ),
    (
        "f.arities[]  : ",
        '"f.arities"() <{group_sizes = array<i32>, '
        "operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()",
    ),
    (
        "%b:2 = f.results b i1, i8",
        '%1:2 = "f.results"() <{resultSegmentSizes = array<i32: 0, 2>}> '
        ": () -> (i1, i8)",
    ),
    (
        "%1 = f.call(%0#0, %0#1) attributes {a} : (i1, i32) -> f32",
        '%1 = "f.call"(%0#0, %0#1) {a} : (i1, i32) -> f32',
    ),
    (
        'f.attrs @"a b" 3 of f32 [1, 2], 5 : i8, "hi"',
        '"f.attrs"() <{any = 5 : i8, count = 3 : i32, dims = array<i64: 1, 2>, '
        'hidden = 7 : i64, kind = f32, name = "a b", note = "hi"}> : () -> ()',
    ),
    (
        "f.attrs @a 3 of f32 [], [], {hidden = 8 : i64}",
        '"f.attrs"() <{any = [], count = 3 : i32, dims = array<i64>, '
        'hidden = 8 : i64, kind = f32, name = "a"}> : () -> ()',
    ),
    ("f.enums left end", '"f.enums"() <{side = 0 : i32}> : () -> ()'),
    (
        "f.enums left y end",
        '"f.enums"() <{bits = 2 : i32, side = 0 : i32}> : () -> ()',
    ),
    (
        'f.enums "far right" "x|y" end #f.speed<fast>',
        '"f.enums"() <{bits = 3 : i32, side = 1 : i32, speed = #f.speed<fast>}> '
        ": () -> ()",
    ),
    ("f.else on unlimited", '"f.else"() <{flag}> : () -> ()'),
    ("f.else off to %0#1", '"f.else"(%0#1) : (i32) -> ()'),
    ("f.lossy on %0#1", '"f.lossy"(%0#1) <{flag}> : (i32) -> ()'),
    ("f.clauses", '"f.clauses"() <{step = 1 : i64}> : () -> ()'),
    (
        "f.clauses nowait private(%0#0 : i1) step 2",
        '"f.clauses"(%0#0) <{nowait, step = 2 : i64}> : (i1) -> ()',
    ),
    (
        "f.types %0#4, %0#4 : <i1>, !f.box<i1>",
        '"f.types"(%0#4, %0#4) : (!f.box<i1>, !f.box<i1>) -> ()',
    ),
    (
        "%1 = f.ask <why> loud {a} : i1",
        '%1 = "f.ask"() <{loud, riddle = #f.riddle<why>}> {a} : () -> i1',
    ),
    ("%1 = f.open : <any thing>", '%1 = "f.open"() : () -> !f.secret<any thing>'),
    (
        "%1 = f.constant 1 : i8",
        '%1 = "f.constant"() <{value = 1 : i8}> : () -> i8',
    ),
    (
        "%1 = f.element %0#3 : tensor<2xf32>",
        '%1 = "f.element"(%0#3) : (tensor<2xf32>) -> f32',
    ),
    ("%1 = f.infer %0#0 : i1", '%1 = "f.infer"(%0#0) : (i1) -> tuple<i1>'),
    (
        "f.scope {\n  }",
        '"f.scope"() ({\n    "f.end"() : () -> ()\n  }, {\n  }) : () -> ()',
    ),
    (
        "f.scope {\n  } else {\n    f.end {a}\n  } cases {\n  }",
        '"f.scope"() ({\n    "f.end"() : () -> ()\n  }, {\n    "f.end"() {a} : () -> ()'
        '\n  }, {\n    "f.end"() : () -> ()\n  }) : () -> ()',
    ),
    (
        "f.regions {\n    f.jump ^bb1[]\n  ^bb1:  // pred: ^bb0\n    f.end\n  }",
        '"f.regions"() ({\n    "f.jump"()[^bb1] : () -> ()\n  ^bb1:  // pred: ^bb0\n'
        '    "f.end"() : () -> ()\n  }) : () -> ()',
    ),
    (
        'f.props -4 flag "t" limit 2 [1, 2] <{count = 1 : i32, safe = false}> {a}',
        '"f.props"() <{count = 1 : i32, dims = array<i64: 1, 2>, flag, '
        'limit = [2 : i32], safe = false, size = -4 : i64, text = "t"}> {a} : () -> ()',
    ),
    (
        'f.props 1 "" [] <{count = 1 : i32}>',
        '"f.props"() <{count = 1 : i32, dims = array<i64>, flag = false, limit = [], '
        'safe = true, size = 1 : i64, text = ""}> : () -> ()',
    ),
    (
        "%1:2 = f.spread %0#3 : tensor<2xf32>",
        '%1:2 = "f.spread"(%0#3) : (tensor<2xf32>) -> (f32, f32)',
    ),
    ("f.custom (%0#5)", '"f.custom"(%0#5) : (i3) -> ()'),
    ("f.custom 32 wide (%0#1)", '"f.custom"(%0#1) <{size = 32 : i64}> : (i32) -> ()'),
    ("f.unhooked", '"f.unhooked"() : () -> ()'),
    (
        "f.names %0#0 %0#0() %0#0 %0#1 %0#0 %0#0 %0#0 %0#0 : i32",
        '"f.names"(%0#0, %0#0, %0#0, %0#1, %0#0, %0#0, %0#0, %0#0) '
        ": (i1, i1, i1, i32, i1, i1, i1, i1) -> ()",
    ),
]


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().package(Path(__file__).parent / "dialect")


@pytest.fixture(scope="module")
def read(package):
    return lambda text: ir.parse(
        f"{VALUES}\n{text}", [package], allow_unregistered=True
    )


def written(module, generic=False):
    """The text between the line of the values and the end of the module."""
    return "\n".join(module.get_asm(generic=generic).splitlines()[2:-1])[2:]


@pytest.mark.parametrize("custom, generic", FORMS)
def test_parse(read, custom, generic):
    assert written(read(custom), generic=True) == generic


@pytest.mark.parametrize("custom, generic", FORMS)
def test_print(read, custom, generic):
    assert written(read(generic)) == custom


@pytest.mark.parametrize(
    "text, printed",
    [
        ("f.clauses step 2 nowait", "f.clauses nowait step 2"),
        ("f.clauses step 1", "f.clauses"),
        ('f.enums "left" end', "f.enums left end"),
        ("%1 = f.constant {value = 2 : i8} 1 : i8", "%1 = f.constant 2 : i8"),
        (
            "%1 = f.same %0#0, %0#0 {speed = #f.speed<fast>} : i1",
            "%1 = f.same %0#0, %0#0 speed<fast> : i1",
        ),
        (
            'f.props 1 "" limit none [] <{count = 1 : i32, safe = true}>',
            'f.props 1 "" [] <{count = 1 : i32}>',
        ),
    ],
)
def test_other_spellings(read, text, printed):
    assert written(read(text)) == printed


@pytest.mark.parametrize(
    "text, message",
    [
        ("f.clauses nowait nowait", "`nowait` clause can appear at most once"),
        ("f.enums up end", "enum values for attribute 'side' [left, far right]"),
        ('f.enums "up" end', 'invalid side attribute specification: "up"'),
        ("f.else to %0#1", "expected 'off'"),
        ("f.element %0#0 : i1", "invalid kind of type specified"),
        ("f.constant [1]", "invalid kind of attribute specified"),
        ("f.call(%0#0) : () -> ()", "number of operands and types do not match"),
        ("f.clauses {step = 1.0}", "attribute 'step' failed to satisfy constraint"),
        ("f.props x", "invalid value for property size, expected int64_t"),
        ('f.props 1 "" []', "expected key entry for count in DictionaryAttr"),
        ('f.props 1 "" [] <{count = 1 : i32, size = 1}>', "unknown key 'size'"),
        ("f.unhooked size 1", "custom<Unwritten>"),
        ("f.magic %0#0 : i1", "unheardOf"),
        ("f.unknown", "inference of the result types"),
        ("f.open : 5", "generic form"),
    ],
)
def test_refused_text(read, text, message):
    with pytest.raises(ir.ParseError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    "generic",
    [
        '"f.lossy"(%0#1) : (i32) -> ()',
        '"f.unhooked"() <{size = 1 : i64}> : () -> ()',
        '%1 = "f.ask"() <{riddle = #f<riddle[1]>}> : () -> i1',
    ],
)
def test_what_the_format_cannot_express_prints_in_generic_form(read, generic):
    assert written(read(generic)) == generic


def test_a_short_form_that_only_cpp_reads_prints_in_full(read):
    generic = '%1 = "f.open"() : () -> !f<secret 5>'
    assert written(read(generic)) == "%1 = f.open : !f<secret 5>"


@pytest.mark.parametrize("op, end", [("f.home", "end"), ("f.abroad", "f.end")])
def test_a_default_dialect_counts_only_with_its_interface(read, op, end):
    assert written(read(f"{op} {{ f.end }}")).split() == [op, "{", end, "}"]


@pytest.mark.parametrize(
    "generic", ['%1 = "f.magic"(%0#0) : (i1) -> i8', '%1 = "f.unknown"() : () -> i8']
)
def test_a_syntax_that_only_cpp_could_read_back_is_not_printed(read, generic):
    assert written(read(generic)) == generic


def test_damaged_text_is_refused_or_survives_printing(read):
    rng = random.Random(3)
    tokenized = [re.findall(r'"[^"]*"|[\w%#!@^.]+|->|\S', text) for text, _ in FORMS]
    vocabulary = sorted({token for tokens in tokenized for token in tokens})
    survivors = 0
    for _ in range(3000):
        tokens = list(rng.choice(tokenized))
        at = rng.randrange(len(tokens))
        tokens[at : at + rng.randint(0, 2)] = rng.choices(
            vocabulary, k=rng.randint(0, 1)
        )
        try:
            module = read(" ".join(tokens))
            module.verify(allow_unchecked=True)
        except (ir.ParseError, ir.VerifyError):
            continue
        survivors += 1
        assert written(read(written(module)), True) == written(module, True)
    assert survivors > 100


def test_the_methods_pass_ruff_and_mypy(package):
    folder = Path(package.__file__).parent
    for tool in ["ruff", "check", "--select=E4,E7,E9,F,W,B,UP"], ["mypy", "--strict"]:
        done = subprocess.run(
            [sys.executable, "-m", *tool, folder],
            capture_output=True,
            text=True,
            cwd=ROOT,
        )
        assert done.returncode == 0, done.stdout
