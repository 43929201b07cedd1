import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import ir
from tdgen.ir.deferred import deferred_pattern

ROOT = Path(__file__).parents[2]


def test_importing_the_runtime_leaves_the_parser_for_later():
    code = """
import sys
from tdgen import ir
assert not {"tdgen.ir.text.parsing", "tdgen.ir.rewriting"} & set(sys.modules)
assert "parse" in dir(ir)
from tdgen.ir import *
print(parse_type("i32") is i32, canonicalize.__name__)
"""
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert output == "True canonicalize\n"


def test_all_that_type_checkers_see_is_there():
    tree = ast.parse(Path(ir.__file__).read_text())
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            names = {}
            exec(ast.unparse(node), {"__package__": ir.__name__}, names)
            for name, value in names.items():
                assert getattr(ir, name) is value


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="'tdgen.ir' has no attribute 'prase'"):
        _ = ir.prase


@pytest.mark.parametrize("collecting", [True, False])
def test_importing_the_runtime_is_light_and_leaves_the_collector(collecting):
    code = f"""
import gc, sys
{collecting} or gc.disable()
limit = sys.getrecursionlimit()
from tdgen import ir
heavy = "copy mmap array weakref tdgen.ir.data.elements tdgen.ir.data.affine_map"
print(gc.isenabled(), sys.getrecursionlimit() - limit, *{{*heavy.split()}} & {{*sys.modules}})
print(ir.to_attribute(memoryview(b"ab")))
"""
    command = [sys.executable, "-S", "-c", code]
    output = subprocess.check_output(command, cwd=ROOT, text=True)
    assert output == f"{collecting} 0\ndense<[97, 98]> : tensor<2xui8>\n"


def test_a_deferred_pattern_compiles_when_it_is_used():
    broken = deferred_pattern("(")
    with pytest.raises(re.error, match="unterminated subpattern"):
        broken.match("")
    assert deferred_pattern("a+", re.IGNORECASE).findall("aA b a") == ["aA", "a"]
