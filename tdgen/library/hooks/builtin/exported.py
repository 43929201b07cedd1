"""What any dialect can use through a C++ header, without including a `.td` file."""

from tdgen import ir
from tdgen.library.support.index_lists import (
    parse_dynamic_index_list as parse_dynamic_index_list,
)
from tdgen.library.support.index_lists import (
    print_dynamic_index_list as print_dynamic_index_list,
)


def verify_subset_op_interface(op: ir.Operation) -> None:
    extracts = op.has_trait("SubsetExtractionOpInterface")
    if extracts == op.has_trait("SubsetInsertionOpInterface"):
        raise op.op_error(
            "SubsetOpInterface ops must implement either SubsetExtractionOpInterface "
            "or SubsetInsertionOpInterface"
        )
