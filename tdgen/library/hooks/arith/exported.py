"""What arith shares with the dialects that build on it, such as math."""

from tdgen import ir
from tdgen.library.support.shapes import i1_like


def get_i1_same_shape(type: ir.Type) -> ir.Type:
    return i1_like(type)
