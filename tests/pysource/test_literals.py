import ast

import black
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tdgen.pysource.literals import docstring, paragraphs, quote

nasty = st.text(st.sampled_from('"\\\n\t\r\0 {}Nx\u2028\udc80é') | st.characters())


@settings(max_examples=300)
@given(nasty)
def test_a_quoted_text_reads_back(text):
    assert ast.literal_eval(quote(text).encode().decode()) == text


@given(nasty)
@example('""""""')
@example('"""\nimport os\n"""')
@example("ends in \\")
def test_a_description_stays_a_docstring(text):
    source = black.format_str(
        f"class A:\n    {docstring(paragraphs(text))}\n", mode=black.Mode()
    )
    (statement,) = ast.parse(source.encode()).body[0].body
    assert statement.value.value.split() == text.split()
