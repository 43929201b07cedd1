"""Runs the examples in the docs.

The word after a block's language says what to do with it: `run` it, compare it with the
`output` of the last run, write it to that file name, or append it to `+name`. A `console`
block holds commands and what they print.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tdgen import ir

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.M | re.S)


def run(words, folder, **environment):
    program = Path(sys.executable).with_name(words[0])
    return subprocess.run(
        [program, *words[1:]],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run_python(code, folder):
    if (folder / "defs").exists():
        done = run(["tdgen", "defs/", "-o", "generated/"], folder)
        assert done.returncode == 0, done.stdout
    # A page without definitions of its own uses the checked-in package.
    done = run(["python", "-c", code], folder, PYTHONPATH=str(ROOT))
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/tutorial.md",
        "docs/runtime.md",
        "docs/graph.md",
        "docs/python.md",
    ],
)
def test_the_examples_do_what_the_page_says(page, tmp_path):
    printed = None
    for language, action, text in BLOCK.findall((ROOT / page).read_text()):
        if language == "console":
            for command, expected in re.findall(
                r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M
            ):
                assert (
                    run(shlex.split(command), tmp_path).stdout.strip()
                    == expected.strip()
                )
        elif action == "run":
            printed = run_python(text, tmp_path)
        elif action == "output":
            assert printed.strip() == text.strip()
        elif action:
            file = tmp_path / action.lstrip("+")
            file.parent.mkdir(exist_ok=True)
            file.write_text((file.read_text() if action[0] == "+" else "") + text)
    assert printed is not None


def test_the_example_of_a_hook_file_merges(project):
    hooks = BLOCK.search((ROOT / "docs/hooks.md").read_text())[3]
    project.define(
        """
        def T_ReshapeOp : T_Op<"reshape"> {
          let arguments = (ins AnyType:$input);
          let results = (outs AnyType:$result);
        }
        """,
        hooks.replace("toy", "t"),
    )
    t = project.package().t
    (value,) = ir.Block([ir.i32]).arguments
    with pytest.raises(ir.VerifyError, match="must change the type"):
        t.ReshapeOp(ir.i32, value).verify()


def test_every_interface_is_listed_with_the_methods_that_it_needs():
    rows = (ROOT / "docs/runtime.md").read_text().splitlines()
    for name, interface in ir.interfaces.BY_CPP_NAME.items():
        row = next((row for row in rows if row.startswith(f"| `{name}`")), "")
        methods = (*interface.REQUIRES, *interface.OVERRIDABLE)
        assert row and [method for method in methods if method not in row] == [], name


def test_links_lead_to_files():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\(([\w./-]+\.md)", page.read_text())
    ]
    assert links and [link for link in links if not link.exists()] == []
