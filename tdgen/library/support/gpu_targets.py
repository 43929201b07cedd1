"""What the target attributes of GPU dialects have in common."""

from typing import Any

from tdgen import ir


def verify_target(target: Any) -> None:
    """Check the parameters `O`, `triple` and `chip`."""
    if not 0 <= target.o <= 3:
        raise ValueError("The optimization level must be a number between 0 and 3.")
    for name in ("triple", "chip"):
        if not getattr(target, name):
            raise ValueError(f"The target {name} cannot be empty.")


def verify_linked_files(files: ir.ArrayAttr | None) -> None:
    if not all(isinstance(file, ir.StringAttr) for file in files or ()):
        raise ValueError("All the elements in the `link` array must be strings.")


def verify_kernel_mark(op: ir.Operation, name: str) -> None:
    if op.name != "llvm.func":
        raise op.plain_error(f"'{name}' attribute attached to unexpected op")
