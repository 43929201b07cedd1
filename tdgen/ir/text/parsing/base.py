"""What the syntax of each builtin type and attribute is written against."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar

from ...data import Attribute, DistinctAttr, Location, Type
from ...deferred import DeferredSibling
from ...errors import Undecided
from ...limits import MAX_NESTING, TOO_DEEP
from ...stack import FRAMES_PER_LEVEL, SHALLOW, extra_stack
from .scanner import Scanner

if TYPE_CHECKING:
    from ...data import affine_map, resources
else:
    affine_map = DeferredSibling("..data.affine_map", globals())
    resources = DeferredSibling("..data.resources", globals())

T = TypeVar("T")
U = TypeVar("U")


class Dialects(Protocol):
    def get(self, name: str, /) -> Any: ...


class ParserBase(Scanner):
    """What a file has defined so far, and the calls that read a nested value."""

    # The entries of bytecode have no aliases, so they share attributes by their text.
    spelt_out: dict[object, Attribute] | None = None

    def __init__(
        self,
        text: str,
        *,
        filename: str = "<string>",
        dialects: Dialects | None = None,
        allow_unregistered: bool = False,
        first_line: int = 1,
    ) -> None:
        super().__init__(text, filename, first_line)
        self.dialects = dialects
        self.allow_unregistered = allow_unregistered
        self.type_aliases: dict[str, Type] = {}
        self.attribute_aliases: dict[str, Attribute] = {}
        # What could not be checked of an alias's value, with its name and place.
        self.unchecked_aliases: list[tuple[str, Undecided, Location]] = []
        self.resources: dict[str, resources.Resource] = {}
        # By group, each key with the text of its value.
        self.external_resources: dict[str, list[tuple[str, str]]] = {}
        self.distinct_attributes: dict[int, DistinctAttr] = {}
        self.keeps_distinct_numbers = False
        self._nesting = 0

    def find_dialect(self, name: str) -> Any:
        return None if self.dialects is None else self.dialects.get(name)

    def nested(self, parse: Callable[[Self, U], T], argument: U) -> T:
        """Reads a value one level deeper, and locates what its constructor refuses."""
        position, nesting = self.position, self._nesting
        self._nesting = nesting + 1
        try:
            if nesting < SHALLOW:
                return parse(self, argument)
            if nesting >= MAX_NESTING:
                raise ValueError(TOO_DEEP)
            with extra_stack(FRAMES_PER_LEVEL):
                return parse(self, argument)
        except ValueError as error:
            raise self.error(str(error), position) from None
        finally:
            self._nesting = nesting

    def keep_distinct_numbers(self) -> None:
        if not self.keeps_distinct_numbers:
            self.keeps_distinct_numbers = True
            for number, attribute in self.distinct_attributes.items():
                attribute._keep_number(number)

    def distinct(self, number: int, referenced: Attribute) -> DistinctAttr:
        """The file's distinct attribute of that number; the first mention makes it."""
        if number not in self.distinct_attributes:
            self.distinct_attributes[number] = DistinctAttr(referenced)
            if self.keeps_distinct_numbers:
                self.distinct_attributes[number]._keep_number(number)
        return self.distinct_attributes[number]

    @abstractmethod
    def parse_type(self) -> Type: ...

    @abstractmethod
    def parse_optional_type(self) -> Type | None: ...

    @abstractmethod
    def parse_type_list(self) -> list[Type]: ...

    @abstractmethod
    def parse_attribute(self, type: Type | None = None) -> Attribute: ...

    @abstractmethod
    def parse_optional_attribute(
        self, type: Type | None = None
    ) -> Attribute | None: ...

    @abstractmethod
    def parse_optional_attr_dict(self) -> dict[str, Attribute]: ...

    @abstractmethod
    def parse_affine_map(self) -> affine_map.AffineMap: ...

    @abstractmethod
    def parse_integer_set(self) -> affine_map.IntegerSet: ...
