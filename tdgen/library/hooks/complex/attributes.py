"""`#complex.number`, where its `.td` file was read."""

from generated import complex

from .number import _NumberSyntax


class NumberAttr(complex.NumberAttr, _NumberSyntax):
    SHAPE = "real imag type"
