import pytest

from tdgen.cache import Cache
from tdgen.cache.observations import Observations
from tdgen.inputs import LIBRARY, IncludeResolver, find_roots
from tdgen.inputs.by_name import DialectFiles

BASE = """
#ifndef BASE
#define BASE
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
def Zoo_Dialect : Dialect {
  let description = [{ Not the end: }, nor def Not : Dialect { let name = "not"; } }];
  let name = "zoo";  // let name = "other";
}
class Any_Op<Dialect dialect, string name = "a:b"> : Op<dialect, name>;
class Zoo_Op<string name> : Any_Op<Zoo_Dialect, name>;
#endif
"""
INCLUDE = 'include "mlir/Dialect/Zoo/Base.td"\n'
FILES = {
    "Base.td": BASE,
    "Ops.td": INCLUDE + 'def FeedOp : Zoo_Op<"feed">;',
    "More/Ops.td": INCLUDE + 'def PetOp\n  : Zoo_Op<"pet">;',
    "Types.td": INCLUDE
    + 'def Cage : TypeDef<Zoo_Dialect, "Cage"> { let mnemonic = "c"; }',
    "Unused.td": INCLUDE + '// def NoOp : Zoo_Op<"no">;\nerror',
}


@pytest.fixture
def include(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "include/mlir/Dialect/Zoo" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "include"


def known(*folders):
    return DialectFiles(IncludeResolver(folders), Observations(), Cache())


def test_a_bundled_dialect_needs_no_path(project):
    func = project.package(with_dialects=["func", "builtin"]).func
    assert func.FuncOp.OPERATION_NAME == "func.func"


def test_a_dialect_under_an_include_folder_comes_with_all_its_files(project, include):
    package = project.package(with_dialects="zoo,func", include_dirs=[include])
    assert package.zoo.DIALECT.operations.keys() == {"zoo.feed", "zoo.pet"}
    assert package.zoo.CageType and package.func.FuncOp


def test_an_unknown_name_lists_what_there_is(project, include):
    text = project.refusal(with_dialects=["zo"], include_dirs=[include])
    assert "no dialect is named 'zo'\nnote: did you mean 'zoo'?" in text
    listed = text.partition("there are: ")[2].splitlines()[0].split(", ")
    assert {"func", "zoo"} <= set(listed) and not {"not", "other"} & set(listed)


def test_a_dialect_of_which_only_the_base_is_bundled_does_not_come_by_name(project):
    text = project.refusal(with_dialects=["emitc"])
    assert "no dialect is named 'emitc'" in text and "include folder with -I" in text


def test_a_named_dialect_may_be_included_too(project):
    project.define('include "mlir/Dialect/Func/IR/FuncOps.td"')
    assert project.files(with_dialects=["func"]) == project.files()


def test_what_the_hooks_import_comes_along(project, include, monkeypatch):
    needs = {"zoo": {"func", "missing"}, "func": {"zoo"}}
    monkeypatch.setattr("tdgen.hooks.dialects_needed", needs.get)
    assert "func.py" in project.files(with_dialects=["zoo"], include_dirs=[include])


def test_mlirs_own_files_hide_the_bundled_ones(mlir_include):
    files = known(mlir_include)
    assert len(files.names()) >= 48
    assert not any(file.startswith(str(LIBRARY)) for file in files["func"])
    stems = {
        name: {root.stem for root in find_roots(files[name], [mlir_include]).roots}
        for name in ("spirv", "arm_sme", "llvm", "nvvm")
    }
    assert stems["spirv"] == {"SPIRVOps"} and stems["nvvm"] == {"NVVMOps"}
    assert stems["arm_sme"] == {"ArmSMEOps", "ArmSMEIntrinsicOps"}
    assert {"LLVMOps", "LLVMIntrinsicOps"} <= stems["llvm"]
