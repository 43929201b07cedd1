"""`Generic`, for the classes that every program loads.

Only type checkers read the arguments. `typing` would check and substitute them at
each import, which takes longer than making the classes.
"""

from types import GenericAlias
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Generic as Generic
else:

    class Generic:
        __slots__ = ()
        __class_getitem__ = classmethod(GenericAlias)
