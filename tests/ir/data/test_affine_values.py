import operator
import random

import pytest

from tdgen.ir import AffineExpr, AffineMap

d0, d1, s0 = AffineExpr.dim(0), AffineExpr.dim(1), AffineExpr.symbol(0)


def test_expressions_simplify_as_they_are_built():
    assert d0 - (d0 // 4) * 4 is d0 % 4
    assert (d0 * 8 + d1) % 4 is d1 % 4
    assert str(3 + d1 + s0 - d0 * 2) == "d1 + s0 - d0 * 2 + 3"
    assert (d0 + s0).text(lambda part: f"%{part}") == "%d0 + %s0"


def test_simplifying_keeps_the_value():
    rand = random.Random(0)

    def build(depth, point):
        if not depth:
            number = rand.randint(-4, 4)
            leaves = zip((d0, d1, s0), point, strict=True)
            return rand.choice([*leaves, (AffineExpr.constant(number), number)])
        expr, value = build(depth - 1, point)
        apply = rand.choice(
            [operator.add, operator.sub, operator.mul, operator.mod, operator.floordiv]
        )
        if apply in (operator.add, operator.sub):
            other, other_value = build(depth - 1, point)
        else:
            other = other_value = rand.choice([1, 2, 4, 6])
        return apply(expr, other), apply(value, other_value)

    for _ in range(300):
        point = [rand.randint(-20, 20) for _ in range(3)]
        expr, value = build(4, point)
        assert expr.replace(point[:2], point[2:]).value == value


def test_questions_about_maps():
    swap, last = AffineMap.permutation([1, 0]), AffineMap(2, 0, [d1])
    assert swap.is_permutation and not swap.is_identity
    assert swap.compose(swap).is_identity
    assert last.is_minor_identity and last.is_projected_permutation
    assert not last.is_permutation and not AffineMap(2, 0, [d0, d0]).is_permutation
    assert (AffineMap(0, 0, [3]).constant_results, last.constant_results) == (
        (3,),
        None,
    )


def test_a_map_declares_what_it_uses():
    with pytest.raises(ValueError, match="use of undeclared identifier 's0'"):
        AffineMap(1, 0, [d0 + s0])
