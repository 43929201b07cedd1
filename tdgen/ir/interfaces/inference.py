"""The interface of ops whose result types follow from their other parts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..data import Type
from ..verification.inference import same_types, verify_inferred_types
from ..verification.marks import self_contained, self_contained_if
from .base import OpInterface, interface_check


class InferTypeOpInterface(OpInterface):
    """The result types must be those of `infer_result_types`."""

    CPP_NAME = "InferTypeOpInterface"
    REQUIRES: ClassVar[tuple[str, ...]] = ("infer_result_types",)
    OVERRIDABLE: ClassVar[tuple[str, ...]] = ("is_compatible_return_types",)

    @self_contained
    def is_compatible_return_types(
        self, inferred: Sequence[Type], actual: Sequence[Type]
    ) -> bool:
        """Whether the actual result types may stand for the inferred ones."""
        return same_types(inferred, actual)

    @interface_check
    @self_contained_if("infer_result_types", "is_compatible_return_types")
    def verify_interface_regions(op: InferTypeOpInterface) -> None:
        verify_inferred_types(op)
