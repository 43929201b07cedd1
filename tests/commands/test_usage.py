import json
import os
import pty
import re
import signal

import pytest

import tdgen

SETTINGS = """\
[tool.tdgen]
paths = ["defs"]
output = "out"
include-dirs = ["shared"]
defines = ["EXTRA"]
docs = "reference"
"""


def test_version_and_help(repo):
    assert repo.tdgen("--version").stdout == f"tdgen {tdgen.__version__}\n"
    assert repo.python("-m", "tdgen", "--version").stdout.startswith("tdgen ")
    text = repo.tdgen("--help").stdout
    for word in ("--check", "--standalone", "--extern", "--docs", "exit status"):
        assert word in text


@pytest.mark.parametrize(
    "words, message",
    [
        ([], "give a PATH, or add a [tool.tdgen] table"),
        (["defs"], "name the output folder with -o"),
        (["defs", "-o", ""], "must not be empty"),
        (["defs", "-o", "out", "--check", "--report"], "not allowed with"),
        (["a.td", "b.td", "--dump-json"], "exactly one FILE"),
        (["defs", "--report", "--docs", "d"], "--docs does not go with --report"),
        (["defs", "-o", "out", "-j", "0"], "not a positive number"),
        (["defs", "-o", "out", "--extern", "toy"], "is not DIALECT=MODULE"),
        (["defs", "-o", "out", "--extern", "toy=a/b.py"], "is not DIALECT=MODULE"),
        (["defs", "-o", "out", "--extern=a=b", "--extern=a=c"], "two modules"),
        (["defs", "-o", "out", "--extern=a=b", "--standalone"], "its own runtime"),
    ],
)
def test_wrong_usage(repo, words, message):
    assert message in repo.tdgen(*words, status=2).stderr
    assert not (repo / "out").exists()


def test_one_summary_line_that_points_to_the_report(repo):
    repo.replace("defs/Toy.td", 'summary = "Gives one"', "hasVerifier = 1")
    rest = "1 op with unchecked parts (see --report)\n"
    first, second = repo.generate(), repo.generate()
    assert first.stdout == f"out: 1 dialect, 2 ops; 3 files written; {rest}"
    assert second.stdout == f"out: 1 dialect, 2 ops; up to date; {rest}"
    assert first.stderr == second.stderr == ""
    assert "toy.one" in repo.tdgen("defs", "--report").stdout


def test_dump_json(repo):
    records = json.loads(repo.tdgen("defs/Toy.td", "--dump-json").stdout)
    assert records["toy_AddOp"]["summary"] == "Adds two numbers"


def test_settings_apply_from_any_folder_below_them(repo):
    repo.write("pyproject.toml", SETTINGS)
    repo.write("shared/More.td", 'def toy_MoreOp : Op<toy_Dialect, "more">;')
    repo.add_dialect("toy", '#ifdef EXTRA\ninclude "More.td"\n#endif')
    repo.tdgen(cwd="defs")
    assert "class MoreOp" in repo.read("out/toy.py")
    assert "toy.more" in repo.read("reference/toy.md")
    repo.tdgen("--check")
    repo.replace("pyproject.toml", '"EXTRA"', "")
    assert "to mend it, run: tdgen\n" in repo.tdgen("--check", status=1).stderr


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("output", "outptu", r":3:1: error: .* no key 'outptu'(?s:.*)mean 'output'"),
        ('["defs"]', '"defs"', r":2:1: error: 'paths' must be a list"),
        ('paths = ["defs"]', "", r":1:1: error: .* needs its inputs"),
        ('"out"', "out", r":3:10: error: Invalid value"),
    ],
)
def test_faulty_settings(repo, old, new, message):
    repo.write("pyproject.toml", SETTINGS.replace(old, new))
    assert re.match(f"pyproject.toml{message}", repo.tdgen(status=1).stderr)


def test_a_reader_that_leaves(repo):
    with repo.start("tdgen", "defs/Toy.td", "--dump-json") as process:
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_standard_output_on_a_full_disk(repo):
    with open("/dev/full", "w") as full:
        done = repo.tdgen("defs", "--report", stdout=full, status=1)
    assert done.stderr.endswith("cannot write '<stdout>': No space left on device\n")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_a_stopped_run(repo, how):
    """The output pipes close only when every process has ended."""
    stop = (
        f"os.killpg(0, {how})"
        if how == signal.SIGINT
        else f"os.kill(os.getpid(), {how})"
    )
    setup = f"""
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, on: event == "open" and "Toy" in str(on[0]) and {stop})
"""
    status = 130 if how == signal.SIGINT else -how
    words = "defs", "-o", "out", "-j", "2"
    done = repo.main_after(setup, *words, status=status, start_new_session=True)
    assert done.stderr == ("tdgen: interrupted\n" if how == signal.SIGINT else "")
    assert not (repo / "out").exists()


def test_a_long_run_shows_progress_on_a_terminal_only(repo):
    slow_clock = "import itertools, time; time.monotonic = itertools.count().__next__"
    assert repo.main_after(slow_clock, "defs", "-o", "piped").stderr == ""
    ours, theirs = pty.openpty()
    repo.main_after(slow_clock, "defs", "-o", "out", stderr=theirs)
    os.close(theirs)  # Or reading would wait for ever if nothing was shown.
    shown = os.read(ours, 4096).decode()
    os.close(ours)
    assert "\rtdgen: generating 0%" in shown
    assert shown.endswith(" \r")


def test_a_report_needs_no_output_whatever_the_settings_say(repo):
    repo.write("pyproject.toml", '[tool.tdgen]\npaths = ["defs"]\ndocs = "ref"\n')
    assert "toy" in repo.tdgen("--report").stdout
