"""What types become in a conversion."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..data import FunctionType, Type, TypeAttr
from ..errors import RewriteError
from ..graph import Operation, Value, ValuesLike, raw
from ..graph.node import describe
from .patterns import first_annotation, union_members

TypeRule = Callable[[Any], Type | Sequence[Type] | None]
Materializer = Callable[[Sequence[Type], Sequence[Value]], ValuesLike | None]


class TypeConverter:
    """Converts a type by the first rule that is for its class and gives no None.

    A rule is a function, annotated with the class of type that it takes. It gives a
    type, or several, or none. Other types stay, but for those inside a function type.

    `materialize(types, values)` may build ops that make values of `types` from `values`,
    where converted and unconverted code meet. If it gives None, a cast stands there.
    """

    def __init__(
        self, *rules: TypeRule, materialize: Materializer | None = None
    ) -> None:
        self.materialize = materialize
        self._rules = [(_classes_of(rule), rule) for rule in rules]
        self._known: dict[Type, tuple[Type, ...]] = {}

    def convert(self, type: Type) -> Type:
        """What a type becomes, which must be exactly one type."""
        found = self.expand(type)
        if len(found) != 1:
            raise RewriteError(f"'{type}' is converted to {len(found)} types, not one")
        return found[0]

    def convert_all(self, types: Iterable[Type]) -> tuple[Type, ...]:
        """What the types become, one after the other."""
        return tuple([new for type in types for new in self.expand(type)])

    def expand(self, type: Type) -> tuple[Type, ...]:
        found = self._known.get(type)
        if found is None:
            found = self._known[type] = self._apply_rules(type)
        return found

    def _apply_rules(self, type: Type) -> tuple[Type, ...]:
        for classes, rule in self._rules:
            if isinstance(type, classes) and (given := rule(type)) is not None:
                found = tuple(given) if isinstance(given, list | tuple) else (given,)
                types = tuple(each for each in found if isinstance(each, Type))
                if len(types) != len(found):
                    raise TypeError(f"{rule.__name__} must give types, not {given!r}")
                return types
        return (
            self.convert_declared(type) if isinstance(type, FunctionType) else type,
        )

    def convert_declared(self, type: Type) -> Type:
        """For a type in an attribute: a signature stays one, whatever rules say of it."""
        if not isinstance(type, FunctionType):
            return self.convert(type)
        return FunctionType(*map(self.convert_all, (type.inputs, type.results)))

    def is_legal(self, subject: Type | Operation) -> bool:
        """Whether a type stays, or all of an op's: of values, arguments and `TypeAttr`s."""
        if isinstance(subject, Type):
            return self.expand(subject) == (subject,)
        types = [*subject.operand_types, *subject.result_types]
        for each in raw.attributes(subject).values():
            if isinstance(each, TypeAttr):
                if isinstance(each.value, FunctionType):
                    types += [*each.value.inputs, *each.value.results]
                else:
                    types.append(each.value)
        for region in subject.regions:
            for block in region:
                types += block.argument_types
        return all(self.expand(type) == (type,) for type in types)


def _classes_of(rule: TypeRule) -> tuple[type[Type], ...]:
    if not callable(rule):
        raise TypeError(f"a type rule must be a function, not {describe(rule)}")
    if not getattr(rule, "__annotations__", {}).keys() - {"return"}:
        return (Type,)  # such as a lambda
    return union_members(first_annotation(rule))
