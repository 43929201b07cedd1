"""Typed Python op classes from MLIR's TableGen definitions."""

__version__ = "0.2.0"
__all__ = ["generate", "load"]

# `import tdgen.ir` comes through here, and must load nothing of the generator.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tdgen.pipeline.importing import load
    from tdgen.pipeline.phases import generate
else:

    def __getattr__(name):
        if name == "generate":
            from tdgen.pipeline.phases import generate as function
        elif name == "load":
            from tdgen.pipeline.importing import load as function
        else:
            raise AttributeError(f"module 'tdgen' has no attribute '{name}'")
        return function

    def __dir__():
        return [*globals(), *__all__]
