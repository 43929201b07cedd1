"""What any dialect can use through a C++ header, without including a `.td` file."""

from tdgen.library.support.index_lists import (
    parse_dynamic_index_list as parse_dynamic_index_list,
)
from tdgen.library.support.index_lists import (
    print_dynamic_index_list as print_dynamic_index_list,
)
