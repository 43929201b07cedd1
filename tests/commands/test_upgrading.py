"""Packages that tdgen 0.1.0 generated.

made_by_0_1_0.txt holds inputs and what that release wrote for them, byte for byte. Of
the standalone package's runtime it has three files.
"""

import re
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("made_by_0_1_0.txt")


@pytest.fixture
def old(repo):
    (repo / "defs/Toy.td").unlink()
    _, *parts = re.split(r"^=== (.*)\n", STORED.read_text(), flags=re.MULTILINE)
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        repo.write(name, text)
    repo.write("in.mlir", "old.ping")
    return repo


def test_an_old_package_says_to_run_tdgen_again(old):
    advice = "generated in format 1, but .*; regenerate it with `tdgen PATH... -o {}`"
    done = old.python("-c", "from plain import old", status=1)
    assert re.search("ImportError: plain was " + advice.format("plain"), done.stderr)
    for package in "plain", "alone":
        errors = old.run("tdgen-opt", "-d", package, "in.mlir", status=1).stderr
        assert re.match(f"tdgen-opt: error: .*{advice.format(package)}", errors)


@pytest.mark.parametrize("package, flags", [("plain", []), ("alone", ["--standalone"])])
def test_tdgen_replaces_it_and_leaves_nothing_stale(old, package, flags):
    old.tdgen("defs", "-o", package, "--docs", "pages", *flags)
    old.tdgen("defs", "-o", "fresh", "--docs", "fresh_pages", *flags)
    assert old.files(package) == old.files("fresh")
    assert old.files("pages") == old.files("fresh_pages")
    assert not (old / package / "_ir/core").exists()
    code = f"from {package} import old; print(old.PingOp().answer())"
    assert old.python("-c", code).stdout == "i32\n"
