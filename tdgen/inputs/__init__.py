"""Which files a run reads: those of its paths, their includes, and named dialects."""

from tdgen.inputs.includes import IncludeResolver, PathLike
from tdgen.inputs.roots import Inputs, Reading, find_files, find_roots
from tdgen.tablegen.bundled import LIBRARY

__all__ = [
    "LIBRARY",
    "IncludeResolver",
    "Inputs",
    "PathLike",
    "Reading",
    "find_files",
    "find_roots",
]
