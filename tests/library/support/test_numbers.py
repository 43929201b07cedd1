import math
import operator
import struct

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tdgen import ir
from tdgen.library.support import integers
from tdgen.library.support.floats import Float, Unrepresentable
from tdgen.library.support.folding import constant_of, fold_integers

OPERATORS = [operator.add, operator.sub, operator.mul, operator.truediv]


@given(st.floats(), st.floats().filter(bool), st.sampled_from(OPERATORS))
def test_doubles_compute_as_the_machine_does(a, b, function):
    ours = function(Float.nearest(a, ir.f64), Float.nearest(b, ir.f64))
    if math.isnan(expected := function(a, b)):
        assert ours.is_nan
    else:
        assert struct.pack("d", float(ours)) == struct.pack("d", expected)


@given(
    st.sampled_from([ir.f16, ir.bf16, ir.f32, ir.f64, ir.Float8E5M2Type()]),
    st.sampled_from(OPERATORS),
    st.randoms(use_true_random=False),
)
def test_narrow_floats_round_as_if_once(type, function, rng):
    a, b = (Float(rng.getrandbits(type.width), type) for _ in range(2))
    assume(a.is_finite and b.is_finite and not b.is_zero)
    assume(exact := function(a.exact, b.exact))
    assert function(a, b).bits == Float.nearest(exact, type).bits


@given(st.integers(), st.integers().filter(bool), st.integers(1, 70))
def test_integers_wrap_and_divide_as_in_c(a, b, width):
    wrapped = integers.signed(a, width)
    assert wrapped in integers.signed_range(width) and (a - wrapped) % 2**width == 0
    rest = integers.remainder(a, b)
    assert (
        integers.quotient(a, b) * b + rest == a and abs(rest) < abs(b) and rest * a >= 0
    )


def test_a_format_without_nan_says_so():
    zero = Float.nearest(0, ir.Float4E2M1FNType())
    with pytest.raises(Unrepresentable, match="has only finite values"):
        zero / zero


def test_folds_serve_types_with_a_sign_too():
    number = ir.parse_attribute("100 : si8")
    assert str(fold_integers([number, number], operator.add)) == "-56 : si8"
    assert constant_of(ir.parse_type("tensor<?xi8>"), [0]) is None
