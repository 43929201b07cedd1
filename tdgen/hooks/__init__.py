"""Hook files: the Python that stands where MLIR has C++. They are parsed, never run."""

from tdgen.hooks.bundled import SUPPORT, dialects_needed
from tdgen.hooks.discovery import find_hooks
from tdgen.hooks.fragments import Fragment, TopLevel
from tdgen.hooks.locations import UserFiles, find_user_files
from tdgen.hooks.module_hooks import ModuleHooks, generated_twin
from tdgen.hooks.naming import SUPPORT_FOLDER
from tdgen.hooks.shapes import shape_of
from tdgen.hooks.symbols import classes_of, generated_names

__all__ = [
    "SUPPORT",
    "SUPPORT_FOLDER",
    "Fragment",
    "ModuleHooks",
    "TopLevel",
    "UserFiles",
    "classes_of",
    "dialects_needed",
    "find_hooks",
    "find_user_files",
    "generated_names",
    "generated_twin",
    "shape_of",
]
