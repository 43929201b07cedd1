"""The C++ functions that the predicates of `sparse_tensor` call."""

from generated import sparse_tensor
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


class SparseTensorEncodingAttr(sparse_tensor.SparseTensorEncodingAttr):
    SHAPE = (
        "lvlTypes dimToLvl lvlToDim posWidth crdWidth explicitVal implicitVal dimSlices"
    )

    def is_slice(self) -> bool:
        text = "".join(str(self).split())
        return "#sparse_tensor<slice" in text or "#sparse_tensor.slice" in text
