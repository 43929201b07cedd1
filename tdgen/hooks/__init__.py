"""Hook files: the Python that stands where MLIR has C++."""

from tdgen.hooks.discovery import find_hooks, generated_names, hook_paths
from tdgen.hooks.module_hooks import ModuleHooks, generated_twin
from tdgen.hooks.shapes import shape_of

__all__ = [
    "ModuleHooks",
    "find_hooks",
    "generated_names",
    "generated_twin",
    "hook_paths",
    "shape_of",
]
