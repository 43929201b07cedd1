import pytest

from tdgen import ir
from tdgen.library.support.affine_maps import as_map


@pytest.mark.parametrize(
    "given, text",
    [
        (lambda i, j: (j, i), "(d0, d1) -> (d1, d0)"),
        (lambda i, *, n: i * n + 1, "(d0)[s0] -> (d0 * s0 + 1)"),
        (lambda i, tile=4: [i // tile, 0], "(d0) -> (d0 floordiv 4, 0)"),
        (lambda i: (), "(d0) -> ()"),
        (ir.AffineMap.identity(1), "(d0) -> (d0)"),
        (ir.AffineMapAttr(ir.AffineMap.identity(1)), "(d0) -> (d0)"),
    ],
)
def test_as_map(given, text):
    assert str(as_map(given, "map")) == text


@pytest.mark.parametrize(
    "given, error, message",
    [
        (lambda i, j: i * j, ValueError, r"'d0 \* d1' is not affine"),
        (lambda i, j: i % j, ValueError, "'d0 mod d1' is not affine"),
        (lambda *dims: dims, TypeError, "must name each parameter"),
        (3, TypeError, "'map' must be an affine map or a function, not int"),
    ],
)
def test_what_is_no_map(given, error, message):
    with pytest.raises(error, match=message):
        as_map(given, "map")
