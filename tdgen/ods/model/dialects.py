"""Dialects, and all that a run has read."""

from __future__ import annotations

from pathlib import PurePath

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.ods.model.definitions import Definition, Enum
from tdgen.ods.model.members import Interface
from tdgen.ods.model.ops import Op
from tdgen.ods.model.passes import Pass
from tdgen.ods.model.rules import Rule


@frozen
class SourceFile:
    path: str  # as in `Place.file`
    include_path: str = ""  # as an include spells it; empty for a root


@frozen
class Dialect:
    name: str
    place: Place
    cpp_name: str
    cpp_namespace: str
    summary: str = ""
    description: str = ""
    uses_properties: bool = True
    strict_properties: bool | None = (
        None  # None up to MLIR 22, which has no such choice
    )
    declares_all_types: bool = False  # it has no type parser written in C++
    declares_all_attributes: bool = False
    has_constant_materializer: bool = False
    attribute_verifiers: tuple[str, ...] = ()  # operation, argument, result
    cpp_members: str = ""
    # What follows is filled in when the roots are merged.
    ops: tuple[Op, ...] = ()
    definitions: tuple[Definition, ...] = ()
    enums: tuple[Enum, ...] = ()
    interfaces: tuple[Interface, ...] = ()
    files: tuple[SourceFile, ...] = ()  # all that the roots of its contents read
    python_name: str = ""
    python_module: str = ""


@frozen
class TransformSet:
    """The rules of one file, or its passes. Each makes a module."""

    path: str
    files: tuple[SourceFile, ...] = ()  # those whose hooks it can use
    rules: tuple[Rule, ...] = ()
    passes: tuple[Pass, ...] = ()
    included: tuple[str, ...] = ()  # the modules of the files that it includes
    python_module: str = ""

    @property
    def stem(self) -> str:
        return PurePath(self.path).stem


Home = Dialect | TransformSet  # what has a module


@frozen
class Unit:
    """What one root file defines, with its includes."""

    files: tuple[SourceFile, ...]
    dialects: tuple[Dialect, ...]
    ops: tuple[Op, ...]
    definitions: tuple[Definition, ...]
    enums: tuple[Enum, ...]
    interfaces: tuple[Interface, ...]
    includes: tuple[tuple[str, str], ...]  # the including file and the included one
    rules: tuple[Rule, ...] = ()
    passes: tuple[Pass, ...] = ()


@frozen
class Model:
    dialects: tuple[Dialect, ...]
    interfaces: tuple[Interface, ...]
    files: tuple[SourceFile, ...] = ()  # all that were read
    transforms: tuple[TransformSet, ...] = ()
    builtin_ops: tuple[Op, ...] = ()  # Rules may use them.

    @property
    def homes(self) -> tuple[Home, ...]:
        return (*self.dialects, *self.transforms)
