"""Descriptors for operands and results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Never, NoReturn, Self, TypeVar, cast, overload

from ..data import DenseI32ArrayAttr, Type
from ..graph import raw
from ..graph.conversion import as_type, as_types
from ..graph.effects import Effect
from ..graph.node import describe
from ..graph.value import OpResult, Value, as_value, as_values
from .constraints import TypeConstraint
from .groups import Field, stored_sizes

if TYPE_CHECKING:
    from ..graph.operation import Operation, ValueLike, ValuesLike
    from .narrowing import Narrowed, TypeClass, TypedResult, TypedValue

T = TypeVar("T", bound=Type)


class ValueField(Field):
    """Each kind has a method `of(cls)`, which tells type checkers the class of the type."""

    __slots__ = ("constraint", "effects")

    # For a variadic of variadics: the attribute that divides it, and its name in errors.
    sizes_attribute = ""
    ods_name = ""

    def __init__(
        self, constraint: TypeConstraint | None = None, effects: Sequence[Effect] = ()
    ) -> None:
        self.constraint = constraint
        self.effects = effects

    def values(self, op: Operation) -> Sequence[Value]:
        """All the values that the field stands for in an op."""
        raise NotImplementedError


class OperandField(ValueField):
    __slots__ = ()

    def span(self, op: Operation) -> tuple[int, int]:
        """The range of the op's operands that the field stands for."""
        return self.groups.span(op, self, len(op.operands))

    def values(self, op: Operation) -> tuple[Value, ...]:
        operands = op.operands
        window = self.window
        if window is None or len(operands) < self.groups.fixed:
            window = slice(*self.groups.span(op, self, len(operands)))
        return raw.part_of(op, operands, window)

    def convert(self, given: Any) -> list[Value]:
        """The values for a constructor's argument."""
        raise NotImplementedError

    def _assign(self, op: Operation, values: list[Value]) -> None:
        raw.require_alive(op)
        groups = self.groups
        start, stop = self.span(op)
        if len(values) != stop - start:
            if groups.sizes_name:
                sizes = list(groups.sizes(op, len(op.operands)))
                sizes[groups.fields.index(self)] = len(values)
                op.attributes[groups.sizes_name] = DenseI32ArrayAttr(sizes)
            elif groups.variable > 1:
                raise ValueError(
                    f"'{self.name}' must keep its {stop - start} values, because the "
                    f"variadic operands of '{op.name}' are equally long; assign to "
                    "`operands` to change them all"
                )
        op.operands[start:stop] = values


class Operand(OperandField):
    __slots__ = ()

    def of(self, cls: TypeClass[T]) -> Narrowed[Self, TypedValue[T], ValueLike]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Value: ...
    def __get__(self, op: Operation | None, owner: type | None = None) -> Value | Self:
        if op is None:
            return self
        operands = op.operands
        if self.position < len(operands):
            return operands[self.position]
        return operands[self.groups.position(op, self, len(operands))]

    def __set__(self, op: Operation, value: ValueLike) -> None:
        index = self.groups.position(op, self, len(op.operands))
        op.operands[index] = as_value(value, self.name)

    def convert(self, given: Any) -> list[Value]:
        return [as_value(given, self.name)]


class OptionalOperand(OperandField):
    __slots__ = ()

    variable = optional = True

    def of(
        self, cls: TypeClass[T]
    ) -> Narrowed[Self, TypedValue[T] | None, ValueLike | None]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> Value | None: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> Value | Self | None:
        if op is None:
            return self
        values = self.values(op)
        return values[0] if values else None

    def __set__(self, op: Operation, value: ValueLike | None) -> None:
        self._assign(op, self.convert(value))

    def convert(self, given: Any) -> list[Value]:
        return [] if given is None else [as_value(given, self.name)]


class VariadicOperand(OperandField):
    __slots__ = ()

    variable = True

    def of(
        self, cls: TypeClass[T]
    ) -> Narrowed[Self, tuple[TypedValue[T], ...], ValuesLike]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self, op: Operation, owner: type | None = None
    ) -> tuple[Value, ...]: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> tuple[Value, ...] | Self:
        return self if op is None else self.values(op)

    def __set__(self, op: Operation, values: ValuesLike) -> None:
        self._assign(op, self.convert(values))

    def convert(self, given: Any) -> list[Value]:
        return [] if given is None else as_values(given, self.name)


class VariadicOfVariadicOperand(OperandField):
    __slots__ = ("sizes_attribute", "ods_name")

    variable = True

    def __init__(
        self,
        constraint: TypeConstraint | None,
        sizes_attribute: str,
        effects: Sequence[Effect] = (),
        ods_name: str = "",
    ) -> None:
        super().__init__(constraint, effects)
        self.ods_name = ods_name
        self.sizes_attribute = sizes_attribute

    def of(
        self, cls: TypeClass[T]
    ) -> Narrowed[Self, tuple[tuple[TypedValue[T], ...], ...], Sequence[ValuesLike]]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self, op: Operation, owner: type | None = None
    ) -> tuple[tuple[Value, ...], ...]: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> tuple[tuple[Value, ...], ...] | Self:
        return self if op is None else raw.kept(op, self, self._lists, op)

    def _lists(self, op: Operation) -> tuple[tuple[Value, ...], ...]:
        values, lists, start = self.values(op), [], 0
        for size in stored_sizes(op, self.sizes_attribute, len(values)):
            lists.append(values[start : start + size])
            start += size
        return tuple(lists)

    def __set__(self, op: Operation, lists: Sequence[ValuesLike]) -> None:
        values, sizes = self.flatten(lists)
        self._assign(op, values)
        op.attributes[self.sizes_attribute] = sizes

    def flatten(self, given: Any) -> tuple[list[Value], DenseI32ArrayAttr]:
        """The values of a list of lists, and the attribute that divides them again."""
        if given is not None and not hasattr(given, "__iter__"):
            raise TypeError(
                f"'{self.name}' must be a sequence of sequences of values, "
                f"not {describe(given)}"
            )
        lists = [as_values(inner, self.name) for inner in given or ()]
        sizes = DenseI32ArrayAttr([len(inner) for inner in lists])
        return [value for inner in lists for value in inner], sizes


class ResultField(ValueField):
    __slots__ = ("infer",)

    def __init__(
        self,
        constraint: TypeConstraint | None = None,
        infer: Callable[[Any], Type] | None = None,
        effects: Sequence[Effect] = (),
    ) -> None:
        self.constraint = constraint
        self.infer = infer
        self.effects = effects

    def values(self, op: Operation) -> tuple[OpResult, ...]:
        results = op.results
        start, stop = self.groups.span(op, self, len(results))
        return raw.part_of(op, results, slice(start, stop))

    def convert(self, given: Any) -> Sequence[Type | None]:
        """The types for a constructor's argument; None is one still to be inferred."""
        raise NotImplementedError

    if not TYPE_CHECKING:

        def __set__(self, op: Operation, value: object) -> NoReturn:
            raise AttributeError(
                f"'{self.name}' is a result and cannot be assigned; set its `type`, "
                "or call `replace_all_uses_with`"
            )


class Result(ResultField):
    __slots__ = ()

    def of(self, cls: TypeClass[T]) -> Narrowed[Self, TypedResult[T], Never]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> OpResult: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> OpResult | Self:
        if op is None:
            return self
        results = op.results
        if self.position < len(results):
            return results[self.position]
        return results[self.groups.position(op, self, len(results))]

    def convert(self, given: Any) -> Sequence[Type | None]:
        return [None if given is None else as_type(given, self.name)]


class OptionalResult(ResultField):
    __slots__ = ()

    variable = optional = True

    def of(self, cls: TypeClass[T]) -> Narrowed[Self, TypedResult[T] | None, Never]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> OpResult | None: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> OpResult | Self | None:
        if op is None:
            return self
        values = self.values(op)
        return values[0] if values else None

    def convert(self, given: Any) -> Sequence[Type | None]:
        return [] if given is None else [as_type(given, self.name)]


class VariadicResult(ResultField):
    __slots__ = ()

    variable = True

    def of(
        self, cls: TypeClass[T]
    ) -> Narrowed[Self, tuple[TypedResult[T], ...], Never]:
        return cast("Narrowed[Any, Any, Any]", self)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self, op: Operation, owner: type | None = None
    ) -> tuple[OpResult, ...]: ...
    def __get__(
        self, op: Operation | None, owner: type | None = None
    ) -> tuple[OpResult, ...] | Self:
        return self if op is None else self.values(op)

    def convert(self, given: Any) -> Sequence[Type | None]:
        return [] if given is None else as_types(given, self.name)
