"""The limits on IR and its text."""

MAX_TEXT_SIZE = 2**30
MAX_REGION_DEPTH = 1000
MAX_NESTING = 256
# Aliases let a short text describe a value that is exponentially long when printed.
# A string or a block of data counts as one part for each 64 bytes.
MAX_PARTS = 2**24
# Of a dialect's value that files give an alias, where it is printed without one.
MAX_UNALIASED_PARTS = 2**16
MAX_EXPANSION = 2**24
MAX_ELEMENTS = 2**63 - 1
# A short literal of a very wide type takes much more room than its text.
MAX_WIDE_BYTES = 2**26
MAX_INTEGER_WIDTH = 2**24 - 1
# Converting between decimal text and integers takes quadratic time.
MAX_VALUE_BITS = 2**18

TOO_DEEP = f"types and attributes nest more than {MAX_NESTING} deep"
TOO_LARGE = "TOO LARGE TO PRINT WITHOUT ALIASES"
TOO_WIDE = f"integer values are limited to {MAX_VALUE_BITS} bits"
