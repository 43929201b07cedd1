import ast
import keyword
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen import ir
from tdgen.ir.interfaces.catalog import BY_CPP_NAME
from tdgen.ods.names import identifier, snake_case
from tdgen.ods.reserved import reserved_names


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("dstOffset", "dst_offset"),
        ("isLLVMType", "is_llvm_type"),
        ("entry_point", "entry_point"),
        ("threadIDs", "thread_ids"),
        ("i32Value", "i32_value"),
        ("3d.load-x", "3d_load_x"),
    ],
)
def test_snake_case(name, expected):
    assert snake_case(name) == expected


@settings(max_examples=200)
@given(st.text() | st.sampled_from(keyword.kwlist))
def test_any_text_gives_a_name_that_python_takes_as_it_is(text):
    name = identifier(text)
    assert name.isidentifier() and name.isascii() and not keyword.iskeyword(name)
    assert not name.startswith("__")


def test_names_that_would_clash_get_an_underscore(project):
    project.define("""
        def T_MaxOp : T_Op<"max"> {
          let arguments = (ins I32:$in, I32:$verify, I32:$fooBar, I32:$foo_bar,
                               I32:$int, I32);
          let results = (outs I32:$result, I32);
        }
        """)
    (op,) = project.model().dialects[0].ops
    assert op.python_function == "max_"
    assert [field.python_name for field in op.fields] == (
        "in_ verify_ foo_bar_ foo_bar int_ operand_5 result result_1".split()
    )


def test_a_new_member_of_ops_renames_no_accessor(project, monkeypatch):
    monkeypatch.setattr(ir.Operation, "novelty", print, raising=False)
    monkeypatch.setattr(ir.SymbolOpInterface, "extra", print, raising=False)
    project.define("""
        include "mlir/IR/SymbolInterfaces.td"
        def T_OldOp : T_Op<"old", [Symbol]> {
          let arguments = (ins I32:$novelty, I32:$extra, I32:$is_public, I32:$_results,
                               StrAttr:$sym_name);
        }
        """)
    (op,) = project.model().dialects[0].ops
    assert [field.python_name for field in op.fields] == (
        "novelty extra is_public_ _results_ sym_name".split()
    )


def test_the_runtime_uses_no_member_that_an_accessor_may_hide():
    classes = {"": ir.Operation, **BY_CPP_NAME}
    hidable = {
        name
        for interface, cls in classes.items()
        for name in set(dir(cls)) - reserved_names([interface])
        if name.islower() and not name.startswith("_")
    }
    used = {
        f"{file.name}: {ast.unparse(node)}"
        for file in Path(ir.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Attribute)
        and node.attr in hidable
        and ast.unparse(node.value) in ("op", "user", "root", "cls")
    }
    assert used == set()
