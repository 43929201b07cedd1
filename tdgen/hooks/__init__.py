"""Hook files: the Python that stands where MLIR has C++."""

from tdgen.hooks.discovery import classes_of, find_hooks, generated_names, hook_paths
from tdgen.hooks.fragments import Fragment, TopLevel
from tdgen.hooks.module_hooks import ModuleHooks, generated_twin
from tdgen.hooks.shapes import shape_of

__all__ = [
    "Fragment",
    "ModuleHooks",
    "TopLevel",
    "classes_of",
    "find_hooks",
    "generated_names",
    "generated_twin",
    "hook_paths",
    "shape_of",
]
