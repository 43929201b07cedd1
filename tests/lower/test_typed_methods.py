"""Translated methods and rules whose types mypy has to work out."""

import subprocess
import sys

import pytest

from tdgen import ir
from tests.examples import ROOT

TD = """
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/PatternBase.td"
def Source : OpInterface<"Source"> {
  let cppNamespace = "::t";
  let methods = [
    InterfaceMethod<"", "mlir::Value", "getInput">,
    InterfaceMethod<"", "SmallVector<Value>", "getAll", (ins), "",
      "return {$_op.getInput()};">,
    InterfaceMethod<"", "llvm::APInt", "same", (ins "llvm::APInt":$a), "", "return a;">];
}
def Grid : TypeDef<T_Dialect, "Grid", [ShapedTypeInterface]> {
  let mnemonic = "grid";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "Type":$item);
  let assemblyFormat = "`<` $item `,` $shape `>`";
  let extraClassDeclaration = [{
    int64_t getRows() const { return getShape()[0]; }
    Type getElementType() const { return getItem(); }
  }];
}
def ZeroOp : T_Op<"zero"> { let results = (outs Grid:$r); }
def NegOp : T_Op<"neg", [Source]> {
  let arguments = (ins Grid:$input); let results = (outs Grid:$r);
}
def Zero : NativeCodeCall<
  "ZeroOp::create($_builder, $0.getLoc(), dyn_cast<GridType>($0.getType()))">;
def : Pat<(NegOp $x), (NegOp (Zero $x))>;
"""


@pytest.fixture(scope="module")
def package(new_project):
    return new_project().define(TD).package()


def test_they_give_what_the_cpp_does(package):
    grid = package.t.GridType([3, 5], ir.f32)
    assert (grid.get_rows(), grid.element_type) == (3, ir.f32)
    op = package.t.NegOp(grid, value := package.t.zero(grid))
    assert op.get_all() == (value,)
    assert op.same(ir.IntegerAttr(255, ir.i8)) == -1


@pytest.mark.slow
def test_they_pass_mypy(package):
    command = [sys.executable, "-m", "mypy", "--strict", *package.__path__]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout
