"""A cache never changes a result."""

import os
import random
import shutil
from pathlib import Path

import black
import blib2to3
import pytest

import tdgen
from tdgen import templates

LIST_MODULES = "import atexit; atexit.register(lambda: print(*sys.modules))"


@pytest.fixture
def warm(repo):
    """A repository whose op `toy.extra` is in an included file, after one run."""
    repo.add_hook()
    repo.write("second/Extra.td", extra("from second"))
    repo.add_dialect("toy", 'include "Extra.td"')
    regenerate(repo)
    return repo


def extra(summary):
    return f"""
def toy_ExtraOp : Op<toy_Dialect, "extra"> {{
  let summary = "{summary}";
#ifdef LOUD
  let description = "Loud";
#endif
}}"""


def regenerate(repo, *words):
    repo.generate("-I", "first", "-I", "second", *words)
    return repo.read("out/toy.py")


def modules_loaded(repo, *words):
    return set(
        repo.main_after(LIST_MODULES, "defs", "-o", "out", *words).stdout.split()
    )


def test_a_run_with_nothing_to_do_imports_next_to_nothing(repo):
    repo.generate()
    at_start = set(repo.python("-c", f"import sys; {LIST_MODULES}").stdout.split())
    heavy = {
        "argparse",
        "dataclasses",
        "pathlib",
        "typing",
        "json",
        "jinja2",
        "tdgen.ir",
    }
    assert not heavy & (modules_loaded(repo) - at_start)


def test_what_was_parsed_and_formatted_is_not_done_again(repo):
    repo.generate()
    shutil.rmtree(repo / "out")
    loaded = modules_loaded(repo, "-j", "1")
    assert "jinja2" in loaded and not {"pyparsing", "black"} & loaded


@pytest.mark.parametrize(
    "file, old, new",
    [("defs/Toy.td", "Gives one", "Gives two"), ("defs/Toy.py", "42", "43")],
)
def test_after_an_edit_the_first_process_loads_only_what_lowers(repo, file, old, new):
    repo.add_hook()
    repo.generate()
    repo.replace(file, old, new)
    elsewhere = {"pyparsing", "black", "tdgen.tablegen.keeper", "tdgen.ods.reader"}
    unasked = {"tdgen.lower.rules", "tdgen.emit.reference", "tdgen.emit.report"}
    assert not (elsewhere | unasked) & modules_loaded(repo, "-j", "2")
    assert new in repo.read("out/toy.py")


@pytest.mark.parametrize(
    "file, old, new",
    [
        ("defs/Toy.td", "Gives one", "Gives two"),
        ("second/Extra.td", "from second", "from beyond"),
        ("defs/Toy.py", "return 42", "return 43"),
    ],
)
def test_contents_count_and_not_size_or_time(warm, file, old, new):
    stamp = (warm / file).stat().st_mtime_ns
    warm.replace(file, old, new)
    os.utime(warm / file, ns=(stamp, stamp))
    assert new in regenerate(warm)


def test_how_an_include_resolves_counts(warm):
    warm.write("defs/Extra.inc", extra("from a link"))
    warm.write("first/Extra.td", extra("from first"))
    assert "from first" in regenerate(warm)
    (warm / "first/Extra.td").unlink()
    assert "from second" in regenerate(warm)
    (warm / "first/Extra.td").symlink_to(warm / "defs/Extra.inc")
    assert "from a link" in regenerate(warm)


def test_files_that_come_and_go_count(warm):
    warm.write("second/Extra.py", "def beside_an_include() -> None: ...\n")
    assert "beside_an_include" in regenerate(warm)
    (warm / "defs/Toy.py").unlink()
    assert "return 42" not in regenerate(warm)
    warm.add_dialect("zoo", folder="defs/deep/er")
    regenerate(warm)
    assert "zoo.py" in warm.files()


def test_options_count(warm):
    assert "Loud" in regenerate(warm, "-D", "LOUD")
    assert "Loud" not in regenerate(warm)


def test_the_output_counts(warm):
    before = warm.files()
    (warm / "out/toy.py").rename(warm / "out/old.py")
    regenerate(warm)
    assert warm.files() == before
    warm.write("out/old.py", before["toy.py"])
    regenerate(warm)
    assert warm.files() == before


def test_an_edit_during_a_run_is_not_missed(repo):
    setup = """
def edit(event, details):
    if event == "os.rename" and details[1] == "out/toy.py":
        text = open("defs/Toy.td").read()
        open("defs/Toy.td", "w").write(text.replace("Gives one", "Gives two"))
sys.addaudithook(edit)
"""
    repo.main_after(setup, "defs", "-o", "out")
    assert "Gives one" in repo.read("out/toy.py")
    repo.generate()
    assert "Gives two" in repo.read("out/toy.py")


def test_dump_statements_speak_on_every_run(repo):
    repo.add_dialect("toy", 'dump "hello";')
    notes = [repo.generate(*words).stderr for words in ([], [], ["--check"])]
    assert notes == ["defs/Toy.td:18:6: note: hello\n"] * 3


def test_the_code_of_tdgen_and_of_black_counts(repo):
    for package in (tdgen, templates, black, blib2to3):
        copy = repo / "site" / package.__name__.replace(".", "/")
        compiled = shutil.ignore_patterns("*.so", "*.pyd")
        source = Path(package.__file__).parent
        shutil.copytree(source, copy, ignore=compiled, dirs_exist_ok=True)
    repo.env["PYTHONPATH"] = str(repo / "site")
    repo.write("defs/Toy.py", "SIZES = [1024, 2048, 4096]\n")
    repo.generate()
    for file, old, new, sign in [
        ("tdgen/templates/package_index.py.jinja", '"""Dialects', '"""Fresh', "Fresh"),
        ("tdgen/ods/reader.py", 'text(record, "summary")', '"Reread"', "Reread"),
        ("black/const.py", "LINE_LENGTH = 88", "LINE_LENGTH = 20", "SIZES = [\n"),
    ]:
        repo.replace(f"site/{file}", old, new)
        repo.generate()
        assert sign in repo.read("out/__init__.py") + repo.read("out/toy.py")


def test_a_damaged_foreign_or_unwritable_cache_is_ignored(repo):
    repo.env["TDGEN_CACHE_DIR"] = str(repo / "cache")
    repo.generate()
    expected, rng = repo.files(), random.Random(0)
    entries = sorted(repo.files("cache").items())
    for name, data in entries:
        another = rng.choice(entries)[1]
        damage = [data[: len(data) // 2], data.replace(b"one", b"two"), another, b""]
        repo.write(f"cache/{name}", rng.choice(damage))
    for cache in ("cache", "defs/Toy.td/cache"):
        shutil.rmtree(repo / "out")
        assert repo.generate(env={"TDGEN_CACHE_DIR": cache}).stderr == ""
        assert repo.files() == expected


def test_checking_what_was_just_generated_is_no_work(repo):
    repo.generate()
    assert "jinja2" not in modules_loaded(repo, "--check")
    repo.write("out/toy.py", repo.read("out/toy.py") + "# Edited\n")
    assert "'out/toy.py' differs" in repo.refusal("--check")
