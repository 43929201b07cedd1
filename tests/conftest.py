"""Fixtures that generate a package from text and import it."""

import importlib
import itertools
import sys
import textwrap
from pathlib import Path

import hypothesis
import pytest

import tdgen
from tdgen.diagnostics import InputError
from tdgen.pipeline.loading import build_model, load_sources
from tdgen.pipeline.phases import report
from tdgen.pipeline.run import Run
from tests.llvm import include_folder

PRELUDE = """\
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def T_Dialect : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}
class T_Op<string mnemonic, list<Trait> traits = []> : Op<T_Dialect, mnemonic, traits>;
"""
_numbers = itertools.count()

# The same examples on every run, and no failure because the machine is busy.
hypothesis.settings.register_profile(
    "tdgen",
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("tdgen")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TDGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


def _modules(outcome):
    return {
        name: data.decode().partition("\n\n")[2]
        for name, data in outcome.files.items()
        if name.endswith(".py")
    }


class Project:
    """A folder of definitions, and the package that it generates.

    Its methods take more inputs, and the options of `tdgen.generate`.
    """

    def __init__(self, folder):
        self.folder = folder
        self.defs = folder / "defs"
        self.defs.mkdir(parents=True)
        self.name = f"generated_{next(_numbers)}"

    def write(self, name, text):
        (self.defs / name).parent.mkdir(parents=True, exist_ok=True)
        (self.defs / name).write_text(textwrap.dedent(text), encoding="utf-8")

    def define(self, td, hooks=None):
        """Write the dialect `t`: `td` follows PRELUDE in T.td, `hooks` is T.py."""
        self.write("T.td", PRELUDE + textwrap.dedent(td))
        if hooks is not None:
            self.write("T.py", hooks)
        return self

    def _inputs(self, more):
        return [self.defs] * any(self.defs.iterdir()) + list(more)

    def model(self, *more, **options):
        return build_model(load_sources(Run(*self._inputs(more), **options)))

    def report(self, *more, **options):
        return report(*self._inputs(more), **options)[0]

    def files(self, *more, **options):
        """The modules of the package, without their headers."""
        return _modules(tdgen.generate(*self._inputs(more), **options))

    def package(self, *more, **options):
        """Generate and import the package, with all of its modules."""
        output = self.folder / self.name
        files = _modules(tdgen.generate(*self._inputs(more), output=output, **options))
        sys.path.insert(0, str(self.folder))
        try:
            for name in files.keys() - {"__init__.py"}:
                if "/" not in name:
                    importlib.import_module(f"{self.name}.{Path(name).stem}")
        finally:
            sys.path.remove(str(self.folder))
        return sys.modules[self.name]

    def refusal(self, *more, **options):
        """The message with which generation fails."""
        with pytest.raises(InputError) as caught:
            self.files(*more, **options)
        return str(caught.value).replace(f"{self.defs}/", "")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture(scope="session")
def new_project(tmp_path_factory, private_cache):
    """Makes a `Project`, for fixtures that outlive one test."""
    return lambda: Project(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="session")
def mlir_include():
    """MLIR 22's include folder; the test is skipped without it."""
    return include_folder() or pytest.skip("needs MLIR 22")
