import black

from tdgen.cache import Cache
from tdgen.emit.drafts import Draft
from tdgen.pipeline import formatting
from tdgen.pipeline.formatting import Formatter


def test_black_agrees_with_the_joined_pieces(tmp_path):
    call = f"f({'a' * 50}, {'b' * 50}, *rest)"
    groups = [["import os\n"], ["def f():\n    pass\n"], ["x=1\n", f"{call}\n"]]
    text = Formatter(Cache(tmp_path)).format([Draft("a.py", groups)])["a.py"]
    assert "x = 1\n" in text
    assert black.format_str(text, mode=black.Mode()) == text


def test_only_new_pieces_are_formatted_and_a_module_is_one_entry(tmp_path, monkeypatch):
    pieces = [f"x{number}={number}\n" for number in range(50)]
    Formatter(Cache(tmp_path)).format([Draft("a.py", [pieces])])
    monkeypatch.setattr(formatting, "lay_out", lambda piece: f"<{piece}>")
    draft = Draft("a.py", [[pieces[0], "y=1"]])
    assert Formatter(Cache(tmp_path)).format([draft]) == {"a.py": "x0 = 0\n<y=1>"}
    assert len(list(tmp_path.rglob("*.tdgen"))) == 1
