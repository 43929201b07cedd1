"""The C++ functions that the predicates of `sparse_tensor` call."""

from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic


def get_sparse_tensor_encoding(type: ir.Type) -> ir.Attribute | None:
    encoding = None
    if isinstance(type, ir.RankedTensorType):
        encoding = type.encoding
    elif dialect_mnemonic(type, "sparse_tensor") == "storage_specifier":
        encoding = ir.cpp.call(type, "get_encoding")
    is_sparse = dialect_mnemonic(encoding, "sparse_tensor") == "encoding"
    return encoding if is_sparse else None
