"""The interfaces of LLVM's ops that carry metadata."""

from tdgen import ir
from tdgen.library.support.attached_interfaces import has_interface
from tdgen.library.support.type_text import dialect_mnemonic


def _require_metadata(op: ir.Operation, name: str, mnemonic: str, kind: str) -> None:
    array = op.attributes.get(name)
    for item in array if isinstance(array, ir.ArrayAttr) else ():
        if dialect_mnemonic(item, "llvm") != mnemonic:
            raise op.op_error(f"expected op to return array of {kind} attributes")


@ir.self_contained
def verify_access_group_op_interface(op: ir.Operation) -> None:
    _require_metadata(op, "access_groups", "access_group", "AccessGroupAttr")


@ir.self_contained
def verify_alias_analysis_op_interface(op: ir.Operation) -> None:
    _require_metadata(op, "alias_scopes", "alias_scope", "AliasScopeAttr")
    _require_metadata(op, "noalias_scopes", "alias_scope", "AliasScopeAttr")
    _require_metadata(op, "tbaa", "tbaa_tag", "TBAATagAttr")


@ir.self_contained
def verify_dereferenceable_op_interface(op: ir.Operation) -> None:
    if "dereferenceable" not in op.attributes:
        return
    if [dialect_mnemonic(type, "llvm") for type in op.result_types] != ["ptr"]:
        raise op.op_error("expected op to return a single LLVM pointer type")


def isa_pointer_element_type_interface(type: ir.Type) -> bool:
    """MLIR itself attaches this interface to no type."""
    return has_interface(type, "LLVM::PointerElementTypeInterface")
