"""Tensors, memrefs and vectors."""

# Subclasses narrow what cannot be assigned, or is checked when it is.
# pyright: reportIncompatibleVariableOverride=false

from __future__ import annotations

from collections.abc import Iterable
from math import prod
from typing import TYPE_CHECKING, ClassVar, Self

from ..deferred import DeferredSibling
from ..errors import Undecided
from .attributes import DictionaryAttr, StringAttr
from .base import Attribute, Type, as_sizes, plain_scalar, require
from .dialect_values import DialectAttribute, DialectType, OpaqueType, is_undeclared
from .numbers import IntegerAttr
from .printer import AttributePrinter
from .scalar_types import ComplexType, FloatType, IndexType, IntegerType
from .spelling import DYNAMIC, size_text

if TYPE_CHECKING:
    from . import affine_map
else:
    affine_map = DeferredSibling("affine_map", globals())

Shape = Iterable[int | None]


class ShapedType(Type):
    """The base of types with a shape and an element type, also those of dialects."""

    __slots__ = ()
    TRAITS: ClassVar[tuple[str, ...]] = ("ShapedType",)
    shape: tuple[int, ...]
    element_type: Type

    @property
    def has_rank(self) -> bool:
        return True

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self.shape

    @property
    def num_elements(self) -> int:
        if not self.has_static_shape:
            raise ValueError(f"'{self}' has no static shape")
        return prod(self.shape)

    @property
    def num_dynamic_dims(self) -> int:
        return self.shape.count(DYNAMIC)

    def is_dynamic_dim(self, index: int) -> bool:
        return self.shape[index] == DYNAMIC

    def clone(
        self, shape: Shape | None = None, element_type: Type | None = None
    ) -> ShapedType:
        """The same kind of type with another shape or element type."""
        if shape is None and self.has_rank:
            shape = self.shape
        return self._with(shape, element_type or self.element_type)

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        raise Undecided(
            f"cloneWith of {type(self).__name__}",
            "def clone(self, shape=None, element_type=None)",
        )

    def _print_start(self, printer: AttributePrinter, keyword: str) -> None:
        sizes = [size_text(size) for size in self.shape] if self.has_rank else ["*"]
        sizes.append(printer.type_text(self.element_type))
        printer.write(f"{keyword}<{'x'.join(sizes)}")


class Unranked(ShapedType):
    __slots__ = ()

    @property
    def has_rank(self) -> bool:
        return False

    @property
    def shape(self) -> tuple[int, ...]:  # type: ignore[override]
        raise ValueError(f"'{self}' has no rank")


class TensorType(ShapedType):
    __slots__ = ()
    TRAITS = ("ShapedType", "ValueSemantics")

    def _verify_element_type(self) -> None:
        if not is_tensor_element(self.element_type):
            raise ValueError(f"invalid tensor element type: '{self.element_type}'")


class RankedTensorType(TensorType):
    __slots__ = FIELDS = ("shape", "element_type", "encoding")
    encoding: Attribute | None

    def __new__(
        cls, shape: Shape, element_type: Type, encoding: Attribute | None = None
    ) -> Self:
        return cls._intern(
            as_sizes(shape, "shape"),
            require(element_type, Type, "element_type"),
            None if encoding is None else require(encoding, Attribute, "encoding"),
        )

    def _verify(self) -> None:
        if any(DYNAMIC < size < 0 for size in self.shape):
            raise ValueError("invalid tensor dimension size")
        self._verify_element_type()
        encoding = self.encoding
        if encoding is not None and encoding.has_trait("VerifiableTensorEncoding"):
            _ask(encoding, "verify_encoding", "shape, element_type", *self._key[1:3])

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        return RankedTensorType(shape or (), element_type, self.encoding)

    def print(self, printer: AttributePrinter) -> None:
        self._print_start(printer, "tensor")
        if self.encoding is not None:
            printer.write(", " + printer.attribute_text(self.encoding))
        printer.write(">")


class UnrankedTensorType(Unranked, TensorType):
    __slots__ = FIELDS = ("element_type",)

    def __new__(cls, element_type: Type) -> Self:
        return cls._intern(require(element_type, Type, "element_type"))

    def _verify(self) -> None:
        self._verify_element_type()

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        if shape is None:
            return UnrankedTensorType(element_type)
        return RankedTensorType(shape, element_type)

    def print(self, printer: AttributePrinter) -> None:
        self._print_start(printer, "tensor")
        printer.write(">")


class BaseMemRefType(ShapedType):
    __slots__ = ()
    TRAITS = ("PtrLikeTypeInterface", "ShapedType")
    memory_space: Attribute | None

    def _verify(self) -> None:
        if not is_memref_element(self.element_type):
            raise ValueError("invalid memref element type")
        space = self.memory_space
        kinds = (IntegerAttr, StringAttr, DictionaryAttr, DialectAttribute)
        if not (space is None or isinstance(space, kinds) or is_undeclared(space)):
            raise ValueError("unsupported memory space Attribute")

    def _print_end(self, printer: AttributePrinter) -> None:
        if self.memory_space is not None:
            printer.write(", ")
            printer.print_attribute_without_default_type(self.memory_space)
        printer.write(">")


class MemRefType(BaseMemRefType):
    __slots__ = FIELDS = ("shape", "element_type", "_layout", "memory_space")
    _layout: Attribute | None  # None for the identity map

    def __new__(
        cls,
        shape: Shape,
        element_type: Type,
        layout: Attribute | affine_map.AffineMap | None = None,
        memory_space: Attribute | int | None = None,
    ) -> Self:
        sizes = as_sizes(shape, "shape")
        return cls._intern(
            sizes,
            require(element_type, Type, "element_type"),
            None if layout is None else _stored_layout(layout, len(sizes)),
            _memory_space(memory_space),
        )

    def _verify(self) -> None:
        if any(DYNAMIC < size < 0 for size in self.shape):
            raise ValueError("invalid memref size")
        if self._layout is not None:
            self._verify_layout(self._layout)
        super()._verify()

    def _verify_layout(self, layout: Attribute) -> None:
        if (
            isinstance(layout, affine_map.AffineMapAttr)
            and layout.map.num_dims != self.rank
        ):
            raise ValueError(
                "memref layout mismatch between rank and affine map: "
                f"{self.rank} != {layout.map.num_dims}"
            )
        if (
            isinstance(layout, affine_map.StridedLayoutAttr)
            and len(layout.strides) != self.rank
        ):
            raise ValueError("expected the number of strides to match the rank")
        if layout is not None and not (is_layout(layout) or is_undeclared(layout)):
            raise ValueError(f"'{layout}' is not a memref layout")
        if isinstance(layout, DialectAttribute):
            _ask(layout, "verify_layout", "shape", self.shape)

    @property
    def layout(self) -> Attribute:
        """The layout, which is an identity map if none was given."""
        if self._layout is None:
            return affine_map.AffineMapAttr(affine_map.AffineMap.identity(self.rank))
        return self._layout

    @property
    def layout_map(self) -> affine_map.AffineMap:
        layout = self.layout
        if isinstance(layout, (affine_map.AffineMapAttr, affine_map.StridedLayoutAttr)):
            return layout.map
        return require(
            _ask(layout, "affine_map", ""), affine_map.AffineMap, "affine_map()"
        )

    @property
    def has_identity_layout(self) -> bool:
        return self._layout is None or self.layout_map.is_identity

    def strides_and_offset(self) -> affine_map.StridesAndOffset | None:
        """The layout as numbers, some maybe DYNAMIC; None if it is not strided."""
        if isinstance(self._layout, affine_map.StridedLayoutAttr):
            return self._layout.strides, self._layout.offset
        if not self.has_identity_layout:
            return self.layout_map.strides_and_offset()
        strides = []
        stride = 1
        for size in reversed(self.shape):
            strides.append(stride)
            stride = stride * size if stride > 0 and size > 0 else DYNAMIC
        return tuple(reversed(strides)), 0

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        return MemRefType(shape or (), element_type, self._layout, self.memory_space)

    def print(self, printer: AttributePrinter) -> None:
        self._print_start(printer, "memref")
        layout = self._layout
        if layout is not None:
            if not (
                isinstance(layout, affine_map.AffineMapAttr) and layout.map.is_identity
            ):
                printer.write(", " + printer.attribute_text(layout))
        self._print_end(printer)


class UnrankedMemRefType(Unranked, BaseMemRefType):
    __slots__ = FIELDS = ("element_type", "memory_space")

    def __new__(
        cls, element_type: Type, memory_space: Attribute | int | None = None
    ) -> Self:
        return cls._intern(
            require(element_type, Type, "element_type"), _memory_space(memory_space)
        )

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        if shape is None:
            return UnrankedMemRefType(element_type, self.memory_space)
        return MemRefType(shape, element_type, None, self.memory_space)

    def print(self, printer: AttributePrinter) -> None:
        self._print_start(printer, "memref")
        self._print_end(printer)


class VectorType(ShapedType):
    __slots__ = FIELDS = ("shape", "element_type", "scalable_dims")
    TRAITS = ("ShapedType", "ValueSemantics")
    scalable_dims: tuple[bool, ...]

    def __new__(
        cls,
        shape: Shape,
        element_type: Type,
        scalable_dims: Iterable[bool] | None = None,
    ) -> Self:
        sizes = as_sizes(shape, "shape")
        return cls._intern(
            sizes,
            require(element_type, Type, "element_type"),
            tuple(map(bool, scalable_dims or ())) or (False,) * len(sizes),
        )

    def _verify(self) -> None:
        element = self.element_type
        if not (
            element.has_trait("VectorElementTypeInterface") or is_undeclared(element)
        ):
            raise ValueError(
                "failed to verify 'elementType': VectorElementTypeInterface instance"
            )
        if any(size <= 0 for size in self.shape):
            sizes = ", ".join(map(str, self.shape))
            raise ValueError(
                f"vector types must have positive constant sizes but got {sizes}"
            )
        if len(self.scalable_dims) != self.rank:
            raise ValueError(
                f"number of dims must match, got {len(self.scalable_dims)} "
                f"and {self.rank}"
            )

    @property
    def is_scalable(self) -> bool:
        return any(self.scalable_dims)

    def _with(self, shape: Shape | None, element_type: Type) -> ShapedType:
        scalable = self.scalable_dims if self.is_scalable else None
        return VectorType(shape or (), element_type, scalable)

    def print(self, printer: AttributePrinter) -> None:
        sizes = "".join(
            f"[{size}]x" if scalable else f"{size}x"
            for size, scalable in zip(self.shape, self.scalable_dims, strict=True)
        )
        printer.write(f"vector<{sizes}{printer.type_text(self.element_type)}>")


_SCALARS = (IntegerType, IndexType, FloatType, ComplexType)


def element_type_or_self(type: Type) -> Type:
    return type.element_type if isinstance(type, ShapedType) else type


def is_tensor_element(type: Type) -> bool:
    return isinstance(type, (*_SCALARS, VectorType, OpaqueType, DialectType))


def is_memref_element(type: Type) -> bool:
    return (
        isinstance(type, (*_SCALARS, VectorType, BaseMemRefType))
        or type.has_trait("MemRefElementTypeInterface")
        or is_undeclared(type)
    )


def is_layout(attribute: Attribute) -> bool:
    return attribute.has_trait("MemRefLayoutAttrInterface")


def _stored_layout(layout: object, rank: int) -> Attribute | None:
    if isinstance(layout, affine_map.AffineMap):
        layout = affine_map.AffineMapAttr(layout)
    if isinstance(layout, affine_map.AffineMapAttr):
        if layout.map is affine_map.AffineMap.identity(rank):
            return None
    return require(layout, Attribute, "layout")


def _memory_space(space: Attribute | int | None) -> Attribute | None:
    if isinstance(space := plain_scalar(space), int):
        space = IntegerAttr(space)
    if space is None or (isinstance(space, IntegerAttr) and space.value == 0):
        return None
    return require(space, Attribute, "memory_space")


def _ask(
    attribute: Attribute, method: str, parameters: str, *arguments: object
) -> object:
    """Calls an interface method that only a hook can give to a dialect's attribute."""
    if not hasattr(attribute, method):
        raise Undecided(
            f"{method} of {type(attribute).__name__}",
            f"def {method}({', '.join(filter(None, ['self', parameters]))})",
        )
    return getattr(attribute, method)(*arguments)
