"""Translated functions read as Python, and still give what their C++ does."""

import inspect
import subprocess
import sys

import pytest

from tests.cpp.idiom_cases import IDIOMS, RESULTS


@pytest.fixture(scope="module")
def op(new_project):
    project = new_project().define(f"""
        def PlainOp : T_Op<"plain"> {{ let extraClassDeclaration = [{{ {IDIOMS} }}]; }}
    """)
    return project.package().t.PlainOp


@pytest.mark.parametrize("name", RESULTS)
def test_the_meaning_is_kept(op, name):
    for *arguments, expected in RESULTS[name]:
        # Unlike `==`, this tells NaN, -0.0 and True from their neighbours.
        assert repr(getattr(op, name)(*arguments)) == repr(expected), arguments


@pytest.mark.parametrize(
    "name, line",
    [
        ("nested", "if (a > 0 or b > 9) and b != 0 and a != 3:"),
        ("is_pair", "return a != 0 and b == 1"),
        ("is_amid", "return a < b < c"),
        ("is_not_less", "return not a < b"),
        ("alike", "if a < 0 or a > 9:"),
        ("largest", "m = max(m, x)"),
        ("position", "for i, x in enumerate(items):"),
        ("copied", "r.extend(items)"),
        ("hollow", "if a == 0:"),
    ],
)
def test_the_code_is_what_one_would_write(op, name, line):
    assert line in inspect.getsource(getattr(op, name))


def test_ruff_has_no_remarks(op):
    command = "-m", "ruff", "check", "--isolated", "--no-cache", inspect.getfile(op)
    run = subprocess.run([sys.executable, *command], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
