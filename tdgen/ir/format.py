"""The formats of generated code and of bytecode that this runtime takes."""

from __future__ import annotations

FORMAT = 2

# These are known without loading the bytecode layer.
BYTECODE_MAGIC = b"ML\xefR"
LATEST_BYTECODE = 6

_generated_modules: set[str] = set()


def require_format(number: int, module: str) -> int:
    """Refuse to import a module that was generated for another runtime."""
    if number != FORMAT:
        folder = (module.rpartition(".")[0] or module).replace(".", "/")
        raise ImportError(
            f"{module} was generated in format {number}, but this tdgen runs format "
            f"{FORMAT}; regenerate it with `tdgen PATH... -o {folder}`, or with plain "
            "`tdgen` if pyproject.toml has a [tool.tdgen] table",
            name=module,
        )
    _generated_modules.add(module)
    return number


def is_generated(module: str) -> bool:
    """Whether tdgen wrote this imported module, be it for a dialect or of support code."""
    return not _generated_modules.isdisjoint(
        (module, module.rpartition("._support.")[0])
    )
