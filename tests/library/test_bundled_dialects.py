"""The bundled declarations of dialects say what MLIR's own files say."""

import re

import pytest

from tdgen import ir
from tdgen.inputs import LIBRARY
from tdgen.ods.model import InterfaceTrait, NativeTrait, PredicateTrait
from tdgen.tablegen import read_records
from tests.library.comparing import meaning, signatures
from tests.library.conftest import CORE

FOLDERS = "Arith Complex ControlFlow Func Index Math MemRef Quant SCF Shape Tensor UB"
OPS = [f"mlir/Dialect/{name}/IR/{name}Ops.td" for name in FOLDERS.split()]
BASES = [
    "mlir/Dialect/Complex/IR/ComplexAttributes.td",
    "mlir/Dialect/EmitC/IR/EmitCTypes.td",
    "mlir/Dialect/Linalg/IR/LinalgBase.td",
    "mlir/Dialect/SMT/IR/SMTTypes.td",
    "mlir/Dialect/Transform/IR/TransformAttrs.td",
    "mlir/Dialect/Transform/IR/TransformTypes.td",
]
WHOLE = [f"{name}.py" for name in (*CORE, "quant", "shape")]
# What only MLIR's own code calls, or the runtime's interfaces answer alike.
RARE = re.compile(
    r"_(attr_str_name|operand_index|ref_mutable|faster|mem_pos|combining_parent)$"
    r"|(Func|Call|CallIndirect)Op\.(operands_|get_(arg|callable|default|result)\w*)$"
)
# These traits check nothing, so their place among the others does not matter.
PASSIVE = ("Speculatable", "MemoryEffects", "MemRefsNormalizable", "HasParallelRegion")


@pytest.fixture(scope="module")
def both(new_project, mlir_include):
    """Calls a method of `Project` on the bundled files, and on MLIR's."""

    def call(method):
        run = getattr(new_project(), method)
        ours = run(*(LIBRARY / name for name in OPS + BASES))
        theirs = [mlir_include / name for name in OPS + BASES]
        return ours, run(*theirs, include_dirs=[mlir_include])

    return call


@pytest.fixture(scope="module")
def files(both):
    return both("files")


def test_they_give_the_same_methods_and_builders(files):
    ours, theirs = (signatures({n: f[n] for n in WHOLE}) for f in files)
    assert len(ours) > 500
    assert ours == {name: each for name, each in theirs.items() if name in ours}
    assert [n for n in theirs if n not in ours and not RARE.search(n)] == []


def test_they_give_the_same_code(files):
    ours, theirs = files
    assert ours.keys() == theirs.keys()
    for name in theirs:
        assert meaning(ours[name]) == meaning(theirs[name]), name


def checks(op):
    """The traits that can refuse the op, in the order in which they get to."""
    for trait in op.traits:
        match trait:
            case PredicateTrait(summary):
                yield summary
            case InterfaceTrait(name, verifies=True):
                yield name
            case NativeTrait(name, structural=False):
                if not any(word in name for word in PASSIVE):
                    yield name


def test_their_ops_announce_the_same_and_check_in_the_same_order(both):
    def facts(model):
        return {
            op.name: (op.record, op.has_folder, op.has_canonicalizer, op.has_verifier)
            + (op.has_region_verifier, op.has_cpp_syntax, *checks(op))
            for dialect in model.dialects
            for op in dialect.ops
        }

    ours, theirs = map(facts, both("model"))
    assert len(ours) > 270
    assert ours == theirs


@pytest.mark.parametrize("name", ["Arith", "MemRef", "Quant", "SCF"])
def test_rules_find_the_same_names(mlir_include, name):
    def names(base):
        records = read_records(base / f"mlir/Dialect/{name}/IR/{name}Ops.td", [base])
        return {key for key, record in records.defs.items() if not record.anonymous}

    assert names(mlir_include) - names(LIBRARY) == set()


def test_a_dialect_builds_on_arith_with_no_llvm(project):
    package = project.define("""
        include "mlir/Dialect/Arith/IR/ArithOps.td"
        def T_TestOp : T_Op<"test"> {
          let arguments = (ins Arith_CmpIPredicateAttr:$how, SignlessFixedWidthIntegerLike:$x);
          let assemblyFormat = "$how $x attr-dict `:` type($x)";
        }
        """).package()
    module = ir.parse(
        "%0 = arith.constant 1 : i8\nt.test sle %0 : i8", [package.arith, package.t]
    )
    module.verify()
    assert module.body.last_op.how is package.arith.CmpIPredicate.sle
    assert "t.test sle %c1_i8 : i8" in str(module)


def test_other_dialects_leave_the_same_unchecked_on_both_bases(project, mlir_include):
    only_dialects = project.folder / "include"
    (only_dialects / "mlir").mkdir(parents=True)
    (only_dialects / "mlir/Dialect").symlink_to(mlir_include / "mlir/Dialect")
    names = "Affine", "Bufferization", "Ptr", "Vector"

    def report(base):
        roots = (base / f"mlir/Dialect/{name}/IR/{name}Ops.td" for name in names)
        return project.report(*roots, include_dirs=[base]).replace(str(base), "")

    expected = report(mlir_include)
    assert "vector.transfer_read" in expected
    assert report(only_dialects) == expected


def test_stablehlo_brings_the_classes_of_rules_on_mlirs_base(tmp_path, mlir_include):
    (root := tmp_path / "R.td").write_text(
        """include "stablehlo/dialect/StablehloOps.td"
        def R : Pat<(StableHLO_NegOp $x), (replaceWithValue $x)>;"""
    )
    assert read_records(root, [mlir_include, LIBRARY]).defs["R"].is_a("Pattern")
