"""`tdgen.load`: a package that lives in the cache. Keep it light, for `tdgen-opt`.

The package is one entry of the cache and is imported from memory. So it is whole or
absent whatever other processes do, and no code runs that the cache hasn't checked to
be this user's own.
"""

from __future__ import annotations

import importlib
import marshal
import os
import sys
import zlib
from collections.abc import Iterable, Mapping
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from tdgen.cache import Cache, digest, manifest
from tdgen.pipeline.lists import as_texts

_CACHE_KIND = "bytecode"
_PathLike = str | os.PathLike[str]


def load(
    *paths: _PathLike,
    with_dialects: Iterable[str] = (),
    include_dirs: Iterable[_PathLike] = (),
    hook_dirs: Iterable[_PathLike] = (),
    defines: Iterable[str] = (),
    externs: Mapping[str, str] | None = None,
    jobs: int = 1,
) -> ModuleType:
    """Generate a package into the cache, and import it. Its attributes are its modules.

    The arguments are those of `tdgen.generate`. While the inputs stay the same, so
    does the package; after an edit it is a new one, with classes of its own.
    """
    inputs, names, macros = map(as_texts, (paths, with_dialects, defines))
    folders, hooks = as_texts(include_dirs), as_texts(hook_dirs)
    externs = dict(externs or {})
    here = os.getcwd() if inputs or folders or hooks else ""
    key = repr(("load", here, inputs, names, folders, hooks, macros, externs))
    if not isinstance(result := manifest.recall(key), tuple):
        # Importing the generator takes longer than all else that a warm call does.
        from tdgen.pipeline.phases import generate

        outcome = generate(
            *inputs,
            with_dialects=names,
            include_dirs=folders,
            hook_dirs=hooks,
            defines=macros,
            externs=externs,
            jobs=jobs,
        )
        result = outcome.notes, {n: zlib.compress(d) for n, d in outcome.files.items()}
        if outcome.seen:
            manifest.remember(key, outcome.seen, result)
    notes, files = result
    print(notes, end="", file=sys.stderr)
    name = "tdgen_" + digest(*(part for file in files.items() for part in file))[:16]
    if name not in sys.modules:
        sys.meta_path.insert(0, _Importer(name, files))
    return importlib.import_module(name)


class _Importer:
    """Finds and loads the modules of one package, from their compressed files."""

    def __init__(self, name: str, files: Mapping[str, bytes]) -> None:
        self._name = name
        self._files = files
        self._paths = {
            f"{name}/{path[:-3]}".removesuffix("/__init__").replace("/", "."): path
            for path in files
            if path.endswith(".py")
        }

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if (path := self._paths.get(name)) is None:
            return None
        # No file has this name: tracebacks and `inspect` get the text by `get_source`.
        origin = os.path.join(os.devnull, self._name, path)
        is_package = path.endswith("__init__.py")
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return _Package(spec.name) if spec.name == self._name else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._code(module.__name__, module.__file__ or ""), vars(module))

    def get_source(self, name: str) -> str:
        return zlib.decompress(self._files[self._paths[name]]).decode()

    def _code(self, name: str, origin: str) -> CodeType:
        cache, key = Cache(), f"{name} {sys.flags.optimize}"
        if data := cache.get(_CACHE_KIND, key):
            code: CodeType = marshal.loads(data)
        else:
            code = compile(self.get_source(name), origin, "exec", dont_inherit=True)
            cache.put(_CACHE_KIND, key, marshal.dumps(code))
        return code


class _Package(ModuleType):
    """Imports a module when it is first used, since no `import` can name the package."""

    def __getattr__(self, name: str) -> ModuleType:
        if name not in self._modules():
            has = ", ".join(self._modules())
            raise AttributeError(f"the package has no module '{name}'; it has {has}")
        return importlib.import_module(f".{name}", self.__name__)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._modules()})

    def _modules(self) -> list[str]:
        tables = (vars(self).get(n, {}) for n in ("DIALECTS", "PATTERN_SETS", "PASSES"))
        modules = (
            each.partition(":")[0] for table in tables for each in table.values()
        )
        return list(dict.fromkeys(m[1:] for m in modules if m.startswith(".")))
