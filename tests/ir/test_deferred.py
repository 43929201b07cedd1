import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import ir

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
