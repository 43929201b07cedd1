"""What translated C++ needs at run time.

A test has three outcomes: true, false, and `Undecided`. What C++ leaves undefined,
such as a cast that fails, is undecided too, so it neither passes nor fails.
"""

from typing import TYPE_CHECKING

from ..deferred import defer_modules

if TYPE_CHECKING:
    from .arithmetic import *
    from .attribute_members import *
    from .logic import *
    from .objects import *
    from .operands import *
    from .ranges import *
    from .state import OperationState as OperationState
    from .structure import *
    from .type_members import *
else:
    defer_modules(
        globals(),
        "logic objects arithmetic ranges structure type_members operands state "
        "attribute_members",
    )
