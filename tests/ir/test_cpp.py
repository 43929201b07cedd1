"""The helpers that translated C++ calls, where they differ from plain Python."""

import itertools

import pytest

from tdgen import ir
from tdgen.ir import cpp

OUTCOMES = [True, False, None]


def read_type(text):
    return ir.parse_type(text, allow_unregistered=True)


def giving(outcome):
    """A test that is true, false or, for None, undecided."""
    return cpp.undecided("isFine()") if outcome is None else outcome


def outcome_of(function, *arguments):
    try:
        return function(*arguments)
    except ir.Undecided:
        return None


@pytest.mark.parametrize("count", range(4))
def test_logic_has_three_values(count):
    rank = [False, None, True].index
    for outcomes in itertools.product(OUTCOMES, repeat=count):
        tests = [lambda outcome=outcome: giving(outcome) for outcome in outcomes]
        lowest = min(outcomes, key=rank, default=True)
        highest = max(outcomes, key=rank, default=False)
        assert outcome_of(cpp.both, *tests) is lowest
        assert outcome_of(cpp.all_of, outcomes, giving) is lowest
        assert outcome_of(cpp.either, *tests) is highest
        assert outcome_of(cpp.any_of, outcomes, giving) is highest


def test_no_later_test_makes_up_for_undefined_behaviour():
    with pytest.raises(cpp.Undefined, match="uses an absent value"):
        cpp.either(lambda: cpp.present(None), lambda: True)


def test_an_undecided_guard_is_reported_in_place_of_what_it_guards():
    with pytest.raises(ir.Undecided, match=r"the predicate `isFine\(\)`"):
        cpp.both(lambda: giving(None), lambda: cpp.present(None))


def test_only_zero_and_null_are_false():
    assert cpp.truth(ir.ArrayAttr([])) and cpp.truth(-1)
    assert not cpp.truth(0) and not cpp.truth(None)


def test_ranges_are_equal_item_by_item():
    assert cpp.equal([ir.i1, ir.f32], (ir.i1, ir.f32))
    assert not cpp.equal([ir.i1, ir.f32], (ir.i1, ir.f64))
    assert not cpp.equal([ir.i1], (ir.i1, ir.i1))


def test_division_truncates():
    pairs = [(7, 2), (-7, 2), (7, -2), (-7, -2)]
    assert [cpp.divide(*pair) for pair in pairs] == [3, -3, -3, 3]
    assert [cpp.remainder(*pair) for pair in pairs] == [1, -1, 1, -1]


def test_negative_zero_is_negative():
    assert cpp.is_negative(-0.0) and not cpp.is_negative(0.0)


def test_taking_more_than_there_is_takes_all():
    assert (cpp.take_front("abc", 2), cpp.take_back("abc", 2)) == (
        ("a", "b"),
        ("b", "c"),
    )
    assert cpp.take_front([1, 2], 3) == cpp.take_back([1, 2], -1) == (1, 2)
    assert cpp.take_back([1, 2], 0) == cpp.drop_back([1, 2], 2) == ()


def test_strings_are_measured_in_bytes():
    assert cpp.byte_count("añ") == 3


@pytest.mark.parametrize(
    "function, arguments, action",
    [
        (cpp.divide, (1, 0), "divides by zero"),
        (cpp.shift_distance, (32, 32), "shifts 32 bits by 32"),
        (cpp.at, ([1], -1), "takes item -1 of 1"),
        (cpp.drop_front, ([1], 2), "takes items 2 to 1 of 1"),
        (cpp.repeat, (0, -1), "makes a list of -1 items"),
        (cpp.cast, (ir.f32, ir.IntegerType), "casts 'f32' to IntegerType"),
        (cpp.cast, (None, ir.IntegerType), "casts a null to IntegerType"),
        (cpp.bit_width, (ir.index,), "takes the width of 'index'"),
        (cpp.integer_attribute, (1, ir.f32), "makes an integer of type 'f32'"),
        (cpp.ranked, (ir.UnrankedTensorType(ir.i1),), "takes the rank of"),
        (cpp.static, (ir.UnrankedTensorType(ir.i1),), "counts the elements of"),
        (cpp.build, (ir.VectorType, [0], ir.i1), "builds something invalid"),
    ],
)
def test_what_would_assert_is_undefined(function, arguments, action):
    with pytest.raises(cpp.Undefined, match=f"^code that {action}"):
        function(*arguments)


@pytest.mark.parametrize(
    "function, given, arguments, expected",
    [
        (cpp.set_dimension, "tensor<2x3xf32>", (1, 5), "tensor<2x5xf32>"),
        (cpp.set_dimension, "vector<2x[3]xf32>", (0, 5), "vector<5x[3]xf32>"),
        (cpp.drop_dimension, "vector<2x[3]xf32>", (0,), "vector<[3]xf32>"),
        (cpp.drop_dimension, 'tensor<2x3xf32, "e">', (1,), 'tensor<2xf32, "e">'),
        (cpp.scale_width, "vector<2xsi8>", (4,), "vector<2xsi32>"),
        (cpp.scale_width, "bf16", (2,), "f32"),
        (cpp.scale_width, "vector<2xf64>", (2,), "None"),
        (cpp.element_type, "complex<f32>", (), "complex<f32>"),
        (cpp.memory_space, "memref<2xf32, 3>", (), "3"),
        (cpp.has_unit_last_stride, "memref<f32>", (), "True"),
        (cpp.has_unit_last_stride, "memref<2xf32, strided<[2]>>", (), "False"),
        (cpp.dialect_name, "i1", (), "builtin"),
        (cpp.dialect_name, "!unregistered.thing", (), "builtin"),  # an OpaqueType
    ],
)
def test_members_of_types(function, given, arguments, expected):
    assert str(function(read_type(given), *arguments)) == expected


@pytest.mark.parametrize(
    "left, right, expected",
    [
        ("tensor<2x?xf32>", "memref<?x3xi1>", True),
        ("tensor<2xf32>", "tensor<3xf32>", False),
        ("tensor<?xf32>", "tensor<?x?xf32>", False),
        ("tensor<*xf32>", "vector<2xf32>", True),
        ("tensor<*xf32>", "f32", False),
        ("i1", "f32", True),
    ],
)
def test_compatible_shapes(left, right, expected):
    left, right = read_type(left), read_type(right)
    assert cpp.have_compatible_shapes(left, right) is expected
    assert cpp.have_compatible_shapes(right, left) is expected


def test_elements_are_read_at_their_own_width():
    dense = ir.parse_attribute("dense<[-1, 2]> : tensor<2xi8>")
    assert cpp.element_integers(dense, 8, True) == (-1, 2)
    assert cpp.element_integers(dense, 8, False) == (255, 2)
    assert list(map(str, cpp.element_attributes(dense))) == ["-1 : i8", "2 : i8"]
    with pytest.raises(cpp.Undefined, match="'i8' elements as integers of 32 bits"):
        cpp.element_integers(dense, 32, True)


def test_a_huge_splat_is_not_spelt_out():
    dense = ir.parse_attribute("dense<1> : tensor<100000x100000xi8>")
    with pytest.raises(ir.Undecided, match="over 10000000000 elements"):
        cpp.element_values(dense)


def test_parts_of_a_symbol_reference():
    symbol = ir.parse_attribute("@a::@b::@c")
    assert cpp.root_reference(symbol) is ir.StringAttr("a")
    assert cpp.leaf_reference(symbol) is ir.StringAttr("c")
    assert list(map(str, cpp.nested_references(symbol))) == ["@b", "@c"]
