"""How ODS names become Python names."""

from __future__ import annotations

import functools
import keyword
import re
from collections.abc import Container

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])")
_ACRONYM_END = re.compile(r"(?<=[A-Z])(?=[A-Z][a-z]{2})")
_FOREIGN = re.compile(r"\W", re.ASCII)


@functools.lru_cache(maxsize=4096)
def snake_case(name: str) -> str:
    """`dstOffset` gives `dst_offset`, and `isLLVMType` gives `is_llvm_type`."""
    words = _ACRONYM_END.sub("_", _WORD_START.sub("_", name))
    return _FOREIGN.sub("_", words).lower()


def camel_case(name: str) -> str:
    words = re.findall(r"[A-Za-z0-9]+", name)
    return "".join(word[0].upper() + word[1:] for word in words)


def trait_name(cpp_name: str) -> str:
    """A trait or an interface without MLIR's own namespaces."""
    return cpp_name.removeprefix("mlir::").removeprefix("OpTrait::")


@functools.lru_cache(maxsize=4096)
def identifier(name: str) -> str:
    """The nearest name that Python accepts, and that it does not mangle."""
    name = re.sub(r"^__+", "_", _FOREIGN.sub("_", name))
    if not name or name[0].isdigit():
        return f"_{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


def unique(name: str, taken: Container[str]) -> str:
    """`name`, with trailing underscores until it is free."""
    while name in taken:
        name = "_0" if name == "_" else f"{name}_"
    return name
