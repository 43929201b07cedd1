"""Typed Python op classes from MLIR's TableGen definitions."""

__version__ = "0.1.0"
__all__ = ["generate"]

# `import tdgen.ir` comes through here, and must load nothing of the generator.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tdgen.pipeline.phases import generate
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'tdgen' has no attribute '{name}'")
        from importlib import import_module

        return getattr(import_module("tdgen.pipeline.phases"), name)
