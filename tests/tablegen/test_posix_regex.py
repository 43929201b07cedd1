import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen.tablegen.posix_regex import compile_posix
from tdgen.tablegen.sources import Fault

REPEATS = st.sampled_from(["*", "+", "?", "{2}", "{0,2}", "{2,}", "{0}"])
PATTERNS = st.recursive(
    st.sampled_from(["a", "b", ".", "[ab]", "[^a]", "^", "$", "()"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("({}){}".format, inner, REPEATS),
    ),
    max_leaves=6,
)


def matches(pattern, text):
    return compile_posix(pattern).search(text.encode())


@settings(max_examples=300)
@given(PATTERNS, st.text("abc", max_size=6))
def test_it_agrees_with_a_backtracking_matcher(pattern, text):
    assert matches(pattern, text) == bool(re.search(pattern, text))


@pytest.mark.parametrize(
    "pattern", ["^(a+)+$", "(a|a)*$b", "(a*)*b", "^(a?){50}a{50}b"]
)
def test_nested_repetition_takes_no_exponential_time(pattern):
    assert not matches(pattern, "a" * 2000 + "!")


@pytest.mark.parametrize(
    "pattern, text, expected",
    [
        ("^(a+)+$", "a" * 2000, True),
        (r"^(a+)b\1$", "aabaa", True),
        (r"^(a+)b\1$", "aaba", False),
        (r"^(a+)+\1$", "a" * 40 + "!", False),
        (r"^((a)|b)\2$", "bb", False),
        ("[[:<:]]b[[:>:]]", "a b", True),
        ("[[:<:]]b", "ab", False),
        ("^..$", "é", True),
        ("a$", "a\n", False),
    ],
)
def test_back_references_boundaries_and_bytes(pattern, text, expected):
    assert matches(pattern, text) is expected


@pytest.mark.parametrize("pattern", ["(a", "a)", r"(a\1)", "a{3,2}", "a{256}", "(a|)"])
def test_bad_syntax_is_refused(pattern):
    with pytest.raises(Fault, match="invalid regular expression"):
        compile_posix(pattern)


def test_a_vast_automaton_is_refused(refusal):
    text = refusal('def X { bit b = !match("a", "((a{255}){255}){255}"); }')
    assert text.startswith("main.td:1:") and "repeats too much" in text
