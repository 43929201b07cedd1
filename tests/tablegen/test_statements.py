"""Statements. The last tests confirm both tables against LLVM."""

import pytest

# A source, and the field `v` of each named def; None where there is no such field.
PROGRAMS = {
    "late binding": (
        "class A { int n = 1; int v = !add(n, 1); } def x : A { let n = 5; }",
        {"x": 6},
    ),
    "defaults and named arguments": (
        "class A<int a, int b = !add(a, 1), int c = 7> { list<int> v = [a, b, c]; }"
        "def x : A<1>; def y : A<c = 0, a = 2>;",
        {"x": (1, 2, 7), "y": (2, 3, 0)},
    ),
    "a default is only computed if it is used": (
        "class A<int n, int q = !div(8, n)> { int v = !if(n, q, -1); }"
        "def x : A<0>; def y : A<2>;",
        {"x": -1, "y": 4},
    ),
    "a string and a code block make two records": (
        'class A<string s>; def x { bit v = !eq(A<"a">, A<[{a}]>); }',
        {"x": 0},
    ),
    "a dump waits for no def": (
        'class A; dump "found: " # !exists<A>("x"); def x : A;',
        {"x": None},
    ),
    "a !cond with no number stays as it is": (
        "def x { int w = !cond(?: 1); }",
        {"x": None},
    ),
    "defs in a loop in a multiclass": (
        "multiclass M<list<int> l> {\nforeach i = l in def a # i;\ndef b; }\n"
        "multiclass N {\ndefm m : M<[1]>; }\ndefm x : N;",
        {"xma1": None, "xmb": None},
    ),
    "how unresolved values are spelt": (
        "class A<int m, int n = 0>; def x { int i; string s; dag d; list<int> l;"
        ' field string joined = "a" # s # "b" # "c"; field A made = A<i, n = 1>;'
        " field A head = !getdagop<A>(d); field list<int> part = l[i...1, 0]; }",
        {"x": None},
    ),
    "short circuit": (
        "class A<int n> { int v = !and(n, !div(1, n)); } def x : A<0>;",
        {"x": 0},
    ),
    "forward declaration": (
        "class B; class A<B b> { B p = b; } class B { int v = 3; } def x : B;",
        {"x": 3},
    ),
    "the last parent wins": (
        "class A { int v = 1; } class B { int v = 2; } def x : A, B; def y : B, A;",
        {"x": 2, "y": 1},
    ),
    "diamond": (
        "class A { int v = 1; } class B : A; class C : A; def x : B, C;",
        {"x": 1},
    ),
    "recursion": (
        "class F<int n> { int r = !if(n, !add(n, F<!sub(n, 1)>.r), 0); }"
        "def x { int v = F<500>.r; }",
        {"x": 125250},
    ),
    "self-reference": (
        "class A; def x : A { A me = x; string v = !cast<string>(me); }",
        {"x": "x"},
    ),
    "NAME": (
        "class A { string v = NAME; } class B : A; def x : B;",
        {"x": "x"},
    ),
    "names that start with a digit": (
        "def 2d { int v = 2; } def 0xg { int v = 2d.v; }",
        {"2d": 2, "0xg": 2},
    ),
    "let order": (
        "class A { int v = 0; } let v = 1 in { def x : A; let v = 2 in def y : A;"
        "def z : A { let v = 3; } }",
        {"x": 1, "y": 2, "z": 3},
    ),
    "let on bits": (
        "class A { bits<4> v; } let v<3> = 1 in def x : A { let v{0...1} = 0b10; }",
        {"x": (1, 0, None, 1)},
    ),
    "multiclass names": (
        'multiclass M { def a; def b # NAME; def ""; }'
        "multiclass N : M { defm _i : M; } defm x : N;",
        dict.fromkeys(["xa", "bx", "x", "x_ia", "bx_i", "x_i"]),
    ),
    "defm with a class and a let": (
        "class A { int v = 1; } multiclass M { def a; } let v = 2 in defm x : M, A;",
        {"xa": 2},
    ),
    "defs of one defm find each other": (
        "class A { int v = 4; } multiclass M { def a : A;"
        'def b { int v = !cast<A>(NAME # "a").v; } } defm x : M;',
        {"xa": 4, "xb": 4},
    ),
    "foreach": (
        "foreach i = {2, 1-0} in foreach j = !range(i) in def x # i # j;",
        dict.fromkeys(["x20", "x21", "x10"]),
    ),
    "foreach and if in a multiclass": (
        "multiclass M<list<int> l> { foreach i = l in if !gt(i, 1) then def _big;"
        "else def _ # i; } defm x : M<[1, 2]>;",
        dict.fromkeys(["x_1", "x_big"]),
    ),
    "if on a def that does not exist": (
        'class A; if !exists<A>("a") then def x; else def y;',
        {"y": None},
    ),
    "defvar scopes": (
        "defvar n = 1; if n then { defvar n = 2; def x { int v = n; } }"
        "def y { defvar m = n; int v = m; }",
        {"x": 2, "y": 1},
    ),
    "a global after a paste is its name": (
        'defvar s = "a"; def x # s { string v = s # s; }',
        {"xs": "as"},
    ),
    "defset": (
        "class A; defset list<A> all = { def a : A; defset list<A> few = { def : A; } }"
        "def x { list<int> v = [!size(all), !size(few)]; }",
        {"a": None, "x": (2, 1)},
    ),
    "deftype": (
        "deftype Ints = list<int>; def x { Ints v = [1]; }",
        {"x": (1,)},
    ),
    "an assert sees the last let": (
        'class A { int v = 0; assert v, "zero"; } def x : A { let v = 1; }',
        {"x": 1},
    ),
    "nested comments": ("/* a /* b */ def y; */ def x; // def z;", {"x": None}),
}

FAULTS = [
    ("def x; def x;", "def 'x' is already defined"),
    ("class A { int v; } class A;", "class 'A' is already defined"),
    ("class Base; def x : Bsae;", "did you mean 'Base'?"),
    ("def base; def x : base;", "'base' is a def, not a class"),
    ("class A; def x { A v = A; }", "'A' is a class"),
    ("def first; def x { dag v = (frist); }", "did you mean 'first'?"),
    ("class A { int size; } def x : A { let sise = 1; }", "did you mean 'size'?"),
    ("class A; class B : A; def x : B, A;", "already a subclass of 'A'"),
    ("class A<int n>; def x : A;", "no value is given for template argument 'A:n'"),
    ("class A<int n = ?>; def x : A;", "no value is given"),
    ("class A<int n>; def x : A<1, 2>;", "takes at most 1 template argument, not 2"),
    ('class A<int n>; def x : A<"a">;', "template argument 'A:n' of type 'int'"),
    ("class A<int n, int m>; def x : A<1, n = 2>;", "argument 'n' is given twice"),
    ("class A<int n, int m>; def x : A<n = 1, 2>;", "follows a named one"),
    ("class A<int size>; def x : A<sise = 1>;", "did you mean 'size'?"),
    ("class A<int n, int n>;", "template argument 'n' is already declared"),
    ("def x { int NAME; }", "'NAME' is a reserved name"),
    ("def x { int v = v; }", "field 'v' is assigned to itself"),
    ("def x { int u; int v = u; }", "'u' is unset or depends on itself"),
    ("def x { int u = 1; int v = u; let u = v; }", "depends on itself"),
    ("class A { int v = 1; } def x : A { int w = x.v; }", "forbidden self-reference"),
    ('class A { int v; } class B { string v = ""; } def x : A, B;', "is incompatible"),
    ("def x { bits<2> v; let v{0, 0} = 1; }", "set more than once"),
    ("def x { int v; let v{0} = 1; }", "field 'v' is not of a bits type"),
    ("class A<list<bits<2>> l> { bits<3> v = {l[0], 1}; }", "is not a bit"),
    ("def x { int v; v = 1; }", "expected 'let', found 'v'"),
    ("let v = 1 in def x;", "unknown field 'v'"),
    ("def 5;", "a name must be a string"),
    ("multiclass M {}", "multiclass 'M' is empty"),
    ("multiclass M { class A; }", "'class' is not allowed inside a multiclass"),
    ("multiclass Many { def a; } defm x : Mnay;", "did you mean 'Many'?"),
    ("if 1 then class A;", "'class' is not allowed inside 'foreach' or 'if'"),
    ("if 0 then def x : Missing;", "unknown class 'Missing'"),
    ('if "a" then def x;', "the condition could not be resolved"),
    ("foreach i = -1...1 in def;", "a range can't have a negative bound"),
    ("defvar a = 1; defvar a = 2;", "'a' is already defined"),
    ("class A; defset list<A> s = { def x; }", "a defset of 'A' can't hold 'x'"),
    ("class A; deftype T = A;", "deftype can't rename class 'A'"),
    ('assert !eq(1, 2), "no " # 1;', "assertion failed: no 1"),
    ('assert "a", "b";', "assert needs a known bit, bits or int"),
    ("multiclass M { def a; } def x : M;", "instantiate it with 'defm'"),
    ("class A; defm x : A;", "'A' is a class; instantiate it with 'def'"),
    ("class Wide; multiclass M { def a; } defm x : M, Wyde;", "did you mean 'Wide'"),
    ("multiclass M { def ?; } defm x : M;", "could not be resolved"),
    ("def x { strng v; }", "did you mean 'string'"),
    ("dump 1;", "dump needs a string"),
    ("def x {};", "expected a statement such as 'def', 'class' or 'let', found ';'"),
    ("def\xa0x;", "found the character U+00A0"),
    ("def x { int v = 1 }", "expected ';', found '}'"),
    ("def x { list<int> v = [1 2]; }", "expected ',' or ']', found '2'"),
    ("def x { int v;", "expected '}', found the end of the file"),
    ('def x { string v = "a; }', "the string has no closing quote"),
    ("def x { code v = [{ a; }", "the code block has no closing '}]'"),
    ("/* /* */ def x;", "unterminated comment"),
]


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(read, name):
    source, expected = PROGRAMS[name]
    named = [record for record in read(source).defs.values() if not record.anonymous]
    assert [(record.name, record.get("v")) for record in named] == [*expected.items()]


@pytest.mark.parametrize(("source", "message"), FAULTS)
def test_fault(refusal, source, message):
    text = refusal(source)
    assert text.startswith("main.td:1:")
    assert message in text


def test_dump_writes_a_note(read, capsys):
    read('class A<int n> { dump "n is " # n; }\ndef x : A<3>;')
    assert capsys.readouterr().err.endswith("main.td:1:23: note: n is 3\n")


@pytest.mark.parametrize("name", PROGRAMS)
def test_llvm_gives_the_same_records(both_tools, name):
    ours, theirs = both_tools(PROGRAMS[name][0])
    assert theirs is not None
    assert ours == theirs


@pytest.mark.parametrize("source", [source for source, _ in FAULTS])
def test_llvm_refuses_the_same(both_tools, source):
    assert both_tools(source) == (None, None)
