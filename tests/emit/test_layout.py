import ast
import random
from pathlib import Path

import black
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tdgen
from tdgen.diagnostics import InputError
from tdgen.emit import blacken
from tdgen.emit.layout import for_black, lay_out
from tdgen.hooks.source import Source
from tdgen.pysource.literals import docstring, paragraphs

MODE = blacken._MODE
ATOMS = ["x", "op.lhs.type", "a_rather_long_name_for_a_thing", "1", "0x1F", "()", "[]"]
ATOMS += ['"text, (with) brackets]"', f'"{"long " * 15}"', "-1", "None", "1.5"]
ODD_ATOMS = ["0xff", "1E5", "1.", "'a'", '"\\""', '"é"', 'F"a"', "(x)", "x[1 :]"]
SHAPES = """f(?)|ir.g(?, ?)|f(?, key=?)|f(?, ?, ?, *rest)|(?, ?)|(?,)|[?, ?]|(? and ?)
f(lambda op: ?, ?)|x[?]|f(?).y|f(? is not ?)|f(not ?)|f(? + ?)|(? if ? else ?)|{?: ?}
all(? for t in y)""".replace("\n", "|").split("|")
ODD_SHAPES = """f(?,)|f(?,?)|f( ?)|f (?)|f(key = ?)|(?+?)|(? -?)|(? ** ?)|x[?:?]|[?,]
(?, ?,)|f(lambda a, b: ?)|(?)|f(- ?)|(? <?)|x [?]|(not(?))|f(* y)|x[?,]|f(?, **y)
""".replace("\n", "|").split("|")[:-1]
STATEMENTS = ["?", "x = ?", "return ?", "raise ?", "a, b = ?", "x += ?", "x: T = ?"]
STATEMENTS += ["x=?", "x = ?  # why", "return(?)", "x = ?, ?", "x = ? or ?", "(a) = ?"]
HEADERS = ["if ?:", "while ?:", "for a in ?:", "for (a, b) in ?:", "if not ?:"]
HEADERS += ["if x:\npass\nelif ?:"]
DEFINITIONS = ["def f(a: T = ?) -> None:", "def f(self, *, a: ? = 0, b=?) -> ?:"]
DEFINITIONS += [
    "def f(\nself,\na: T = ?,\n) -> None:",
    "class A(?):",
    "class A(?, ?, ?):",
    "@?\ndef f():",
]


def filled(shape, rng, depth):
    def part():
        is_odd = rng.random() < 0.05
        if depth and rng.random() < 0.7:
            return filled(rng.choice(ODD_SHAPES if is_odd else SHAPES), rng, depth - 1)
        return rng.choice(ODD_ATOMS if is_odd else ATOMS)

    first, *rest = shape.split("?")
    return first + "".join(part() + text for text in rest)


def random_piece(rng):
    shape = rng.choice(rng.choice([STATEMENTS, STATEMENTS, HEADERS, DEFINITIONS]))
    depth = 0 if shape in DEFINITIONS else rng.choice([0, 2])
    lines = filled(shape, rng, rng.randint(0, 3)).split("\n")
    lines += ["pass"] * shape.endswith(":")
    margin = "    " * depth
    text = "".join(f"{margin}{'    ' * (line == 'pass')}{line}\n" for line in lines)
    return ("class A:\n    def f(self):\n" if depth else "") + text


def test_any_statement_comes_out_as_black_leaves_it():
    rng = random.Random(0)
    for _ in range(400):
        piece = random_piece(rng)
        assert lay_out(piece) == black.format_str(piece, mode=MODE), piece


@settings(max_examples=150, derandomize=True)
@given(st.text(st.sampled_from('"\\\n\t  xy(é字\u2028\xa0')))
def test_any_docstring_comes_out_as_black_leaves_it(text):
    lines = docstring(paragraphs(text)).split("\n")
    body = "".join(f"    {line}\n" if line else "\n" for line in lines)
    piece = f"class A:\n{body}\n    x = 1\n"
    assert lay_out(piece) == black.format_str(piece, mode=MODE)


def test_hooks_go_through_black_whole():
    hook = "    def f(self):return '''\n(\n'''"
    piece = f"class A:\n    x = 1\n\n{for_black(hook)}\n"
    whole = piece.replace(for_black(hook), hook)
    assert lay_out(piece) == black.format_str(whole, mode=MODE)


def test_an_ordinary_op_needs_no_black(project, monkeypatch):
    monkeypatch.delattr(blacken, "blacken")
    project.define("""\
        def T_AddOp : T_Op<"add", [Pure, SameOperandsAndResultType]> {
          let arguments = (ins I32:$lhs, I32:$rhs);
          let results = (outs I32:$sum);
        }
        """)
    text = project.files()["t.py"]
    assert black.format_str(text, mode=MODE) == text


def test_code_that_black_cannot_read_is_an_error():
    with pytest.raises(InputError, match="(?s)black cannot format.*with: x = = 1"):
        lay_out("x = = 1")


def test_black_25_and_26_give_one_text():
    written = 'x = f(\n    """a\nb"""\n)'
    assert blacken.blacken(written) == 'x = f("""a\nb""")'


@pytest.mark.parametrize(
    "names", [["cf", "ptr", "irdl"], pytest.param(["all"], marks=pytest.mark.slow)]
)
def test_black_leaves_upstream_dialects_as_they_are(mlir_include, names):
    outcome = tdgen.generate(with_dialects=names, include_dirs=[mlir_include], jobs=1)
    modules = [data.decode() for data in outcome.files.values()]
    assert len(modules) > len(names)
    for text in modules:
        assert black.format_str(text, mode=MODE) == text


@pytest.mark.parametrize(
    "body, new, loose",
    [
        ("return arith.AddOp(x)", "AddOp", set()),
        ("if arith.AddOp(x):\n        pass", "AddOp", set()),
        ("return arith.AddOp(x)", "a" * 80, {1}),
        ("x = 1\n    return arith.AddOp(\n        x\n    )", "AddOp", {2, 3, 4}),
        ("if f(\n        arith.AddOp\n    ):\n        pass", "AddOp", {1, 2, 3}),
        ("return arith.AddOp(x)", '"text"', None),
        ("return f(  # why\n        arith.AddOp\n    )", "AddOp", None),
        ("match arith.AddOp:\n        case 1:\n            pass", "a" * 80, None),
        ("def g(\n        x: arith.AddOp,\n    ): ...", "AddOp", None),
        ("def g(\n        x,\n    ) -> arith.AddOp: ...", "a" * 80, None),
    ],
)
def test_of_a_bundled_hook_only_edited_statements_are_laid_out(body, new, loose):
    source = Source(Path("hooks.py"), f"def f(x):\n    {body}\n")
    [function] = source.tree.body
    edits = [(n, new) for n in ast.walk(function) if isinstance(n, ast.Attribute)]
    assert source.loosened(function, edits) == loose
