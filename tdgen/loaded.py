"""The parent of the packages that `tdgen.load` gives, which any process can import.

Such a package is one entry of the cache and is imported from memory. So it is whole or
absent whatever other processes do, and no code runs that the cache hasn't checked to
be this user's own.
"""

from __future__ import annotations

import importlib
import marshal
import os
import sys
import zlib
from collections.abc import Mapping
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from tdgen.cache import Cache, digest

__path__: list[str] = []

_CACHE_KIND = "bytecode"
_importers: dict[str, _Importer] = {}


def keep(files: Mapping[str, bytes]) -> str:
    """Make a package importable, and give its name."""
    name = (
        f"{__name__}.p{digest(*(part for file in files.items() for part in file))[:16]}"
    )
    packed = {path: zlib.compress(data, 1) for path, data in files.items()}
    Cache().put("package", name, marshal.dumps(packed))
    _importers.setdefault(name, _Importer(name, packed))
    return name


def find(name: str) -> ModuleType | None:
    """The package of that name, unless the cache has dropped it."""
    return importlib.import_module(name) if _importer_of(name) else None


def _importer_of(name: str) -> _Importer | None:
    if name not in _importers and (data := Cache().get("package", name)):
        _importers[name] = _Importer(name, marshal.loads(data))
    return _importers.get(name)


class _Finder:
    """Pickle names a class by its module, which a spawned process has yet to import."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if not name.startswith(f"{__name__}."):
            return None
        importer = _importer_of(".".join(name.split(".")[:3]))
        return None if importer is None else importer.spec_of(name)


class _Importer:
    """Loads the modules of one package, from their compressed files."""

    def __init__(self, name: str, files: Mapping[str, bytes]) -> None:
        self._name = name
        self._files = files
        self._paths = {
            f"{name}/{path[:-3]}".removesuffix("/__init__").replace("/", "."): path
            for path in files
            if path.endswith(".py")
        }

    def spec_of(self, name: str) -> ModuleSpec | None:
        if (path := self._paths.get(name)) is None:
            return None
        # No file has this name: tracebacks and `inspect` get the text by `get_source`.
        # It follows from the text, so packages share the bytecode of equal files.
        origin = os.path.join(os.devnull, digest(self._files[path])[:32], path)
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
        cache, key = Cache(), f"{origin} {sys.flags.optimize}"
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


sys.meta_path.insert(0, _Finder())
