import codecs
import difflib
import re
import shutil

import pytest

import tdgen

PROGRAM = '// café\n%0 = toy.one\n%1 = toy.add %0, %0 {note = "é"}\n'
WAYS_TO_SAVE = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "byte-order mark": lambda data: codecs.BOM_UTF8 + data,
    "tabs": lambda data: data.replace(b"\n  ", b"\n\t").replace(b" = ", b"\t=\t"),
    "no final newline": bytes.rstrip,
    "latin-1 in a comment": lambda data: b"// caf\xe9\n" + data,
}


def sources(text):
    return re.findall(r"^# Source: (.*)", text, re.M)


def test_the_header_names_sources_and_format_only(repo):
    repo.add_hook()
    repo.write("inc/lib/More.td", 'def toy_MoreOp : Op<toy_Dialect, "more">;')
    repo.add_dialect("toy", 'include "lib/More.td"')
    repo.generate("-I", repo / "inc")
    header = repo.read("out/toy.py").partition("\n\n")[0]
    assert sources(header) == ["Toy.py", "Toy.td", "lib/More.td"]
    assert re.search(r"^# Format \d+, checksum \w+$", header, re.M)
    assert tdgen.__version__ not in header


def test_the_name_of_a_clone_is_not_in_the_header(repo):
    repo.add_dialect("zoo", folder=".")
    repo.tdgen(".", "-o", "out")
    assert sources(repo.read("out/__init__.py")) == ["Zoo.td", "defs/Toy.td"]


def test_a_folder_gives_the_bytes_of_its_files(repo):
    repo.add_hook()
    repo.add_dialect("zoo", folder="defs/more")
    repo.generate()
    repo.tdgen("defs/more/Zoo.td", "defs/Toy.td", "-o", "out", "--check")
    repo.tdgen("defs/Toy.td", "-o", "alone")
    assert repo.read("alone/toy.py") == repo.read("out/toy.py")


def test_the_bytes_depend_on_the_inputs_alone(repo, tmp_path):
    repo.add_hook()
    repo.add_dialect("zoo", folder="più defs")
    repo.replace("defs/Toy.td", "Gives one", "Gives ①")
    repo.write("defs/ïnc.inc", "")
    repo.replace("defs/Toy.td", "#endif", 'include "ïnc.inc"\n#endif')
    repo.tdgen("defs", "più defs", "-o", "out", env={"PYTHONHASHSEED": "1"})
    assert "# Source: più defs/Zoo.td" in repo.read("out/__init__.py")
    clone = shutil.copytree(repo.root, tmp_path / "a clône")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = {"PYTHONHASHSEED": "2", "TDGEN_CACHE_DIR": str(tmp_path / "c"), **ascii_only}
    output = repo / "deep/ër/pkg"
    repo.tdgen(clone / "più defs", ".", "-o", output, cwd=clone / "defs", env=env)
    assert repo.files(output) == repo.files()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_many_processes_give_the_bytes_of_one(repo, tmp_path, method):
    repo.add_hook()
    for name in ("toy", "zoo"):
        ops = f'foreach i = 0...80 in def : Op<{name}_Dialect, "op" # i>;'
        repo.add_dialect(name, f"// {'padding ' * 20_000}\n{ops}")
    helpers = (f"def _f{n}():  # {'padding ' * 800}\n  pass\n" for n in range(9))
    repo.write("defs/Zoo.py", "".join(helpers))
    repo.generate("-j", "1")
    setup = f"""
import atexit, multiprocessing
multiprocessing.set_start_method({method!r})
process = multiprocessing.get_context().Process
start, started = process.start, []
process.start = lambda self: started.append(start(self))
atexit.register(lambda: print(len(started), file=sys.stderr))
"""
    env = {"TDGEN_CACHE_DIR": str(tmp_path / "empty")}
    done = repo.main_after(setup, "defs", "-o", "many", "-j", "2", env=env)
    assert done.stderr == "6\n"  # two each to read, to draft and to format
    assert repo.files("many") == repo.files()


def test_editing_one_op_changes_its_lines_and_the_header(repo):
    repo.generate()
    before = repo.read("out/toy.py")
    repo.replace("defs/Toy.td", '"Adds two numbers";', '"Sums";\n\n\n')
    repo.generate()
    lines = difflib.ndiff(before.split("\n"), repo.read("out/toy.py").split("\n"))
    checksum, *summaries = (line for line in lines if line.startswith("+"))
    assert checksum.startswith("+ # Format")
    assert summaries == ['+     """Sums"""', '+ """Sums"""']  # class and builder


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_files_as_people_save_them(repo, way):
    repo.replace("defs/Toy.td", 'summary = "Gives one"', "description = [{Ü\n\nß}]")
    repo.generate()
    repo.write("defs/Toy.td", WAYS_TO_SAVE[way](repo.read("defs/Toy.td").encode()))
    repo.generate("--check")
    repo.write("clean.mlir", PROGRAM)
    repo.write("my fïle.mlir", WAYS_TO_SAVE[way](PROGRAM.encode()))
    clean, saved = (
        repo.run("tdgen-opt", "-d", "out", name).stdout
        for name in ("clean.mlir", "my fïle.mlir")
    )
    assert saved == clean and "toy.add" in clean


def test_hook_files_as_people_save_them(repo):
    repo.add_hook()
    repo.generate()
    hook = repo.read("defs/Toy.py")
    repo.write("defs/Toy.py", hook.replace("\n", "\r\n").rstrip().encode("utf-8-sig"))
    repo.generate("--check")
    for line, encoding in (1, "utf-16"), (7, "latin-1"):
        repo.write("defs/Toy.py", f"{hook}# café".encode(encoding))
        assert f"Toy.py:{line}:1: error: this is UTF-16, Latin-1" in repo.refusal()


def test_inputs_that_cannot_be_read_name_the_cause(repo):
    repo.write("defs/Toy.td", repo.read("defs/Toy.td").encode("utf-16"))
    assert "UTF-16" in repo.refusal()
    (repo / "defs/Toy.td").unlink()
    assert "there is no .td file in the folder 'defs'" in repo.refusal()
    (repo / "defs").rmdir()
    assert "cannot read 'defs': No such file or directory" in repo.refusal()
    for cause, data in ("UTF-16", PROGRAM.encode("utf-16")), (
        "bytecode",
        b"ML\xefR\x0d",
    ):
        repo.write("in.mlir", data)
        assert cause in repo.run("tdgen-opt", "in.mlir", status=1).stderr


def test_an_unreadable_include_folder_is_named(repo, unprivileged):
    repo.write("inc/More.td", "")
    repo.add_dialect("toy", 'include "More.td"')
    (repo / "inc").chmod(0)
    message = repo.generate("-I", "inc", status=1, **unprivileged).stderr
    (repo / "inc").chmod(0o755)
    assert "cannot look in 'inc': Permission denied" in message


@pytest.mark.parametrize("name", ["defs", "defs/Toy.td", "defs/Toy.py", "out/toy.py"])
def test_an_unreadable_file_is_named(repo, unprivileged, name):
    repo.add_hook()
    repo.generate()
    (repo / name).chmod(0)
    message = repo.generate(status=1, **unprivileged).stderr
    (repo / name).chmod(0o755)
    assert name in message and "Permission denied" in message
