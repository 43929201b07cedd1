"""Checks of the types and locations that the graph is given."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..data import Location, Type, UnknownLoc
from ..data.locations import entered_locations
from .node import describe

UNKNOWN_LOCATION = UnknownLoc()
# A reader stores (source, offset), which costs less than a location does.
LazyLocation = Location | tuple[Any, Any]


def resolve_location(stored: LazyLocation) -> Location:
    location: Location = (
        stored[0].location(stored[1]) if isinstance(stored, tuple) else stored
    )
    return location


def as_location(given: object, name: str) -> Location:
    if not isinstance(given, Location):
        raise TypeError(f"'{name}' must be a location, not {describe(given)}")
    return given


def location_or_current(given: object, name: str) -> LazyLocation:
    if given is not None:
        return as_location(given, name)
    places = entered_locations.get()
    return (innermost(places) if places else None) or UNKNOWN_LOCATION


def innermost(places: Any) -> LazyLocation | None:
    """Of the entered locations, `Location.current()` in the form in which ops store it."""
    last = places[-1]
    found: Any = last(lazy=True) if callable(last) else last
    return found  # type: ignore[no-any-return]


def as_type(given: object, name: str) -> Type:
    if not isinstance(given, Type):
        raise TypeError(f"'{name}' must be a type, not {describe(given)}")
    return given


def as_types(given: object, name: str) -> list[Type]:
    """The types of a sequence, or a lone type."""
    if isinstance(given, Type):
        return [given]
    if isinstance(given, str) or not isinstance(given, (list, tuple, Iterable)):
        raise TypeError(f"'{name}' must be a sequence of types, not {describe(given)}")
    types = [*given]
    for type in types:
        if not isinstance(type, Type):
            as_type(type, name)
    return types
