"""Names for anonymous records, from the class and the arguments that made them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tdgen.ods.names import camel_case
from tdgen.tablegen import Record

_LONGEST_NAME = 64
_CPP = re.compile(r"::|\$|\w\(")


def instance_name(record: Record) -> str:
    """`TensorOf<[F32, I32]>` gives `TensorOf_F32_I32`. A long one ends in `_Etc`."""
    if not record.anonymous:
        return record.name
    name = ""
    for word in _words(record):
        if name and len(name) + len(word) > _LONGEST_NAME:
            return f"{name}Etc"
        name += f"{word}_"
    return name.removesuffix("_")


def _words(value: object) -> Iterator[str]:
    """C++ and predicates are left out: a summary beside them says it better."""
    if isinstance(value, tuple):
        for item in value:
            yield from _words(item)
    elif isinstance(value, int):
        yield str(value).replace("-", "Minus")
    elif isinstance(value, str) and not _CPP.search(value):
        yield from filter(None, [camel_case(value)[:_LONGEST_NAME]])
    elif isinstance(value, Record) and not value.anonymous:
        yield value.name
    elif isinstance(value, Record) and not value.is_a("Pred"):
        yield from value.superclasses[-1:]
        yield from _words(value.arguments)
