import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tdgen import ir
from tdgen.library.support import layouts, shapes, slices, tensors
from tdgen.library.support.shapes import inverse_permutation, is_permutation

D = ir.DYNAMIC
SIZES = st.lists(st.integers(1, 9), max_size=5)


def test_sizes_are_dynamic_unless_a_zero_settles_it_and_wrap():
    assert shapes.size_product([2, D]) == shapes.size_sum([0, D]) == D
    assert shapes.size_product([0, D]) == shapes.size_product([2**32, 2**32]) == 0


def test_shapes_agree_where_both_are_static():
    assert shapes.sizes_agree([2, D], [D, 3])
    assert not shapes.sizes_agree([2], [3]) and not shapes.sizes_agree([2], [2, 1])
    assert shapes.shapes_agree(*map(ir.parse_type, ["tensor<*xi1>", "tensor<2xi1>"]))


def test_a_collapsed_shape_has_a_size_for_each_group():
    assert shapes.collapsed_shape([2, 3, 0, D], [[0, 1], [2, 3]]) == [6, D]
    with pytest.raises(ValueError, match=r"has the group \[1\], but the rank is 1"):
        shapes.collapsed_shape([2], [[1]])


def test_a_comparison_keeps_the_shape():
    assert str(shapes.i1_like(ir.parse_type("vector<[2]xf32>"))) == "vector<[2]xi1>"
    assert shapes.i1_like(ir.f32) is ir.i1


@given(SIZES)
def test_a_rank_reduction_drops_only_ones(shape):
    assert slices.is_rank_reduction(shape, [size for size in shape if size != 1])
    assert not slices.is_rank_reduction([*shape, 2], shape)


def test_a_subview_moves_the_offset_and_scales_the_strides():
    source = ir.parse_type("memref<8x16xf32>")
    view = layouts.subview_type(source, [1, 2], [4, 4], [2, D])
    assert str(view) == "memref<4x4xf32, strided<[32, ?], offset: 18>>"


@given(SIZES.filter(lambda shape: shape and shape[-1] > 1))
def test_collapsing_undoes_expanding(shape):
    flat = ir.parse_type(f"memref<{math.prod(shape)}xf32, strided<[3], offset: 1>>")
    groups = [range(len(shape))]
    expanded = layouts.expanded_type(flat, shape, groups)
    assert layouts.collapsed_type(expanded, flat.shape, groups) is flat


def test_an_expected_tensor_need_not_be_a_valid_type():
    assert tensors.tensor_text([-2, D], ir.i8) == "'tensor<-2x?xi8>'"


def test_permutations():
    assert is_permutation([2, 0, 1]) and is_permutation([])
    assert not (is_permutation([0, 0]) or is_permutation([1, 0], 3))
    assert inverse_permutation([2, 0, 1]) == [1, 2, 0]
