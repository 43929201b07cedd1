"""The two liberties that files of the bundled library have, to serve other versions."""

from __future__ import annotations

from pathlib import Path

from tdgen.tablegen.sources import SourceFile
from tdgen.tablegen.types import DAG_OR_STRING, DAGS_OR_DAG, Type

LIBRARY = Path(__file__).parent.parent / "library"
_UNIONS = {"DagOrString": DAG_OR_STRING, "DagsOrDag": DAGS_OR_DAG}


def alias_type(file: SourceFile, name: str, written: Type) -> Type:
    """What a `deftype` means. Only the library has types that take two others."""
    return _UNIONS.get(name, written) if file.path.is_relative_to(LIBRARY) else written


def gives_way(file: SourceFile) -> bool:
    """Whether any other file may define the names of this one for itself."""
    is_of_other_versions = file.path.name.startswith(("Legacy", "Newer"))
    return is_of_other_versions and file.path.is_relative_to(LIBRARY)
