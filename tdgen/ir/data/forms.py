"""The forms in which a type or an attribute can be printed."""

FULL = 0
DEFAULT_TYPE_ELIDED = 1  # `1` for `1 : i64`, as in arrays
TYPE_ELIDED = 2
STRIPPED = 3  # without the dialect and the mnemonic
NESTED_LOCATION = 4  # without `loc(...)`
