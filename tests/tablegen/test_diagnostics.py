def test_an_error_traces_instantiations_and_includes(refusal, write):
    write("class Half<int n> {\n  int v = !div(8, n);\n}", "base.td")
    source = """include "base.td"
multiclass Both<int n> {
  def _half : Half<n>;
}
defm zero : Both<0>;"""
    assert refusal(source) == """base.td:2:11: error: division by zero
  int v = !div(8, n);
          ^
main.td:3:7: note: in def 'zero_half'
  def _half : Half<n>;
      ^
main.td:5:6: note: instantiated from this defm
defm zero : Both<0>;
     ^
main.td:1:9: note: included from here
include "base.td"
        ^"""


def test_a_redefinition_shows_both_places(refusal):
    headings = refusal("def x;\ndef x;").splitlines()[::3]
    assert headings == [
        "main.td:2:5: error: def 'x' is already defined",
        "main.td:1:5: note: the previous definition is here",
    ]


def test_all_failed_assertions_are_reported(refusal):
    source = (
        'class A<int n> { assert n, NAME # " is 0"; }\ndef x : A<0>;\ndef y : A<0>;'
    )
    assert refusal(source).splitlines()[::3] == [
        "main.td:1:25: error: assertion failed: x is 0",
        "main.td:2:5: note: in def 'x'",
        "main.td:1:25: error: assertion failed: y is 0",
        "main.td:3:5: note: in def 'y'",
    ]


def test_an_unresolved_value_is_blamed_on_its_innermost_part(refusal):
    source = "class A<list<int> l> { int v = !add(1, !head(l)); }\ndef x : A<[]>;"
    assert refusal(source).splitlines()[0] == (
        "main.td:1:40: error: field 'v' of 'x' could not be resolved:"
        " !head of an empty list"
    )
