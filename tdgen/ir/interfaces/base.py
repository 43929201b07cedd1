"""The base of all op interfaces."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from ..graph import Operation


def interface_check(check: Callable[[Any], None]) -> staticmethod[[Any], None]:
    """`staticmethod`, typed so that one op can inherit from several interfaces."""
    return staticmethod(check)


class OpInterface(Operation):
    """A mixin for op classes, which also list it in `TRAITS` to place its checks.

    Subclasses keep the types below, or mypy refuses an op that has two of them.
    """

    CPP_NAME: ClassVar[str] = ""
    # The methods that an op must supply. Their defaults raise `Undecided`.
    REQUIRES: ClassVar[tuple[str, ...]] = ()
    # A native trait whose ops need not supply them.
    SUPPLIED_BY_TRAIT: ClassVar[str] = ""
    # Methods that the checks call, whose defaults hold unless the op's C++ has its own.
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ()

    @interface_check
    def verify_interface(op: Any) -> None:
        """Check an op that has the interface. Nested ops are not verified yet."""

    @interface_check
    def verify_interface_regions(op: Any) -> None:
        """Like `verify_interface`, but runs once the nested ops are verified."""
