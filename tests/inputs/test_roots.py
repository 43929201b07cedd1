import itertools

import pytest

from tdgen.diagnostics import InputError
from tdgen.inputs import LIBRARY, IncludeResolver, find_files, find_roots


@pytest.fixture
def tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def tree(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return tree


def roots(*paths, **options):
    return [path.as_posix() for path in find_roots(paths, **options).roots]


def refusal(*paths, **options):
    with pytest.raises(InputError) as caught:
        find_roots(paths, **options)
    return str(caught.value)


def test_a_folder_stands_for_the_files_below_it(tree):
    tree({"d/b.td": "", "d/sub é/a.td": "", "d/a.txt": "", "d/.venv/c.td": ""})
    assert roots("d") == ["d/b.td", "d/sub é/a.td"]


def test_a_file_counts_once(tree):
    top = tree({"d/a.td": ""})
    (top / "d/loop").symlink_to(top / "d")
    assert len(find_files(["d", "d/a.td", top / "d/../d/a.td"])) == 1


def test_included_files_are_no_roots_in_any_order(tree):
    tree({"a.td": 'include "b.td"', "b.td": 'include "c.td"', "c.td": "", "d.td": ""})
    for paths in itertools.permutations(["a.td", "c.td", "d.td"]):
        assert roots(*paths) == ["a.td", "d.td"]


def test_only_active_includes_count(tree):
    tree({"a.td": '#ifdef B\ninclude "b.td"\n#endif\n// include "b.td"', "b.td": ""})
    assert roots(".") == ["a.td", "b.td"]
    assert roots(".", defines=["B"]) == ["a.td"]


def test_a_file_that_only_a_fragment_includes_is_not_lost(tree):
    part = '#ifndef A\ninclude "c.td"\n#endif'
    tree({"a.td": '#define A\ninclude "b.td"', "b.td": part, "c.td": ""})
    assert roots(".") == ["a.td", "c.td"]


def test_roots_share_the_reading_of_an_include_only_within_a_run(tree):
    def texts():
        readings = find_roots(["a.td", "b.td"]).readings.values()
        return [[*each.preprocessor.files.values()][1] for each in readings]

    tree({"a.td": 'include "c.td"', "b.td": 'include "c.td"', "c.td": "def old;"})
    first, second = texts()
    assert first is second and first.text == "def old;"
    tree({"c.td": "def new;"})
    assert [file.text for file in texts()] == ["def new;", "def new;"]


def test_a_guarded_cycle_has_one_root(tree):
    guarded = '#ifndef {0}\n#define {0}\ninclude "{1}.td"\n#endif'.format
    tree({"a.td": guarded("A", "b"), "b.td": guarded("B", "a")})
    assert roots("b.td", "a.td") == ["a.td"]


def test_an_unguarded_cycle_is_an_error(tree):
    tree({"a.td": 'include "b.td"', "b.td": 'include "a.td"'})
    assert "include cycle: a.td -> b.td -> a.td" in refusal(".")


def test_bad_paths_name_their_cause(tree):
    top = tree({"empty/notes.txt": ""})
    (top / "wide.td").write_text("def a;", encoding="utf-16")
    assert refusal("empty") == "error: there is no .td file in the folder 'empty'"
    assert (
        refusal("none.td") == "error: cannot read 'none.td': No such file or directory"
    )
    assert refusal("wide.td").startswith("wide.td:1:1: error: the file holds NUL bytes")


def test_order_of_the_places_to_look(tree):
    name = "mlir/IR/EnumAttr.td"
    top = tree({f"first/{name}": "", f"second/{name}": "", f"own/{name}": ""})
    folders, includer = [top / "first", top / "second"], top / "own/a.td"
    assert IncludeResolver(folders)(name, includer) == top / "first" / name
    assert IncludeResolver()(name, includer) == top / "own" / name
    assert IncludeResolver()(name, top / "a.td") == LIBRARY / name


def test_a_real_base_turns_the_library_off(tree):
    tree({"inc/mlir/IR/OpBase.td": "", "a.td": 'include "mlir/IR/EnumAttr.td"'})
    assert roots("a.td") == ["a.td"]
    assert "could not find include file" in refusal("a.td", include_dirs=["inc"])


def test_a_missing_mlir_file_suggests_the_option(tree):
    tree({"a.td": 'include "mlir/Dialect/Far/Far.td"', "Far/Far.td": ""})
    text = refusal(".")
    assert text.startswith("a.td:1:9: error: could not find include file 'mlir/")
    assert text.endswith("pass MLIR's include folder with -I")


def test_a_misspelt_include(tree):
    tree({"a.td": 'include "Tpyes.td"', "Types.td": ""})
    assert "did you mean 'Types.td'?" in refusal("a.td")


def test_the_input_with_the_longest_shared_tail(tree):
    tree({"a.td": 'include "third_party/x/ir/B.td"', "x/ir/B.td": "", "y/ir/B.td": ""})
    assert roots(".") == ["a.td", "y/ir/B.td"]
    tree({"a.td": 'include "third_party/ir/B.td"'})
    assert "could be any of 2 inputs" in refusal(".")


def test_an_input_whose_installed_copy_is_included_is_no_root(tree):
    files = {"d/Ops.td": 'include "d/Part.td"', "d/Part.td": "def part;"}
    tree({f"{top}/{k}": v for top in ("src", "usr") for k, v in files.items()})
    assert roots("src", include_dirs=["usr"]) == ["src/d/Ops.td"]
    tree({"src/d/Part.td": "def edited;"})
    assert roots("src", include_dirs=["usr"]) == ["src/d/Ops.td", "src/d/Part.td"]


@pytest.mark.parametrize("mark", ["pyvenv.cfg", "conda-meta/history"])
def test_an_environment_below_the_folder_is_no_input(tree, mark):
    tree({"a.td": "", f"env/{mark}": "", "env/lib/tdgen/b.td": ""})
    assert roots(".") == ["a.td"]
    assert roots("env") == ["env/lib/tdgen/b.td"]


def test_a_dangling_link_that_could_be_a_folder_is_refused(tree):
    top = tree({"d/a.td": ""})
    (top / "d/compile_commands.json").symlink_to("build/compile_commands.json")
    assert roots("d") == ["d/a.td"]
    (top / "d/v1.2").symlink_to("moved")
    assert refusal("d") == (
        "error: cannot read 'd/v1.2': it is a link to 'moved', which does not exist"
    )
