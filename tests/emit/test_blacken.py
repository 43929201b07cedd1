import random
import textwrap

import black
import pytest

from tdgen.diagnostics import InputError
from tdgen.emit.blacken import _MODE as MODE
from tdgen.emit.blacken import blacken

MEMBERS = [
    '"""Text.\n\n    def not_code(): pass\n  """',
    "'not a docstring  '",
    "...",
    "pass",
    "x=1",
    "y:int=2  #note",
    "a=1;b=2",
    "(c)=(\n1,\n)",
    "z=f(" + "argument, " * 12 + "*rest)",
    "T = (\n    f(a,b),\n    lambda x,y: " + "x or " * 20 + "y,\n    *c, d,\n)",
    "U = (\n    f(a,\n    b),\n    c,\n)",
    "V = (\n    a,  #one,\n    b(),\n)",
    "W = (\n    a), (b,\n    c(),\n)",
    "import os",
    "# A comment.",
    "# fmt: off\nkept  =  1\n# fmt: on",
    "def f(self):return 1",
    "def g(self):\n  x=1\n  # Its last word.",
    "@overload\ndef h(self): ...",
    "@(\n wrap)\nasync def i(self):\n\n\n  '''Doc.'''",
    "class Inner:\n  x=1",
    "class Empty: ...",
    "if x:\n  def j(self): pass",
]
ENDINGS = ["", "op=build(A)", "# Last.", "# Next.\nx=1", "def k():pass", "'text'"]


def test_member_by_member_gives_what_black_gives_for_the_whole():
    rng = random.Random(0)
    for _ in range(200):
        members = [*rng.choices(MEMBERS, k=rng.randint(1, 4)), "last=0"]
        rng.shuffle(members)
        indent = "    " if "fmt:" in str(members) else rng.choice(["    ", "  "])
        parts = [textwrap.indent(member, indent) for member in members]
        piece = "class A(B):" + "".join(
            "\n" * rng.randint(1, 4) + part for part in (*parts, rng.choice(ENDINGS))
        )
        assert blacken(piece) == black.format_str(piece, mode=MODE), piece


def test_statement_by_statement_gives_what_black_gives_for_the_whole():
    rng = random.Random(0)
    plain = [
        "x=1",
        "f( x )",
        "return(x)",
        "if x:\n  y()\nelse:pass",
        "g(" + "a, " * 40 + ")",
    ]
    for _ in range(100):
        body = [*rng.choices(plain, k=6), rng.choice(MEMBERS), rng.choice(plain)]
        rng.shuffle(body)
        text = "".join(line + "\n" * rng.choice([1, 1, 1, 3]) for line in body)
        method = "def m(self):\n" + textwrap.indent(text, "    ")
        members = f"first=0\n{method}{rng.choice(MEMBERS)}\n"
        piece = "class A(B):\n" + textwrap.indent(members, "    ")
        assert blacken(piece) == black.format_str(piece, mode=MODE), piece


def test_code_that_black_cannot_read_is_an_error():
    with pytest.raises(InputError, match="(?s)black cannot format.*with: x = = 1"):
        blacken("x = = 1")


def test_black_25_and_26_give_one_text():
    written = 'x = f(\n    """a\nb"""\n)\n'
    assert blacken(written) == 'x = f("""a\nb""")\n'
