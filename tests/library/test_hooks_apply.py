"""A bundled hook that stays away does so in silence, so each must be seen to apply."""

import re
import shutil

import pytest

from tdgen.hooks import bundled
from tdgen.library.hooks import HOMES
from tests.library.hook_audit import Upstream, dialects_at_hand


def test_every_bundled_hook_applies(mlir_include):
    names = dialects_at_hand([mlir_include])
    faults = Upstream(names, [mlir_include]).faults(names)
    assert [f"{fault.place}: {fault.message}" for fault in faults] == []


def test_every_folder_of_hooks_has_a_home():
    modules = {path.stem for path in bundled.HOOKS.glob("[!_.]*")}
    assert modules <= HOMES.keys()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"input -> output"', '"imput -> output"', "'CastSOp' has another SHAPE"),
        ("CastSOp(index.CastSOp", "CastOp(index.CastOp", "has no class 'CastOp'"),
        ("self.value else", "index.Gone else", "needs 'index.Gone'"),
        ("class _CastOf", "def is_od(): ...\nclass _CastOf", "nothing uses 'is_od'"),
    ],
)
def test_a_misspelt_hook_is_found(tmp_path, monkeypatch, old, new, message):
    library = tmp_path / "tdgen" / "library" / "hooks"
    shutil.copytree(bundled.HOOKS, library)
    for path in library.glob("index/*.py"):
        path.write_text(path.read_text().replace(old, new, 1))
    monkeypatch.setattr(bundled, "HOOKS", library)
    monkeypatch.setattr(bundled, "listings", bundled.listings.__wrapped__)
    faults = Upstream(["index"], []).faults(["index"])
    assert any(message in fault.message for fault in faults)


def test_support_code_imports_only_what_its_copy_has():
    allowed = r"from tdgen import ir|from \.\w+ import .*"
    for path in bundled.SUPPORT.glob("*.py"):
        for line in re.findall(
            r"^ *(?:from|import) (?:tdgen|generated|\.).*", path.read_text(), re.M
        ):
            assert re.fullmatch(allowed, line), f"{path.name}: {line}"
