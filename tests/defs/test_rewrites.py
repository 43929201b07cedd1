"""Verifiers and rewrites of the example dialects."""

import pytest

import generated
from tdgen import ir

COPY_TYPE = (
    "(memref<?xf32>, memref<i32>, memref<?xf32>, memref<i32>, memref<i32>) -> ()"
)


def parsed(body, arguments="%m: memref<?xf32>"):
    text = f"func.func @f({arguments}) {{\n{body}\nreturn\n}}"
    return ir.parse(text, dialects=[generated])


def simplified(*args):
    module = parsed(*args)
    module.verify()
    ir.canonicalize(module)
    module.verify()
    return str(module)


def constant(name, value, shape="i32"):
    return (
        f'%{name} = "iree_ll_seq.constant"() '
        f"{{value = dense<{value}> : tensor<{shape}>}} : () -> memref<{shape}>\n"
    )


def op(name, operands, *types, attributes=""):
    listed = ", ".join(f"memref<{type}>" for type in types)
    return f'"iree_ll_seq.{name}"({operands}) {attributes} : ({listed}) -> ()\n'


def alloc(name, shape="i32"):
    return f'%{name} = "iree_ll_seq.alloc_heap"() : () -> memref<{shape}>\n'


def test_a_copy_with_constant_numbers_becomes_static():
    copy = f'"iree_ll_seq.dynamic_copy"(%m, %a, %m, %b, %a) {{tag}} : {COPY_TYPE}'
    text = simplified(constant("a", 8) + constant("b", 24) + copy)
    assert (
        "<{dstOffset = 24 : i64, length = 8 : i64, srcOffset = 8 : i64}> {tag}" in text
    )
    assert "constant" not in text


@pytest.mark.parametrize(
    "other_use",
    [
        op("discard", "%a", "i32"),
        '%alias = "iree_ll_seq.assign"(%a) : (memref<i32>) -> memref<i32>\n',
        "iree_ll_seq.call @g(%a) : (memref<i32>) -> ()\n",
    ],
)
def test_a_buffer_that_may_be_written_is_no_constant(other_use):
    copy = f'"iree_ll_seq.dynamic_copy"(%m, %a, %m, %a, %a) : {COPY_TYPE}\n'
    assert "dynamic_copy" in simplified(constant("a", 8) + copy + other_use)


@pytest.mark.parametrize(("size", "static"), [(2**31 - 1, True), (2**31, False)])
def test_a_workload_must_fit_32_bits(size, static):
    dispatch = "iree_ll_seq.dynamic_dispatch @a::@b[%w : memref<3xi64>]() : () -> ()"
    text = simplified(constant("w", size, "3xi64") + dispatch)
    assert ("static_dispatch" in text) == static


@pytest.mark.parametrize(
    ("shape", "expected"),
    [("5x7xf32", "dense<35> : tensor<i32>"), ("65536x65536xf32", "iree_ll_seq.length")],
)
def test_a_length_must_fit_its_buffer(shape, expected):
    body = alloc("n") + op("length", "%m, %n", shape, "i32") + op("trace", "%n", "i32")
    assert expected in simplified(body, f"%m: memref<{shape}>")


@pytest.mark.parametrize(
    ("buffer", "expected"),
    [("2xi32", "dense<[5, 7]>"), ("3xi32", "seq.shape"), ("?xi32", "seq.shape")],
)
def test_a_shape_must_fill_its_buffer(buffer, expected):
    body = alloc("s", buffer) + op("shape", "%m, %s", "5x7xf32", buffer)
    assert expected in simplified(
        body + op("trace", "%s", buffer), "%m: memref<5x7xf32>"
    )


def test_a_buffer_that_is_read_before_the_write_stays():
    body = (
        alloc("n") + op("trace", "%n", "i32") + op("length", "%m, %n", "4xf32", "i32")
    )
    assert "iree_ll_seq.length" in simplified(body, "%m: memref<4xf32>")


@pytest.mark.parametrize(
    ("outputs", "expected"),
    [("%a, %b", ["dense<2600>", "dense<1200>"]), ("%a, %a", ["compute_range"])],
)
def test_a_range_needs_two_buffers_and_reads_the_size_as_unsigned(outputs, expected):
    body = constant("s", "[4, 5]", "2xi32") + constant("i", "[2, 3]", "2xi32")
    body += alloc("a") + alloc("b")
    types, size = ["2xi32"] * 3 + ["i32"] * 2, "{elementSize = 200 : i8}"
    body += op("compute_range", f"%s, %i, %i, {outputs}", *types, attributes=size)
    text = simplified(body + op("trace", "%a, %b", "i32", "i32"))
    assert [piece for piece in expected if piece in text] == expected


@pytest.mark.parametrize(
    ("table", "row", "expected"),
    [
        ("dense<[[1.0, 2.0], [3.0, 4.0]]>", 1, "std.constant 4.000000e+00 : f32"),
        ("dense<0x7FC00001>", 0, "std.constant 0x7FC00001 : f32"),
        ("sparse<[[1, 1]], [9.0]>", 1, "std.constant 9.000000e+00 : f32"),
        ("sparse<[[1, 1]], [9.0]>", 0, "std.constant 0.000000e+00 : f32"),
        ("dense<1.0>", 2, "extract_element"),
        ("dense<1.0>", -1, "extract_element"),
    ],
)
def test_an_element_folds_when_it_is_in_range(table, row, expected):
    assert expected in simplified(f"""
        %t = std.constant {table} : tensor<2x2xf32>
        %row = std.constant {row} : index
        %one = std.constant 1 : index
        %e = std.extract_element %t[%row, %one] : tensor<2x2xf32>
        iree.store_output(%e : f32, %m : memref<?xf32>)
    """)


@pytest.mark.parametrize(
    ("inner", "stays"), [("", False), ('"iree_ll_seq.break"() : () -> ()', True)]
)
def test_a_region_has_the_effects_of_its_ops(inner, stays):
    body = f"iree.dispatch_region[%w : tensor<3xi32>]() {{\n{inner}\niree.return\n}}"
    assert ("dispatch_region" in simplified(body, "%w: tensor<3xi32>")) == stays


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%0 = std.dim %m, 1 : memref<?xf32>", "'std.dim' op index is out of range"),
        (
            "%t = std.constant dense<1> : vector<2xi8>\n"
            "%0 = std.extract_element %t[] : vector<2xi8>",
            "incorrect number of indices for extract_element",
        ),
        (
            "iree_ll_seq.static_dispatch @a::@b[dense<1> : tensor<2xi32>]() : () -> ()",
            r"workload must be specified as \(x,y,z\) but has 2 elements",
        ),
    ],
)
def test_hand_written_checks(body, message):
    with pytest.raises(ir.VerifyError, match=message):
        parsed(body).verify()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("iree.executable(Cuda) {}", "Cuda"),
        ("iree_ll_seq.static_dispatch @a[", "expected '@executable::@entry_point'"),
    ],
)
def test_faulty_syntax(body, message):
    with pytest.raises(ir.ParseError, match=message):
        parsed(body)
