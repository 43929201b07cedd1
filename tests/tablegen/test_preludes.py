"""Roots that start with the same includes share their records, and nothing more."""

from pathlib import Path

import pytest

from tdgen.cache import Cache
from tdgen.diagnostics import InputError
from tdgen.inputs import LIBRARY
from tdgen.tablegen import dump_json, preludes, read_records, statements

BASE = """\
class Later;
class Box<int n> { int size = n; }
multiclass Pair { def _a : Box<1>; def : Box<2>; }
def first { Box box = Box<3>; }
defvar limit = 7;
"""
ROOTS = [
    "def x { Box old = Box<3>; Box new = Box<4>; }",
    "def x { Box new = Box<5>; Box other = Box<4>; } defm p : Pair;",
    "class Later { int n = 1; } def x : Later;",
    "class Later { int m = limit; } def x : Later;",
    "def x : Later; class Own; defvar own = 1; multiclass Mine { def a; }",
    "class Own { int n = 1; } defvar own = 2; multiclass Mine { def b; } defm p : Pair;",
]


def test_a_root_gives_the_records_that_it_would_give_alone(read, write):
    write(BASE, "base.td")
    roots = [f'include "base.td"\n{text}' for text in ROOTS]
    alone = []
    for root in roots:
        preludes._preludes.clear()
        alone.append(dump_json(read(root)))
    assert [dump_json(read(root)) for root in roots * 2] == alone * 2


def test_the_includes_are_evaluated_once(read, write, monkeypatch):
    write(BASE, "base.td")
    read('include "base.td"')
    monkeypatch.delattr(statements.Interpreter, "_class")
    assert read('\n\ninclude "base.td"\ndef x : Box<limit>;').defs["x"]["size"] == 7


def test_an_edit_or_a_macro_shows(read, write):
    root = 'include "outer.td"\ndef x { string s = v; }'
    write('include "inner.td"', "outer.td")
    write('#ifdef M\ndefvar v = "m";\n#else\ndefvar v = "a";\n#endif', "inner.td")
    assert read(root).defs["x"]["s"] == "a"
    assert read(root, defines=["M"]).defs["x"]["s"] == "m"
    write('#ifdef M\ndefvar v = "m";\n#else\ndefvar v = "b";\n#endif', "inner.td")
    assert read(root).defs["x"]["s"] == "b"


def test_what_the_includes_say_is_said_of_each_root(read, write, capsys):
    write('dump "hello";\nassert 0, "no";', "base.td")
    for line in 1, 2:
        with pytest.raises(InputError, match=f"(?s)failed: no.*main.td:{line}:9: note"):
            read("\n" * (line - 1) + 'include "base.td"')
        assert capsys.readouterr().err.endswith("base.td:1:6: note: hello\n")


@pytest.fixture
def read_anew(read, tmp_path):
    """As another run would, which has only the cache on disk."""

    def read_anew(text, **options):
        preludes._preludes.clear()
        return read(text, cache=Cache(tmp_path / "cache"), **options)

    return read_anew


TYPED = """
class Typed<bits<3> b, list<list<Box>> l = [[Box<1>]], code c = [{ x }]> {
  bits<3> field_ = b; list<list<Box>> lists = l; string shown = !repr(c);
  list<int> sizes = !foreach(x, !head(l), !add(x.size, !cast<int>(b)));
  dag d = !if(b{0}, (first b:$b), ?);
}
dump "hello";
"""
USES_TYPED = (
    "def t : Typed<5> { let lists = [[Box<3>]]; } def u : Typed<2, [[Box<9>]]>;"
)


@pytest.mark.parametrize("body", [*ROOTS, USES_TYPED])
def test_a_stored_prelude_gives_what_a_fresh_one_does(read_anew, write, capsys, body):
    write(BASE + TYPED, "base.td")
    first, *others = (
        (dump_json(read_anew(f'include "base.td"\n{body}')), capsys.readouterr().err)
        for _ in range(3)
    )
    assert others == [first, first]


def test_the_third_run_does_not_evaluate_the_includes(read_anew, write, monkeypatch):
    write(BASE, "base.td")
    read_anew('include "base.td"')
    read_anew('include "base.td"\ndef y;')
    monkeypatch.delattr(statements.Interpreter, "_class")
    assert read_anew('\ninclude "base.td"\ndef x : Box<limit>;').defs["x"]["size"] == 7


def test_a_stored_prelude_gives_way_to_any_change(read_anew, write):
    def value(root="outer.td", **options):
        text = f'include "{root}"\ndef x {{ string s = v.s; }}'
        found = [read_anew(text, **options).defs for _ in range(3)][-1]
        return found["x"]["s"], Path(found["v"].place.file).name, found["v"].place.line

    inner = '#ifdef M\ndef v {{ string s = "m"; }}\n#else\ndef v {{ string s = "{}"; }}\n#endif'
    write('include "inner.td"', "outer.td")
    write(inner.format("a"), "inner.td")
    assert value() == ("a", "inner.td", 4)
    assert value(defines=["M"]) == ("m", "inner.td", 2)
    write(inner.format("b"), "inner.td")
    assert value() == ("b", "inner.td", 4)
    write('include "inner.td"\n\n// It moves all later positions.', "outer.td")
    assert value() == ("b", "inner.td", 4)
    write(inner.format("b"), "other.td")
    assert value("inner.td") == ("b", "inner.td", 4)
    assert value("other.td") == ("b", "other.td", 4)


@pytest.mark.parametrize(
    "base, body, message",
    [
        ('assert 0, "no";', "", "base.td:1:8: error: assertion failed: no"),
        (BASE, 'def x : Box<"s">;', "'Box:n' of type 'int' can't be"),
        (BASE, "def first;", "base.td:4:5: note: the previous definition is here"),
    ],
)
def test_each_run_gives_the_same_error(read_anew, write, base, body, message):
    write(base, "base.td")
    said = set()
    for _ in range(3):
        with pytest.raises(InputError, match=message) as caught:
            read_anew(f'include "base.td"\n{body}')
        said.add(str(caught.value))
    assert len(said) == 1


def test_a_prelude_too_deep_to_store_is_evaluated_again(read_anew, write):
    chain = "".join(f"defvar v{n + 1} = !add(v{n}, 1);" for n in range(600))
    write(f"class Deep<int v0> {{ {chain} int n = v600; }}", "base.td")
    for _ in range(3):
        assert read_anew('include "base.td"\ndef x : Deep<1>;').defs["x"]["n"] == 601


def test_the_bundled_library_reads_the_same_from_a_stored_prelude(tmp_path):
    root, dumps = LIBRARY / "mlir/Dialect/Arith/IR/ArithOps.td", set()
    for _ in range(3):
        preludes._preludes.clear()
        dumps.add(dump_json(read_records(root, [LIBRARY], cache=Cache(tmp_path))))
    assert len(dumps) == 1
