"""Roots that start with the same includes share their records, and nothing more."""

import pytest

from tdgen.diagnostics import InputError
from tdgen.tablegen import dump_json, preludes, statements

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
