"""The flags that `tdgen-opt` shares with `mlir-opt`."""

import pytest

from tests.commands.test_opt import opt
from tests.llvm import mlir_opt

ANY = "--allow-unregistered-dialect"
PARTS = """\
"x.a"() ({ "x.b"() : () -> () }) {a = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()
// cut
%0 = "x.b"() {a = dense<1> : tensor<3xi8>, r = dense_resource<r> : tensor<1xi8>} : () -> i1
{-# dialect_resources: {builtin: {r: "0x0100000001"}} #-}
"""
TWO_FAULTS = """\
// expected-error-re @+1 {{'{{[[:alpha:].]+}}' op can only contain}}
module attributes {a} {}
module attributes {b} {}
"""


@pytest.mark.parametrize(
    "flags",
    [
        "--mlir-elide-elementsattrs-if-larger=2 --verify-roundtrip -mlir-disable-threading",
        "--no-implicit-module --output-split-marker=//next --mlir-print-assume-verified",
        "--mlir-print-skip-regions",
    ],
)
def test_the_output_is_that_of_mlir_opt(flags):
    flags = ("--split-input-file=// cut", *flags.split())
    assert opt(ANY, *flags, text=PARTS)[:2] == (0, mlir_opt(PARTS, *flags).stdout)


def test_bytecode_goes_out_and_comes_in(tmp_path):
    file = tmp_path / "a.mlirbc"
    assert opt(ANY, "--emit-bytecode", "-o", file, text=PARTS)[0] == 0
    assert opt(ANY, "--split-input-file", file) == opt(ANY, text=PARTS)
    status, output, errors = opt(ANY, text=file.read_bytes()[:-1])
    assert (status, output) == (1, "") and errors.startswith(
        "<stdin>:0:0: error: the data"
    )


def test_each_isolated_op_has_its_error():
    assert opt("--verify-diagnostics=only-expected", text=TWO_FAULTS)[0] == 0
    status, _, errors = opt("--verify-diagnostics", text=TWO_FAULTS)
    assert status == 1 and errors.startswith("<stdin>:3:1: error: unexpected error")
    errors = opt("--mlir-print-op-on-diagnostic", text=TWO_FAULTS)[2]
    assert errors.count("error:") == errors.count("note: see current operation") == 2


def test_the_graph_goes_to_standard_error():
    status, output, errors = opt(ANY, "--view-op-graph", text=PARTS)
    assert (
        status == 0 and output.startswith("module") and errors.startswith("digraph G {")
    )


def test_a_version_needs_bytecode():
    status, _, errors = opt("--emit-bytecode-version=1")
    assert status == 2 and "bytecode version while not emitting bytecode" in errors
