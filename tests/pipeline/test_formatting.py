import black
import pytest

from tdgen.cache import Cache
from tdgen.emit import layout
from tdgen.emit.drafts import Draft
from tdgen.pipeline.formatting import format_drafts
from tdgen.pipeline.run import Run


@pytest.fixture
def run(tmp_path):
    run = Run("unread.td")
    run.cache = Cache(tmp_path)
    return run


def test_black_agrees_with_the_joined_pieces(run):
    call = f"f({'a' * 50}, {'b' * 50}, *rest)"
    groups = [["import os\n"], ["def f():\n    pass\n"], ["x=1\n", f"{call}\n"]]
    text = format_drafts([Draft("a.py", groups)], run)["a.py"]
    assert "x = 1\n" in text
    assert black.format_str(text, mode=black.Mode()) == text


def test_black_sees_only_the_new_statements_of_a_piece(run, tmp_path, monkeypatch):
    pieces = [f"x{number}={number}\n" for number in range(50)]
    format_drafts([Draft("a.py", [pieces])], run)
    monkeypatch.setattr(layout, "answer", lambda question: "asked")
    draft = Draft("a.py", [[pieces[0], f"y=1\n{pieces[1]}"]])
    texts = format_drafts([draft], run)
    assert texts == {"a.py": "x0 = 0\nasked\nx1 = 1\n"}
    assert len(list(tmp_path.rglob("*.tdgen"))) == 2
