"""TableGen: text, to a syntax tree, to records. Nothing here knows of MLIR."""

from importlib import import_module
from typing import TYPE_CHECKING

# Most runs need only the preprocessor, at least in their first process.
if TYPE_CHECKING:
    from tdgen.tablegen.json_dump import dump_json as dump_json
    from tdgen.tablegen.preprocessor import Include as Include
    from tdgen.tablegen.preprocessor import Resolver as Resolver
    from tdgen.tablegen.reader import read_records as read_records
    from tdgen.tablegen.records import Dag as Dag
    from tdgen.tablegen.records import Record as Record
    from tdgen.tablegen.records import Records as Records
    from tdgen.tablegen.records import Unresolved as Unresolved
    from tdgen.tablegen.sources import SourceFile as SourceFile
else:
    _HOMES = {
        **dict.fromkeys(("Dag", "Record", "Records", "Unresolved"), "records"),
        **dict.fromkeys(("Include", "Resolver"), "preprocessor"),
        "SourceFile": "sources",
        "dump_json": "json_dump",
        "read_records": "reader",
    }
    __all__ = sorted(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)
