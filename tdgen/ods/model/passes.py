"""Passes and their options."""

from __future__ import annotations

from tdgen.diagnostics import Place
from tdgen.frozen import frozen


@frozen
class PassOption:
    name: str  # in C++
    argument: str  # in a pipeline's text
    cpp_type: str  # of one item, if it is a list
    default: str  # C++
    description: str
    flags: str  # C++, such as `llvm::cl::values(...)`
    is_list: bool
    python_name: str = ""


@frozen
class Pass:
    record: str
    place: Place
    argument: str
    anchor: str  # the C++ class of the op or interface that it runs on, if any
    summary: str
    description: str
    options: tuple[PassOption, ...]
    python_name: str = ""
