"""What a run is asked to do."""

from __future__ import annotations

import keyword
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    paths: tuple[str, ...] = ()
    output: str = ""
    include_dirs: tuple[str, ...] = ()
    defines: tuple[str, ...] = ()
    standalone: bool = False
    externs: Mapping[str, str] = field(default_factory=dict)
    docs: str = ""
    depfile: str = ""
    mode: str = "write"  # write, check, report or dump-json
    jobs: int = 1
    settings_file: str = ""  # the pyproject.toml that gave the paths, if one did


def is_module_name(name: str) -> bool:
    parts = name.split(".")
    return all(part.isidentifier() and not keyword.iskeyword(part) for part in parts)
