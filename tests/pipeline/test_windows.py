"""What Windows needs, as far as it shows on any system."""

import multiprocessing
import ntpath
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from tdgen.emit import source_names
from tdgen.pipeline import workers


@pytest.mark.parametrize("name", ["aux", "CON", "com1"])
def test_no_module_has_the_name_of_a_device(project, name):
    dialect = f'def D : Dialect {{ let name = "{name}"; }}'
    project.write("D.td", f'include "mlir/IR/OpBase.td"\n{dialect}')
    assert project.package().DIALECTS == {name: f".{name.lower()}_"}


def test_sources_can_be_on_several_drives(monkeypatch):
    windows = SimpleNamespace(path=ntpath, fsencode=str.encode)
    monkeypatch.setattr(source_names, "os", windows)
    monkeypatch.setattr(source_names, "PurePath", PureWindowsPath)
    files = [r"C:\a\A.td", r"C:\a\b\B.td", r"D:\c\C.td"]
    assert source_names.source_names(files, []) == ["A.td", "C.td", "b/B.td"]


def test_the_number_of_pipes_is_bounded(monkeypatch):
    monkeypatch.setattr(workers, "_MAX_PROCESSES", 2)
    with workers.Workers() as pool:
        assert pool.map(abs, [-1] * 5, [1] * 5, 100, lambda *_: None) == [1] * 5
        assert len(multiprocessing.active_children()) == 2
