import inspect

from tdgen import ir
from tests.ir.toy_dialect import AddOp, MakeOp, UseOp, values


def test_builder_looks_like_its_constructor():
    add = ir.builders.one_result(AddOp, "add")
    signature = inspect.signature(add)
    assert list(signature.parameters) == ["lhs", "rhs", "loc", "ip"]
    assert signature.return_annotation is ir.OpResult
    assert (add.__name__, add.__doc__) == ("add", "Adds two integers.")


def test_location_is_the_callers_line():
    result = ir.builders.one_result(AddOp, "add")(*values(ir.i32, ir.i32))
    line = inspect.currentframe().f_lineno - 1
    assert (result.location.file, result.location.line) == (__file__, line)


def test_what_each_kind_gives():
    make = ir.builders.any_results(MakeOp, "make")
    assert isinstance(make([]), MakeOp)
    assert make([ir.i32]).type is ir.i32
    assert [value.type for value in make([ir.i32, ir.f32])] == [ir.i32, ir.f32]
    assert len(ir.builders.all_results(MakeOp, "make")([ir.i32, ir.i32])) == 2
    assert isinstance(ir.builders.no_result(UseOp, "use")([]), UseOp)


def test_each_line_of_a_long_function_is_its_ops_location():
    scope = {"ir": ir, "ops": []}
    exec(compile("ops.append(ir.ModuleOp())\n\n" * 300, "long.py", "exec"), scope)
    places = [(op.location.file, op.location.line) for op in scope["ops"]]
    assert places == [("long.py", line) for line in range(1, 600, 2)]
