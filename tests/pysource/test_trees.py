import ast
from pathlib import Path

import pytest

from tdgen.pysource.trees import statements

SOURCES = sorted((Path(__file__).parents[2] / "tdgen" / "cpp").glob("*.py"))[:8]
UNUSUAL = """
async def f(a=b, *, c, d: e = g):
    try:
        del h, i.j
    except* k as m:
        n = {**o, p: f"{q!r:{r}}"}
    else:
        import s
    finally:
        match t:
            case u.V(w=[1, *x]) if y:
                z += lambda: 0 if aa else bb
"""


@pytest.mark.parametrize("source", [UNUSUAL, *SOURCES], ids=lambda s: str(s)[-12:])
def test_the_walks_find_what_the_standard_one_does(source):
    tree = ast.parse(source if source is UNUSUAL else source.read_text())
    for top in tree.body:
        assert statements(top) == [n for n in ast.walk(top) if isinstance(n, ast.stmt)]
