"""The C++ functions that the predicates of `smt` call."""

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def is_any_smt_value_type(type: ir.Type) -> bool:
    return bool(dialect_mnemonic(type, "smt"))


def is_any_non_func_smt_value_type(type: ir.Type) -> bool:
    return dialect_mnemonic(type, "smt") not in ("", "func")
