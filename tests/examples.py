"""Runs the examples of a page of the docs.

The word after a block's language says what to do with it: `run` it, compare it with the
`output` of the last run, write it to that file name, or append it to `+name`. A `console`
block holds commands and what they print. Before each run, `defs/` is generated with the
dialects that those commands name.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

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


def run_python(code, folder, checkout, named):
    if (folder / "defs").exists():
        done = run(["tdgen", "defs/", "-o", "generated/", *named], folder)
        assert done.returncode == 0, done.stdout
    # A page without definitions of its own uses the checked-in package.
    path = os.pathsep.join(filter(None, [str(checkout), os.environ.get("PYTHONPATH")]))
    done = run(["python", "-c", code], folder, PYTHONPATH=path)
    assert done.returncode == 0, done.stdout
    return done.stdout


def write_file(folder, action, text):
    file = folder / action.lstrip("+")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text((file.read_text() if action[0] == "+" else "") + text)


def dialect_flags(source):
    named = re.findall(r"^\$ tdgen defs/ .*--with (\S+)", source, re.M)
    return [f"--with={names}" for names in named]


def follow(page, folder, checkout=ROOT):
    source, printed = page.read_text(encoding="utf-8"), None
    named = dialect_flags(source)
    for language, action, text in BLOCK.findall(source):
        if language == "console":
            for command, expected in re.findall(
                r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M
            ):
                assert (
                    run(shlex.split(command), folder).stdout.strip() == expected.strip()
                )
        elif action == "run":
            printed = run_python(text, folder, checkout, named)
        elif action == "output":
            assert printed.strip() == text.strip()
        elif action:
            write_file(folder, action, text)
    assert printed is not None


def check_runs(page, package, folder):
    """Follow a page that has only programs and their output, on a ready package."""
    (folder / "generated").symlink_to(package.__path__[0])
    blocks = BLOCK.findall(page.read_text())
    programs = [text for _, action, text in blocks if action == "run"]
    outputs = [text.strip() for _, action, text in blocks if action == "output"]
    printed = [run_python(code, folder, folder, []).strip() for code in programs]
    assert printed == outputs != []
